/** A goal's options: what a new one starts with, and what a person's options change. */
import type { Refused } from '../model/answers.ts'
import type { OptionName, Options } from '../model/command.ts'
import type { Surroundings } from '../model/events.ts'
import type { Budget, Goal, GoalOptions } from '../model/goal.ts'
import type { World } from '../model/state.ts'
import { BUDGET_NAMES, BUDGETS, priceOf } from '../queries/budgets.ts'
import { remember, type Draft } from './draft.ts'
import { rebrief } from './lifecycle.ts'

type Limits = GoalOptions['limits']

const mapLimits = (each: (budget: Budget) => Limits[Budget]): Limits =>
  Object.fromEntries(BUDGET_NAMES.map((budget) => [budget, each(budget)])) as Limits

export function withOptions(
  old: GoalOptions,
  typed: Options,
  { folder, baseline }: Surroundings,
): GoalOptions {
  const { check, protect, review = old.review, unattended = old.unattended } = typed
  const limits = mapLimits((budget) => {
    const given = budget === 'cost' ? typed.cost && typed.cost.amount : typed[budget]
    return given === undefined
      ? old.limits[budget]
      : { ...old.limits[budget], person: given ?? 'none', agent: null }
  })
  return {
    limits,
    check: check === undefined ? old.check : check === null ? null : { command: check, folder },
    protect: protect === undefined ? old.protect : protect && { globs: protect, baseline },
    review,
    unattended,
  }
}

/** Typed options come first, then the workspace's defaults, then the settings. */
export function newOptions(
  { settings, host }: World,
  typed: Options,
  surroundings: Surroundings,
): GoalOptions {
  const limits = mapLimits((budget) => {
    const { initial, portable } = BUDGETS[budget]
    return {
      person: null,
      agent: null,
      settings: ((portable || host.drives) && initial(settings)) || null,
    }
  })
  const fromSettings = {
    limits,
    check: null,
    protect: null,
    review: settings.review,
    unattended: settings.unattended,
  }
  // A default check belongs to the workspace, wherever the session stands now.
  const defaults = withOptions(fromSettings, surroundings.defaults, {
    ...surroundings,
    folder: null,
  })
  return withOptions(defaults, typed, surroundings)
}

export function withAgentLimits(
  options: GoalOptions,
  amounts: Partial<Record<Budget, number | null>>,
): GoalOptions {
  const limits = mapLimits((budget) => {
    const agent = amounts[budget]
    return agent === undefined ? options.limits[budget] : { ...options.limits[budget], agent }
  })
  return { ...options, limits }
}

export function changeOptions(
  d: Draft,
  goal: Goal,
  typed: Options,
  surroundings: Surroundings,
): void {
  const changed = Object.keys(typed)
  if (changed.length === 0) return
  goal.options = withOptions(goal.options, typed, surroundings)
  if ('check' in typed) goal.lastCheck = null
  if (goal.finalRoundLimit !== undefined) goal.finalRoundLimit = undefined
  rebrief(goal)
  remember(d, goal, { kind: 'options', changed, options: goal.options })
}

/** Why these options cannot be kept here, or null. */
export function optionsRefusal(
  { host, settings }: World,
  typed: Options,
  { model }: Surroundings,
): Refused | null {
  const portable: readonly string[] = BUDGET_NAMES.filter((budget) => BUDGETS[budget].portable)
  // The adapters that can handle `--file` and `--result` have taken them out.
  const supported = (name: string): boolean =>
    host.drives ? name !== 'file' && name !== 'result' : portable.includes(name)
  const name = (Object.keys(typed) as OptionName[]).find((option) => !supported(option))
  if (name) return { kind: 'unsupported', what: `--${name}` }
  if (!typed.cost) return null
  if (typed.cost.currencies?.includes(settings.currency) === false)
    return { kind: 'other-currency', currency: typed.cost.currencies[0] ?? '' }
  return model === null || priceOf(settings, model) ? null : { kind: 'unpriced', model }
}
