/** Sending a button's action, and whatever must be asked before it or said after it. */
import React, { useCallback, useState, type ReactElement } from 'react'
import type { Action, CallView, View } from '../shared/page/view.ts'
import { Button } from './elements.tsx'
import { useChannel, useOnline, useTexts } from './hooks.ts'
import { Popup } from './popup.tsx'

type Verb = 'pause' | 'resume' | 'cancel' | 'clear'

/** `goalId` is the goal that was shown when the button was pressed. */
type Open = { readonly anchor: HTMLElement; readonly goalId: string | null } & (
  { readonly kind: 'choose' | 'clear' } | { readonly kind: 'notice'; readonly text: string }
)

export interface Actions {
  /** A button for one action, greyed when the view says that it does not apply. */
  readonly button: (verb: Verb, label: string) => ReactElement
  readonly popup: ReactElement | null
}

export function Calls({
  title,
  calls,
}: {
  title: string
  calls: readonly CallView[]
}): ReactElement | null {
  return calls.length === 0 ? null : (
    <div>
      <h4>{title}</h4>
      <ul>
        {calls.map(({ name, purpose }, index) => (
          <li key={index} className="gk-line" title={purpose}>
            <code>{name}</code> {purpose}
          </li>
        ))}
      </ul>
    </div>
  )
}

export function useActions(sessionId: string, view: View | undefined): Actions {
  const channel = useChannel()
  const texts = useTexts()
  const online = useOnline()
  const [open, setOpen] = useState<Open | null>(null)
  const close = useCallback(() => setOpen(null), [])
  // Another tab, or a command, has settled the question.
  if (open?.kind === 'choose' && view?.actions.resume !== 'choose') close()

  const send = (action: Action, { anchor, goalId }: Pick<Open, 'anchor' | 'goalId'>): void => {
    close()
    void channel
      .ask({ type: 'act', sessionId, goalId, action })
      .then(({ text }) => text && setOpen({ kind: 'notice', text, anchor, goalId }))
  }

  const button = (verb: Verb, label: string): ReactElement => {
    const asks = verb === 'clear' ? verb : view?.actions[verb] === 'choose' ? 'choose' : null
    const press = (anchor: HTMLElement): void => {
      const from = { anchor, goalId: view?.goal?.id ?? null }
      if (asks) setOpen({ kind: asks, ...from })
      else send({ verb }, from)
    }
    return (
      <Button
        icon={verb}
        label={label}
        disabled={!online || !view?.actions[verb]}
        opensDialog={asks !== null}
        onClick={press}
      />
    )
  }

  const body = (shown: Open): ReactElement => {
    switch (shown.kind) {
      case 'notice':
        return (
          <>
            <p className="gk-text" role="alert">
              {shown.text}
            </p>
            <div className="gk-buttons">
              <Button label={texts.dismiss} onClick={close} />
            </div>
          </>
        )
      case 'clear':
        return (
          <>
            <p>{texts.clearQuestion}</p>
            <div className="gk-buttons">
              <Button label={texts.keep} onClick={close} />
              <Button label={texts.clear} primary onClick={() => send({ verb: 'clear' }, shown)} />
            </div>
          </>
        )
      case 'choose':
        return (
          <>
            <Calls title={texts.interrupted} calls={view?.interrupted ?? []} />
            <Calls title={texts.held} calls={view?.held ?? []} />
            <div className="gk-menu">
              <button
                type="button"
                onClick={() => send({ verb: 'resume', choice: 'rerun' }, shown)}
              >
                {texts.rerun}
              </button>
              <button type="button" onClick={() => send({ verb: 'resume', choice: 'skip' }, shown)}>
                {texts.skip}
              </button>
              <button type="button" onClick={close}>
                {texts.stayPaused}
              </button>
            </div>
          </>
        )
    }
  }

  return {
    button,
    popup: open && (
      <Popup key={open.kind} anchor={open.anchor} label={texts.popups[open.kind]} onClose={close}>
        {body(open)}
      </Popup>
    ),
  }
}
