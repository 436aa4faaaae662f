/** Tool calls: which may start, which a pause holds, and running the held ones afterwards. */
import { GOAL_TOOL } from '../data/names.ts'
import type { Draft } from './draft.ts'
import { DENIALS } from '../wording/prompts.ts'
import type { HeldCall } from '../model/record.ts'
import { activeGoal, liveTurn, type Call, type State } from '../model/state.ts'
import { noteWork } from './progress.ts'
import { toolResultSeen } from './runs.ts'

function setHeld({ saved }: Draft, { id, name, args }: Call, state: HeldCall['state']): void {
  const call = { id, name, args, state }
  saved.held = saved.held.some((held) => held.id === id)
    ? saved.held.map((held) => (held.id === id ? call : held))
    : [...saved.held, call]
}

/** Writes down the current reply's calls, so that the pause keeps them through a crash. A `goal` call is never kept. */
export function holdOpenCalls(d: Draft, cut: boolean): void {
  for (const call of d.live.calls) {
    if (call.name === GOAL_TOOL || (d.live.turn?.dropped && !call.started)) continue
    if (call.started) setHeld(d, call, cut ? 'cut' : 'running')
    else if (!d.saved.held.some((held) => held.id === call.id && held.state === 'held'))
      setHeld(d, call, cut ? 'held' : 'planned')
  }
}

/** The turn is over, or the host was: what had started is interrupted, and the rest is held. */
export function closeCalls(d: Draft): void {
  const closed = { planned: 'held', running: 'cut', held: 'held', cut: 'cut' } as const
  if (d.saved.held.length > 0)
    d.saved.held = d.saved.held.map((call) => ({ ...call, state: closed[call.state] }))
  d.live.calls = []
}

/** A round whose goal has stopped or gone does nothing more. */
export function roundIsOver(state: State): boolean {
  const { turn } = state.live
  const goal = activeGoal(state)
  return turn?.kind === 'round' && (!goal || (turn.goalId !== null && turn.goalId !== goal.id))
}

/** The reason why a call may not start, or null. `nested` calls belong to a code-mode program, which a pause lets finish. */
export function callStarting(
  d: Draft,
  { id, nested }: { id: string; nested: boolean },
): string | null {
  const { turn, calls } = d.live
  if (!turn) return null
  if (nested) return roundIsOver(d) && !d.saved.pause ? DENIALS.stopped : null
  const call = calls.find((planned) => planned.id === id)
  if (!call || call.started) return null
  if (turn.purpose === 'wrap-up') return DENIALS.wrapUp
  if (turn.dropped) return DENIALS.dropped
  // After a quick resume, later calls queue behind the held ones, which keeps the order.
  if (d.saved.pause ? !turn.answering : d.saved.held.length > 0) {
    if (call.name === GOAL_TOOL) return DENIALS.goalCall
    setHeld(d, call, 'held')
    return DENIALS.held
  }
  if (roundIsOver(d)) return DENIALS.stopped
  d.live.calls = calls.map((other) => (other === call ? { ...call, started: true } : other))
  return null
}

export interface CallResult {
  readonly id: string
  readonly text: string
  /** It failed because its turn was aborted. */
  readonly aborted: boolean
}

export function callEnded(d: Draft, result: CallResult): void {
  const { live, saved } = d
  const call = live.calls.find((open) => open.id === result.id)
  if (!call) return
  live.calls = live.calls.filter((open) => open !== call)
  if (saved.held.some((held) => held.id === call.id)) {
    if (result.aborted) setHeld(d, call, call.started ? 'cut' : 'held')
    else if (call.started) saved.held = saved.held.filter((held) => held.id !== call.id)
  }
  if (!call.started) return
  if (live.turn) noteWork(live.turn, call, result.text)
  toolResultSeen(d, { reader: null, callId: call.id, name: call.name, text: result.text })
}

export function nestedCallEnded({ live: { turn } }: Draft, { name }: { name: string }): void {
  if (turn && turn.nested !== 'work') turn.nested = name === GOAL_TOOL ? 'goal' : 'work'
}

/** The next held call to run in a resumed turn, marked as started. The mark must be stored before the call runs. */
export function nextHeldCall(d: Draft): Call | null {
  const [call] = d.saved.held
  if (!call || d.saved.pause || !liveTurn(d)) return null
  setHeld(d, call, 'running')
  d.live.calls = [{ ...call, started: true }]
  return call
}
