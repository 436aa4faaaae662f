/** Tool calls: which may start, which a pause holds, and running the held ones afterwards. */
import { GOAL_TOOL, PROGRAM_TOOL, QUESTION_TOOL } from '../data/names.ts'
import type { Denial } from '../model/answers.ts'
import type { AnswerTo, EventOf } from '../model/events.ts'
import type { Call } from '../model/hold.ts'
import type { OpenCall } from '../model/state.ts'
import { activeGoal, liveTurn, roundIsOver } from '../queries/goal.ts'
import { heldCalls, holdOf, taskOfTurn, turnPause } from '../queries/holds.ts'
import type { Draft } from './draft.ts'
import { markDropped, setCalls, setFate, setHeld } from './holds.ts'
import { endSilence } from './pace.ts'
import { noteCall } from './progress.ts'
import { resultLogged } from './reading.ts'

export const plannedCall = ({ id, name, args }: Call, now: number): OpenCall => ({
  id,
  name,
  args,
  stage: 'planned',
  startedAt: now,
  rejected: false,
  nested: 'nothing',
})

const started = (call: OpenCall, now: number): OpenCall => ({
  ...call,
  stage: call.name === QUESTION_TOOL ? 'awaiting' : 'running',
  startedAt: now,
})

/** Why a call may not start, or null. A pause lets a code-mode program finish. */
export function callStarting(d: Draft, { id, program }: EventOf<'callStarting'>): Denial | null {
  const { turn, calls } = d.live
  if (!turn) return null
  if (program !== null) return roundIsOver(d) && !turnPause(d) ? 'stopped' : null
  const call = calls.find((planned) => planned.id === id)
  if (call?.stage !== 'planned') return null
  if (turn.purpose === 'wrap-up' || turn.purpose === 'closing' || turn.purpose === 'dropped')
    return turn.purpose
  if (turn.purpose === 'closing-due' && call.name !== GOAL_TOOL) return 'stopped'
  const task = taskOfTurn(d)
  // After a quick resume, later calls queue behind the held ones, which keeps the order.
  if (holdOf(d, task).kind !== 'none') {
    if (call.name === GOAL_TOOL) return 'goal-call'
    setHeld(d, task, call, 'held')
    return 'held'
  }
  if (roundIsOver(d) && !(turn.asked && turn.purpose === 'closing-due')) return 'stopped'
  d.live.calls = calls.map((other) => (other === call ? started(call, d.now) : other))
  return null
}

/** Takes a call that has ended out of its hold, or leaves it there if it never came to an end. */
function settleHeld(
  d: Draft,
  call: OpenCall,
  { text, outcome }: EventOf<'callEnded'>,
): AnswerTo<'callEnded'> {
  const task = taskOfTurn(d)
  const held = heldCalls(d, task)
  const isHeld = held.some((other) => other.id === call.id)
  const known = d.saved.callFates.find((fate) => fate.id === call.id)?.state
  if (outcome === 'aborted') {
    if (isHeld) setHeld(d, task, call, call.stage === 'running' ? 'cut' : 'held')
    else if (known === 'running') markDropped(d, [call])
    else if (known) setFate(d, call, 'dropped')
    return null
  }
  if (call.stage === 'planned') return null
  if (isHeld)
    setCalls(
      d,
      task,
      held.filter((other) => other.id !== call.id),
    )
  const fate = call.rejected ? 'rejected' : outcome === 'failed' ? 'failed' : 'ran'
  if (known) setFate(d, call, fate, text)
  return fate
}

export function callEnded(d: Draft, result: EventOf<'callEnded'>): AnswerTo<'callEnded'> {
  const { live } = d
  const call = live.calls.find((open) => open.id === result.id)
  if (!call) return null
  live.calls = live.calls.filter((open) => open !== call)
  endSilence(d)
  const fate = settleHeld(d, call, result)
  const goal = activeGoal(d)
  const wasHeld = heldCalls(d, 'goal').some((held) => held.id === call.id)
  if (goal && live.turn?.goal === goal.id && result.outcome !== 'aborted' && !wasHeld)
    noteCall(d, goal, call, result)
  if (call.stage === 'planned') return fate
  if (live.turn && call.name !== GOAL_TOOL && call.nested !== 'goal') live.turn.idleCalls = 0
  resultLogged(d, null, { callId: call.id, text: result.text, program: call.name === PROGRAM_TOOL })
  return fate
}

export function nestedCallEnded(
  { live }: Draft,
  { program, name }: EventOf<'nestedCallEnded'>,
): void {
  const nested = name === GOAL_TOOL ? 'goal' : 'work'
  live.calls = live.calls.map((call) =>
    call.id === program && call.nested !== 'work' ? { ...call, nested } : call,
  )
}

/** The next held call to run in a resumed turn, marked as started. The mark must be stored before the call runs. */
export function nextHeldCall(d: Draft): Call | null {
  const task = taskOfTurn(d)
  const [call] = heldCalls(d, task)
  if (!call || turnPause(d) || !liveTurn(d)) return null
  setHeld(d, task, call, 'running')
  d.live.calls = [started(plannedCall(call, d.now), d.now)]
  return call
}
