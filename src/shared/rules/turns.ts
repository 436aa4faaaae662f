/** The model's replies, and what follows when a turn ends. */
import type { EventOf, TurnEnd } from '../model/events.ts'
import type { Turn } from '../model/state.ts'
import { clip } from '../model/text.ts'
import { exhaustedBudget } from '../queries/budgets.ts'
import { activeGoal, isLastWord, stopOf } from '../queries/goal.ts'
import { heldCalls, taskOfTurn, turnPause } from '../queries/holds.ts'
import { plannedCall } from './calls.ts'
import type { Draft } from './draft.ts'
import { changePause, closeCalls, holdOpenCalls, setCalls } from './holds.ts'
import { fault, MAX_REASON } from './lifecycle.ts'
import { describeFailure } from './outage.ts'
import { endSilence } from './pace.ts'
import { endTask } from './pausing.ts'
import { judgeTurn, noteReply } from './progress.ts'
import { requestAnswered } from './reading.ts'
import { blockAtLimit } from './spending.ts'

export const LAST_REPLY = 2_000
const CLOSING_MESSAGE = 100_000

export function modelReplied(
  d: Draft,
  { text, calls, interrupted }: EventOf<'modelReplied'>,
): void {
  const {
    live,
    saved: { goal },
  } = d
  const { turn } = live
  if (!turn || interrupted) return
  if (turn.stage !== 'cut' && turn.stage !== 'ending') turn.stage = 'calling'
  live.pace.outage = null
  endSilence(d)
  live.calls = calls.map((call) => plannedCall(call, d.now))
  const lastWord = isLastWord(turn)
  requestAnswered(d, null)
  if (turnPause(d) && !lastWord) holdOpenCalls(d, false)
  if (!goal || turn.goal !== goal.id) return
  const words = text.trim()
  if (words !== '') goal.lastReply = clip(words, LAST_REPLY)
  if (lastWord) goal.closingMessage = clip(words, CLOSING_MESSAGE)
  else if (activeGoal(d)) noteReply(goal, words)
}

/** Another plugin's hook turned the step away, or emptied it, after we had let it through. */
function wasRemoved(turn: Turn | null, end: TurnEnd): boolean {
  if (end.how === 'cut') return false
  if (!turn) return true
  if (turn.stage === 'opening') return turn.kind === 'round'
  return (
    (turn.stage === 'composed' && turn.requests === 0) ||
    (end.how === 'held' && turn.stage === 'calling')
  )
}

/** A turn that came to its own end under a pause leaves nothing to go on with but its held calls. */
function finishUnderPause(d: Draft, turn: Turn): void {
  const task = taskOfTurn(d)
  changePause(d, task, { left: heldCalls(d, task).length > 0 ? 'work' : 'nothing' })
  if (d.saved.goal && turn.kind === 'round') d.saved.goal.midRound = false
}

const didAnything = (turn: Turn): boolean => turn.requests > 0 || turn.sleep !== null

function judgeEnd(d: Draft, turn: Turn | null, end: TurnEnd): void {
  const goal = activeGoal(d)
  if (!goal) return
  const ours = turn?.goal === goal.id
  const budget = ours && turn.purpose === 'wrap-up' ? exhaustedBudget(goal, d.settings) : null
  if (budget) {
    const { closingMessage } = goal
    blockAtLimit(d, goal, budget, clip(closingMessage, MAX_REASON))
    goal.closingMessage = closingMessage
  } else if (end.how === 'error') fault(d, { reason: describeFailure(end.failure) })
  else if (wasRemoved(turn, end)) fault(d, { fault: 'round-removed' })
  else if (ours && didAnything(turn) && end.how !== 'cut' && !goal.midRound)
    judgeTurn(d, goal, turn)
}

/** The turn makes no more requests, although a tool or a hook may keep it from ending for a while. */
export function stopPressed(d: Draft): void {
  const { turn } = d.live
  const stop = stopOf(d.saved.goal)
  const archived =
    stop?.kind === 'paused' && stop.cause === 'archived' && turn?.goal === d.saved.goal?.id
  if (!archived) endTask(d, 'stop-button')
  if (turn) Object.assign(turn, { stage: 'ending', purpose: 'dropped' })
}

export function turnEnded(d: Draft, end: TurnEnd): void {
  const { live } = d
  const { turn } = live
  const task = taskOfTurn(d)
  // The calls of a reply that the token limit cut off are incomplete, and the host never runs them.
  if (end.how === 'cut-off') setCalls(d, task, heldCalls(d, task, 'running', 'held', 'cut'))
  closeCalls(d)
  const natural = end.how === 'finished' || end.how === 'cut-off'
  if (natural && turn?.stage === 'calling' && turnPause(d)) finishUnderPause(d, turn)
  if (end.how === 'closed') live.session = 'closed'
  else if (end.how === 'stopped') stopPressed(d)
  else judgeEnd(d, turn, end)
  live.turn = null
  live.turnBeginning = false
  live.verifying = null
  live.dialog.approvals = []
}
