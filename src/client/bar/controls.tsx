/** The task's buttons in the composer, and its state in the header, which has the buttons while the composer is hidden. */
import React, { useLayoutEffect, useRef, type ReactElement } from 'react'
import { useTexts, useView } from '../hooks.ts'
import type { SessionProps, StandardProps } from '../host.ts'
import { Store, useStored } from '../store.ts'
import { ActionButton } from './actions.tsx'
import { Panel } from './panel.tsx'
import { hasEnded, Standing } from './standing.tsx'

/** By session: a question or an approval has taken the composer's place. */
const coveredComposers = new Store<boolean>('covered')

export const useComposerCovered = (sessionId: string): boolean =>
  useStored(coveredComposers, sessionId)[0] === true

function TaskButtons({ sessionId }: SessionProps): ReactElement {
  const view = useView(sessionId)
  return (
    <>
      {(['pause', 'resume', 'cancel'] as const).map((verb) => (
        <ActionButton key={verb} sessionId={sessionId} view={view} verb={verb} />
      ))}
    </>
  )
}

function ComposerButtons({ sessionId }: SessionProps): ReactElement {
  const texts = useTexts()
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const toolbar = ref.current
    if (!toolbar) return undefined
    const measure = (): void => coveredComposers.set(sessionId, toolbar.offsetWidth === 0)
    const observer = new ResizeObserver(measure)
    observer.observe(toolbar)
    measure()
    return () => {
      observer.disconnect()
      coveredComposers.set(sessionId, undefined)
    }
  }, [sessionId])
  return (
    <div ref={ref} className="gk gk-toolbar" role="group" aria-label={texts.toolbar}>
      <TaskButtons sessionId={sessionId} />
    </div>
  )
}

export function Toolbar({ sessionId, useSession }: StandardProps): ReactElement | null {
  const view = useView(sessionId)
  const blank = useSession((session) => session.blank)
  const isSubagent = useSession((session) => Boolean(session.subagent))
  const begun = !blank || (view !== undefined && view.task !== 'idle')
  return begun && !isSubagent ? <ComposerButtons sessionId={sessionId} /> : null
}

export function HeaderStatus({ sessionId }: SessionProps): ReactElement | null {
  const texts = useTexts()
  const view = useView(sessionId)
  const covered = useComposerCovered(sessionId)
  if (!view) return null
  const goal = view.goal && !hasEnded(view.goal) ? view.goal : null
  const hasState = goal !== null || view.pausedChat !== null
  if (!hasState && !covered) return null
  return (
    <div
      className="gk gk-header"
      role="group"
      aria-label={texts.header}
      title={goal?.why ?? undefined}
    >
      {hasState && (
        <Standing goal={view.pausedChat ? null : goal} pausing={view.task === 'pausing'} live />
      )}
      {covered && <TaskButtons sessionId={sessionId} />}
      {covered && <Panel sessionId={sessionId} view={view} />}
    </div>
  )
}
