/** Backing off through provider errors, once the host's own retries are used up. */
import type { Draft } from './draft.ts'
import { activeGoal, liveTurn } from '../model/state.ts'
import { clip } from '../model/text.ts'

const FIRST_DELAY_MS = 5_000
const LONGEST_DELAY_MS = 15 * 60_000
const PATIENCE_MS = 6 * 3_600_000
const PASSING = ['RATE_LIMIT', 'SERVER', 'TRANSPORT', 'TIMEOUT', 'STREAM_CLOSED', 'EMPTY_RESPONSE']

export interface Failure {
  readonly code: string
  readonly message: string
  readonly retryAfterMs?: number
}

export const describeFailure = ({ code, message }: Failure): string =>
  clip(`${code}: ${message}`, 500)

/** Whether the request will be tried again. If so, the goal waits until `live.outage.until` is null. */
export function requestFailed(d: Draft, failure: Failure): boolean {
  const goal = activeGoal(d)
  const turn = liveTurn(d)
  if (!goal || !turn || turn.purpose === 'wrap-up' || !PASSING.includes(failure.code)) return false
  const { from, tries } = d.live.outage ?? { from: goal.usage.ms, tries: 0 }
  const until =
    goal.usage.ms +
    Math.max(Math.min(FIRST_DELAY_MS * 2 ** tries, LONGEST_DELAY_MS), failure.retryAfterMs ?? 0)
  if (until - from > PATIENCE_MS) return false
  d.live.outage = { from, tries: tries + 1, until, error: describeFailure(failure) }
  return true
}
