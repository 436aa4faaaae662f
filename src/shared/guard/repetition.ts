/** What the agent keeps doing, for the model's nudge and the person's stop message. */
import { z } from 'zod'

export const repetition = z.lazy(() =>
  z
    .object({
      /**
       * `idle`: rounds with no call and nothing to read. `reply`: the same thing said again.
       * `calls`: the same calls with the same results. `polling`: the same, with real time between.
       * `background`: the same job or subagent, started again, with the same outcome.
       */
      kind: z.enum(['idle', 'reply', 'calls', 'polling', 'background']),
      /** Up to five calls, or the start of the reply. Each is one short line of the model's text. */
      what: z.array(z.string()).readonly(),
      /** Repeats since the last progress. For `idle`, rounds. */
      times: z.number().nonnegative(),
    })
    .readonly(),
)

export type Repetition = z.infer<typeof repetition>
