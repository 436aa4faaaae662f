/** Charging time, tokens and money to the goal that they were spent for. */
import type { EventOf, TokenCount } from '../model/events.ts'
import { NO_USAGE, type Budget, type Goal, type GoalId, type Usage } from '../model/goal.ts'
import type { Settings } from '../model/settings.ts'
import { BUDGETS, limitOf, priceOf } from '../queries/budgets.ts'
import { activeGoal } from '../queries/goal.ts'
import { HEARTBEAT_MS } from '../queries/waits.ts'
import type { Draft } from './draft.ts'
import { stopGoal } from './lifecycle.ts'
import { adoptTurnsWork } from './ownership.ts'

/** A longer silence means that the machine slept or its clock jumped. */
const LONGEST_SILENCE_MS = 6 * HEARTBEAT_MS
const PRICED_PER = 1_000_000

function add(usage: Usage, more: Usage): Usage {
  const keys = Object.keys(NO_USAGE) as (keyof Usage)[]
  return Object.fromEntries(keys.map((key) => [key, usage[key] + more[key]])) as Usage
}

export function chargeTime(d: Draft): void {
  const goal = activeGoal(d)
  const gap = d.now - d.live.clock
  d.live.clock = d.now
  if (!goal || gap <= 0) return
  const ms = goal.usage.ms + (d.host.drives && gap > LONGEST_SILENCE_MS ? HEARTBEAT_MS : gap)
  // A watching host has no timer, so it learns late that the time ran out.
  const cap = d.host.drives
    ? Infinity
    : Math.max(limitOf(goal, 'time', d.settings)?.amount ?? Infinity, goal.usage.ms)
  goal.usage = { ...goal.usage, ms: Math.min(ms, cap) }
}

function usageOf(tokens: TokenCount | null, model: string, settings: Settings): Usage {
  // No request is free, so zeros are what a host fills in when the provider reports nothing.
  if (!tokens || Object.values(tokens).every((count) => count === 0))
    return { ...NO_USAGE, unreported: 1 }
  const { input, output, cacheReads, cacheWrites } = tokens
  const used = { ...NO_USAGE, tokens: input + cacheWrites + output, cacheReads }
  const price = priceOf(settings, model)
  if (!price) return { ...used, unpriced: 1 }
  const parts = [
    input * price.input,
    cacheWrites * (price.cacheWrite ?? price.input),
    cacheReads * price.cacheRead,
    output * price.output,
  ]
  return { ...used, cost: parts.reduce((sum, part) => sum + part) / PRICED_PER }
}

/** A reply that was under way when its goal went into history is still that goal's. */
function charge({ saved }: Draft, payer: GoalId, usage: Usage): void {
  if (saved.goal?.id === payer) saved.goal.usage = add(saved.goal.usage, usage)
  else
    saved.history = saved.history.map((past) =>
      past.id === payer ? { ...past, usage: add(past.usage, usage) } : past,
    )
}

/** Charges one request of the agent (`child` null) or of a subagent. */
export function tokensUsed(d: Draft, { child: id, model, tokens }: EventOf<'tokensUsed'>): void {
  const { turn, turnNumber, work } = d.live
  const goal = activeGoal(d)
  const usage = usageOf(tokens, model, d.settings)
  const child = work.children.find((other) => other.id === id)
  const payer = child ? child.owner : id === null ? (turn ? turn.goal : goal?.id) : goal?.id
  if (payer) charge(d, payer, usage)
  else if (turn && (id === null || child?.turn === turnNumber)) turn.spent = add(turn.spent, usage)
  if (goal && payer === goal.id && usage.unpriced > 0 && limitOf(goal, 'cost', d.settings)) {
    stopGoal(d, goal, {
      kind: 'blocked',
      cause: 'cost-limit',
      by: 'host',
      fault: 'unpriced',
      reason: model,
    })
  }
}

/** The agent has taken up a stopped goal in a chat turn, so the whole turn is the goal's. */
export function chargeTurnTo(d: Draft, goal: Goal): void {
  const { turn } = d.live
  if (!turn) return
  goal.usage = add(goal.usage, turn.spent)
  Object.assign(turn, { goal: goal.id, spent: NO_USAGE })
  adoptTurnsWork(d, goal)
}

export function blockAtLimit(d: Draft, goal: Goal, budget: Budget, reason = ''): void {
  const limitSetBy = limitOf(goal, budget, d.settings)?.by
  stopGoal(d, goal, {
    kind: 'blocked',
    cause: BUDGETS[budget].cause,
    by: 'host',
    limitSetBy,
    reason,
  })
}
