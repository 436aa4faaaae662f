/** Turns: which may make a request, what the request carries, and what follows when one ends. */
import { cutTurn, type Draft } from './draft.ts'
import * as prompts from '../wording/prompts.ts'
import type { Goal } from '../model/record.ts'
import {
  activeGoal,
  liveTurn,
  newTurn,
  type Call,
  type Note,
  type State,
  type Turn,
} from '../model/state.ts'
import { clip } from '../model/text.ts'
import { closeCalls, holdOpenCalls, roundIsOver } from './calls.ts'
import { countRound, fault, standingOf, stopGoal } from './goal.ts'
import { chargeTokens, roundLimit, spentBudget, type TokenCount } from './limits.ts'
import { describeFailure, type Failure } from './outage.ts'
import { endTask, pauseHolds } from './pause.ts'
import { judgeTurn, needsNudge, noteText } from './progress.ts'
import { requestAnswered, updateRuns } from './runs.ts'
import { gotNews, wantsTurn } from './waits.ts'

export const LAST_REPLY = 2_000

/** A message that a step would bring to the model. */
export type Arrival =
  | { readonly kind: 'person'; readonly id: string }
  /** From the subagent or job `from`. */
  | { readonly kind: 'result'; readonly from: string }
  /** `answer` is a person's late answer, `wake` our own call for a turn, `other` a reminder or anything else. */
  | { readonly kind: 'answer' | 'wake' | 'other' }

/** Messages were put in the log without a request, for the next one to read. */
export function messagesKept(d: Draft): void {
  gotNews(d)
  if (d.saved.pause && !d.saved.pause.unfinished)
    d.saved.pause = { ...d.saved.pause, unfinished: true }
}

/** Whether messages that wake nobody belong in the log, since a shutdown empties the inbox. */
export const keepsMessages = ({ saved }: State): boolean =>
  saved.pause !== null || saved.goal?.stop != null

function turnMustEnd(state: State): boolean {
  const turn = liveTurn(state)
  return (
    !turn || turn.dropped || turn.purpose === 'wrap-up' || pauseHolds(state) || roundIsOver(state)
  )
}

/** The kind of turn that these messages open when no person wrote, or null if they open none. */
function unaskedTurn(
  d: Draft,
  arrivals: readonly Arrival[],
  personQueued: boolean,
): Turn['kind'] | null {
  const { live, saved } = d
  const goal = activeGoal(d)
  const news = arrivals.filter((arrival) => arrival.kind !== 'wake')
  if (saved.pause || live.closed || (goal && personQueued)) return null
  if (goal) return wantsTurn(d) || (news.length > 0 && !live.plan) ? 'round' : null
  const wakes = news.some(
    (arrival) => arrival.kind !== 'result' || !live.owned.includes(arrival.from),
  )
  return wakes || arrivals.length === 0 || wantsTurn(d) ? 'other' : null
}

/** Whether the step may go ahead. If not, its messages are kept and the turn ends. */
export function stepArrived(
  d: Draft,
  { arrivals, personQueued }: { arrivals: readonly Arrival[]; personQueued: boolean },
): boolean {
  const { live, saved } = d
  const letters = arrivals.flatMap((arrival) => (arrival.kind === 'person' ? [arrival.id] : []))
  // A message from before the pause is older than the pause, and waits with the rest.
  const asked = saved.pause ? letters.some((id) => live.letters.includes(id)) : letters.length > 0
  if (asked) {
    live.letters = live.letters.filter((id) => !letters.includes(id))
    // Steering that reaches a turn with nothing left to do makes it the person's turn.
    if (live.turn && turnMustEnd(d)) turnEnded(d, { how: 'cut' })
    live.turn ??= newTurn('person')
    Object.assign(live.turn, { asked, answering: saved.pause !== null, idleCalls: 0 })
  } else if (!live.turn) {
    const kind = unaskedTurn(d, arrivals, personQueued)
    live.turn = kind ? newTurn(kind) : { ...newTurn('other'), stage: 'ending' }
  }
  const { turn } = live
  if (arrivals.some((arrival) => arrival.kind === 'result')) live.checkIns = 0
  if (!turnMustEnd(d)) return true
  if (turn.stage !== 'cut') turn.stage = 'ending'
  return false
}

function goalNotes(d: Draft, turn: Turn, goal: Goal, briefed: string | undefined): Note[] {
  const { live, settings } = d
  const notes = briefed === goal.wording ? [] : [prompts.brief(goal)]
  const budget = spentBudget(goal)
  turn.goalId = goal.id
  goal.steps++
  if (budget) {
    turn.purpose = 'wrap-up'
    return [...notes, prompts.wrapUp(budget === 'token-limit' ? 'token' : 'time')]
  }
  if (turn.kind === 'round' && turn.stage === 'opening') {
    if (goal.midRound && live.due === 'resume') notes.push(prompts.resumed)
    countRound(d, goal)
    notes.push(prompts.reminder(goal.rounds, roundLimit(goal.limits, settings)))
    if (live.due === 'check-in') {
      turn.purpose = 'check-in'
      notes.push(prompts.checkIn)
    }
    if (needsNudge(goal, settings.stallRounds)) notes.push(prompts.stallNudge(goal.stall.count))
  }
  const lost = goal.runs.filter((run) => run.state === 'lost')
  updateRuns(
    goal,
    (run) => run.state === 'lost',
    () => ({ state: 'read' }),
  )
  return lost.length > 0 ? [...notes, prompts.lostRuns(lost)] : notes
}

/**
 * What to add to the step's request, or null if the turn must end after all.
 * `briefed` is the wording of the latest brief in the model's context.
 */
export function stepComposed(
  d: Draft,
  { briefed }: { briefed: string | undefined },
): Note[] | null {
  const { live, saved } = d
  const { turn } = live
  if (!turn) return []
  if (turnMustEnd(d)) {
    if (turn.stage !== 'cut') turn.stage = 'ending'
    return null
  }
  const goal = activeGoal(d)
  const notes = [...live.notes]
  if (goal) notes.push(...goalNotes(d, turn, goal, briefed))
  else if (live.due === 'resume') notes.push(prompts.resumed)
  if (!goal && briefed !== undefined && live.told !== standingOf(saved.goal)) {
    live.told = standingOf(saved.goal)
    if (saved.goal?.stop?.cause !== 'complete' || saved.goal.stop.by !== 'agent')
      notes.push(prompts.standing(saved.goal?.stop ?? undefined))
  }
  turn.wording = goal?.wording ?? briefed ?? null
  turn.stage = 'working'
  Object.assign(live, { notes: [], due: null, sleep: null })
  return notes
}

/** A request is about to go out, perhaps as a retry after the context was compacted. Gives the brief if it is missing. */
export function requestRetrying(
  d: Draft,
  { briefed }: { briefed: string | undefined },
): Note | null {
  const goal = activeGoal(d)
  const turn = liveTurn(d)
  if (!goal || !turn || roundIsOver(d) || briefed === goal.wording) return null
  turn.wording = goal.wording
  return prompts.brief(goal)
}

/** The last moment to stop a request, which also catches the host's own retries. */
export function requestStarting(d: Draft): void {
  if (d.live.turn && (d.live.turn.dropped || pauseHolds(d) || roundIsOver(d))) cutTurn(d)
}

export interface ModelReply {
  readonly text: string
  readonly calls: readonly Call[]
  readonly tokens: TokenCount | null
  readonly interrupted: boolean
}

export function modelReplied(d: Draft, { text, calls, tokens, interrupted }: ModelReply): void {
  const {
    live,
    saved: { goal },
  } = d
  const { turn } = live
  chargeTokens(d, { child: null, tokens })
  if (!turn || interrupted) return
  live.outage = null
  live.calls = calls.map((call) => ({ ...call, started: false }))
  requestAnswered(d, { reader: null })
  if (pauseHolds(d) && turn.purpose !== 'wrap-up') holdOpenCalls(d, false)
  if (!goal || turn.goalId !== goal.id) return
  noteText(turn, text.trim())
  if (text.trim() !== '' || turn.purpose === 'wrap-up')
    goal.lastReply = clip(text.trim(), LAST_REPLY)
}

export type TurnEnd =
  /** `held`: a pre-step hook turned the next step away. `stopped`: Stop, or a cancel that is not ours. */
  | { readonly how: 'finished' | 'cut-off' | 'held' | 'cut' | 'stopped' | 'closed' }
  | { readonly how: 'error'; readonly failure: Failure }

export function turnEnded(d: Draft, end: TurnEnd): void {
  const { live, saved } = d
  const { turn } = live
  const goal = activeGoal(d)
  const natural = end.how === 'finished' || end.how === 'cut-off'
  // The calls of a reply that the token limit cut off are incomplete, and the host never runs them.
  if (end.how === 'cut-off') saved.held = saved.held.filter((call) => call.state !== 'planned')
  closeCalls(d)
  if (saved.pause && natural && turn?.stage === 'working' && !turn.answering) {
    saved.pause = { ...saved.pause, unfinished: saved.held.length > 0 }
    if (saved.goal && turn.kind === 'round') saved.goal.midRound = false
  }
  const budget =
    goal && turn?.purpose === 'wrap-up' && turn.goalId === goal.id ? spentBudget(goal) : null
  if (end.how === 'stopped') endTask(d, 'stop-button')
  else if (end.how === 'closed') live.closed = true
  else if (goal && budget)
    stopGoal(d, goal, {
      cause: budget,
      by: 'system',
      reason: end.how === 'error' ? '' : goal.lastReply,
    })
  else if (end.how === 'error') fault(d, { reason: describeFailure(end.failure) })
  else if (
    end.how !== 'cut' &&
    (!turn ||
      (turn.kind === 'round' && turn.stage === 'opening') ||
      (end.how === 'held' && turn.stage === 'working'))
  ) {
    fault(d, { reason: d.texts.turnRejected })
  } else if (goal && turn?.goalId === goal.id && end.how !== 'cut' && !goal.midRound)
    judgeTurn(d, goal, turn)
  live.turn = null
  live.approvals = 0
}
