/** Pausing, resuming and cancelling a task, with or without a goal. */
import { cutTurn, done, refused, type Draft, type Reply } from './draft.ts'
import type { Choice } from '../input/grammar.ts'
import * as prompts from '../wording/prompts.ts'
import type { Goal, HeldCall, Pause } from '../model/record.ts'
import { activeGoal, liveTurn, openGoal, type State } from '../model/state.ts'
import { callList, nextHint, raiseHint } from '../wording/status.ts'
import { holdOpenCalls } from './calls.ts'
import { continueGoal, dropPause, stopGoal } from './goal.ts'
import { spentLimit } from './limits.ts'

const PERSONAL_STOPS = ['paused', 'stop-button', 'cancelled'] as const

/** The goal, if a person's pause, Stop or cancel holds it. */
export function personPaused({ saved: { goal } }: State): Goal | null {
  return goal?.stop?.by === 'person' && PERSONAL_STOPS.some((cause) => cause === goal.stop?.cause)
    ? goal
    : null
}

/** The goal, if it runs or the agent could set it running unasked. */
function pausableGoal({ saved: { goal } }: State): Goal | null {
  const stop = goal?.stop
  return stop === null ||
    (stop && !stop.locked && (stop.cause === 'paused' || stop.cause === 'reopened'))
    ? goal
    : null
}

/** The pause stops this turn, if there is one. */
export const pauseHolds = ({ saved, live }: State): boolean =>
  saved.pause !== null && !live.turn?.answering

/** A pause was asked for, and the reply or a tool is still finishing. */
export const isPausing = (state: State): boolean =>
  pauseHolds(state) && liveTurn(state)?.parked === false

/** The turn must be cut if the plugin unloads: without our hooks a paused one would run on, and held calls would go unrecorded. */
export function needsOurHooks(state: State): boolean {
  const runsHeldCalls =
    state.saved.pause === null && state.saved.held.length > 0 && liveTurn(state) !== null
  return isPausing(state) || state.live.turn?.parked === true || runsHeldCalls
}

export function canPause(state: State): boolean {
  const { live, saved } = state
  if (saved.pause) return liveTurn(state)?.answering === true
  return (
    pausableGoal(state) !== null ||
    liveTurn(state) !== null ||
    live.children.length + live.jobs.length > 0
  )
}

export const canCancel = (state: State): boolean =>
  liveTurn(state) !== null ||
  activeGoal(state) !== null ||
  state.saved.held.length > 0 ||
  (state.saved.pause !== null && !personPaused(state))

export const heldCalls = ({ saved }: State, state: HeldCall['state']): HeldCall[] =>
  saved.held.filter((call) => call.state === state)

export function needsChoice(state: State): boolean {
  const { pause } = state.saved
  return (
    pause !== null &&
    (heldCalls(state, 'cut').length > 0 || (pause.overtaken && heldCalls(state, 'held').length > 0))
  )
}

function holdTask(d: Draft, cause: (typeof PERSONAL_STOPS)[number], mode: Pause['mode']): void {
  const goal = pausableGoal(d)
  const turn = liveTurn(d)
  if (goal) stopGoal(d, goal, { cause, by: 'person', locked: true, reason: goal.stop?.reason })
  if (goal && turn?.kind === 'round' && turn.goalId === goal.id) goal.midRound = true
  if (turn) turn.answering = false
  const { pause } = d.saved
  d.saved.pause = {
    mode,
    overtaken: pause?.overtaken ?? false,
    unfinished: turn !== null || pause?.unfinished === true,
  }
  d.live.letters = []
  d.live.children = d.live.children.map((child) => ({ ...child, free: false }))
}

export function pauseTask(d: Draft, asked?: Pause['mode'] | 'safe'): Reply {
  const { texts, settings } = d
  const chosen = asked ?? settings.pauseMode
  const mode = chosen === 'safe' ? settings.safeReasoning : chosen
  const turn = liveTurn(d)
  const cuts =
    turn !== null &&
    (mode === 'force' || (mode === 'stop' && !d.live.calls.some((call) => call.started)))
  if (!canPause(d) && !cuts) {
    if (d.saved.pause || personPaused(d)) return done(texts.alreadyPaused, nextHint(d))
    return refused(openGoal(d) ? texts.alreadyStopped : texts.nothingToPause)
  }
  holdTask(d, 'paused', mode)
  holdOpenCalls(d, cuts)
  if (cuts) cutTurn(d)
  const interrupted = heldCalls(d, 'cut')
  if (interrupted.length > 0)
    return done(texts.paused, texts.interrupted, callList(interrupted), texts.chooseHint)
  return done(
    isPausing(d) ? texts.pausing[mode === 'stop' ? 'stop' : 'wait'] : texts.paused,
    nextHint(d),
  )
}

/** The held calls cannot be run safely, so the person's pause is back, and says why. */
export function heldCallsFailed(d: Draft, { reason }: { reason: string }): void {
  const { goal } = d.saved
  // The same failure may have just blocked the goal. As one pause, the goal and its calls go on with one resume.
  if (goal?.stop?.cause === 'runtime-error' && d.live.turn?.kind === 'round') goal.stop = null
  pauseTask(d, 'force')
  if (goal?.stop && personPaused(d)) goal.stop = { ...goal.stop, reason }
}

/** The goal that a resume sets running. A chat that was paused beside a blocked or abandoned goal resumes alone. */
function resumableGoal(state: State): Goal | null {
  const { goal, pause } = state.saved
  if (!goal?.stop || goal.stop.cause === 'complete') return null
  return pause === null || personPaused(state) ? goal : null
}

export const canResume = (state: State): boolean =>
  state.saved.pause !== null || resumableGoal(state) !== null

export function resumeTask(d: Draft, choice?: Choice): Reply {
  const { texts, saved, live } = d
  if (!canResume(d))
    return activeGoal(d) ? done(texts.alreadyRunning) : refused(texts.nothingToResume)
  const goal = resumableGoal(d)
  const limit = goal && spentLimit(goal, d.settings)
  if (limit) return refused(texts.limitSpent[limit], raiseHint(goal, limit, d))
  const waiting = saved.held.filter((call) => call.state === 'cut' || call.state === 'held')
  if (!choice && needsChoice(d))
    return {
      ...refused(texts.choiceNeeded, callList(waiting), texts.chooseHint),
      needsChoice: true,
    }

  const turn = liveTurn(d)
  if (choice === 'skip' && waiting.length > 0)
    live.notes = [...live.notes, prompts.skipped(waiting)]
  saved.held = choice === 'skip' ? [] : waiting.map((call) => ({ ...call, state: 'held' }))
  if (saved.held.length > 0 || (saved.pause?.unfinished && (!turn || turn.answering)))
    live.due = 'resume'
  saved.pause = null
  saved.setAside = null
  if (turn) turn.parked = false
  if (goal) {
    continueGoal(d, goal)
    if (turn?.kind === 'round' && turn.stage === 'working') goal.midRound = false
  }
  return done(
    goal ? texts.goalResumed : texts.taskResumed,
    waiting.length > 0 && texts.chosen[choice ?? 'rerun'](waiting.length),
  )
}

/** What `/cancel` and Stop share: a goal is paused, and nothing is left to rerun. */
export function endTask(d: Draft, cause: 'cancelled' | 'stop-button'): void {
  if (activeGoal(d) || personPaused(d)) {
    holdTask(d, cause, 'wait')
    d.saved.pause = { mode: 'wait', unfinished: false, overtaken: false }
    d.saved.held = []
    if (d.saved.goal && d.live.turn?.kind === 'round') d.saved.goal.midRound = false
  } else dropPause(d)
  if (d.live.due === 'resume') d.live.due = null
  d.live.letters = []
}

export function cancelTask(d: Draft): Reply {
  const { texts } = d
  if (!canCancel(d)) return refused(texts.nothingToCancel)
  const interrupted = [
    ...new Map(
      [...heldCalls(d, 'cut'), ...d.live.calls.filter((call) => call.started)].map((call) => [
        call.id,
        call,
      ]),
    ).values(),
  ]
  endTask(d, 'cancelled')
  cutTurn(d)
  return done(
    texts.cancelled,
    interrupted.length > 0 && `${texts.interrupted}\n${callList(interrupted)}`,
    personPaused(d) && texts.goalStaysPaused,
  )
}

/** A person sent a chat message. It ends the pause of a plain task; a paused goal stays paused. */
export function personWrote(d: Draft, { id }: { id: string }): void {
  const { saved, live } = d
  live.letters = [...live.letters, id]
  if (!saved.pause) return
  if (personPaused(d)) saved.pause = { ...saved.pause, overtaken: true }
  else {
    dropPause(d)
    if (live.turn) live.turn.parked = false
  }
}

export function queueChanged(
  { saved }: Draft,
  { messages }: { messages: readonly unknown[] },
): void {
  saved.queued = messages
}

export function personWithdrew({ live }: Draft, { id }: { id: string }): void {
  live.letters = live.letters.filter((letter) => letter !== id)
}
