/** What an active goal waits for, and when that ends. */
import { remember, type Draft } from './draft.ts'
import type { Goal, WaitKind } from '../model/record.ts'
import type { Settings } from '../model/settings.ts'
import { activeGoal, type Job, type State } from '../model/state.ts'
import { HEARTBEAT_MS, spentBudget } from './limits.ts'

const OWNED_KEPT = 2_000

/** A one-shot background subagent is a job a moment before it is a run, and a moment after. */
export function subagentsRunning({ saved: { goal }, live }: State): boolean {
  return (
    goal !== null &&
    (goal.runs.some((run) => run.state === 'running') ||
      live.jobs.some((job) => job.subagent && job.goalId === goal.id))
  )
}

export const hasBackgroundWork = (state: State): boolean =>
  subagentsRunning(state) || state.live.jobs.length + state.live.unanswered > 0

function waitKind(state: State): WaitKind | null {
  const { live } = state
  if (live.turn)
    return live.outage?.until != null
      ? 'provider'
      : live.approvals > 0
        ? 'approval'
        : live.asking > 0
          ? 'asking'
          : null
  if (live.plan) return 'plan'
  if (live.due) return null
  if (live.sleep?.until != null) return 'sleep'
  if (subagentsRunning(state)) return 'subagents'
  if (!live.idle && !live.sleep) return null
  return live.jobs.length > 0 ? 'jobs' : live.unanswered > 0 ? 'question' : null
}

/** When the wait ends by itself, on the goal's clock. */
export function waitDeadline(
  state: State,
  settings: Settings,
): { at: number; checkIn: boolean } | null {
  const { wait, sleep, outage, checkIns } = state.live
  const until =
    wait?.kind === 'provider' ? outage?.until : wait?.kind === 'sleep' ? sleep?.until : null
  if (until != null) return { at: until, checkIn: false }
  const onWork = wait?.kind === 'subagents' || wait?.kind === 'jobs'
  return onWork
    ? { at: wait.from + settings.checkInMinutes * 60_000 * 2 ** checkIns, checkIn: true }
    : null
}

export function updateWait(d: Draft, goal: Goal): void {
  const { live } = d
  const passed = (at: number | null | undefined): boolean => at != null && goal.usage.ms >= at
  if (passed(live.outage?.until)) live.outage &&= { ...live.outage, until: null }
  if (passed(live.sleep?.until)) live.due ??= 'news'
  const deadline = waitKind(d) === live.wait?.kind ? waitDeadline(d, d.settings) : null
  if (deadline?.checkIn && passed(deadline.at)) {
    live.due = 'check-in'
    live.checkIns++
  }
  const kind = waitKind(d)
  if (kind === (live.wait?.kind ?? null)) return
  live.wait = kind && { kind, since: d.now, from: goal.usage.ms }
  if (kind) remember(goal, { kind: 'wait', at: d.now, wait: kind })
}

/** In how many milliseconds the decider needs a `tick`, or null if it needs none. */
export function nextTick(state: State, settings: Settings): number | null {
  const goal = activeGoal(state)
  if (!goal || state.live.closed) return null
  const deadlines = [waitDeadline(state, settings)?.at, goal.limits.ms].map(
    (at) => (at ?? Infinity) - goal.usage.ms,
  )
  return Math.ceil(Math.min(HEARTBEAT_MS, ...deadlines.filter((left) => left > 0)))
}

/** Whether a turn should start although no message asks for one. */
export function wantsTurn(state: State): boolean {
  const { live, saved } = state
  const goal = activeGoal(state)
  if (live.turn || live.closed || saved.pause) return false
  return goal ? live.wait === null || spentBudget(goal) !== null : live.due === 'resume'
}

/** Records whether a subagent or job belongs to a running goal. */
export function setOwned({ live }: Draft, id: string, owned: boolean): void {
  live.owned = [...live.owned.filter((other) => other !== id), ...(owned ? [id] : [])].slice(
    -OWNED_KEPT,
  )
}

/** Something that the agent may be waiting for has happened. */
export function gotNews({ live }: Draft): void {
  live.due = live.due === 'resume' ? 'resume' : 'news'
  live.checkIns = 0
}

/** The agent's jobs that are still running. */
export function jobsChanged(d: Draft, { jobs }: { jobs: readonly Job[] }): void {
  const before = d.live.jobs
  const goalId = activeGoal(d)?.id ?? null
  d.live.jobs = jobs.map((job) => before.find((known) => known.id === job.id) ?? { ...job, goalId })
  for (const job of d.live.jobs) if (!before.includes(job)) setOwned(d, job.id, goalId !== null)
  if (before.some((job) => !d.live.jobs.includes(job))) gotNews(d)
}

export function planChanged({ live }: Draft, { on }: { on: boolean }): void {
  live.plan = on
}

export function approvalChanged({ live }: Draft, { open }: { open: boolean }): void {
  live.approvals = Math.max(0, live.approvals + (open ? 1 : -1))
}

export function questionsChanged(
  { live }: Draft,
  { asking, unanswered }: { asking: number; unanswered: number },
): void {
  live.asking = asking
  live.unanswered = unanswered
}

/** A question stops blocking its tool call as soon as the agent has something else to attend to. */
export function questionMustYield(state: State): boolean {
  const goal = activeGoal(state)
  return !goal || spentBudget(goal) !== null || state.live.letters.length > 0
}
