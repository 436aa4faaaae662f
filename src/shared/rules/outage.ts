/** Which failed requests are tried again, and when. */
import type { AnswerTo, EventOf } from '../model/events.ts'
import type { Goal } from '../model/goal.ts'
import type { Failure, Outage } from '../model/state.ts'
import { clip } from '../model/text.ts'
import { activeGoal, isLastWord, liveTurn } from '../queries/goal.ts'
import { raiseAlert, remember, type Draft } from './draft.ts'

const FIRST_DELAY_MS = 5_000
const LONGEST_DELAY_MS = 15 * 60_000
const PATIENCE_MS = 6 * 3_600_000
const QUOTA_PATIENCE_MS = 12 * 3_600_000
/** An empty or malformed reply is paid for, so it gets few retries, the host's own included. */
const BAD_REPLY_RETRIES = 3
const BAD_REPLY_DELAY_MS = 1_000

const PASSING = ['RATE_LIMIT', 'SERVER', 'TRANSPORT', 'TIMEOUT', 'STREAM_CLOSED']
const OVERLOADED = /overloaded|insufficient_system_resource/i

export const describeFailure = ({ code, message }: Failure): string =>
  clip(`${code}: ${message}`, 500)

export const isBadReply = ({ code }: Failure): boolean =>
  code === 'EMPTY_RESPONSE' || code === 'MALFORMED_RESPONSE'

function kindOf(failure: Failure): 'passing' | 'bad-reply' | 'quota' | 'lasting' {
  const { code, retryAfterMs } = failure
  if (
    retryAfterMs !== undefined ||
    PASSING.includes(code) ||
    OVERLOADED.test(describeFailure(failure))
  )
    return 'passing'
  if (isBadReply(failure)) return 'bad-reply'
  return code === 'QUOTA' || code === 'HTTP_402' ? 'quota' : 'lasting'
}

/** How long to wait before the next try and how long to keep trying, or null for an error that will not pass. */
function backOff(
  failure: Failure,
  { tries }: Outage,
  goal: Goal,
): { delay: number; patience: number } | null {
  switch (kindOf(failure)) {
    case 'passing': {
      const delay = Math.min(FIRST_DELAY_MS * 2 ** tries, LONGEST_DELAY_MS)
      return { delay: Math.max(delay, failure.retryAfterMs ?? 0), patience: PATIENCE_MS }
    }
    case 'bad-reply':
      return { delay: BAD_REPLY_DELAY_MS, patience: Infinity }
    case 'quota':
      return goal.options.unattended
        ? { delay: LONGEST_DELAY_MS, patience: QUOTA_PATIENCE_MS }
        : null
    case 'lasting':
      return null
  }
}

/** The host gives up on an overflow that it could not compact, although the provider may only be down. */
export function compactionFailed({ live }: Draft, { failure }: EventOf<'compactionFailed'>): void {
  const kind = kindOf(failure)
  if (live.turn && (kind === 'passing' || kind === 'quota')) live.turn.compactionOutage = failure
}

export function requestFailed(
  d: Draft,
  { failure: own, hostGaveUp }: EventOf<'requestFailed'>,
): AnswerTo<'requestFailed'> {
  const { pace } = d.live
  const goal = activeGoal(d)
  const turn = liveTurn(d)
  if (turn && !hostGaveUp) turn.compactionOutage = null
  const failure = turn?.compactionOutage ?? own

  // The host can still make room for a last word that overflowed the context.
  if (isLastWord(turn))
    return hostGaveUp || failure.code !== 'CONTEXT_WINDOW_EXCEEDED' ? 'give-up' : 'host'
  if (!goal || !turn) return 'host'
  // A reviewer's request fails while the turn is calling the tool.
  if (turn.stage === 'requesting') turn.stage = 'composed'
  const error = describeFailure(failure)
  const outage = pace.outage ?? {
    from: goal.usage.ms,
    tries: 0,
    badReplies: 0,
    until: null,
    error,
    quota: false,
  }
  if (!hostGaveUp) {
    if (kindOf(failure) !== 'bad-reply') return 'host'
    pace.outage = { ...outage, badReplies: outage.badReplies + 1 }
    return outage.badReplies >= BAD_REPLY_RETRIES ? 'give-up' : 'host'
  }
  const plan = backOff(failure, outage, goal)
  if (!plan || goal.usage.ms + plan.delay - outage.from > plan.patience) return 'give-up'
  const quota = kindOf(failure) === 'quota'
  if (outage.tries === 0 || error !== outage.error)
    remember(d, goal, { kind: 'error', detail: error })
  if (quota && !outage.quota) raiseAlert(d, goal, 'quota', error)
  pace.outage = {
    ...outage,
    tries: outage.tries + 1,
    until: goal.usage.ms + plan.delay,
    error,
    quota: quota || outage.quota,
  }
  return 'retry'
}
