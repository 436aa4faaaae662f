/** Record format 1, which 0.1.0 wrote. Only what changed its shape is named here; format 2's schema checks the rest. */
import { z } from 'zod'
import { FRESH_GUARD } from '../guard/memory.ts'

const amount = z.lazy(() => z.number().nullable())

const PAUSES: Readonly<Record<string, string>> = {
  paused: 'asked',
  'stop-button': 'stop-button',
  cancelled: 'cancelled',
  reopened: 'reopened',
}

const stop = z.lazy(() =>
  z
    .looseObject({ cause: z.string(), by: z.string(), locked: z.boolean() })
    .transform(({ cause, by, locked, ...rest }) => {
      const ended = cause === 'complete' || cause === 'abandoned'
      const kind = ended ? cause : cause in PAUSES ? 'paused' : 'blocked'
      return {
        ...rest,
        kind,
        cause: PAUSES[cause] ?? cause,
        by: by === 'system' ? 'host' : by,
        turn: null,
        ...(locked && by !== 'person' ? { personOnly: true } : {}),
      }
    }),
)

const summary = z.lazy(() =>
  z.looseObject({
    limits: z.object({
      rounds: z.unknown(),
      agentRounds: amount,
      tokens: amount,
      ms: amount,
      check: z.string().nullable(),
    }),
    usage: z.looseObject({}),
    stops: z.array(stop),
  }),
)

function summaryOf({ limits, usage, ...rest }: z.output<typeof summary>): object {
  const persons = (person: unknown): object => ({ person, agent: null, settings: null })
  const options = {
    limits: {
      rounds: { ...persons(limits.rounds), agent: limits.agentRounds },
      tokens: persons(limits.tokens),
      time: persons(limits.ms),
      cost: persons(null),
    },
    check: limits.check === null ? null : { command: limits.check, folder: null },
    protect: null,
    review: false,
    unattended: false,
  }
  const added = {
    timeline: [],
    closingMessage: '',
    lastCheck: null,
    lastReview: null,
    changedFiles: null,
  }
  return { ...added, ...rest, options, usage: { ...usage, cost: 0, unpriced: 0 } }
}

const goal = z.lazy(() =>
  summary.unwrap().extend({
    stop: stop.nullable(),
    wording: z.string(),
    runs: z.array(z.looseObject({ callId: z.string().nullable() })),
    timeline: z.array(z.looseObject({})),
  }),
)

function goalOf(old: z.output<typeof goal>, hold: object): object {
  return {
    ...summaryOf(old),
    status: old.stop ?? { kind: 'active' },
    hold,
    revision: 0,
    // The brief has new rules, so the model gets it again.
    briefId: `${old.wording}x`,
    guard: FRESH_GUARD,
    restarts: 0,
    warnedOfTodos: false,
    failedReviews: 0,
    runs: old.runs.map((run) => ({
      ...run,
      kind: 'subagent',
      carriers: run.callId ? [run.callId] : [],
    })),
    timeline: old.timeline.map((moment) => ({ ...moment, turn: null, detail: '' })),
  }
}

const record = z.lazy(() =>
  z.object({
    goal: goal.nullable(),
    history: z.array(summary),
    pause: z
      .object({ mode: z.string(), unfinished: z.boolean(), overtaken: z.boolean() })
      .nullable(),
    held: z.array(z.unknown()),
    queued: z.array(z.unknown()),
    setAside: z.unknown(),
  }),
)

export function fromFormat1(stored: unknown): unknown {
  const old = record.safeParse(stored).data
  if (!old) return undefined
  const { pause, held: calls } = old
  const none = { kind: 'none' }
  const unpaused = calls.length > 0 ? { kind: 'replaying', calls } : none
  const hold = pause
    ? { ...pause, kind: 'paused', calls, left: pause.unfinished ? 'work' : 'nothing' }
    : unpaused
  // Format 1 had one pause. It was the goal's if a person had paused the goal, or had just resumed it.
  const stopped = old.goal?.stop
  const goalsHold = stopped === null || (stopped?.kind === 'paused' && stopped.by === 'person')
  return {
    version: 2,
    goal: old.goal && goalOf(old.goal, goalsHold ? hold : none),
    queue: [],
    history: old.history.map(summaryOf),
    hold: goalsHold ? none : hold,
    callFates: [],
    reminders: [],
    pausedMessages: old.queued,
    alerts: [],
    lostRecord: old.setAside,
  }
}
