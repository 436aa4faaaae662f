/** What a running goal waits for, and when that ends. */
import type { Goal, WaitKind } from '../model/goal.ts'
import type { Settings } from '../model/settings.ts'
import type { Child, State } from '../model/state.ts'
import { exhaustedBudget, limitOf } from './budgets.ts'
import { activeGoal, liveTurn } from './goal.ts'
import { pauseOf } from './holds.ts'
import { runningCommands, runningSubagents } from './work.ts'

/** While a goal runs, a driving host sends an event at least this often. */
export const HEARTBEAT_MS = 10_000
/** Past the time limit, a request is ended once the provider has said nothing for this long. */
const SILENCE_MS = 3_000
const WRAP_UP_MS = 60_000

export function waitKind(state: State): WaitKind | null {
  const { turn, pace, dialog, work } = state.live
  if (turn) {
    if (pace.outage?.until != null) return 'provider'
    if (dialog.approvals.length > 0) return 'approval'
    return dialog.asking.length > 0 ? 'asking' : null
  }
  if (dialog.plan) return 'plan'
  if (pace.due) return null
  if (pace.sleep?.until != null) return 'sleep'
  if (runningSubagents(state).length > 0) return 'subagents'
  if (!pace.idle && !pace.sleep) return null
  if (work.jobs.length > 0) return 'jobs'
  if (work.children.some((child) => !child.cancelled)) return 'subagents'
  return dialog.unanswered > 0 ? 'question' : null
}

/** The names of what a wait is for: the agent's reason, subagents and jobs, or the provider's error. */
export function awaited(state: State, kind: WaitKind): string[] {
  const { sleep, outage } = state.live.pace
  if (kind === 'provider') return outage ? [outage.error] : []
  if (kind === 'asking') return [...state.live.dialog.asking]
  if (kind === 'plan' || kind === 'approval') return []
  const jobs = kind === 'subagents' && !sleep ? [] : runningCommands(state)
  const names = [...runningSubagents(state), ...jobs].map(({ id, label }) => label || id)
  return sleep?.reason ? [sleep.reason, ...names] : names
}

/** When the wait ends by itself, on the goal's clock. */
export function waitDeadline(
  state: State,
  settings: Settings,
): { at: number; checkIn: boolean } | null {
  const { wait, sleep, outage, checkIns } = state.live.pace
  const until =
    wait?.kind === 'provider' ? outage?.until : wait?.kind === 'sleep' ? sleep?.until : null
  if (until != null) return { at: until, checkIn: false }
  const onWork = wait?.kind === 'subagents' || wait?.kind === 'jobs'
  return onWork
    ? { at: wait.from + settings.checkInMinutes * 60_000 * 2 ** checkIns, checkIn: true }
    : null
}

/** The turn waits for a request: its own, a compaction, or that of a subagent which it awaits. */
function awaitsProvider({ live: { calls, work } }: State): boolean {
  const awaited = ({ run }: Child): boolean => calls.some(({ id }) => run.carriers.includes(id))
  return (
    calls.length === 0 ||
    (work.children.some(awaited) && work.children.some((child) => child.requesting))
  )
}

/** When the request under way is given up for lack of time, on the goal's clock. */
export function requestDeadline(state: State, goal: Goal, settings: Settings): number {
  const turn = liveTurn(state)
  if (turn?.purpose === 'wrap-up') return turn.heardAt + WRAP_UP_MS
  const limit = limitOf(goal, 'time', settings)
  return turn && limit && awaitsProvider(state)
    ? Math.max(limit.amount, turn.heardAt) + SILENCE_MS
    : Infinity
}

/** In how many milliseconds the decider needs a `tick`, or null if it needs none. */
export function nextTick(state: State, settings: Settings): number | null {
  const goal = activeGoal(state)
  if (!goal || state.live.session !== 'open') return null
  const deadlines = [
    waitDeadline(state, settings)?.at,
    limitOf(goal, 'time', settings)?.amount,
    requestDeadline(state, goal, settings),
  ]
  const left = deadlines.map((at) => (at ?? Infinity) - goal.usage.ms).filter((ms) => ms > 0)
  return Math.ceil(Math.min(HEARTBEAT_MS, ...left))
}

/** Whether a turn should start although no message asks for one. */
export function wantsTurn(state: State, settings: Settings): boolean {
  const { live } = state
  const goal = activeGoal(state)
  if (live.turn || live.session !== 'open' || pauseOf(state, 'chat')) return false
  if (goal) return live.pace.wait === null || exhaustedBudget(goal, settings) !== null
  return live.upNext === 'work' || live.upNext === 'closing'
}

/** A question stops blocking its tool call as soon as the agent has something else to attend to. */
export function questionMustYield(state: State, settings: Settings): boolean {
  const goal = activeGoal(state)
  return (
    !goal || exhaustedBudget(goal, settings) !== null || state.live.dialog.unseenMessages.length > 0
  )
}
