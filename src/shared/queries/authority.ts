/** Who may do what to a goal. Commands, buttons, the service and the tool all read this one table. */
import type { Goal, Status, Stop } from '../model/goal.ts'

/** A status, as far as authority tells them apart. */
export type Standing =
  'none' | 'active' | 'idle' | 'person-only' | 'blocked' | 'abandoned' | 'complete'

/** `asked-agent` is the agent in a turn that holds a new chat message from a person. */
export type Sender = 'person' | 'asked-agent' | 'agent'

/** `start` is bare text after `/goal`, and `change` covers the objective and the options. */
export type Verb =
  'start' | 'set' | 'change' | 'pause' | 'resume' | 'complete' | 'fail' | 'abandon' | 'clear'

/** What a person can always do to a goal that is not complete. */
const ALWAYS = ['set', 'change', 'complete', 'fail', 'abandon', 'clear'] as const

const AUTHORITY: Record<Standing, Record<Sender, readonly Verb[]>> = {
  none: { person: ['start', 'set'], 'asked-agent': ['set'], agent: [] },
  active: {
    person: [...ALWAYS, 'pause'],
    'asked-agent': ['set', 'pause', 'complete', 'abandon'],
    agent: ['pause', 'complete', 'abandon'],
  },
  // The agent paused it, or the host went away.
  idle: {
    person: [...ALWAYS, 'pause', 'resume'],
    'asked-agent': ['set', 'resume', 'complete', 'abandon'],
    agent: ['resume', 'complete', 'abandon'],
  },
  'person-only': { person: [...ALWAYS, 'resume'], 'asked-agent': [], agent: [] },
  blocked: {
    person: [...ALWAYS, 'resume'],
    'asked-agent': ['set', 'resume', 'complete', 'abandon'],
    agent: ['abandon'],
  },
  abandoned: {
    person: [...ALWAYS, 'start', 'resume'],
    'asked-agent': ['set', 'resume', 'complete'],
    agent: [],
  },
  complete: { person: ['start', 'set', 'clear'], 'asked-agent': ['set'], agent: [] },
}

export function standingOf(status: Status | undefined): Standing {
  if (!status) return 'none'
  if (status.kind !== 'paused') return status.kind
  return status.by === 'person' || status.cause === 'review-failed' ? 'person-only' : 'idle'
}

export const isPersonOnly = (stop: Stop): boolean =>
  stop.personOnly === true || standingOf(stop) === 'person-only'

export function may(sender: Sender, verb: Verb, goal: Pick<Goal, 'status'> | null): boolean {
  const status = goal?.status
  if (
    sender !== 'person' &&
    status &&
    status.kind !== 'active' &&
    status.kind !== 'complete' &&
    isPersonOnly(status)
  )
    return false
  return AUTHORITY[standingOf(status)][sender].includes(verb)
}
