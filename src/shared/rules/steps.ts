/** Steps: which may make a request, and what the request carries. */
import type { Note } from '../model/answers.ts'
import type { Arrival, EventOf } from '../model/events.ts'
import type { Goal } from '../model/goal.ts'
import { newTurn, type State, type Turn, type TurnOrigin } from '../model/state.ts'
import { exhaustedBudget, limitOf } from '../queries/budgets.ts'
import {
  activeGoal,
  isClosing,
  isLastWord,
  liveTurn,
  roundIsOver,
  stopKey,
  stopOf,
} from '../queries/goal.ts'
import { pausedTask, pauseOf, turnPause } from '../queries/holds.ts'
import { wantsTurn } from '../queries/waits.ts'
import { isNews } from '../queries/work.ts'
import { cutTurn, type Draft } from './draft.ts'
import { changePause } from './holds.ts'
import { countRound } from './lifecycle.ts'
import { endSilence, gotNews } from './pace.ts'
import { judgeStep } from './progress.ts'
import { updateRuns } from './reading.ts'
import { turnEnded } from './turns.ts'

/** Messages were put in the log without a request, for the next one to read. */
export function messagesKept(d: Draft, { arrivals: all, woke }: EventOf<'messagesKept'>): void {
  const arrivals = all.filter(({ kind }) => woke || kind !== 'other')
  if (arrivals.some((arrival) => isNews(d, arrival))) gotNews(d)
  const task = pausedTask(d)
  if (task && arrivals.length > 0 && pauseOf(d, task)?.left === 'nothing')
    changePause(d, task, { left: 'work' })
}

/** The turn has been stopped from outside, whatever it was about to do. */
function turnIsStopped(state: State, turn: Turn): boolean {
  if (turn.purpose === 'dropped' || turnPause(state)) return true
  return isClosing(turn) ? turn.goal !== state.saved.goal?.id : roundIsOver(state)
}

function turnMustEnd(state: State): boolean {
  const turn = liveTurn(state)
  return !turn || isLastWord(turn) || turnIsStopped(state, turn)
}

/** The turn that these messages open when no person wrote, or null if they open none. */
function unaskedTurn(
  d: Draft,
  arrivals: readonly Arrival[],
  personQueued: boolean,
): TurnOrigin | null {
  const { live } = d
  const goal = activeGoal(d)
  const news = arrivals.some((arrival) => isNews(d, arrival))
  if (live.session === 'closed' || (goal && personQueued)) return null
  if (goal)
    return wantsTurn(d, d.settings) || (news && !live.dialog.plan)
      ? { kind: 'round', goal: goal.id }
      : null
  const wakes = !pausedTask(d) && (news || arrivals.length === 0)
  return wakes || wantsTurn(d, d.settings) ? { kind: 'background', goal: null } : null
}

function openUnaskedTurn(d: Draft, arrivals: readonly Arrival[], personQueued: boolean): Turn {
  const { live, saved } = d
  const origin = unaskedTurn(d, arrivals, personQueued)
  if (!origin) return { ...newTurn({ kind: 'background', goal: null }), stage: 'ending' }
  const closes = live.upNext === 'closing' && saved.goal
  return closes
    ? { ...newTurn({ kind: 'background', goal: closes.id }), purpose: 'closing-due' }
    : newTurn(origin)
}

/** Any turn works for the goal while one runs. */
function joinGoal(d: Draft, turn: Turn): void {
  if (turn.kind !== 'round') turn.goal = activeGoal(d)?.id ?? turn.goal
}

export function stepArrived(d: Draft, { arrivals, personQueued }: EventOf<'stepArrived'>): boolean {
  const { live } = d
  const { dialog } = live
  live.turnBeginning = false
  const messages = arrivals.flatMap((arrival) => (arrival.kind === 'person' ? [arrival.id] : []))
  // A message from before the pause is older than the pause, and waits with the rest.
  const asked = pausedTask(d)
    ? messages.some((id) => dialog.unseenMessages.includes(id))
    : messages.length > 0
  if (asked) {
    dialog.unseenMessages = dialog.unseenMessages.filter((id) => !messages.includes(id))
    // Steering that reaches a turn with no work left makes it the person's turn.
    if (live.turn && (turnMustEnd(d) || live.turn.purpose === 'closing-due'))
      turnEnded(d, { how: 'cut' })
    live.turn ??= newTurn({ kind: 'person', goal: null })
    Object.assign(live.turn, { asked, idleCalls: 0 })
  }
  const turn = (live.turn ??= openUnaskedTurn(d, arrivals, personQueued))
  if (arrivals.some((arrival) => arrival.kind === 'result')) live.pace.checkIns = 0
  if (turnMustEnd(d)) return endTurn(turn) ?? false
  joinGoal(d, turn)
  endSilence(d)
  return true
}

function endTurn(turn: Turn): null {
  if (turn.stage !== 'cut') turn.stage = 'ending'
  return null
}

const briefOf = ({ briefId: id, objective, options }: Goal): Note => ({
  kind: 'brief',
  id,
  objective,
  options,
})

/** Null if the no-progress guard ends the turn. */
function goalNotes(d: Draft, turn: Turn, goal: Goal, briefed: string | undefined): Note[] | null {
  const {
    live: { pace },
    settings,
  } = d
  const notes = briefed === goal.briefId ? [] : [briefOf(goal)]
  const budget = exhaustedBudget(goal, settings)
  if (budget) {
    Object.assign(turn, { purpose: 'wrap-up', heardAt: goal.usage.ms })
    return [...notes, { kind: 'wrapUp', budget }]
  }
  const nudges = judgeStep(d, goal, turn)
  if (!nudges) return null
  goal.steps++
  if (turn.kind === 'round' && turn.stage === 'opening') {
    if (goal.midRound && pace.due === 'resume') notes.push({ kind: 'resumed' })
    countRound(d, goal)
    notes.push({
      kind: 'round',
      round: goal.rounds,
      limit: limitOf(goal, 'rounds', settings)?.amount ?? null,
    })
    if (pace.due === 'check-in') {
      turn.purpose = 'check-in'
      notes.push({ kind: 'checkIn' })
    }
  }
  const lost = goal.runs.filter((run) => run.state === 'lost')
  updateRuns(
    goal,
    (run) => run.state === 'lost',
    () => ({ state: 'read' }),
  )
  return [
    ...notes,
    ...nudges,
    ...(lost.length > 0 ? [{ kind: 'lostRuns' as const, runs: lost }] : []),
  ]
}

function chatNotes(d: Draft, turn: Turn, briefed: string | undefined): Note[] {
  const {
    live,
    saved: { goal },
  } = d
  const stop = stopOf(goal)
  if (turn.purpose === 'closing-due' && stop) {
    turn.purpose = 'closing'
    return [{ kind: 'closing', stop }]
  }
  const notes: Note[] = live.upNext === 'work' ? [{ kind: 'resumed' }] : []
  if (briefed === undefined || live.told === stopKey(goal) || live.session === 'elsewhere')
    return notes
  live.told = stopKey(goal)
  return stop?.kind === 'complete' && stop.by === 'agent'
    ? notes
    : [...notes, { kind: 'standing', stop }]
}

export function stepComposed(
  d: Draft,
  { briefed, wakeOnly }: EventOf<'stepComposed'>,
): readonly Note[] | null {
  const { live } = d
  const { turn } = live
  if (!turn) return []
  if (turnMustEnd(d)) return endTurn(turn)
  joinGoal(d, turn)
  const goal = activeGoal(d)
  const added = goal ? goalNotes(d, turn, goal, briefed) : chatNotes(d, turn, briefed)
  if (!added) return endTurn(turn)
  const notes = [...live.notes, ...added]
  // A pause or a resume since the turn opened may have taken its reason away. The host makes no request with no message.
  if (wakeOnly && notes.length === 0) notes.push({ kind: 'resumed' })
  Object.assign(turn, { briefId: goal?.briefId ?? briefed ?? null, stage: 'composed' })
  Object.assign(live.pace, { due: null, sleep: null })
  live.notes = []
  // A pause may have come between a completion and its closing message, and the queue goes on after both.
  const completed = turn.purpose === 'closing' && d.saved.goal?.status.kind === 'complete'
  if (live.upNext !== 'queue') live.upNext = completed && d.saved.queue.length > 0 ? 'queue' : null
  return notes
}

/** A request is about to be retried, perhaps after the context was compacted. */
export function requestRetrying(d: Draft, { briefed }: EventOf<'requestRetrying'>): Note | null {
  const goal = activeGoal(d)
  const turn = liveTurn(d)
  if (!goal || !turn || roundIsOver(d) || briefed === goal.briefId) return null
  turn.briefId = goal.briefId
  return briefOf(goal)
}

/** The last moment to stop a request. It catches the host's own retries, and a held step that another hook let in. */
export function requestStarting(d: Draft): void {
  const { turn } = d.live
  const goal = activeGoal(d)
  if (!turn) return
  const overBudget =
    goal !== null && turn.purpose !== 'wrap-up' && exhaustedBudget(goal, d.settings) !== null
  if (turn.stage === 'ending' || turnIsStopped(d, turn) || overBudget) return cutTurn(d)
  if (turn.stage !== 'cut') turn.stage = 'requesting'
  turn.requests++
  endSilence(d)
}
