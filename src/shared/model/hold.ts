/** A person's pause of a task, and the tool calls that it holds, as they are stored. */
import { z } from 'zod'

const call = z.lazy(() =>
  z.object({
    id: z.string(),
    name: z.string(),
    /** The model's arguments, as the JSON text that it wrote. */
    args: z.string(),
  }),
)

const heldCall = z.lazy(() =>
  call
    .unwrap()
    .extend({
      /** `planned`: the turn has not reached it. `held`: it never started. `cut`: it started, and its effects are unknown. */
      state: z.enum(['planned', 'running', 'held', 'cut']),
    })
    .readonly(),
)

const calls = z.lazy(() => z.array(heldCall).readonly())

/** Only a person releases one. `replaying`: they have, and its calls run before the next request. */
export const hold = z.lazy(() =>
  z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('none') }),
      z.object({
        kind: z.literal('paused'),
        calls,
        mode: z.enum(['wait', 'stop', 'force']),
        /** What the model has left to do. */
        left: z.enum(['nothing', 'work', 'closing']),
        /** The person wrote or edited the goal since, so held calls may no longer be wanted. */
        overtaken: z.boolean(),
      }),
      z.object({ kind: z.literal('replaying'), calls }),
    ])
    .readonly(),
)

/** What became of a call that a pause held. The page draws its row from this. */
export const callFate = z.lazy(() =>
  call
    .unwrap()
    .extend({
      state: z.enum([
        'held',
        'interrupted',
        'running',
        'ran',
        'failed',
        'rejected',
        'skipped',
        'dropped',
      ]),
      /** The host's number for the turn that held it, or that ran it. */
      turn: z.number().nullable(),
      output: z.string(),
    })
    .readonly(),
)

export type Call = Readonly<z.infer<typeof call>>
export type HeldCall = z.infer<typeof heldCall>
export type Hold = z.infer<typeof hold>
export type Pause = Extract<Hold, { kind: 'paused' }>
export type CallFate = z.infer<typeof callFate>

/** A session has two tasks that can be paused: its goal, and the chat beside or without one. */
export type Task = 'goal' | 'chat'

export const NO_HOLD: Hold = { kind: 'none' }
