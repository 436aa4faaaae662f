/** The one decider: a pure function from a session's state and an event to the next state. */
import type { AnswerTo, Event, EventOf, EventType } from '../model/events.ts'
import type { Goal } from '../model/goal.ts'
import type { SessionRecord } from '../model/record.ts'
import type { State, World } from '../model/state.ts'
import { toolCalled } from './agent.ts'
import { callEnded, callStarting, nestedCallEnded, nextHeldCall } from './calls.ts'
import {
  approvalAsked,
  approvalDecided,
  personWithdrew,
  personWrote,
  questionAsked,
  questionClosed,
  questionReturned,
} from './dialog.ts'
import { draftOf, type Draft, type Effect } from './draft.ts'
import { goalLinked, hostGoalChanged } from './host-goal.ts'
import { filesCompared } from './lifecycle.ts'
import { messageObserved } from './observed-rounds.ts'
import { sessionArchived, sessionOpened } from './opening.ts'
import { compactionFailed, requestFailed } from './outage.ts'
import { endSilence } from './pace.ts'
import { faultOccurred, heldCallsFailed } from './pausing.ts'
import { commandGiven, onlyReads } from './person.ts'
import { workspaceSeen } from './progress.ts'
import { jobOutputFetched, messageLogged, resultLogged } from './reading.ts'
import { reminderSet, remindersGone } from './reminders.ts'
import {
  childMessageSent,
  childParked,
  childRequesting,
  childReplied,
  childStranded,
  jobsChanged,
  runEnded,
  runStarted,
} from './runs.ts'
import { settle } from './settle.ts'
import { chargeTime, tokensUsed } from './spending.ts'
import {
  messagesKept,
  requestRetrying,
  requestStarting,
  stepArrived,
  stepComposed,
} from './steps.ts'
import { modelReplied, stopPressed, turnEnded } from './turns.ts'
import { inquiryEnded } from './verifiers.ts'

type Rules = {
  [Type in EventType]: (
    d: Draft,
    event: EventOf<Type>,
  ) => AnswerTo<Type> extends undefined ? unknown : AnswerTo<Type>
}

const RULES: Rules = {
  commandGiven,
  personWrote,
  personWithdrew,
  approvalAsked,
  approvalDecided,
  questionAsked,
  questionReturned,
  questionClosed,
  pausedMessagesChanged: ({ saved }, { messages }) => (saved.pausedMessages = messages),
  planChanged: ({ live }, { on }) => (live.dialog.plan = on),

  toolCalled,
  inquiryEnded,
  modelReplied,

  turnStarted: ({ live }, { number }) =>
    Object.assign(live, { turnNumber: number, turnBeginning: true }),
  stepArrived,
  workspaceSeen,
  stepComposed,
  messagesKept,
  requestStarting,
  replyStreaming: endSilence,
  requestFailed,
  compactionFailed,
  requestRetrying,
  tokensUsed,
  stopPressed,
  turnEnded,
  callStarting,
  callEnded,
  nestedCallEnded,
  nextHeldCall,
  heldCallsFailed,

  runStarted,
  runEnded,
  childRequesting,
  childReplied,
  childMessageSent,
  childParked,
  childStranded,
  messageLogged,
  jobOutputFetched,
  jobsChanged,
  reminderSet,
  remindersGone,
  toolResultLogged: (d, event) => resultLogged(d, event.reader, event),

  sessionOpened,
  sessionArchived,
  sessionClosed: ({ live }) => (live.session = 'closed'),
  goalLinked,
  hostGoalChanged,
  filesCompared,
  alertsSent: ({ saved }, { ids }) =>
    (saved.alerts = saved.alerts.map((alert) =>
      ids.includes(alert.id) ? { ...alert, sent: true } : alert,
    )),
  messageObserved,
  fault: faultOccurred,
  tick: () => undefined,
}

/** `later`: the write may be batched. */
export type Save = 'no' | 'later' | 'now'

export interface Decision<Type extends EventType = EventType> {
  readonly state: State
  readonly answer: AnswerTo<Type>
  readonly effects: readonly Effect[]
  readonly save: Save
}

/** A crash may lose the last second of these. The host's id is found again as the session opens. */
const BATCHED: readonly string[] = [
  'hostId',
  'usage',
  'steps',
  'lastReply',
  'timeline',
  'guard',
] satisfies (keyof Goal)[]

function changedKeys<Shape extends object>(before: Shape, after: Shape): string[] {
  const changed: string[] = []
  for (const key in after) if (before[key] !== after[key]) changed.push(key)
  return changed
}

function saveFor(before: SessionRecord, after: SessionRecord): Save {
  if (changedKeys(before, after).some((key) => key !== 'goal')) return 'now'
  if (!before.goal || !after.goal) return before.goal === after.goal ? 'no' : 'now'
  const changed = changedKeys(before.goal, after.goal)
  if (changed.length === 0) return 'no'
  return changed.every((key) => BATCHED.includes(key)) ? 'later' : 'now'
}

export function decide<Given extends Event>(
  state: State,
  world: World,
  event: Given,
): Decision<Given['type']> {
  const d = draftOf(state, world)
  chargeTime(d)
  // A watching host has no timer, so its time limit may have passed since the last event.
  if (!d.host.drives) settle(d)
  const rule = RULES[event.type] as (draft: Draft, event: Event) => AnswerTo<Given['type']>
  const answer = rule(d, event)
  settle(d)
  // A person needs no alert for what their own command has done.
  if (event.type === 'commandGiven' && !onlyReads(event.command))
    d.saved.alerts = state.saved.alerts
  return {
    state: { saved: d.saved, live: d.live },
    answer,
    effects: d.effects,
    save: saveFor(state.saved, d.saved),
  }
}
