/** Which alerts can be delivered now. */
import type { Alert } from '../model/record.ts'
import type { State } from '../model/state.ts'
import { isClosing } from './goal.ts'

/** Whether all is known that there is to say of the latest stop: its closing message and its changed files. */
export function stopIsSettled({ saved: { goal }, live }: State): boolean {
  return goal?.changedFiles !== 'pending' && !isClosing(live.turn)
}

export function readyAlerts(state: State): Alert[] {
  const { alerts, goal } = state.saved
  if (state.live.session === 'elsewhere') return []
  return alerts.filter(
    (alert) =>
      !alert.sent && (alert.stop === null || alert.goalId !== goal?.id || stopIsSettled(state)),
  )
}
