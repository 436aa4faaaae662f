/** What follows from the state itself, whatever the event was. */
import { exhaustedBudget, isSpent } from '../queries/budgets.ts'
import { activeGoal } from '../queries/goal.ts'
import { turnPause } from '../queries/holds.ts'
import { requestDeadline } from '../queries/waits.ts'
import { cutTurn, type Draft } from './draft.ts'
import { followHeldCalls, holdOpenCalls } from './holds.ts'
import { cancelOrphans } from './ownership.ts'
import { updateWait } from './pace.ts'
import { advanceQueue } from './queue.ts'
import { blockAtLimit } from './spending.ts'

function enforceLimits(d: Draft): void {
  const goal = activeGoal(d)
  if (!goal) return
  const { turn, pace, dialog } = d.live
  const budget = exhaustedBudget(goal, d.settings)
  if (!budget) {
    if (isSpent(goal, 'rounds', d.settings, goal.midRound || turn !== null))
      blockAtLimit(d, goal, 'rounds')
    return
  }
  // A driving host first grants one wrap-up request, unless the provider is down.
  if (!d.host.drives || (pace.outage?.tries ?? 0) > 0) {
    blockAtLimit(d, goal, budget)
    if (turn?.stage === 'requesting' && budget === 'time') cutTurn(d)
  } else if (goal.usage.ms >= requestDeadline(d, goal, d.settings)) {
    // A compaction that is silent would be silent before the wrap-up too.
    if (turn?.stage !== 'requesting' && d.live.calls.length === 0) blockAtLimit(d, goal, budget)
    cutTurn(d)
  } else if (budget === 'time' && dialog.approvals.length > 0) cutTurn(d)
}

/** A turn that sits in a back-off, or on a parked subagent, must not keep a person waiting. */
function freeStuckTurn(d: Draft): void {
  const { turn, pace, dialog } = d.live
  const goal = activeGoal(d)
  const personWaits = dialog.unseenMessages.length > 0
  if (pace.outage?.until != null && (!goal || personWaits || turn?.goal !== goal.id)) {
    pace.outage = { ...pace.outage, until: null }
    if (goal && turn?.kind === 'round' && turn.goal === goal.id) goal.midRound = true
    cutTurn(d)
  }
  if (!goal) pace.outage = null
  if (turn?.parked && turn.stage !== 'cut' && turnPause(d) && personWaits) {
    holdOpenCalls(d, true)
    cutTurn(d)
  }
}

export function settle(d: Draft): void {
  if (d.live.session === 'elsewhere') return
  advanceQueue(d)
  // A chat turn that is under way when a goal starts or resumes works for it from then on.
  if (d.live.turn?.goal === null) d.live.turn.goal = activeGoal(d)?.id ?? null
  enforceLimits(d)
  freeStuckTurn(d)
  cancelOrphans(d)
  followHeldCalls(d)
  const goal = activeGoal(d)
  if (goal && d.host.drives) updateWait(d, goal)
  else d.live.pace.wait = null
}
