/** Pausing, resuming and cancelling a task, with or without a goal. */
import { accepted, refused, type LeftWork, type Reply } from '../model/answers.ts'
import type { Choice, PauseMode } from '../model/command.ts'
import type { EventOf } from '../model/events.ts'
import type { Goal } from '../model/goal.ts'
import type { Call, Pause, Task } from '../model/hold.ts'
import { newTurn } from '../model/state.ts'
import { may } from '../queries/authority.ts'
import { spentBudget, unpricedModel } from '../queries/budgets.ts'
import { activeGoal, isClosing, liveTurn, openGoal, stopOf } from '../queries/goal.ts'
import {
  canCancel,
  heldCalls,
  holdOf,
  needsChoice,
  pausableTask,
  pausedTask,
  pauseOf,
  personPaused,
  resumableTask,
  taskOfTurn,
} from '../queries/holds.ts'
import { cutTurn, tellModel, type Draft } from './draft.ts'
import { changePause, dropCalls, dropHold, holdOpenCalls, setFate, setHold } from './holds.ts'
import { continueGoal, fault, stopGoal } from './lifecycle.ts'
import { cancelWork, reassign } from './ownership.ts'

type Cause = 'asked' | 'stop-button' | 'cancelled'

/** What the model would have gone on to do. */
function workLeft(d: Draft, task: Task): Pause['left'] {
  const { upNext, pace } = d.live
  const turn = taskOfTurn(d) === task ? liveTurn(d) : null
  if (turn) return isClosing(turn) ? 'closing' : 'work'
  if (task === 'goal') return pace.due === 'resume' ? 'work' : 'nothing'
  return upNext === 'work' || upNext === 'closing' ? upNext : 'nothing'
}

function holdTask(d: Draft, task: Task, cause: Cause, mode: PauseMode): void {
  const {
    live,
    saved: { goal },
  } = d
  const before = pauseOf(d, task)
  const left = workLeft(d, task)
  if (task === 'chat' && live.upNext !== 'queue') live.upNext = null
  if (task === 'goal' && goal && may('person', 'pause', goal)) {
    if (activeGoal(d) && live.turn) {
      if (live.turn.kind !== 'round') live.turn.goal = goal.id
      else if (live.turn.goal === goal.id && liveTurn(d) && live.turn.stage !== 'opening')
        goal.midRound = true
    }
    stopGoal(d, goal, { kind: 'paused', cause, by: 'person', reason: stopOf(goal)?.reason })
    reassign(d, () => true, { task: 'goal' })
  }
  const calls = heldCalls(d, task)
  setHold(d, task, {
    kind: 'paused',
    mode,
    calls,
    overtaken: before?.overtaken ?? false,
    left: left === 'nothing' ? (before?.left ?? left) : left,
  })
  live.dialog.unseenMessages = []
}

/** A chat turn can be paused or cancelled from the moment that the host begins it. A goal's can be anyway. */
function catchBeginningTurn(d: Draft): void {
  const { live } = d
  if (live.turnBeginning && !activeGoal(d))
    live.turn ??= newTurn({ kind: 'background', goal: null })
}

export function pauseTask(d: Draft, asked?: PauseMode | 'safe'): Reply {
  catchBeginningTurn(d)
  const { settings, live } = d
  const chosen = asked ?? settings.pauseMode
  const mode = chosen === 'safe' ? settings.safeReasoning : chosen
  const toolsRun = live.calls.some((call) => call.stage !== 'planned')
  const cuts = liveTurn(d) !== null && (mode === 'force' || (mode === 'stop' && !toolsRun))
  // A pause that is still letting the step finish can be made harder.
  const task = pausableTask(d) ?? (cuts ? taskOfTurn(d) : null)
  if (!task) {
    if (pausedTask(d) || personPaused(d)) return accepted({ kind: 'already-paused' })
    return refused({ kind: openGoal(d) ? 'already-stopped' : 'nothing-to-pause' })
  }
  holdTask(d, task, 'asked', mode)
  holdOpenCalls(d, cuts)
  if (cuts) cutTurn(d)
  return accepted({ kind: 'paused', mode, interrupted: heldCalls(d, task, 'cut') })
}

/** The held calls cannot be run safely, so the person's pause is back, and says why. */
export function heldCallsFailed(
  d: Draft,
  { fault, reason }: EventOf<'heldCallsFailed' | 'fault'>,
): void {
  pauseTask(d, d.live.calls.length > 0 ? 'wait' : 'force')
  const goal = personPaused(d)
  if (goal?.status.kind === 'paused') goal.status = { ...goal.status, fault, reason }
}

/** Blocking the goal would drop the held calls that it is running, so with those a fault pauses it instead. */
export function faultOccurred(d: Draft, event: EventOf<'fault'>): void {
  if (holdOf(d, 'goal').kind === 'replaying') heldCallsFailed(d, event)
  else fault(d, event)
}

/** Why this goal cannot go on as its options stand, or null. */
export function limitRefusal(d: Draft, goal: Goal, optionsChanged = false): Reply | null {
  const budget = spentBudget(goal, d.settings)
  const model = unpricedModel(goal, d.settings)
  if (budget) return refused({ kind: 'limit-spent', budget, optionsChanged })
  return model === null ? null : refused({ kind: 'unpriced', model })
}

/** Ends a task's pause. Its held calls will run first, unless they are skipped. */
function release(d: Draft, task: Task, choice: Choice): void {
  const { live } = d
  const waiting = heldCalls(d, task, 'cut', 'held')
  const turn = taskOfTurn(d) === task ? liveTurn(d) : null
  if (choice === 'skip' && waiting.length > 0) tellModel(d, { kind: 'skipped', calls: waiting })
  if (choice === 'skip') for (const call of waiting) setFate(d, call, 'skipped')
  const calls =
    choice === 'skip' ? [] : waiting.map((call) => ({ ...call, state: 'held' as const }))
  const left = calls.length > 0 ? 'work' : turn ? 'nothing' : (pauseOf(d, task)?.left ?? 'nothing')
  setHold(d, task, { kind: 'replaying', calls })
  if (turn) turn.parked = false
  if (left === 'nothing') return
  if (task === 'goal') live.pace.due = 'resume'
  else live.upNext = left
}

export function resumeTask(
  d: Draft,
  goalFirst: boolean,
  choice?: Choice,
  optionsChanged = false,
): Reply {
  const task = resumableTask(d, goalFirst)
  if (!task)
    return activeGoal(d)
      ? accepted({ kind: 'already-running' })
      : refused({ kind: 'nothing-to-resume' })
  const goal = task === 'goal' ? d.saved.goal : null
  const atLimit = goal && limitRefusal(d, goal, optionsChanged)
  if (atLimit) return atLimit
  const waiting = heldCalls(d, task, 'cut', 'held')
  if (!choice && needsChoice(d, task)) return refused({ kind: 'choice-needed', calls: waiting })
  release(d, task, choice ?? 'rerun')
  if (goal) {
    continueGoal(d, goal)
    const turn = liveTurn(d)
    if (turn?.kind === 'round' && turn.stage !== 'opening') goal.midRound = false
  }
  return accepted({
    kind: 'resumed',
    goal: goal !== null,
    choice: choice ?? 'rerun',
    calls: waiting.length,
    optionsChanged,
  })
}

/** What `/cancel` and Stop share: a goal that could go on by itself is paused, and nothing is left to rerun. */
export function endTask(d: Draft, cause: Exclude<Cause, 'asked'>): void {
  const {
    live,
    saved: { goal },
  } = d
  const task = taskOfTurn(d)
  const besideGoal = task === 'chat' && (live.turn !== null || d.saved.hold.kind !== 'none')
  dropHold(d, 'chat')
  live.upNext = null
  live.dialog.unseenMessages = []
  if (may('person', 'pause', goal)) holdTask(d, 'goal', cause, 'wait')
  else if (besideGoal) return
  if (goal && task === 'goal' && live.turn?.kind === 'round') goal.midRound = false
  dropCalls(d, 'goal')
  changePause(d, 'goal', { mode: 'wait', left: 'nothing', overtaken: false })
}

export function cancelTask(d: Draft): Reply {
  catchBeginningTurn(d)
  if (!canCancel(d)) return refused({ kind: 'nothing-to-cancel' })
  const { live } = d
  const running = live.calls.filter((call) => call.stage === 'running')
  const cut = [...heldCalls(d, pausedTask(d) ?? 'chat', 'cut'), ...running]
  const interrupted: Call[] = [...new Map(cut.map((call) => [call.id, call])).values()]
  // A goal's work is held by the pause that follows. Any other work has nobody left to report to.
  const left: LeftWork = cancelWork(d, ({ task }) => task === 'chat' && !activeGoal(d))
  endTask(d, 'cancelled')
  if (live.turn) live.turn.purpose = 'dropped'
  cutTurn(d)
  return accepted({ kind: 'cancelled', interrupted, left })
}
