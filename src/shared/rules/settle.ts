/** What follows from the state itself, whatever the event was. */
import { cutTurn, type Draft } from './draft.ts'
import { activeGoal } from '../model/state.ts'
import { holdOpenCalls, roundIsOver } from './calls.ts'
import { stopGoal } from './goal.ts'
import { roundsSpent, spentBudget } from './limits.ts'
import { updateWait } from './waits.ts'

function enforceLimits(d: Draft): void {
  const goal = activeGoal(d)
  if (!goal) return
  const budget = spentBudget(goal)
  // A driving host first grants one wrap-up request, unless the provider is down.
  if (budget && (!d.host.drives || d.live.outage))
    stopGoal(d, goal, { cause: budget, by: 'system' })
  else if (!budget && roundsSpent(goal, d.settings, goal.midRound || d.live.turn !== null))
    stopGoal(d, goal, { cause: 'round-limit', by: 'system' })
}

/**
 * A turn that sits in a back-off, or on a parked subagent, must not keep a person waiting.
 * Nor does one that sits on an approval outlast the time limit.
 */
function freeStuckTurn(d: Draft): void {
  const { live } = d
  const { turn } = live
  const goal = activeGoal(d)
  if (
    live.outage?.until != null &&
    (!goal || live.letters.length > 0 || turn?.goalId !== goal.id)
  ) {
    live.outage = { ...live.outage, until: null }
    if (goal && turn?.kind === 'round' && turn.goalId === goal.id) goal.midRound = true
    cutTurn(d)
  }
  if (!goal) live.outage = null
  if (goal && live.approvals > 0 && spentBudget(goal) === 'time-limit') cutTurn(d)
  if (turn?.parked && turn.stage !== 'cut' && d.saved.pause && live.letters.length > 0) {
    holdOpenCalls(d, true)
    cutTurn(d)
  }
  // The goal was removed during the pause. Its subagent must not wake to work for a round that is over.
  if (turn?.parked && !d.saved.pause && roundIsOver(d)) cutTurn(d)
}

export function settle(d: Draft): void {
  enforceLimits(d)
  freeStuckTurn(d)
  const goal = activeGoal(d)
  if (goal && d.host.drives) updateWait(d, goal)
  else d.live.wait = null
}
