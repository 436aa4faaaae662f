/** The scheduled reminders that the agent sets itself in a goal's rounds. They go with a goal that ends unfinished. */
import type { LeftWork } from '../model/answers.ts'
import type { EventOf } from '../model/events.ts'
import type { Goal, GoalId } from '../model/goal.ts'
import type { SessionRecord } from '../model/record.ts'
import type { Draft } from './draft.ts'
import { keepWakes } from './ownership.ts'

const REMINDERS_KEPT = 500

/** A person may complete a goal while one of its turns goes on. */
function wasCompleted({ goal, history }: SessionRecord, id: GoalId): boolean {
  const outcome =
    goal?.id === id ? goal.status.kind : history.find((past) => past.id === id)?.outcome
  return outcome === 'complete'
}

/** A reminder that is set after a person has written may be theirs, so no goal owns it. */
export function reminderSet({ saved, live }: Draft, { id, label }: EventOf<'reminderSet'>): void {
  const { turn } = live
  if (!turn?.goal || turn.asked || wasCompleted(saved, turn.goal)) return
  saved.reminders = [...saved.reminders, { id, label, goal: turn.goal }].slice(-REMINDERS_KEPT)
}

/** They are spent or deleted. What they sent may still be queued, and stays their goal's. */
export function remindersGone(d: Draft, { ids }: EventOf<'remindersGone'>): void {
  const { reminders } = d.saved
  const gone = reminders.filter(({ id }) => ids.includes(id))
  d.saved.reminders = reminders.filter((reminder) => !gone.includes(reminder))
  keepWakes(d, gone)
}

/** A complete goal lets go of its own, since they may be what it was for. Any other's are to be deleted. */
export function endReminders({ saved }: Draft, goal: Goal): LeftWork['reminders'] {
  const own = saved.reminders.filter((reminder) => reminder.goal === goal.id)
  if (own.length === 0) return undefined
  if (goal.status.kind !== 'complete') return { fate: 'deleted', names: own }
  saved.reminders = saved.reminders.filter((other) => !own.includes(other))
  return { fate: 'kept', names: own }
}
