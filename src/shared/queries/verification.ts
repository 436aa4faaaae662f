/** Questions about a claim of completion, and about the baselines that the work is compared with. */
import type { Goal, GoalOptions } from '../model/goal.ts'
import type { Settings } from '../model/settings.ts'
import type { State } from '../model/state.ts'
import type { Claim } from '../model/verification.ts'
import { may } from './authority.ts'
import { exhaustedBudget } from './budgets.ts'
import { liveTurn } from './goal.ts'
import { turnPause } from './holds.ts'

/** An inquiry stops with a pause, when the time is up, and when the goal is changed, stopped or replaced. */
export function inquiryMustStop(
  state: State,
  settings: Settings,
  claim: Claim,
  ended = false,
): boolean {
  const { goal } = state.saved
  const { verifying } = state.live
  const turn = liveTurn(state)
  if (!goal || !turn || verifying === null || turnPause(state) || goal.briefId !== claim.briefId)
    return true
  // A finding that is already paid for counts, also past a budget.
  const exhausted = ended ? null : exhaustedBudget(goal, settings)
  const outOfTime = exhausted === 'time' && goal.status.kind === 'active'
  const cannotPay = exhausted !== null && verifying === 'review'
  return outOfTime || cannotPay || !may(turn.asked ? 'asked-agent' : 'agent', 'complete', goal)
}

/** What the current and the queued goals protect. */
export const protections = ({
  saved: { goal, queue },
}: State): NonNullable<GoalOptions['protect']>[] =>
  [goal, ...queue].flatMap((each) => each?.options.protect ?? [])

/** A fork's goal keeps the host's id, and so finds its parent's baseline under the same name. */
export const filesBaselineOf = ({ inheritedBaseline, hostId, id }: Goal): string =>
  inheritedBaseline ?? `files-${hostId ?? id}`

/** The names of the baselines that may still be read. */
export function baselinesInUse(state: State): string[] {
  const { goal } = state.saved
  const compares = goal && (goal.status.kind !== 'complete' || goal.changedFiles === 'pending')
  const names = protections(state).flatMap(({ baseline }) => baseline ?? [])
  return compares ? [filesBaselineOf(goal), ...names] : names
}
