/** Editing the objective. The draft stays until it is saved or discarded, whatever becomes of the goal. */
import React, { useEffect, useId, useRef, type ReactElement } from 'react'
import type { Action, GoalView, View } from '../../shared/page/shapes.ts'
import { Button } from '../elements/buttons.tsx'
import { keys } from '../elements/keys.ts'
import { Clamp, Problem } from '../elements/text.tsx'
import { useAct, useChannel, useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { draftStore, useStored } from '../store.ts'

interface Draft {
  /** The goal, and the wording of it, that the person began from. */
  readonly goalId: string
  readonly revision: number
  readonly text: string
  readonly changed: boolean
  readonly open: boolean
}

const drafts = draftStore<Draft>('objective')

export const useHasDraft = (sessionId: string): boolean =>
  useStored(drafts, sessionId)[0] !== undefined

const putAway = (draft: Draft): Draft | undefined =>
  draft.changed ? { ...draft, open: false } : undefined

export function EditButton({ sessionId, goal }: SessionProps & { goal: GoalView }): ReactElement {
  const channel = useChannel()
  const texts = useTexts()
  const online = useOnline()
  const [draft, setDraft] = useStored(drafts, sessionId)
  const toggle = async (): Promise<void> => {
    if (draft) return setDraft(draft.open ? putAway(draft) : { ...draft, open: true })
    // Saving only the start of a long objective would lose the rest.
    const { ok, text } = goal.objectiveCut
      ? await channel.ask({ type: 'objective', sessionId, goalId: goal.id })
      : { ok: true, text: goal.objective }
    if (ok) setDraft({ goalId: goal.id, revision: goal.revision, text, changed: false, open: true })
  }
  return (
    <Button
      icon="Edit"
      label={texts.editGoal}
      disabled={!online && !draft}
      expanded={draft?.open ?? false}
      onClick={() => void toggle()}
    />
  )
}

function Form({
  sessionId,
  view,
  draft,
}: SessionProps & { view: View | undefined; draft: Draft }): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const hintId = useId()
  const field = useRef<HTMLTextAreaElement>(null)
  const [problem, act] = useAct(sessionId)
  useEffect(() => {
    const area = field.current
    area?.focus()
    area?.setSelectionRange(area.value.length, area.value.length)
    area?.scrollTo(0, area.scrollHeight)
  }, [])

  const leave = (kept: Draft | undefined): void => {
    field.current
      ?.closest('.gk-dock')
      ?.querySelector<HTMLElement>('button:has([data-icon=Edit])')
      ?.focus()
    drafts.set(sessionId, kept)
  }
  const blank = draft.text.trim() === ''
  const submit = (goalId: string | null, action: Action): void => {
    if (blank) return
    void act(goalId, action).then((ok) => {
      if (ok && drafts.get(sessionId)?.text === draft.text) leave(undefined)
    })
  }
  const edit = (goalId: string, revision: number): void =>
    submit(goalId, { verb: 'edit', objective: draft.text, revision })
  const save = (): void => edit(draft.goalId, draft.revision)

  const goal = view?.actions.edit ? view.goal : null
  const orphaned = view !== undefined && !goal
  const rival = goal && (goal.id !== draft.goalId || goal.revision !== draft.revision) ? goal : null
  const [label, confirm] = orphaned
    ? [
        texts.startAsNew,
        () => submit(view.goal?.id ?? null, { verb: 'start', objective: draft.text }),
      ]
    : rival
      ? [texts.overwrite, () => edit(rival.id, rival.revision)]
      : [texts.save, save]
  return (
    <div className="gk-card gk-panel" onKeyDown={keys({ Escape: () => leave(putAway(draft)) })}>
      <div className="gk-scroll">
        {orphaned && <p role="status">{texts.draftOrphaned}</p>}
        {rival && (
          <Clamp lines={2} className="gk-text">
            <span role="status">{texts.draftOvertaken}</span> <q>{rival.objective}</q>
          </Clamp>
        )}
        <textarea
          ref={field}
          className="gk-field"
          rows={3}
          aria-label={texts.objective}
          aria-describedby={hintId}
          value={draft.text}
          onChange={({ target }) =>
            drafts.set(sessionId, { ...draft, text: target.value, changed: true })
          }
          onKeyDown={keys({ Enter: save })}
        />
      </div>
      <Problem>{problem}</Problem>
      <div className="gk-buttons">
        <span id={hintId} className="gk-hint">
          {!orphaned && !rival && texts.editHint}
        </span>
        <Button label={texts.discard} onClick={() => leave(undefined)} />
        <Button label={label} primary disabled={blank || !online} onClick={confirm} />
      </div>
    </div>
  )
}

export function Editor({
  sessionId,
  view,
}: SessionProps & { view: View | undefined }): ReactElement | null {
  const texts = useTexts()
  const [draft, setDraft] = useStored(drafts, sessionId)
  if (!draft) return null
  if (draft.open) return <Form sessionId={sessionId} view={view} draft={draft} />
  return (
    <div className="gk-card gk-panel">
      <div className="gk-buttons">
        <span className="gk-hint gk-line">
          {texts.unsavedDraft} {draft.text.slice(0, 300)}
        </span>
        <Button label={texts.discard} onClick={() => setDraft(undefined)} />
        <Button label={texts.keepEditing} onClick={() => setDraft({ ...draft, open: true })} />
      </div>
    </div>
  )
}
