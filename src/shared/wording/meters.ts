/** A goal's usage, limits and options in words. */
import { formatCount, formatMoney, formatTime } from '../input/amounts.ts'
import type { Options } from '../model/command.ts'
import type { Budget, GoalOptions, GoalSummary } from '../model/goal.ts'
import type { World } from '../model/state.ts'
import { BUDGET_NAMES, BUDGETS, limitOf } from '../queries/budgets.ts'
import type { Texts } from './texts/index.ts'

/** A world, and the language of whoever reads. */
export type Reader = World & { readonly texts: Texts }

export interface Meter {
  readonly used: string
  readonly limit: string | null
  /** From 0 to 1, when there is a limit. */
  readonly share: number | null
  readonly note: string | null
}

interface BudgetWording {
  readonly format: (amount: number, reader: Reader) => string
  /** A value to type that leaves as much again as is used. */
  readonly raise: (used: number) => string
  /** How many requests it could not count. */
  readonly uncounted?: (goal: GoalSummary) => number
}

const WORDING: Record<Budget, BudgetWording> = {
  rounds: { format: formatCount, raise: (used) => String(used * 2) },
  tokens: {
    format: formatCount,
    raise: (used) => `${Math.ceil(used / 500)}k`,
    uncounted: ({ usage }) => usage.unreported,
  },
  time: {
    format: (ms, { texts }) => texts.duration(ms),
    raise: (used) => formatTime(Math.max(60_000, used * 2)),
  },
  cost: {
    format: (amount, { settings }) => formatMoney(amount, settings.currency),
    raise: (used) => (Math.ceil(used * 200) / 100).toFixed(2),
    uncounted: ({ usage }) => usage.unreported + usage.unpriced,
  },
}

function noteOn(budget: Budget, { usage }: GoalSummary, texts: Texts): string | null {
  const notes = [
    budget === 'tokens' && usage.unreported > 0 && texts.unreported(usage.unreported),
    budget === 'tokens' && usage.cacheReads > 0 && texts.cacheReads(formatCount(usage.cacheReads)),
    budget === 'cost' && usage.unpriced > 0 && texts.unpricedRequests(usage.unpriced),
  ]
  return (
    texts.list(
      notes.filter((note) => note !== false),
      0,
    ) || null
  )
}

export function meterOf(goal: GoalSummary, budget: Budget, reader: Reader): Meter {
  const { format, uncounted } = WORDING[budget]
  const used = BUDGETS[budget].used(goal)
  const limit = limitOf(goal, budget, reader.settings)
  const atLeast = used === 0 ? reader.texts.unknown : `≥ ${format(used, reader)}`
  return {
    used: uncounted?.(goal) ? atLeast : format(used, reader),
    limit: limit && format(limit.amount, reader),
    share: limit && Math.min(1, used / limit.amount),
    note: noteOn(budget, goal, reader.texts),
  }
}

/** The budgets that this host counts. Money shows once there are prices. */
export function shownBudgets(goal: GoalSummary, { host, settings }: World): Budget[] {
  const priced =
    Object.keys(settings.prices).length > 0 ||
    goal.usage.cost > 0 ||
    limitOf(goal, 'cost', settings) !== null
  return BUDGET_NAMES.filter(
    (budget) => (host.drives || BUDGETS[budget].portable) && (budget !== 'cost' || priced),
  )
}

export function usageLine(goal: GoalSummary, reader: Reader): string {
  const { texts } = reader
  return shownBudgets(goal, reader)
    .map((budget) => {
      const { used, limit, note } = meterOf(goal, budget, reader)
      const amount = limit ? `${used} / ${limit}` : used
      return texts.field(texts.labels[budget], note ? texts.aside(amount, note) : amount)
    })
    .join(' · ')
}

/** The options that are no budgets, as labelled parts. */
export function switchParts({ protect, review, unattended }: GoalOptions, texts: Texts): string[] {
  return [
    protect && texts.field(texts.optionLabels.protect, protect.globs.join(', ')),
    review && texts.optionLabels.review,
    unattended && texts.optionLabels.unattended,
  ].filter((part) => typeof part === 'string')
}

/** Every option that is in force, or null when there is none. */
export function optionsLine(
  goal: Pick<GoalSummary, 'options' | 'finalRoundLimit'>,
  reader: Reader,
): string | null {
  const { texts, settings } = reader
  const { check } = goal.options
  const limits = BUDGET_NAMES.flatMap((budget) => {
    const limit = limitOf(goal, budget, settings)
    return limit
      ? [texts.field(texts.optionLabels[budget], WORDING[budget].format(limit.amount, reader))]
      : []
  })
  return (
    [
      ...limits,
      ...(check ? [texts.field(texts.optionLabels.check, check.command)] : []),
      ...switchParts(goal.options, texts),
    ].join(' · ') || null
  )
}

/** Options as they could be typed. */
export function typedOptions(options: Options): string {
  return Object.entries(options)
    .flatMap(([name, value]: [string, Options[keyof Options]]) => {
      if (value === true) return [`--${name}`]
      if (!value) return [`--${name} none`]
      if (typeof value === 'number')
        return [`--${name} ${name === 'time' ? formatTime(value) : formatCount(value)}`]
      if (typeof value === 'object' && 'amount' in value) return [`--${name} ${value.amount}`]
      return [value].flat().map((text) => `--${name} "${text.replaceAll('"', '\\"')}"`)
    })
    .join(' ')
}

export const raiseOffer = (goal: GoalSummary, budget: Budget): string =>
  WORDING[budget].raise(BUDGETS[budget].used(goal))
