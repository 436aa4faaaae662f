/** What asks for a person's attention. */
import type { Alert } from '../model/record.ts'
import type { State } from '../model/state.ts'
import { readyAlerts } from './alerts.ts'
import { isFinished, stopOf } from './goal.ts'

/** The goal was running when its process ended, and its session has not been opened since. */
export const isOrphaned = ({ saved: { goal }, live }: State): boolean =>
  goal?.status.kind === 'active' && live.session === 'closed'

const openQuestions = ({ live: { dialog } }: State): number =>
  dialog.asking.length + dialog.unanswered

/** What the agent has asked of the person and not yet got. */
export function openRequest(state: State): 'approval' | 'question' | null {
  if (state.live.dialog.approvals.length > 0) return 'approval'
  return openQuestions(state) > 0 ? 'question' : null
}

/** Something other than the person's own doing has stopped the goal or holds it, and only they can help. */
export function needsPerson(state: State): boolean {
  const { goal } = state.saved
  if (!goal || isFinished(goal.status)) return false
  if (isOrphaned(state) || openRequest(state)) return true
  const stop = stopOf(goal)
  if (!stop) return false
  const setAside = stop.kind === 'paused' && (stop.cause === 'forked' || stop.cause === 'archived')
  return stop.by !== 'person' && !setAside
}

function stillHolds(state: State, alert: Alert): boolean {
  const { goal, alerts } = state.saved
  if (alert.stop && isFinished(alert.stop)) return true
  if (alert.goalId !== goal?.id) return false
  if (alert.stop) return stopOf(goal)?.at === alert.stop.at
  const later = alerts.filter(({ id, event }) => id > alert.id && event === alert.event).length
  if (alert.event === 'question') return later < openQuestions(state)
  if (alert.event === 'approval') return later < state.live.dialog.approvals.length
  // Only the process that runs the goal knows whether the provider is back.
  const failing = state.live.session === 'elsewhere' || state.live.pace.outage !== null
  return failing && later === 0 && !stopOf(goal)
}

/** The alerts that are still worth showing to someone who missed them: an answered question is not. */
export function standingAlerts(state: State): Alert[] {
  const ready = readyAlerts(state)
  return state.saved.alerts.filter(
    (alert) => (alert.sent || ready.includes(alert)) && stillHolds(state, alert),
  )
}
