/** A goal as it is stored. A change to these shapes needs a new record version and a migration. */
import { z } from 'zod'
import { guardMemory } from '../guard/memory.ts'
import { repetition } from '../guard/repetition.ts'
import { hold } from './hold.ts'

// Schemas are lazy, here and elsewhere, because building them all would add some 15 ms to each boot of DSH.
const count = z.lazy(() => z.number().nonnegative())
const names = z.lazy(() => z.array(z.string()).readonly())

export const goalId = z.lazy(() => z.string().brand<'GoalId'>())
/** `host` is DSH, another plugin, or this plugin acting on a rule. */
const actor = z.lazy(() => z.enum(['person', 'agent', 'host']))
const limitSetter = z.lazy(() => z.enum(['person', 'agent', 'settings']))

/** How a session came to be without the process, or the agent, that ran its goal. */
export const INTERRUPTIONS = ['restarted', 'reloaded', 'reopened', 'forked', 'archived'] as const
export const BLOCKS = [
  'round-limit',
  'token-limit',
  'time-limit',
  'cost-limit',
  'no-progress',
  'runtime-error',
  'user-reported',
] as const

export const stop = z.lazy(() => {
  const common = z.object({
    by: actor,
    at: z.number(),
    /** In the words of whoever stopped it, or the text of an error. */
    reason: z.string(),
    /** What went wrong, when the plugin itself has something to add to the reason. */
    fault: z.enum(['round-removed', 'not-saved', 'plugin', 'unpriced', 'restarts']).optional(),
    /** Only a person may go on, although the cause alone would let the agent. */
    personOnly: z.literal(true).optional(),
  })
  return z.discriminatedUnion('kind', [
    common.extend({
      kind: z.literal('paused'),
      cause: z.enum(['asked', 'stop-button', 'cancelled', 'review-failed', ...INTERRUPTIONS]),
    }),
    common.extend({
      kind: z.literal('blocked'),
      cause: z.enum([...BLOCKS, 'foreign-block']),
      /** The code of a block that the host or another plugin made. */
      code: z.string().optional(),
      limitSetBy: limitSetter.optional(),
      repetition: repetition.optional(),
    }),
    common.extend({ kind: z.literal('complete') }),
    common.extend({ kind: z.literal('abandoned') }),
  ])
})

const status = z.lazy(() => z.union([z.object({ kind: z.literal('active') }), stop]))

/** What each party has said about one budget. A person's `none` lifts the settings' default. */
const limitSources = z.lazy(() =>
  z
    .object({
      person: z.union([count, z.literal('none')]).nullable(),
      agent: count.nullable(),
      settings: count.nullable(),
    })
    .readonly(),
)

export const goalOptions = z.lazy(() =>
  z
    .object({
      /** Time is in milliseconds, and cost in the settings' currency. */
      limits: z
        .object({
          rounds: limitSources,
          tokens: limitSources,
          time: limitSources,
          cost: limitSources,
        })
        .readonly(),
      /** `folder` is where the session stood when the person set it. Null means where the session began. */
      check: z.object({ command: z.string(), folder: z.string().nullable() }).readonly().nullable(),
      /** `baseline` names the stored state of the files when the person set it. */
      protect: z.object({ globs: names, baseline: z.string().nullable() }).readonly().nullable(),
      review: z.boolean(),
      unattended: z.boolean(),
    })
    .readonly(),
)

const usage = z.lazy(() =>
  z
    .object({
      tokens: count,
      cacheReads: count,
      cost: count,
      /** Requests whose provider reported no usage, and those whose model had no price. */
      unreported: count,
      unpriced: count,
      /** Time spent running or waiting. Every deadline is measured on this clock, which never goes back. */
      ms: count,
    })
    .readonly(),
)

/** One piece of a subagent's work, from its start to its output, or one message that it sent to its parent. */
const run = z.lazy(() =>
  z
    .object({
      id: z.string(),
      kind: z.enum(['subagent', 'workflow-agent', 'message']),
      /** The subagent's session. A continued subagent has several runs. */
      child: z.string(),
      /** The subagent that started it, or null for the goal's own agent. */
      parent: z.string().nullable(),
      /** The tool call that started it. */
      callId: z.string().nullable(),
      /** The ids of the messages and tool results that should carry its output. */
      carriers: names,
      label: z.string(),
      /** `delivered`: the output is in a reader's context, and no request has held it yet. */
      state: z.enum(['running', 'unread', 'delivered', 'read', 'lost']),
      /** Whose context it was delivered to. */
      reader: z.string().nullable(),
      outcome: z.string(),
      output: z.string(),
    })
    .readonly(),
)

const waitKind = z.lazy(() =>
  z.enum(['plan', 'approval', 'asking', 'provider', 'sleep', 'subagents', 'jobs', 'question']),
)
const verifierName = z.lazy(() => z.enum(['runs', 'todos', 'protect', 'check', 'review']))

const happening = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['start', 'edit', 'resume', 'nudge']) }),
    z.object({ kind: z.literal('round'), round: count }),
    /** `detail` names what was awaited. */
    z.object({ kind: z.literal('wait'), wait: waitKind, detail: z.string() }),
    z.object({ kind: z.literal('options'), changed: names, options: goalOptions }),
    z.object({ kind: z.literal('refusal'), verifier: verifierName, detail: z.string() }),

    z.object({ kind: z.literal('question'), callId: z.string(), detail: z.string() }),
    /** A provider's error, or a question with the person's answer. */
    z.object({ kind: z.enum(['error', 'answer']), detail: z.string() }),
  ]),
)

/** `turn` is the host's number for the latest turn, which places a moment in the chat. */
const when = z.lazy(() => z.object({ at: z.number(), turn: count.nullable() }))
const moment = z.lazy(() => z.intersection(when, happening).readonly())

const UNKNOWN_FILES = ['not-git', 'timed-out', 'failed', 'no-baseline'] as const

// Public types are written out, since the build prints an inferred union in no fixed order.
/** The files that differ from when the goal began. `more` counts those left out of the lists. */
export type ChangedFiles = Readonly<
  | (Record<'added' | 'changed' | 'removed', readonly string[]> & { more: number })
  | { unknown: (typeof UNKNOWN_FILES)[number] }
>

const changedFiles: z.ZodType<ChangedFiles> = z.lazy(() =>
  z
    .union([
      z.object({ added: names, changed: names, removed: names, more: count }),
      z.object({ unknown: z.enum(UNKNOWN_FILES) }),
    ])
    .readonly(),
)

const limit = z.lazy(() => z.object({ amount: count, by: limitSetter }).readonly())

/** What history keeps of a goal. */
const summary = z.lazy(() =>
  z.object({
    id: goalId,
    /** The id of the host's goal, on a host that has goals. */
    hostId: z.string().nullable(),
    objective: z.string(),
    startedAt: z.number(),
    rounds: count,
    options: goalOptions,
    /** The round limit when it ended, which a later change of the settings leaves alone. */
    finalRoundLimit: limit.nullable().optional(),
    usage,
    stops: z.array(z.intersection(stop, z.object({ turn: count.nullable() }))).readonly(),
    timeline: z.array(moment).readonly(),
    /** The model's last message after the latest stop. Empty when there was none. */
    closingMessage: z.string(),
    lastCheck: z
      .object({
        at: z.number(),
        passed: z.boolean(),
        exitCode: z.number().nullable(),
        output: z.string(),
      })
      .readonly()
      .nullable(),
    lastReview: z
      .object({ at: z.number(), passed: z.boolean(), findings: z.string() })
      .readonly()
      .nullable(),
    /** The name of the files' baseline, if it is that of a goal which the agent set this one over. */
    inheritedBaseline: z.string().optional(),
    /** As of the latest stop. `pending` until the host has looked. */
    changedFiles: z.union([changedFiles, z.literal('pending')]).nullable(),
  }),
)

export const goal = z.lazy(() =>
  summary.unwrap().extend({
    status,
    /** A person's pause of this goal, with the calls that it holds. */
    hold,
    /** Counts the changes of the objective. */
    revision: count,
    /** Changes whenever the brief does. */
    briefId: z.string(),
    steps: count,
    /** The last round was cut short, so the next turn finishes it and uses no round. */
    midRound: z.boolean(),
    guard: guardMemory,
    /** Restarts of the host since the last progress. */
    restarts: count,
    runs: z.array(run).readonly(),
    /** A completion has been refused once for open to-dos. */
    warnedOfTodos: z.boolean(),
    /** Since the goal began or was resumed. */
    failedReviews: count,
    lastReply: z.string(),
    /** On a host that only observes: the conversation that the goal follows, and the last event counted. */
    conversation: z
      .object({ scope: z.string(), sequence: z.number(), answered: z.boolean() })
      .readonly()
      .nullable(),
  }),
)

export const pastGoal = z.lazy(() =>
  summary
    .unwrap()
    .extend({ outcome: z.enum(['complete', 'abandoned', 'replaced', 'cleared']) })
    .readonly(),
)

export type GoalId = z.infer<typeof goalId>
export type Actor = z.infer<typeof actor>
export type Interruption = (typeof INTERRUPTIONS)[number]
export type Stop = Readonly<z.infer<typeof stop>>
export type Status = Stop | { readonly kind: 'active' }
export type Fault = NonNullable<Stop['fault']>
export type GoalOptions = z.infer<typeof goalOptions>
export type Budget = keyof GoalOptions['limits']
export type Limit = z.infer<typeof limit>
export type Usage = z.infer<typeof usage>
export type Run = z.infer<typeof run>
export type WaitKind = z.infer<typeof waitKind>
export type VerifierName = z.infer<typeof verifierName>
export type Happening = z.infer<typeof happening>
export type Moment = z.infer<typeof moment>
export type GoalSummary = z.infer<typeof summary>
export type Goal = z.infer<typeof goal>
export type PastGoal = z.infer<typeof pastGoal>

export const NO_USAGE: Usage = {
  tokens: 0,
  cacheReads: 0,
  cost: 0,
  unreported: 0,
  unpriced: 0,
  ms: 0,
}
