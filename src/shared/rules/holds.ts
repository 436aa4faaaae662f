/** Changing a hold and the calls in it. Who may do so is decided elsewhere. */
import { GOAL_TOOL } from '../data/names.ts'
import {
  NO_HOLD,
  type Call,
  type CallFate,
  type HeldCall,
  type Hold,
  type Pause,
  type Task,
} from '../model/hold.ts'
import { clip, clipStart } from '../model/text.ts'
import { allHeldCalls, heldCalls, holdOf, pauseOf, taskOfTurn, TASKS } from '../queries/holds.ts'
import { tellModel, type Draft } from './draft.ts'

const FATES_KEPT = 50
const FATE_ARGS = 20_000
const FATE_OUTPUT = 4_000
const FATES = { held: 'held', cut: 'interrupted', running: 'running', planned: null } as const

export function setHold({ saved }: Draft, task: Task, hold: Hold): void {
  const next = hold.kind === 'replaying' && hold.calls.length === 0 ? NO_HOLD : hold
  if (task === 'chat') saved.hold = next
  else if (saved.goal) saved.goal.hold = next
}

export function changePause(d: Draft, task: Task, change: Partial<Pause>): void {
  const pause = pauseOf(d, task)
  if (pause) setHold(d, task, { ...pause, ...change })
}

export function setCalls(d: Draft, task: Task, calls: readonly HeldCall[]): void {
  const hold = holdOf(d, task)
  if (hold.kind !== 'none') setHold(d, task, { ...hold, calls })
}

export function setHeld(
  d: Draft,
  task: Task,
  { id, name, args }: Call,
  state: HeldCall['state'],
): void {
  const calls = heldCalls(d, task)
  const call = { id, name, args, state }
  setCalls(
    d,
    task,
    calls.some((held) => held.id === id)
      ? calls.map((held) => (held.id === id ? call : held))
      : [...calls, call],
  )
}

export function setFate(
  { saved, live }: Draft,
  { id, name, args }: Call,
  state: CallFate['state'],
  output = '',
): void {
  const fates = saved.callFates
  const known = state === 'running' ? undefined : fates.find((old) => old.id === id)
  const turn = known?.turn ?? live.turnNumber
  const fate = {
    id,
    name,
    args: clip(args, FATE_ARGS),
    state,
    turn,
    output: clipStart(output, FATE_OUTPUT),
  }
  saved.callFates = fates.some((old) => old.id === id)
    ? fates.map((old) => (old.id === id ? fate : old))
    : [...fates, fate].slice(-FATES_KEPT)
}

/** Gives each held call its fate so far. A call that was merely running when the pause came has none. */
export function followHeldCalls(d: Draft): void {
  for (const call of allHeldCalls(d)) {
    const known = d.saved.callFates.find((fate) => fate.id === call.id)?.state
    const state = FATES[call.state]
    if (state && state !== known && (known || state !== 'running')) setFate(d, call, state)
  }
}

/** Writes down the current reply's calls, so that the pause keeps them through a crash. A `goal` call is never kept. */
export function holdOpenCalls(d: Draft, cut: boolean): void {
  const task = taskOfTurn(d)
  const doomed = d.live.turn?.purpose !== 'work' && d.live.turn?.purpose !== 'check-in'
  for (const call of d.live.calls) {
    if (call.name === GOAL_TOOL || (doomed && call.stage === 'planned')) continue
    const alreadyHeld = heldCalls(d, task, 'held').some((held) => held.id === call.id)
    if (cut) setHeld(d, task, call, call.stage === 'running' ? 'cut' : 'held')
    else if (call.stage !== 'planned') setHeld(d, task, call, 'running')
    else if (!alreadyHeld) setHeld(d, task, call, 'planned')
  }
}

/** The turn is over, or the host was: what had started is interrupted, and the rest is held. */
export function closeCalls(d: Draft): void {
  const closed = { planned: 'held', running: 'cut', held: 'held', cut: 'cut' } as const
  for (const task of TASKS) {
    if (heldCalls(d, task, 'planned', 'running').length === 0) continue
    setCalls(
      d,
      task,
      heldCalls(d, task).map((call) => ({ ...call, state: closed[call.state] })),
    )
  }
  d.live.calls = []
}

/** Tells the person and the model that these held calls will never come to an end. */
export function markDropped(d: Draft, calls: readonly Call[]): void {
  for (const call of calls) setFate(d, call, 'dropped')
  if (calls.length > 0) tellModel(d, { kind: 'dropped', calls })
}

/** Leaves a hold nothing to rerun. A call that is running is reported when it ends. */
export function dropCalls(d: Draft, task: Task): void {
  markDropped(d, heldCalls(d, task, 'held', 'cut'))
  if (heldCalls(d, task).length > 0) setCalls(d, task, [])
}

/** Ends a hold without resuming it. A turn that it had paused starts nothing more. */
export function dropHold(d: Draft, task: Task): void {
  const { live } = d
  if (holdOf(d, task).kind === 'none') return
  if (live.turn && pauseOf(d, task) && taskOfTurn(d) === task)
    Object.assign(live.turn, { purpose: 'dropped', parked: false })
  dropCalls(d, task)
  setHold(d, task, NO_HOLD)
}
