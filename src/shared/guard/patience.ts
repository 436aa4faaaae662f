/** What each kind of repeat costs, and what is due once that much patience is used. */
import { FRESH_GUARD, type GuardMemory } from './memory.ts'
import type { Repetition } from './repetition.ts'

/** Patience is `stallRounds` times the cost of a round with nothing new in it. */
export const COST = {
  round: 60,
  /** A job or subagent that was started again and ended as before. */
  rerun: 45,
  step: 20,
  /** Looking at something once more is common in honest work. Going round again is not. */
  secondLook: 10,
  failedPoll: 17,
  poll: 8,
} as const

/** For each of `stallRounds`, this many polls pass before the waits begin. */
const POLLS_WITHOUT_WAIT = 2
const SHORTEST_WAIT_MS = 1_000
const LONGEST_WAIT_MS = 3_600_000
const NAMED = 5

export interface Situation {
  readonly stallRounds: number
  /** A job or subagent runs, or a question is open, so there is something to wait for. */
  readonly canWait: boolean
}

export type Verdict =
  | { readonly kind: 'go' }
  | { readonly kind: 'nudge' | 'block'; readonly repetition: Repetition }
  /** End the turn. The round goes on after `ms`. With null it is over, and the goal waits for its background work. */
  | { readonly kind: 'wait'; readonly ms: number | null }

const used = ({ streak, round }: GuardMemory): number => streak.used + round.used

const pollsOver = ({ streak }: GuardMemory, stallRounds: number): number =>
  streak.polls - POLLS_WITHOUT_WAIT * stallRounds

function repetitionOf({ streak: { repeats, rounds } }: GuardMemory): Repetition {
  const kind = (['background', 'polling', 'calls', 'reply'] as const).find((candidate) =>
    repeats.some((repeat) => repeat.kind === candidate),
  )
  if (!kind) return { kind: 'idle', what: [], times: rounds }
  const ofKind = repeats.filter((repeat) => repeat.kind === kind)
  const named = repeats.filter((repeat) => (repeat.kind === 'reply') === (kind === 'reply'))
  return {
    kind,
    what: [...new Set(named.map(({ label }) => label).filter(Boolean))].slice(-NAMED),
    times: ofKind.reduce((sum, { times }) => sum + times, 0),
  }
}

/**
 * Whether to look at the workspace before the next verdict. Looks begin shortly before the nudge,
 * because it takes two to see that something is changing.
 */
export function wantsLook(memory: GuardMemory, stallRounds: number): boolean {
  const nearNudge =
    used(memory) >= (stallRounds * COST.round) / 2 || pollsOver(memory, stallRounds) >= 0
  return stallRounds > 0 && memory.streak.ranSinceLook && nearNudge
}

/** What to do in place of, or along with, the next request. */
export function judge(
  memory: GuardMemory,
  { stallRounds, canWait }: Situation,
): { memory: GuardMemory; verdict: Verdict } {
  if (stallRounds === 0) return { memory, verdict: { kind: 'go' } }
  const { streak, round } = memory
  const patience = stallRounds * COST.round
  const polls = pollsOver(memory, stallRounds)
  // With one round of patience there is no round left in which to nudge.
  const warned = streak.nudged || (stallRounds === 1 && streak.used >= patience)
  if (used(memory) >= patience && warned) {
    if (!canWait || streak.used >= patience)
      return { memory, verdict: { kind: 'block', repetition: repetitionOf(memory) } }
    return {
      memory: { ...memory, round: { ...FRESH_GUARD.round, price: round.price } },
      verdict: { kind: 'wait', ms: null },
    }
  }
  if (polls > 0 && streak.justPolled)
    return {
      memory: {
        ...memory,
        streak: { ...streak, justPolled: false },
        round: { ...round, suspended: true },
      },
      verdict: { kind: 'wait', ms: Math.min(SHORTEST_WAIT_MS * 2 ** (polls - 1), LONGEST_WAIT_MS) },
    }
  const nudgeDue = used(memory) >= Math.max(patience - COST.round, patience / 2) || polls > 0
  if (!nudgeDue || streak.nudged) return { memory, verdict: { kind: 'go' } }
  return {
    memory: { ...memory, streak: { ...streak, nudged: true } },
    verdict: { kind: 'nudge', repetition: repetitionOf(memory) },
  }
}
