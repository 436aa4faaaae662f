/** A goal's life: starting, rewording, stopping, going on and ending. Who may do these is decided elsewhere. */
import { FRESH_GUARD } from '../guard/memory.ts'
import { forgive } from '../guard/novelty.ts'
import type { LeftWork } from '../model/answers.ts'
import type { EventOf } from '../model/events.ts'
import { NO_USAGE, type Goal, type GoalId, type GoalOptions, type Stop } from '../model/goal.ts'
import { NO_HOLD } from '../model/hold.ts'
import { STEADY_PACE } from '../model/state.ts'
import { clip, fingerprint } from '../model/text.ts'
import { limitOf } from '../queries/budgets.ts'
import { activeGoal, isFinished, stopKey } from '../queries/goal.ts'
import { raiseAlert, remember, type Draft } from './draft.ts'
import { withPastGoal } from './history.ts'
import { changePause, dropHold } from './holds.ts'
import { cancelOrphans, handOverWork, NOTHING_LEFT } from './ownership.ts'
import { endReminders } from './reminders.ts'

const STOPS_KEPT = 20
const PAST_REASON = 300
export const MAX_REASON = 8_000

/** A stop as a rule asks for it. */
export type StopRequest = Stop extends infer Each
  ? Each extends Stop
    ? Omit<Each, 'at' | 'reason'> & { reason?: string }
    : never
  : never

/** Counts characters, not UTF-16 units, and only when it can matter. */
export function tooLong(objective: string, max: number): boolean {
  return (
    objective.length > max && (objective.length > 2 * max || Array.from(objective).length > max)
  )
}

/** Call after any change to what the brief says. */
export function rebrief(goal: Goal): void {
  const { check, protect, review } = goal.options
  goal.briefId = fingerprint(
    JSON.stringify([goal.id, goal.objective, check, protect, review]),
  ).toString(36)
}

function alertFor(stop: Stop): Parameters<typeof raiseAlert>[2] | null {
  if (stop.by === 'person') return null
  if (stop.kind !== 'paused' || stop.cause === 'asked' || stop.cause === 'review-failed')
    return stop.kind
  return stop.cause === 'restarted' ? 'restarted' : null
}

/** A turn that sits in an outage's back-off is freed later, so the outage stays. */
function endWaits({ live }: Draft): void {
  live.pace = { ...STEADY_PACE, outage: live.pace.outage }
  live.verifying = null
}

/** Every way of ending passes through here, after the goal is marked as finished or taken away. */
function endGoal(d: Draft, goal: Goal): LeftWork {
  if (goal.finalRoundLimit === undefined) goal.finalRoundLimit = limitOf(goal, 'rounds', d.settings)
  return { ...cancelOrphans(d), reminders: endReminders(d, goal) }
}

/** Gives the work that the stop cancelled or left running. */
export function stopGoal(d: Draft, goal: Goal, request: StopRequest): LeftWork {
  const { live } = d
  const stop: Stop = { ...request, at: d.now, reason: clip(request.reason ?? '', MAX_REASON) }
  if (stop.kind !== 'paused') dropHold(d, 'goal')
  goal.status = stop
  goal.stops = [
    ...goal.stops,
    { ...stop, reason: clip(stop.reason, PAST_REASON), turn: live.turnNumber },
  ].slice(-STOPS_KEPT)
  goal.closingMessage = ''
  goal.changedFiles = d.host.drives ? 'pending' : null
  endWaits(d)
  if (stop.by === 'agent') live.told = stopKey(goal)
  if (stop.kind === 'complete' && d.saved.queue.length > 0) live.upNext = 'queue'
  const alert = alertFor(stop)
  if (alert) raiseAlert(d, goal, alert)
  return isFinished(stop) ? endGoal(d, goal) : NOTHING_LEFT
}

/** Moves the goal into history. `successor` takes its place. */
export function removeGoal(
  d: Draft,
  why: 'replaced' | 'cleared',
  successor: Goal | null = null,
): LeftWork {
  const { saved, live } = d
  const { goal } = saved
  dropHold(d, 'goal')
  saved.goal = successor
  endWaits(d)
  if (live.upNext === 'queue') live.upNext = null
  if (!goal) return NOTHING_LEFT
  const left = endGoal(d, goal)
  saved.history = withPastGoal(saved.history, goal, why)
  return left
}

/** A running goal has the session to itself. */
function dropChat(d: Draft): void {
  dropHold(d, 'chat')
  d.live.upNext = null
}

/** What a new goal takes over. With `runs` it also takes over the running work of the goal that it replaces. */
export type Inheritance = Partial<
  Pick<Goal, 'rounds' | 'usage' | 'runs' | 'failedReviews' | 'inheritedBaseline'>
>

export function startGoal(
  d: Draft,
  objective: string,
  options: GoalOptions,
  inherited: Inheritance = {},
): { goal: Goal; left: LeftWork } {
  const old = d.saved.goal
  const id =
    `${d.now.toString(36)}${fingerprint((old ?? d.saved.history.at(-1))?.id ?? '').toString(36)}` as GoalId
  const goal: Goal = {
    id,
    hostId: null,
    objective,
    revision: 0,
    briefId: '',
    startedAt: d.now,
    status: { kind: 'active' },
    hold: NO_HOLD,
    options,
    rounds: 0,
    usage: NO_USAGE,
    steps: 0,
    midRound: false,
    guard: FRESH_GUARD,
    restarts: 0,
    runs: [],
    warnedOfTodos: false,
    failedReviews: 0,
    lastCheck: null,
    lastReview: null,
    lastReply: '',
    closingMessage: '',
    changedFiles: null,
    stops: [],
    timeline: [],
    conversation: null,
    ...inherited,
  }
  rebrief(goal)
  remember(d, goal, { kind: 'start' })
  dropChat(d)
  if (old && inherited.runs) handOverWork(d, old.id, id)
  return { goal, left: removeGoal(d, 'replaced', goal) }
}

export function rewordGoal(d: Draft, goal: Goal, objective: string): void {
  goal.objective = objective
  goal.revision++
  rebrief(goal)
  remember(d, goal, { kind: 'edit' })
  changePause(d, 'goal', { overtaken: true })
  if (activeGoal(d)) d.live.pace.due ??= 'news'
}

export function continueGoal(d: Draft, goal: Goal): void {
  const { status } = goal
  const { turn } = d.live
  dropChat(d)
  if (status.kind === 'blocked' && status.cause === 'no-progress') goal.guard = forgive(goal.guard)
  if (status.kind === 'paused' && status.cause === 'review-failed') goal.failedReviews = 0
  if (turn?.purpose === 'closing-due') turn.purpose = 'work'
  Object.assign(goal, {
    status: { kind: 'active' },
    restarts: 0,
    closingMessage: '',
    changedFiles: null,
    finalRoundLimit: undefined,
  })
  d.saved.lostRecord = null
  remember(d, goal, { kind: 'resume' })
  // Results that were kept for the agent during the stop are there to be read.
  const kept = goal.runs.some((run) => run.state === 'delivered' && run.reader === null)
  if (kept) d.live.pace.due ??= 'news'
}

export function countRound(d: Draft, goal: Goal): void {
  if (!goal.midRound) remember(d, goal, { kind: 'round', round: ++goal.rounds })
  goal.midRound = false
}

/** A fault of ours or of the provider stops automatic rounds and says so. */
export function fault(
  d: Draft,
  { fault, reason }: Partial<Pick<EventOf<'fault'>, 'fault' | 'reason'>>,
): void {
  const goal = activeGoal(d)
  if (goal)
    stopGoal(d, goal, { kind: 'blocked', cause: 'runtime-error', by: 'host', fault, reason })
}

export function filesCompared(
  { saved: { goal } }: Draft,
  { goalId, files }: EventOf<'filesCompared'>,
): void {
  if (goal?.id === goalId && goal.changedFiles === 'pending') goal.changedFiles = files
}
