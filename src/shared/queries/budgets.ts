/** The budgets: what each counts, who set its limit, and whether it is spent. */
import type { Budget, Goal, GoalSummary, Limit } from '../model/goal.ts'
import type { Settings } from '../model/settings.ts'

interface BudgetSpec {
  /** The block that spending it leads to. */
  readonly cause: 'round-limit' | 'token-limit' | 'time-limit' | 'cost-limit'
  readonly used: (goal: GoalSummary) => number
  /** The limit that the settings give a new goal. 0 is none. */
  readonly initial: (settings: Settings) => number
  /** A host that only observes can count it too. */
  readonly portable: boolean
}

export const BUDGETS: Record<Budget, BudgetSpec> = {
  // The round settings apply to running goals as well, so no goal keeps a copy.
  rounds: { cause: 'round-limit', used: ({ rounds }) => rounds, initial: () => 0, portable: true },
  tokens: {
    cause: 'token-limit',
    used: ({ usage }) => usage.tokens,
    initial: ({ tokenLimit }) => tokenLimit,
    portable: false,
  },
  time: {
    cause: 'time-limit',
    used: ({ usage }) => usage.ms,
    initial: ({ timeLimitMinutes }) => timeLimitMinutes * 60_000,
    portable: true,
  },
  cost: {
    cause: 'cost-limit',
    used: ({ usage }) => usage.cost,
    initial: ({ costLimit }) => costLimit,
    portable: false,
  },
}

export const BUDGET_NAMES = Object.keys(BUDGETS) as Budget[]

const limit = (amount: number | 'none' | null, by: Limit['by']): Limit | null =>
  typeof amount === 'number' ? { amount, by } : null

type Limited = Pick<GoalSummary, 'options' | 'finalRoundLimit'>

/** A person's number wins. Otherwise `roundLimitMode` says whose counts. */
function roundLimit({ options, finalRoundLimit }: Limited, settings: Settings): Limit | null {
  const { person, agent } = options.limits.rounds
  if (finalRoundLimit !== undefined) return finalRoundLimit
  if (person !== null) return limit(person, 'person')
  return {
    agent: limit(agent, 'agent'),
    unlimited: null,
    fixed: limit(settings.roundLimit, 'settings'),
  }[settings.roundLimitMode]
}

/** The limit in force. The agent's number can only tighten the person's or the settings'. */
export function limitOf(goal: Limited, budget: Budget, settings: Settings): Limit | null {
  if (budget === 'rounds') return roundLimit(goal, settings)
  const sources = goal.options.limits[budget]
  const given =
    sources.person === null ? limit(sources.settings, 'settings') : limit(sources.person, 'person')
  return (sources.agent ?? Infinity) < (given?.amount ?? Infinity)
    ? limit(sources.agent, 'agent')
    : given
}

/** `inRound`: the last round counted is still under way, and may finish. */
export function isSpent(
  goal: Goal,
  budget: Budget,
  settings: Settings,
  inRound = goal.midRound,
): boolean {
  const grace = budget === 'rounds' && inRound ? 1 : 0
  return BUDGETS[budget].used(goal) >= (limitOf(goal, budget, settings)?.amount ?? Infinity) + grace
}

/** A spent budget that allows no further work at all. Rounds only keep the next round from starting. */
export function exhaustedBudget(goal: Goal, settings: Settings): Budget | null {
  return (
    BUDGET_NAMES.find((budget) => budget !== 'rounds' && isSpent(goal, budget, settings)) ?? null
  )
}

/** The limit that must be raised before the goal can go on. */
export function spentBudget(goal: Goal, settings: Settings): Budget | null {
  return exhaustedBudget(goal, settings) ?? (isSpent(goal, 'rounds', settings) ? 'rounds' : null)
}

/** The goal is blocked at a limit that no longer stands in its way. */
export function limitWasRaised(goal: Goal, settings: Settings): boolean {
  const { status } = goal
  if (status.kind !== 'blocked' || status.fault) return false
  return BUDGET_NAMES.some(
    (budget) => BUDGETS[budget].cause === status.cause && !isSpent(goal, budget, settings),
  )
}

export const priceOf = (
  { prices }: Settings,
  model: string,
): Settings['prices'][string] | undefined =>
  Object.hasOwn(prices, model) ? prices[model] : undefined

/** The model for want of whose price a cost limit has blocked the goal, while that is still so. */
export function unpricedModel(goal: Goal, settings: Settings): string | null {
  const { status } = goal
  const blocked = status.kind === 'blocked' && status.fault === 'unpriced'
  return blocked && limitOf(goal, 'cost', settings) && !priceOf(settings, status.reason)
    ? status.reason
    : null
}
