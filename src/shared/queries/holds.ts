/** Questions about a person's pause: which task it holds, and what they can do next. */
import type { Arrival } from '../model/events.ts'
import type { Goal } from '../model/goal.ts'
import { NO_HOLD, type HeldCall, type Hold, type Pause, type Task } from '../model/hold.ts'
import type { State } from '../model/state.ts'
import { may } from './authority.ts'
import { activeGoal, liveTurn } from './goal.ts'

export const TASKS: readonly Task[] = ['chat', 'goal']

export const holdOf = ({ saved }: State, task: Task): Hold =>
  task === 'chat' ? saved.hold : (saved.goal?.hold ?? NO_HOLD)

export function pauseOf(state: State, task: Task): Pause | null {
  const hold = holdOf(state, task)
  return hold.kind === 'paused' ? hold : null
}

/** The task that `/resume` would go on with: a paused chat comes before the goal beside it. */
export const pausedTask = (state: State): Task | null =>
  TASKS.find((task) => pauseOf(state, task)) ?? null

export function heldCalls(
  state: State,
  task: Task,
  ...states: HeldCall['state'][]
): readonly HeldCall[] {
  const hold = holdOf(state, task)
  if (hold.kind === 'none') return []
  return states.length === 0 ? hold.calls : hold.calls.filter((call) => states.includes(call.state))
}

export const allHeldCalls = (state: State): HeldCall[] => [
  ...heldCalls(state, 'chat'),
  ...heldCalls(state, 'goal'),
]

/** The task that the current turn belongs to. */
export function taskOfTurn(state: State): Task {
  const { goal } = state.saved
  if (activeGoal(state)) return 'goal'
  return goal && goal.hold.kind !== 'none' && state.live.turn?.goal === goal.id ? 'goal' : 'chat'
}

/** The pause that stops the current turn. A chat beside a paused goal has none. */
export const turnPause = (state: State): Pause | null => pauseOf(state, taskOfTurn(state))

/** The goal, if a person's pause, Stop or cancel holds it. */
export function personPaused({ saved: { goal } }: State): Goal | null {
  return goal?.status.kind === 'paused' && goal.status.by === 'person' ? goal : null
}

/** A pause was asked for, and the reply or a tool is still finishing. Waiting for the person is not that. */
export function isPausing(state: State): boolean {
  const started = state.live.calls.filter((call) => call.stage !== 'planned')
  const awaitsPerson = started.length > 0 && started.every((call) => call.stage === 'awaiting')
  return turnPause(state) !== null && liveTurn(state)?.parked === false && !awaitsPerson
}

/** The turn must be cut if the plugin unloads: without our hooks a paused one would run on, and held calls would go unrecorded. */
export function needsOurHooks(state: State): boolean {
  const hold = holdOf(state, taskOfTurn(state))
  return liveTurn(state) !== null && hold.kind !== 'none'
}

/** The task that a pause would hold now, or null if nothing is going. */
export function pausableTask(state: State): Task | null {
  const { work, upNext } = state.live
  if (activeGoal(state)) return 'goal'
  if (liveTurn(state)) return turnPause(state) ? null : 'chat'
  if (pauseOf(state, 'chat')) return null
  if (upNext !== null) return 'chat'
  if (may('person', 'pause', state.saved.goal)) return 'goal'
  return [...work.children, ...work.jobs].some(
    ({ task, cancelled }) => task === 'chat' && !cancelled,
  )
    ? 'chat'
    : null
}

export function canCancel(state: State): boolean {
  const chatWorks = state.live.work.children.some(
    ({ task, cancelled }) => task === 'chat' && !cancelled,
  )
  const holdsCalls = heldCalls(state, 'goal').length > 0
  return (
    liveTurn(state) !== null ||
    activeGoal(state) !== null ||
    state.saved.hold.kind !== 'none' ||
    holdsCalls ||
    chatWorks
  )
}

/** The task that a resume sets going. `goalFirst` passes over a paused chat. */
export function resumableTask(state: State, goalFirst: boolean): Task | null {
  const goal = may('person', 'resume', state.saved.goal) ? 'goal' : null
  const chat = pauseOf(state, 'chat') ? 'chat' : null
  return goalFirst ? (goal ?? chat) : (chat ?? goal)
}

/** Resuming this task needs `rerun` or `skip`. */
export function needsChoice(state: State, task: Task): boolean {
  const pause = pauseOf(state, task)
  return (
    pause !== null &&
    pause.calls.some((call) => call.state === 'cut' || (pause.overtaken && call.state === 'held'))
  )
}

/** Messages that wake nobody belong in the log, since a shutdown empties the inbox. */
export function keepsMessages(state: State): boolean {
  return pausedTask(state) !== null || (state.saved.goal !== null && !activeGoal(state))
}

/** The host drops the messages of a step that it aborts. We put back all that our own cut caught, and a goal's results. */
export function outlivesAbort({ saved, live }: State, { kind }: Arrival): boolean {
  if (kind === 'wake') return false
  return live.turn?.stage === 'cut' || (saved.goal !== null && kind !== 'person')
}
