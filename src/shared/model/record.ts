/** What is stored for one session. A change to this shape needs a new version and a migration. */
import { z } from 'zod'

export const RECORD_VERSION = 1

// Schemas are lazy, here and elsewhere, because building them all would add some 15 ms to each boot of DSH.
const count = z.lazy(() => z.number().nonnegative())

const stop = z.lazy(() =>
  z
    .object({
      cause: z.enum([
        'paused',
        'stop-button',
        'cancelled',
        'reopened',
        'complete',
        'abandoned',
        'round-limit',
        'token-limit',
        'time-limit',
        'no-progress',
        'runtime-error',
        'user-reported',
        'foreign-block',
      ]),
      by: z.enum(['person', 'agent', 'system']),
      reason: z.string(),
      at: z.number(),
      /** Only a person may resume. */
      locked: z.boolean(),
      /** The code of a block that the host or another plugin made. */
      code: z.string().optional(),
    })
    .readonly(),
)

const limits = z.lazy(() =>
  z
    .object({
      /** The person's `--rounds`; `none` overrules the settings and the agent. */
      rounds: z.union([count, z.literal('none')]).nullable(),
      agentRounds: count.nullable(),
      tokens: count.nullable(),
      ms: count.nullable(),
      check: z.string().nullable(),
    })
    .readonly(),
)

const usage = z.lazy(() =>
  z
    .object({
      tokens: count,
      cacheReads: count,
      /** Requests whose provider reported no usage. */
      unreported: count,
      /** Time spent running or waiting. Every deadline is measured on this clock, which never goes back. */
      ms: count,
    })
    .readonly(),
)

const run = z.lazy(() =>
  z
    .object({
      id: z.string(),
      /** The subagent's session. A continued subagent has several runs. */
      child: z.string(),
      /** The subagent that started it, or null for the goal's own agent. */
      parent: z.string().nullable(),
      /** The top-level tool call that started it. */
      callId: z.string().nullable(),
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

const moment = z.lazy(() =>
  z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('round'), at: z.number(), round: count }),
      z.object({ kind: z.literal('wait'), at: z.number(), wait: waitKind }),
      z.object({ kind: z.enum(['start', 'edit', 'resume']), at: z.number() }),
    ])
    .readonly(),
)

const summary = z.lazy(() =>
  z.object({
    id: z.string(),
    /** The id of the host's goal, on a host that has goals. */
    hostId: z.string().nullable(),
    objective: z.string(),
    startedAt: z.number(),
    rounds: count,
    limits,
    usage,
    stops: z.array(stop).readonly(),
  }),
)

const goal = z.lazy(() =>
  summary.unwrap().extend({
    /** Null while the goal is running or waiting. */
    stop: stop.nullable(),
    /** Changes whenever the brief does. */
    wording: z.string(),
    steps: count,
    /** The last round was cut short, so the next turn finishes it and uses no round. */
    midRound: z.boolean(),
    stall: z
      .object({ count, work: z.number().nullable(), texts: z.array(z.number()).readonly() })
      .readonly(),
    runs: z.array(run).readonly(),
    lastCheck: z
      .object({
        at: z.number(),
        passed: z.boolean(),
        exitCode: z.number().nullable(),
        output: z.string(),
      })
      .readonly()
      .nullable(),
    lastReply: z.string(),
    timeline: z.array(moment).readonly(),
    /** On a host that only observes: the conversation that the goal follows, and the last event counted. */
    conversation: z
      .object({ scope: z.string(), sequence: z.number(), answered: z.boolean() })
      .readonly()
      .nullable(),
  }),
)

const pastGoal = z.lazy(() =>
  summary
    .unwrap()
    .extend({ outcome: z.enum(['complete', 'abandoned', 'replaced', 'cleared']) })
    .readonly(),
)

const heldCall = z.lazy(() =>
  z
    .object({
      id: z.string(),
      name: z.string(),
      /** The model's arguments, as the JSON text that it wrote. */
      args: z.string(),
      /** `planned`: the turn has not reached it. `held`: it never started. `cut`: it started, and its effects are unknown. */
      state: z.enum(['planned', 'running', 'held', 'cut']),
    })
    .readonly(),
)

const pause = z.lazy(() =>
  z
    .object({
      mode: z.enum(['wait', 'stop', 'force']),
      /** The model has something to go on with. */
      unfinished: z.boolean(),
      /** The person wrote or edited the goal since, so held calls may no longer be wanted. */
      overtaken: z.boolean(),
    })
    .readonly(),
)

const sessionRecord = z.lazy(() =>
  z.object({
    version: z.literal(RECORD_VERSION),
    goal: goal.nullable(),
    history: z.array(pastGoal).readonly(),
    pause: pause.nullable(),
    held: z.array(heldCall).readonly(),
    /** A person's messages that wait in the host's inbox during a pause, in the host's own form. */
    queued: z.array(z.unknown()).readonly(),
    /** An earlier record could not be read and was kept under this name. */
    setAside: z
      .object({ problem: z.enum(['corrupt', 'newer']), name: z.string() })
      .readonly()
      .nullable(),
  }),
)

export type Stop = z.infer<typeof stop>
export type Limits = z.infer<typeof limits>
export type Usage = z.infer<typeof usage>
export type Run = z.infer<typeof run>
export type WaitKind = z.infer<typeof waitKind>
export type Moment = z.infer<typeof moment>
export type Goal = z.infer<typeof goal>
export type PastGoal = z.infer<typeof pastGoal>
export type HeldCall = z.infer<typeof heldCall>
export type Pause = z.infer<typeof pause>
export type SessionRecord = z.infer<typeof sessionRecord>

export const EMPTY_RECORD: SessionRecord = {
  version: RECORD_VERSION,
  goal: null,
  history: [],
  pause: null,
  held: [],
  queued: [],
  setAside: null,
}

export function isEmpty(record: SessionRecord): boolean {
  return (
    !record.goal &&
    !record.pause &&
    !record.setAside &&
    record.history.length + record.held.length + record.queued.length === 0
  )
}

export interface Loaded {
  readonly record: SessionRecord
  /** The stored value is unreadable: keep it under this name before anything is written in its place. */
  readonly keepAs: string | null
}

const versioned = z.lazy(() => z.object({ version: z.int() }))

/** Reads a stored value (undefined when there is none). It never throws. */
export function readRecord(stored: unknown, keepAs: string): Loaded {
  if (stored === undefined) return { record: EMPTY_RECORD, keepAs: null }
  const parsed = sessionRecord.safeParse(stored)
  if (parsed.success) return { record: parsed.data, keepAs: null }
  const problem =
    (versioned.safeParse(stored).data?.version ?? 0) > RECORD_VERSION ? 'newer' : 'corrupt'
  return { record: { ...EMPTY_RECORD, setAside: { problem, name: keepAs } }, keepAs }
}
