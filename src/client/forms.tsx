/** The bar's two forms. Each acts on the goal that it was opened for. */
import React, { useEffect, useId, useState, type ReactElement } from 'react'
import type { Action, GoalView, View } from '../shared/page/view.ts'
import { Button, keys, Problem } from './elements.tsx'
import { useChannel, useTexts } from './hooks.ts'

interface Submitter {
  readonly problem: string
  readonly setProblem: (problem: string) => void
  /** Sends the actions in turn, and stops at the first that is refused. */
  readonly submit: (...actions: Action[]) => Promise<boolean>
}

function useSubmit(sessionId: string, goalId: string): Submitter {
  const channel = useChannel()
  const [problem, setProblem] = useState('')
  const submit = async (...actions: Action[]): Promise<boolean> => {
    for (const action of actions) {
      const { ok, text } = await channel.ask({ type: 'act', sessionId, goalId, action })
      setProblem(text)
      if (!ok) return false
    }
    return true
  }
  return { problem, setProblem, submit }
}

export function Editor({
  sessionId,
  goal,
  onClose,
}: {
  sessionId: string
  goal: GoalView
  onClose: () => void
}): ReactElement {
  const channel = useChannel()
  const texts = useTexts()
  const hintId = useId()
  const { problem, setProblem, submit } = useSubmit(sessionId, goal.id)
  // Null until the whole objective is here: saving the start of it would lose the rest.
  const [draft, setDraft] = useState(goal.objectiveCut ? null : goal.objective)
  useEffect(() => {
    if (!goal.objectiveCut) return
    void channel
      .ask({ type: 'objective', sessionId, goalId: goal.id })
      .then(({ ok, text }) => (ok ? setDraft(text) : setProblem(text)))
  }, [channel, sessionId, goal, setProblem])
  const save = (): void => {
    if (draft?.trim()) void submit({ verb: 'edit', objective: draft }).then((ok) => ok && onClose())
  }
  return (
    <div className="gk-form" onKeyDown={keys({ Escape: onClose })}>
      {draft !== null && (
        <textarea
          className="gk-field"
          rows={3}
          autoFocus
          aria-label={texts.objective}
          aria-describedby={hintId}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={keys({ Enter: save })}
        />
      )}
      <Problem>{problem}</Problem>
      <div className="gk-buttons">
        <span id={hintId} className="gk-hint">
          {texts.editHint}
        </span>
        <Button label={texts.discard} onClick={onClose} />
        <Button label={texts.save} primary disabled={!draft?.trim()} onClick={save} />
      </div>
    </div>
  )
}

export function Raise({
  sessionId,
  goalId,
  offer,
}: {
  sessionId: string
  goalId: string
  offer: NonNullable<View['actions']['raise']>
}): ReactElement {
  const texts = useTexts()
  const { problem, submit } = useSubmit(sessionId, goalId)
  const [typed, setTyped] = useState<string>()
  const value = typed ?? offer.value
  const raise = (): void =>
    void submit({ verb: 'raise', option: offer.option, value }, { verb: 'resume' })
  return (
    <div className="gk-form">
      <div className="gk-raise">
        <label>
          {texts.newLimit[offer.option]}
          <input
            className="gk-field"
            value={value}
            aria-invalid={problem !== ''}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={keys({ Enter: raise })}
          />
        </label>
        <Button label={texts.raise} primary onClick={raise} />
      </div>
      <Problem>{problem}</Problem>
    </div>
  )
}
