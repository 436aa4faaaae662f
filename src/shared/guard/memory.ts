/** What the no-progress guard remembers. It is plain JSON, and every list in it is bounded. */
import { z } from 'zod'

const count = z.lazy(() => z.number().nonnegative())
const hashes = z.lazy(() => z.array(z.number()).readonly())

/** What has passed since something was last done: no time, a slow call or job, or a timed `wait`. */
const gap = z.lazy(() => z.enum(['none', 'slow', 'slept']))

const repeat = z.lazy(() =>
  z
    .object({
      key: z.number(),
      kind: z.enum(['reply', 'calls', 'polling', 'background']),
      label: z.string(),
      times: count,
      gap,
    })
    .readonly(),
)

const streak = z.lazy(() =>
  z
    .object({
      /** Patience used by earlier rounds and by results. */
      used: count,
      /** Rounds that ended with nothing new. */
      rounds: count,
      /** Repeats that took real time. */
      polls: count,
      repeats: z.array(repeat).readonly(),
      gap,
      nudged: z.boolean(),
      /** The last step was a poll, and no wait has followed it yet. */
      justPolled: z.boolean(),
      /** The workspace was looked at during this streak, so the next look has something to go by. */
      looked: z.boolean(),
      /** Something ran since the last look. */
      ranSinceLook: z.boolean(),
    })
    .readonly(),
)

const round = z.lazy(() =>
  z
    .object({
      progressed: z.boolean(),
      /** Patience used by this round's steps. */
      used: count,
      /** What the round costs if it ends with nothing new. Null until it repeats something. */
      price: count.nullable(),
      /** What the current step has cost. Null once it has brought something new. */
      step: count.nullable(),
      /** The guard has put a wait between two polls, and the round goes on after it. */
      suspended: z.boolean(),
    })
    .readonly(),
)

export const guardMemory = z.lazy(() =>
  z
    .object({
      /** Calls, results, replies and states of the workspace that were seen lately, oldest first. */
      seen: hashes,
      /** The words and phrases of recent long replies. */
      phrases: hashes,
      /** Ids that a repeated call gave out, such as that of a job started once more. */
      reissued: hashes,
      /** Everything since the last progress. */
      streak,
      round,
    })
    .readonly(),
)

export type GuardMemory = z.infer<typeof guardMemory>
export type Gap = z.infer<typeof gap>
export type Repeat = z.infer<typeof repeat>

export const FRESH_GUARD: GuardMemory = {
  seen: [],
  phrases: [],
  reissued: [],
  streak: {
    used: 0,
    rounds: 0,
    polls: 0,
    repeats: [],
    gap: 'none',
    nudged: false,
    justPolled: false,
    looked: false,
    ranSinceLook: false,
  },
  round: { progressed: false, used: 0, price: null, step: 0, suspended: false },
}
