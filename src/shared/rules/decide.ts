/** The one decider: a pure function from a session's state and an event to the next state. */
import { draftOf, type Draft, type Effect, type World } from './draft.ts'
import type { Goal, SessionRecord } from '../model/record.ts'
import { toolCalled } from './agent.ts'
import { callEnded, callStarting, nestedCallEnded, nextHeldCall } from './calls.ts'
import { messageObserved } from './observed-rounds.ts'
import { fault } from './goal.ts'
import { goalLinked, hostGoalChanged, sessionClosed, sessionOpened } from './host.ts'
import { chargeTime, chargeTokens } from './limits.ts'
import { requestFailed } from './outage.ts'
import { heldCallsFailed, personWithdrew, personWrote, queueChanged } from './pause.ts'
import { commandGiven } from './person.ts'
import {
  childParked,
  childStranded,
  noticeSeen,
  requestAnswered,
  runEnded,
  runStarted,
  toolResultSeen,
} from './runs.ts'
import { settle } from './settle.ts'
import {
  messagesKept,
  modelReplied,
  requestRetrying,
  requestStarting,
  stepArrived,
  stepComposed,
  turnEnded,
} from './turns.ts'
import { approvalChanged, jobsChanged, planChanged, questionsChanged } from './waits.ts'
import type { State } from '../model/state.ts'

/** Time has passed, or a setting has changed. */
function tick(): void {}

const RULES = {
  // From a person.
  commandGiven,
  personWrote,
  personWithdrew,
  queueChanged,
  // From the agent.
  toolCalled,
  modelReplied,
  // From the agent's loop.
  stepArrived,
  stepComposed,
  messagesKept,
  requestStarting,
  requestRetrying,
  requestFailed,
  turnEnded,
  callStarting,
  callEnded,
  nestedCallEnded,
  nextHeldCall,
  heldCallsFailed,
  // From subagents.
  runStarted,
  runEnded,
  childParked,
  childStranded,
  noticeSeen,
  toolResultSeen,
  requestAnswered,
  chargeTokens,
  // From the host.
  sessionOpened,
  sessionClosed,
  goalLinked,
  hostGoalChanged,
  jobsChanged,
  planChanged,
  approvalChanged,
  questionsChanged,
  messageObserved,
  fault,
  tick,
}

export type EventType = keyof typeof RULES
export type Payload<Type extends EventType> =
  Parameters<(typeof RULES)[Type]> extends [Draft, ...infer Rest] ? Rest : []
export type Answer<Type extends EventType> = ReturnType<(typeof RULES)[Type]>

/**
 * `later`: only counters moved, and the write may be batched.
 * `on-reply`: a round was counted. A crash must not give it back, but its request need not wait for the disk.
 */
export type Save = 'no' | 'later' | 'on-reply' | 'now'

export interface Decision<Type extends EventType> {
  readonly state: State
  readonly answer: Answer<Type>
  readonly effects: readonly Effect[]
  readonly save: Save
}

const COUNTERS: readonly string[] = [
  'rounds',
  'usage',
  'steps',
  'lastReply',
  'timeline',
  'stall',
] satisfies (keyof Goal)[]

function changedKeys<Shape extends object>(before: Shape, after: Shape): string[] {
  return Object.keys(after).filter(
    (key) => before[key as keyof Shape] !== after[key as keyof Shape],
  )
}

function saveFor(before: SessionRecord, after: SessionRecord): Save {
  if (changedKeys(before, after).some((key) => key !== 'goal')) return 'now'
  if (!before.goal || !after.goal) return before.goal === after.goal ? 'no' : 'now'
  const changed = changedKeys(before.goal, after.goal)
  if (changed.length === 0) return 'no'
  if (
    !changed.every((key) => COUNTERS.includes(key)) ||
    before.goal.stall.count !== after.goal.stall.count
  )
    return 'now'
  return changed.includes('rounds') ? 'on-reply' : 'later'
}

export function decide<Type extends EventType>(
  state: State,
  world: World,
  type: Type,
  ...payload: Payload<Type>
): Decision<Type> {
  const d = draftOf(state, world)
  chargeTime(d)
  // A watching host has no timer, so its time limit may have passed since the last event.
  if (!d.host.drives) settle(d)
  const rule = RULES[type] as (draft: Draft, ...payload: unknown[]) => Answer<Type>
  const answer = rule(d, ...payload)
  settle(d)
  return {
    state: { saved: d.saved, live: d.live },
    answer,
    effects: d.effects,
    save: saveFor(state.saved, d.saved),
  }
}
