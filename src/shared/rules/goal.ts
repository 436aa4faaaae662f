/** A goal's life: starting, rewording, stopping, going on and passing into history. Who may do these is decided elsewhere. */
import { remember, type Draft } from './draft.ts'
import type { Goal, Limits, PastGoal, Stop } from '../model/record.ts'
import { clip, fingerprint } from '../model/text.ts'

const HISTORY_LENGTH = 50
const PAST_OBJECTIVE = 1_000
const STOPS_KEPT = 20
const PAST_REASON = 300
const MAX_REASON = 8_000

/** Counts characters, not UTF-16 units, and only when it can matter. */
export function tooLong(objective: string, max: number): boolean {
  return (
    objective.length > max && (objective.length > 2 * max || Array.from(objective).length > max)
  )
}

/** Call after any change to the objective or the check. */
export function rebrief(goal: Goal): void {
  goal.wording = fingerprint(JSON.stringify([goal.id, goal.objective, goal.limits.check])).toString(
    36,
  )
}

function forgetWaits({ live }: Draft): void {
  Object.assign(live, {
    sleep: null,
    idle: false,
    naps: 0,
    checkIns: 0,
    due: live.due === 'check-in' ? null : live.due,
  })
}

/** Ends a pause and drops the calls that it held. */
export function dropPause({ saved, live: { turn } }: Draft): void {
  if (saved.pause && turn && !turn.answering) turn.dropped = true
  saved.pause = null
  if (saved.held.length > 0) saved.held = []
}

export function archiveGoal(d: Draft, why: 'replaced' | 'cleared'): void {
  const { goal } = d.saved
  if (!goal) return
  const { id, hostId, startedAt, rounds, limits, usage, stops, stop } = goal
  const outcome = stop?.cause === 'complete' || stop?.cause === 'abandoned' ? stop.cause : why
  const past: PastGoal = {
    id,
    hostId,
    objective: clip(goal.objective, PAST_OBJECTIVE),
    startedAt,
    rounds,
    limits,
    usage,
    stops,
    outcome,
  }
  d.saved.history = [...d.saved.history, past].slice(-HISTORY_LENGTH)
  d.saved.goal = null
}

export function startGoal(
  d: Draft,
  objective: string,
  limits: Limits,
  carried: Partial<Pick<Goal, 'rounds' | 'usage'>> = {},
): Goal {
  archiveGoal(d, 'replaced')
  forgetWaits(d)
  const id = `${d.now.toString(36)}${fingerprint(d.saved.history.at(-1)?.id ?? '').toString(36)}`
  const goal: Goal = {
    id,
    hostId: null,
    objective,
    wording: '',
    startedAt: d.now,
    stop: null,
    stops: [],
    limits,
    rounds: carried.rounds ?? 0,
    usage: carried.usage ?? { tokens: 0, cacheReads: 0, unreported: 0, ms: 0 },
    steps: 0,
    midRound: false,
    stall: { count: 0, work: null, texts: [] },
    runs: [],
    lastCheck: null,
    lastReply: '',
    timeline: [{ kind: 'start', at: d.now }],
    conversation: null,
  }
  rebrief(goal)
  return (d.saved.goal = goal)
}

export function rewordGoal(d: Draft, goal: Goal, objective: string): void {
  goal.objective = objective
  rebrief(goal)
  remember(goal, { kind: 'edit', at: d.now })
  if (d.saved.pause) d.saved.pause = { ...d.saved.pause, overtaken: true }
  d.live.due ??= 'news'
}

export function stopGoal(
  d: Draft,
  goal: Goal,
  why: Pick<Stop, 'cause' | 'by'> & Partial<Stop>,
): void {
  const stop: Stop = {
    at: d.now,
    locked: false,
    ...why,
    reason: clip(why.reason ?? '', MAX_REASON),
  }
  goal.stop = stop
  goal.stops = [...goal.stops, { ...stop, reason: clip(stop.reason, PAST_REASON) }].slice(
    -STOPS_KEPT,
  )
  forgetWaits(d)
  if (stop.by === 'agent') d.live.told = standingOf(goal)
}

export function continueGoal(d: Draft, goal: Goal): void {
  if (goal.stop?.cause === 'no-progress') goal.stall = { ...goal.stall, count: 0 }
  goal.stop = null
  remember(goal, { kind: 'resume', at: d.now })
}

export function countRound(d: Draft, goal: Goal): void {
  if (!goal.midRound) remember(goal, { kind: 'round', at: d.now, round: ++goal.rounds })
  goal.midRound = false
}

/** Differs for each way in which a goal is not running. */
export function standingOf(goal: Goal | null): string {
  return goal ? `${goal.id} ${goal.stop?.cause} ${goal.stop?.at}` : 'cleared'
}

/** A fault of ours or of the provider stops automatic rounds and says so. */
export function fault(d: Draft, { reason }: { reason: string }): void {
  const { goal } = d.saved
  if (goal?.stop === null) stopGoal(d, goal, { cause: 'runtime-error', by: 'system', reason })
}
