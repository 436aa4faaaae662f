/** Whose output has been read. An output is matched to its run by the id of what carries it, never by its text. */
import type { EventOf } from '../model/events.ts'
import type { Goal, Run } from '../model/goal.ts'
import { clipMiddle } from '../model/text.ts'
import type { Draft } from './draft.ts'

const MAX_OUTPUT = 32_000
/** Once this much output is stored, further outputs are cut as short as read ones. */
const MAX_UNREAD_OUTPUT = 512_000
const SHORT_OUTPUT = 1_000
const READ_RUNS_KEPT = 32
const CARRIERS_KEPT = 4
const PROBE = 100

export function updateRuns(
  goal: Goal | null,
  picks: (run: Run) => boolean,
  change: (run: Run) => Partial<Run>,
): void {
  if (!goal?.runs.some(picks)) return
  const runs = goal.runs.map((run) => (picks(run) ? { ...run, ...change(run) } : run))
  const dropped = new Set(runs.filter((run) => run.state === 'read').slice(0, -READ_RUNS_KEPT))
  goal.runs = runs.filter((run) => !dropped.has(run))
}

export function storedOutput(goal: Goal, output: string): string {
  const stored = goal.runs.reduce((sum, run) => sum + run.output.length, 0)
  return clipMiddle(output.trim(), stored > MAX_UNREAD_OUTPUT ? SHORT_OUTPUT : MAX_OUTPUT)
}

/** The result of the call `callId` will carry these runs' outputs. */
export function carryIn(goal: Goal | null, callId: string, picks: (run: Run) => boolean): void {
  updateRuns(
    goal,
    (run) => run.state === 'unread' && picks(run),
    ({ carriers }) => ({ carriers: [...carriers, callId].slice(-CARRIERS_KEPT) }),
  )
}

/** These outputs reached a context that no request will hold any more. */
export function undeliver(goal: Goal | null, picks: (run: Run) => boolean): void {
  updateRuns(
    goal,
    (run) => run.state === 'delivered' && picks(run),
    () => ({ state: 'unread', reader: null }),
  )
}

function deliver(
  { saved: { goal } }: Draft,
  reader: string | null,
  carrier: string,
  arrived: (run: Run) => boolean,
): void {
  const picks = (run: Run): boolean =>
    run.state === 'unread' && run.carriers.includes(carrier) && arrived(run)
  updateRuns(goal, picks, () => ({ state: 'delivered', reader }))
}

export function messageLogged(d: Draft, { reader, id }: EventOf<'messageLogged'>): void {
  deliver(d, reader, id, () => true)
}

/** Both ends must be there, as text or inside JSON: the host cuts the middle out of a long result. */
function holdsOutput(text: string, { output }: Run): boolean {
  return [output.slice(0, PROBE), output.slice(-PROBE)]
    .map((probe) => probe.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, ''))
    .every((probe) => text.includes(probe) || text.includes(JSON.stringify(probe).slice(1, -1)))
}

/** A code-mode `program` may drop what it got, so its result must show the output. A workflow reads its agents' outputs itself. */
export function resultLogged(
  d: Draft,
  reader: string | null,
  { callId, text, program }: { callId: string; text: string; program: boolean },
): void {
  deliver(
    d,
    reader,
    callId,
    (run) => (run.kind === 'workflow-agent' && !program) || holdsOutput(text, run),
  )
}

export function jobOutputFetched(
  d: Draft,
  { callId, startedBy }: EventOf<'jobOutputFetched'>,
): void {
  if (d.live.work.jobs.some((job) => job.callId === startedBy)) return
  carryIn(d.saved.goal, callId, (run) => run.callId === startedBy)
}

/** `reader` has answered a request, which held everything delivered to it. */
export function requestAnswered(d: Draft, reader: string | null): void {
  updateRuns(
    d.saved.goal,
    (run) => run.state === 'delivered' && run.reader === reader,
    (run) => ({
      state: 'read',
      output: clipMiddle(run.output, SHORT_OUTPUT),
    }),
  )
}
