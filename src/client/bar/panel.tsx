/** The panel for whatever must be asked before a button's action, or said after it. */
import React, { useEffect, useRef, type ReactElement } from 'react'
import type { Action, View } from '../../shared/page/shapes.ts'
import { Button } from '../elements/buttons.tsx'
import { Call } from '../elements/call.tsx'
import { keys } from '../elements/keys.ts'
import { useChannel, useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { Store, useStored } from '../store.ts'

export type Verb = 'pause' | 'resume' | 'cancel' | 'pauseGoal' | 'resumeGoal' | 'clear'

/** `goalId` is the goal that was shown when the button was pressed. */
interface Press {
  readonly opener: HTMLElement
  readonly goalId: string | null
}

type Open = Press &
  (
    | { readonly kind: 'clear' }
    | { readonly kind: 'choose'; readonly verb: Verb }
    | { readonly kind: 'notice'; readonly text: string; readonly after: Action['verb'] }
  )

/** By session. */
export const panels = new Store<Open>('panel')

/** Sends an action, and shows in the panel whatever the host has to say about it. */
export function useSend(sessionId: string): (action: Action, press: Press) => void {
  const channel = useChannel()
  return (action, { opener, goalId }) => {
    panels.set(sessionId, undefined)
    void channel.ask({ type: 'act', sessionId, goalId, action }).then(({ text }) => {
      if (text) panels.set(sessionId, { kind: 'notice', text, after: action.verb, opener, goalId })
    })
  }
}

export const usePanelOpen = (sessionId: string): boolean =>
  useStored(panels, sessionId)[0] !== undefined

/** It stands in the page's flow, and so covers nothing. */
export function Panel({ sessionId, view }: SessionProps & { view: View }): ReactElement | null {
  const texts = useTexts()
  const online = useOnline()
  const send = useSend(sessionId)
  const [open, setOpen] = useStored(panels, sessionId)
  const ref = useRef<HTMLDivElement>(null)
  const offer = open?.kind === 'choose' ? view.actions[open.verb] : undefined
  // Another tab, or a command, has settled the question.
  const settled = typeof offer === 'boolean'
  useEffect(() => {
    if (settled) panels.set(sessionId, undefined)
    else ref.current?.focus()
  }, [sessionId, open, settled])
  // A notice may say that the goal is paused, and must not outlast that. One about a clear says no such thing.
  const paused = view.goal?.state === 'paused'
  const wasPaused = useRef(paused)
  useEffect(() => {
    const outdated =
      wasPaused.current && !paused && open?.kind === 'notice' && open.after !== 'clear'
    if (outdated) panels.set(sessionId, undefined)
    wasPaused.current = paused
  }, [sessionId, open, paused])
  if (!open || settled) return null

  const close = (): void => {
    setOpen(undefined)
    open.opener.focus()
  }
  const act = (label: string, action: Action, primary?: boolean): ReactElement => (
    <Button
      label={label}
      primary={primary}
      disabled={!online}
      onClick={() => {
        send(action, open)
        open.opener.focus()
      }}
    />
  )
  const goal = open.kind === 'choose' && open.verb === 'resumeGoal'
  return (
    <div
      ref={ref}
      className="gk-card gk-panel"
      role="dialog"
      aria-label={texts.panels[open.kind]}
      tabIndex={-1}
      onKeyDown={keys({ Escape: close })}
    >
      <div className="gk-scroll">
        {open.kind === 'notice' && (
          <p className="gk-text" role="alert">
            {open.text}
          </p>
        )}
        {open.kind === 'clear' && <p>{texts.clearQuestion}</p>}
        {offer && <p>{texts.chooseQuestion(offer.choose.length)}</p>}
        {offer?.choose.map((call) => (
          <Call key={call.id} call={call} />
        ))}
      </div>
      <div className="gk-buttons">
        <Button label={texts.leave[open.kind]} onClick={close} />
        {open.kind === 'clear' && act(texts.clear, { verb: 'clear' }, true)}
        {offer && act(texts.skip, { verb: 'resume', choice: 'skip', goal })}
        {offer && act(texts.rerun, { verb: 'resume', choice: 'rerun', goal }, true)}
      </div>
    </div>
  )
}
