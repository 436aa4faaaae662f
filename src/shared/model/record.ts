/** What is stored for one session. A change that a stored record would not fit needs a new version and a migration. */
import { z } from 'zod'
import { goal, goalId, goalOptions, pastGoal, stop } from './goal.ts'
import { callFate, hold, NO_HOLD } from './hold.ts'

export const RECORD_VERSION = 2

const queuedGoal = z.lazy(() =>
  z.object({ objective: z.string(), options: goalOptions }).readonly(),
)

const ALERT_EVENTS = [
  'complete',
  'abandoned',
  'blocked',
  'paused',
  'restarted',
  'question',
  'approval',
  'quota',
] as const

export type AlertEvent = (typeof ALERT_EVENTS)[number]

/** Something that the person should hear of, wherever they are. */
const alert = z.lazy(() =>
  z
    .object({
      /** Counts from 1 in each session. */
      id: z.number(),
      event: z.enum(ALERT_EVENTS),
      goalId,
      at: z.number(),
      /** Null while the goal goes on. */
      stop: stop.nullable(),
      /** The question, what needs approval, or the provider's error. */
      detail: z.string(),
      sent: z.boolean(),
    })
    .readonly(),
)

export const sessionRecord = z.lazy(() =>
  z.object({
    version: z.literal(RECORD_VERSION),
    goal: goal.nullable(),
    queue: z.array(queuedGoal).readonly(),
    history: z.array(pastGoal).readonly(),
    /** A person's pause of a task that is not the goal's. */
    hold,
    callFates: z.array(callFate).readonly(),
    /** A person's messages that wait in the host's inbox during a pause, in the host's own form. */
    pausedMessages: z.array(z.unknown()).readonly(),
    alerts: z.array(alert).readonly(),
    /** The host's scheduled reminders that a goal owns, while they are still to come. */
    reminders: z
      .array(z.object({ id: z.string(), label: z.string(), goal: goalId }).readonly())
      .readonly()
      .default([]),
    /** An earlier record is gone, or could not be read and was kept under `name`. */
    lostRecord: z
      .object({ problem: z.enum(['corrupt', 'newer', 'missing']), name: z.string() })
      .readonly()
      .nullable(),
  }),
)

export type Alert = z.infer<typeof alert>
export type SessionRecord = z.infer<typeof sessionRecord>

export const EMPTY_RECORD: SessionRecord = {
  version: RECORD_VERSION,
  goal: null,
  queue: [],
  history: [],
  hold: NO_HOLD,
  callFates: [],
  pausedMessages: [],
  alerts: [],
  reminders: [],
  lostRecord: null,
}

export function isEmpty(record: SessionRecord): boolean {
  const lists = [record.queue, record.history, record.callFates, record.pausedMessages]
  return (
    !record.goal &&
    !record.lostRecord &&
    record.hold.kind === 'none' &&
    lists.every((list) => list.length === 0)
  )
}
