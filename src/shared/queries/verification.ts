/** Questions about a claim of completion that is being verified. */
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
