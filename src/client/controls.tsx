/** The task's buttons in the composer, and its state in the header, which stays when a question hides the composer. */
import React, { type ReactElement } from 'react'
import type { GoalView, View } from '../shared/page/view.ts'
import { useActions } from './actions.tsx'
import { useTexts, useView } from './hooks.ts'
import type { SessionProps } from './host.ts'

export const unfinishedGoal = (view: View | undefined): GoalView | null =>
  view?.goal && view.goal.state !== 'complete' ? view.goal : null
export const isHeld = (view: View | undefined): boolean =>
  view?.task === 'paused' || view?.task === 'pausing'

/** The goal's state, or that of a paused task without one. */
export function Standing({ view, live }: { view: View; live?: boolean }): ReactElement {
  const texts = useTexts()
  const goal = unfinishedGoal(view)
  const state = goal?.state ?? 'paused'
  return (
    <span
      className="gk-standing"
      role={live ? 'status' : undefined}
      data-state={state}
      data-attention={goal?.needsPerson || undefined}
    >
      {view.task === 'pausing' ? texts.pausing : (goal?.stateLabel ?? texts.paused)}
      {goal?.needsPerson && <span className="gk-badge">{texts.needsYou}</span>}
    </span>
  )
}

export function Toolbar({ sessionId }: SessionProps): ReactElement {
  const texts = useTexts()
  const { button, popup } = useActions(sessionId, useView(sessionId))
  return (
    <div className="gk gk-toolbar" role="group" aria-label={texts.toolbar}>
      {button('pause', texts.pauseTask)}
      {button('resume', texts.resumeTask)}
      {button('cancel', texts.cancelTask)}
      {popup}
    </div>
  )
}

export function HeaderStatus({ sessionId }: SessionProps): ReactElement | null {
  const texts = useTexts()
  const view = useView(sessionId)
  const { button, popup } = useActions(sessionId, view)
  if (!view || !(unfinishedGoal(view) ?? isHeld(view))) return null
  return (
    <div
      className="gk gk-header"
      role="group"
      aria-label={texts.header}
      title={view.goal?.why ?? undefined}
    >
      <Standing view={view} live />
      {view.actions.resume
        ? button('resume', texts.resume)
        : view.actions.pause && button('pause', texts.pause)}
      {popup}
    </div>
  )
}
