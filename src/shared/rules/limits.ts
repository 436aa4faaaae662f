/** Round, token and time limits, and the usage that counts against them. */
import type { Draft } from './draft.ts'
import type { Options } from '../input/options.ts'
import type { Goal, Limits } from '../model/record.ts'
import type { Settings } from '../model/settings.ts'
import { activeGoal } from '../model/state.ts'

export type LimitCause = 'round-limit' | 'token-limit' | 'time-limit'

export interface TokenCount {
  readonly input: number
  readonly cacheWrites: number
  readonly cacheReads: number
  readonly output: number
}

/** While a goal runs, a driving host sends an event at least this often. */
export const HEARTBEAT_MS = 10_000
/** A longer silence means that the machine slept or its clock jumped. */
const LONGEST_SILENCE_MS = 6 * HEARTBEAT_MS

export function roundLimit({ rounds, agentRounds }: Limits, settings: Settings): number | null {
  if (rounds !== null) return rounds === 'none' ? null : rounds
  return { agent: agentRounds, unlimited: null, fixed: settings.roundLimit }[
    settings.roundLimitMode
  ]
}

export function spentBudget({ limits, usage }: Goal): 'token-limit' | 'time-limit' | null {
  if (limits.tokens !== null && usage.tokens >= limits.tokens) return 'token-limit'
  return limits.ms !== null && usage.ms >= limits.ms ? 'time-limit' : null
}

/** `inRound`: the last round counted is still under way, and may finish. */
export function roundsSpent(goal: Goal, settings: Settings, inRound = goal.midRound): boolean {
  return goal.rounds >= (roundLimit(goal.limits, settings) ?? Infinity) + (inRound ? 1 : 0)
}

/** The limit that must be raised before the goal can go on. */
export function spentLimit(goal: Goal, settings: Settings): LimitCause | null {
  return spentBudget(goal) ?? (roundsSpent(goal, settings) ? 'round-limit' : null)
}

export function defaultLimits({ settings, host }: Draft): Limits {
  const tokens = host.drives ? settings.tokenLimit : 0
  return {
    rounds: null,
    agentRounds: null,
    tokens: tokens || null,
    ms: settings.timeLimitMinutes * 60_000 || null,
    check: null,
  }
}

export function withOptions(
  limits: Limits,
  { rounds, tokens = limits.tokens, time = limits.ms, check = limits.check }: Options,
): Limits {
  return {
    ...limits,
    rounds: rounds === undefined ? limits.rounds : (rounds ?? 'none'),
    tokens,
    ms: time,
    check,
  }
}

export function chargeTime(d: Draft): void {
  const goal = activeGoal(d)
  const gap = d.now - d.live.clock
  d.live.clock = d.now
  if (!goal || gap <= 0) return
  const ms = goal.usage.ms + (d.host.drives && gap > LONGEST_SILENCE_MS ? HEARTBEAT_MS : gap)
  // A watching host has no timer, so it learns late that the time ran out.
  const cap = d.host.drives ? Infinity : Math.max(goal.limits.ms ?? Infinity, goal.usage.ms)
  goal.usage = { ...goal.usage, ms: Math.min(ms, cap) }
}

/** Charges one request of the agent (`child` null) or of a subagent, if it worked for the goal. */
export function chargeTokens(
  d: Draft,
  { child, tokens }: { child: string | null; tokens: TokenCount | null },
): void {
  const { goal } = d.saved
  if (!goal) return
  const forGoal =
    child === null
      ? goal.stop === null || d.live.turn?.goalId === goal.id
      : goal.runs.some((run) => run.child === child && run.state === 'running') &&
        (goal.stop === null || d.live.owned.includes(child))
  if (!forGoal) return
  const { usage } = goal
  goal.usage =
    tokens === null
      ? { ...usage, unreported: usage.unreported + 1 }
      : {
          ...usage,
          tokens: usage.tokens + tokens.input + tokens.cacheWrites + tokens.output,
          cacheReads: usage.cacheReads + tokens.cacheReads,
        }
}
