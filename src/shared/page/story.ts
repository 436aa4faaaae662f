/** What has happened in a session, worded for the chat and the timeline, and where the chat puts each thing. */
import type { GoalSummary, Moment, WaitKind } from '../model/goal.ts'
import type { CallFate } from '../model/hold.ts'
import type { State } from '../model/state.ts'
import { isFinished, liveTurn } from '../queries/goal.ts'
import { heldCalls, holdOf, TASKS } from '../queries/holds.ts'
import { partsOf } from '../wording/calls.ts'
import { detailOf, happeningsOf, type PastStop } from '../wording/history.ts'
import { usageLine, type Reader } from '../wording/meters.ts'
import { changedFilesText, reasonOf } from '../wording/status.ts'
import type { Texts } from '../wording/texts/index.ts'
import type { CallView, CheckView, Entry, Story } from './shapes.ts'

/** The other waits come between two turns. */
const WAITS_IN_A_TURN: readonly WaitKind[] = ['approval', 'asking', 'provider']

const KINDS: Record<Moment['kind'], Entry['kind']> = {
  start: 'start',
  round: 'round',
  resume: 'resume',
  edit: 'change',
  options: 'change',
  wait: 'waiting',
  nudge: 'trouble',
  refusal: 'trouble',
  error: 'trouble',
  question: 'question',
  answer: 'answer',
}

const STARTED: readonly CallFate['state'][] = ['running', 'ran', 'failed', 'rejected']

export const callViewOf = ({ id, name, args, state, turn, output }: CallFate): CallView => ({
  id,
  name,
  ...partsOf(args),
  state,
  turn,
  side: STARTED.includes(state) ? 'before' : 'after',
  // All that a rejected call gives is a reproof for the model.
  output: state === 'rejected' ? '' : output,
})

export function checkViewOf(
  { options: { check }, lastCheck: last }: GoalSummary,
  texts: Texts,
): CheckView | null {
  return (
    check && {
      command: check.command,
      last: last && { passed: last.passed, outcome: texts.checkOutcome(last), output: last.output },
    }
  )
}

type Worded = Omit<Entry, 'goalId' | 'at' | 'place'>

/** A stop that the person did not bring about, and a goal's end, get a card. Only the last knows its usage and files. */
function stopEntry(stop: PastStop, goal: GoalSummary, stands: boolean, reader: Reader): Worded {
  const { texts } = reader
  const entry = { kind: stop.kind, text: texts.stopped(stop), detail: reasonOf(stop, texts) }
  const ended = isFinished(stop)
  if (!ended && (stop.by === 'person' || (stop.kind === 'paused' && stop.by === 'host')))
    return { ...entry, text: texts.headline(texts.states[stop.kind], entry.text) }
  const facts = stands ? [changedFilesText(goal, texts), usageLine(goal, reader)] : []
  const check = stands ? checkViewOf(goal, texts) : null
  return { ...entry, card: { facts: facts.flatMap((fact) => fact ?? []), check } }
}

function sharedLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** `open` is how many questions can still be answered. Those are the latest, since a restart withdraws all. */
function withdrawnQuestions({ timeline }: GoalSummary, open: number): Moment[] {
  let unanswered: (Moment & { detail: string })[] = []
  for (const moment of timeline) {
    if (moment.kind === 'question') unanswered.push(moment)
    if (moment.kind !== 'answer') continue
    // An answer begins with its question.
    const likeness = ({ detail }: { detail: string }): number => sharedLength(detail, moment.detail)
    const answered = unanswered.toSorted((a, b) => likeness(a) - likeness(b)).at(-1)
    unanswered = unanswered.filter((question) => question !== answered)
  }
  return unanswered.slice(0, Math.max(0, unanswered.length - open))
}

function entriesOf(goal: GoalSummary, openQuestions: number, reader: Reader): Entry[] {
  const { texts } = reader
  const withdrawn = withdrawnQuestions(goal, openQuestions)
  const happenings = happeningsOf(goal)
  const lastTurning = happenings.findLast((one) => 'stop' in one || one.moment.kind === 'resume')
  /** The latest turn that is over at this point of the story. */
  let over: number | null = null
  return happenings.map((happening) => {
    const { at, turn } = 'stop' in happening ? happening.stop : happening.moment
    const placed = (entry: Worded, shown = true): Entry => ({
      ...entry,
      goalId: goal.id,
      at,
      place: shown && turn !== null ? { turn, part: turn === over ? 'after' : 'during' } : null,
    })
    if ('stop' in happening) {
      over = turn
      return placed(stopEntry(happening.stop, goal, happening === lastTurning, reader))
    }
    const { moment } = happening
    const text = withdrawn.includes(moment) ? texts.questionWithdrawn : texts.moment(moment)
    const entry = { kind: KINDS[moment.kind], text, detail: detailOf(moment, reader) }
    const passing = moment.kind === 'wait' && WAITS_IN_A_TURN.includes(moment.wait)
    if (moment.kind === 'start' || (moment.kind === 'wait' && !passing)) over = turn
    if (moment.kind === 'question') return placed({ ...entry, callId: moment.callId })
    return placed(entry, moment.kind !== 'start' && !passing)
  })
}

export function pastStoryOf({ saved }: State, reader: Reader): Story {
  return { entries: saved.history.flatMap((goal) => entriesOf(goal, 0, reader)), calls: [] }
}

export function presentStoryOf(state: State, reader: Reader): Story {
  const { goal, callFates } = state.saved
  const { asking, unanswered } = state.live.dialog
  // A fate may keep only the start of long arguments, and a person who decides about a call must see them all.
  const held = TASKS.flatMap((task) => heldCalls(state, task))
  const replaying = TASKS.filter(
    (task) => liveTurn(state) && holdOf(state, task).kind === 'replaying',
  )
  const inLine = replaying.flatMap((task) => heldCalls(state, task, 'cut', 'held'))
  const current = (fate: CallFate): CallView => {
    const call = callViewOf({
      ...fate,
      args: held.find(({ id }) => id === fate.id)?.args ?? fate.args,
    })
    if (inLine.some(({ id }) => id === fate.id))
      return { ...call, turn: state.live.turnNumber, side: 'before' }
    const awaits = state.live.calls.some(({ id, stage }) => id === fate.id && stage === 'awaiting')
    return awaits && fate.state === 'running' ? { ...call, state: 'awaiting' } : call
  }
  return {
    entries: goal ? entriesOf(goal, asking.length + unanswered, reader) : [],
    calls: callFates.map(current),
  }
}
