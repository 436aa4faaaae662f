/** The no-progress guard, and the least that a `wait` sleeps. */
import { GOAL_TOOL } from '../data/names.ts'
import type { Draft } from './draft.ts'
import type { Goal } from '../model/record.ts'
import type { Call, Turn } from '../model/state.ts'
import { fingerprint } from '../model/text.ts'
import { stopGoal } from './goal.ts'
import { hasBackgroundWork } from './waits.ts'

const PROSE_LENGTH = 500
const TEXTS_KEPT = 100
const SHORTEST_NAP_MS = 1_000
const LONGEST_NAP_MS = 3_600_000

export function noteText(turn: Turn, text: string): void {
  turn.text = fingerprint(text.replace(/\s+/g, ' '), turn.text)
  turn.textLength += text.length
}

/** A code-mode program that only called `goal` is no more work than the call itself. */
export function noteWork(turn: Turn, call: Call, result: string): void {
  if (call.name !== GOAL_TOOL && turn.nested !== 'goal') {
    turn.work = fingerprint(result, fingerprint(call.name + call.args, turn.work ?? undefined))
    turn.idleCalls = 0
  }
  turn.nested = 'nothing'
}

function madeProgress({ stall }: Goal, { work, text, textLength }: Turn): boolean {
  if (work !== null) return work !== stall.work
  return textLength >= PROSE_LENGTH && !stall.texts.includes(text ?? 0)
}

export const needsNudge = ({ stall }: Goal, stallRounds: number): boolean =>
  stallRounds > 0 && stall.count > 0 && stall.count >= stallRounds - 1

/** Judges a turn that ended by itself under a running goal. */
export function judgeTurn(d: Draft, goal: Goal, turn: Turn): void {
  const { live, settings } = d
  const progress = madeProgress(goal, turn)
  const isRound = turn.kind === 'round'
  const stalled =
    isRound && !progress && !turn.sleep && (turn.purpose === 'check-in' || !hasBackgroundWork(d))
  const { count, work, texts } = goal.stall
  goal.stall = {
    count: progress ? 0 : count + (stalled ? 1 : 0),
    work: turn.work ?? work,
    texts: turn.textLength >= PROSE_LENGTH ? [...texts, turn.text ?? 0].slice(-TEXTS_KEPT) : texts,
  }
  live.idle = !progress && (isRound || live.idle)
  live.naps = progress ? 0 : live.naps + (turn.sleep ? 1 : 0)
  if (turn.sleep) {
    const least =
      live.naps === 0 ? 0 : Math.min(SHORTEST_NAP_MS * 2 ** (live.naps - 1), LONGEST_NAP_MS)
    const { ms, reason } = turn.sleep
    live.sleep = { until: ms === null ? null : goal.usage.ms + Math.max(ms, least), reason }
  }
  if (stalled && settings.stallRounds > 0 && goal.stall.count >= settings.stallRounds) {
    stopGoal(d, goal, { cause: 'no-progress', by: 'system' })
  }
}
