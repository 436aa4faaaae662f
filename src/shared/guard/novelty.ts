/**
 * The no-progress guard's one idea: progress is something new. Each function here takes the memory
 * and one thing that happened, and gives the next memory. Anything new restores all patience, and
 * a repeat uses some.
 */
import { fingerprint, oneLine } from '../model/text.ts'
import { keyOf, readCall, reportsFailure, type EndedCall } from './calls.ts'
import { FRESH_GUARD, type Gap, type GuardMemory, type Repeat } from './memory.ts'
import { gist, idsIn, withoutIds } from './noise.ts'
import { COST } from './patience.ts'
import { compare, phrasesOf } from './prose.ts'

const SEEN_KEPT = 200
const REISSUED_KEPT = 32
const REPEATS_KEPT = 24
const EXCERPT_LENGTH = 80
/** Anything that takes this long has let the world move on. */
const REAL_TIME_MS = 1_000
/** A round that only repeats costs this many times its dearest step. */
const STEPS_A_ROUND = COST.round / COST.step

const withLatest = (list: readonly number[], added: readonly number[], kept: number): number[] =>
  [...list.filter((item) => !added.includes(item)), ...new Set(added)].slice(-kept)

const see = (memory: GuardMemory, ...keys: number[]): GuardMemory => ({
  ...memory,
  seen: withLatest(memory.seen, keys, SEEN_KEPT),
})

const withStreak = (memory: GuardMemory, change: Partial<GuardMemory['streak']>): GuardMemory => ({
  ...memory,
  streak: { ...memory.streak, ...change },
})

const progress = (memory: GuardMemory): GuardMemory => ({
  ...memory,
  streak: FRESH_GUARD.streak,
  round: { ...FRESH_GUARD.round, progressed: true, step: null },
})

/** Patience is whole again, as when a person steps in. What was seen stays seen. */
export const forgive = (memory: GuardMemory): GuardMemory => ({
  ...memory,
  streak: FRESH_GUARD.streak,
  round: FRESH_GUARD.round,
})

function timePassed(memory: GuardMemory, passed: Exclude<Gap, 'none'>): GuardMemory {
  const widen = (gap: Gap): Gap => (gap === 'slept' ? gap : passed)
  const { gap, repeats } = memory.streak
  return withStreak(memory, {
    gap: widen(gap),
    repeats: repeats.map((repeat) => ({ ...repeat, gap: widen(repeat.gap) })),
  })
}

const repeatOf = (memory: GuardMemory, key: number): Repeat | undefined =>
  memory.streak.repeats.find((repeat) => repeat.key === key)

function listRepeat(memory: GuardMemory, repeat: Omit<Repeat, 'times' | 'gap'>): GuardMemory {
  const others = memory.streak.repeats.filter(({ key }) => key !== repeat.key)
  const times = (repeatOf(memory, repeat.key)?.times ?? 0) + 1
  return withStreak(memory, {
    repeats: [...others, { ...repeat, times, gap: 'none' as const }].slice(-REPEATS_KEPT),
  })
}

/** A step costs as much as its dearest call, however many it makes. */
function charge(memory: GuardMemory, cost: number, roundPrice: number): GuardMemory {
  const { round } = memory
  if (round.step === null) return memory
  const step = Math.max(round.step, cost)
  const price = Math.max(round.price ?? 0, roundPrice)
  return { ...memory, round: { ...round, step, price, used: round.used + step - round.step } }
}

/** Whether a long text is mostly new. Null for a short one. */
function readProse(memory: GuardMemory, text: string): [GuardMemory, boolean | null] {
  const phrases = phrasesOf(text)
  if (!phrases) return [memory, null]
  // The whole is remembered for longer than its phrases are.
  const key = phrases.reduce((sum, phrase) => sum + phrase)
  const { mostlyNew, known } = compare(memory.phrases, phrases)
  return [see({ ...memory, phrases: known }, key), mostlyNew && !memory.seen.includes(key)]
}

/** The model replied, which begins a step. */
export function sawReply(before: GuardMemory, text: string): GuardMemory {
  const begun = withStreak(
    { ...before, round: { ...before.round, step: 0 } },
    { justPolled: false },
  )
  const [memory, isNew] = readProse(begun, text)
  if (isNew === null) return memory
  if (isNew) return progress(memory)
  return listRepeat(memory, { key: 0, kind: 'reply', label: oneLine(text, EXCERPT_LENGTH) })
}

function repeatedCall(memory: GuardMemory, key: number, label: string, failed: boolean) {
  const earlier = repeatOf(memory, key)
  const gap = earlier?.gap ?? memory.streak.gap
  const listed = listRepeat(memory, { key, label, kind: gap === 'none' ? 'calls' : 'polling' })
  switch (gap) {
    case 'slept':
      return charge(listed, 0, 0)
    case 'slow': {
      const polls = memory.streak.polls + (memory.streak.justPolled ? 0 : 1)
      const polled = withStreak(listed, { polls, justPolled: true })
      return charge(polled, failed ? COST.failedPoll : COST.poll, 0)
    }
    case 'none': {
      const cost = earlier ? COST.step : COST.secondLook
      return charge(listed, cost, cost * STEPS_A_ROUND)
    }
  }
}

/** A call of the agent's own ended. */
export function sawCall(before: GuardMemory, call: EndedCall): GuardMemory {
  const { identity, label, action, peeks } = readCall(call)
  if (action === 'wait' && !call.failed) return before
  const failed = call.failed || reportsFailure(call.text)
  const result = peeks ? 0 : gist(call.text)
  const exact = keyOf(identity, result)
  const loose = keyOf(withoutIds(identity), result)
  // Doing the same to one id after another is work, unless it fails or a repeat made up the ids.
  const ids = idsIn(identity).map((id) => fingerprint(id))
  const key = failed || ids.some((id) => before.reissued.includes(id)) ? loose : exact
  let memory = see(before, loose, exact)
  if (!peeks && !before.seen.includes(key)) return progress(memory)
  if (memory.round.step === null) return memory
  const issued = peeks ? [] : idsIn(call.text).map((id) => fingerprint(id))
  memory = { ...memory, reissued: withLatest(memory.reissued, [...ids, ...issued], REISSUED_KEPT) }
  // A slow check does not make asking to complete a way of waiting.
  if (call.ms >= REAL_TIME_MS && action === undefined) memory = timePassed(memory, 'slow')
  if (action === undefined) memory = withStreak(memory, { ranSinceLook: true })
  return repeatedCall(memory, key, label, failed)
}

export interface BackgroundResult {
  readonly kind: 'job' | 'subagent'
  /** The id that the call which started it gave to the model. */
  readonly id: string
  readonly text: string
  /** How long it ran. */
  readonly ms: number
  readonly failed?: boolean
}

/** A job or subagent ended. Its result is new unless it was started again and says the same again. */
export function sawResult(before: GuardMemory, result: BackgroundResult): GuardMemory {
  const key = gist(`${result.text}\n${result.failed ? 'failed' : ''}`)
  const [read, mostlyNew] = readProse(before, result.text)
  const memory = see(read, key)
  const startedAgain = idsIn(result.id).some((id) => before.reissued.includes(fingerprint(id)))
  if (!startedAgain || (mostlyNew ?? !before.seen.includes(key))) return progress(memory)
  const polled = result.kind === 'job' && result.ms >= REAL_TIME_MS && !result.failed
  const listed = polled
    ? timePassed(memory, 'slow')
    : listRepeat(memory, { key: 1, kind: 'background', label: '' })
  return withStreak(listed, {
    used: memory.streak.used + (polled ? COST.poll : COST.rerun),
    ranSinceLook: true,
  })
}

/** The agent called `wait` with a time. Looking again after that costs nothing. */
export const sawSleep = (memory: GuardMemory): GuardMemory => timePassed(memory, 'slept')

/** The workspace was looked at. `state` is its fingerprint, or null if it could not be read. */
export function sawWorkspace(before: GuardMemory, state: string | null): GuardMemory {
  if (state === null) return withStreak(before, { ranSinceLook: false })
  const key = fingerprint(state)
  const memory = see(before, key)
  const looked = { looked: true, ranSinceLook: false }
  // The first look of a streak may show changes from before the streak, so it proves nothing.
  if (!before.streak.looked || before.seen.includes(key)) return withStreak(memory, looked)
  return withStreak(progress(memory), { ...looked, repeats: before.streak.repeats })
}

/** `waits`: the goal now waits, so the round was no stall. `check-in`: it was asked to look and did nothing. */
export type RoundEnding = 'goes-on' | 'waits' | 'check-in'

export function sawRoundEnd(memory: GuardMemory, ending: RoundEnding): GuardMemory {
  const { streak, round } = memory
  if (round.suspended) return { ...memory, round: { ...round, suspended: false } }
  const price = ending === 'check-in' ? COST.round : (round.price ?? COST.round)
  const stalled = !round.progressed && ending !== 'waits'
  const cost = stalled ? Math.max(round.used, price) : ending === 'waits' ? 0 : round.used
  return {
    ...memory,
    streak: { ...streak, used: streak.used + cost, rounds: streak.rounds + (stalled ? 1 : 0) },
    round: FRESH_GUARD.round,
  }
}
