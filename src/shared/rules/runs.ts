/** Subagent runs: which are going, whose output has been read, and which may make a request. */
import { cutTurn, type Draft } from './draft.ts'
import type { Goal, Run } from '../model/record.ts'
import { activeGoal, openGoal, type State } from '../model/state.ts'
import { clipMiddle, oneLine } from '../model/text.ts'
import { spentBudget } from './limits.ts'
import { gotNews, setOwned } from './waits.ts'

const MAX_OUTPUT = 32_000
/** Once this much unread output is stored, further outputs are cut as short as read ones. */
const MAX_UNREAD_OUTPUT = 512_000
const SHORT_OUTPUT = 1_000
const READ_RUNS_KEPT = 32
const PROBE = 100

export const blockingRuns = (goal: Goal): Run[] =>
  goal.runs.filter((run) => run.state !== 'read' && run.state !== 'lost')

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

export function runStarted(
  d: Draft,
  started: Pick<Run, 'id' | 'child' | 'parent' | 'callId' | 'label'>,
): void {
  const { live, saved } = d
  const { child, parent } = started
  const free =
    parent === null
      ? (live.turn?.answering ?? true)
      : live.children.some((other) => other.id === parent && other.free)
  live.children = [
    ...live.children.filter((other) => other.id !== child),
    { id: child, free: free && saved.pause !== null },
  ]
  setOwned(
    d,
    child,
    parent === null
      ? activeGoal(d) !== null || live.turn?.kind === 'round'
      : live.owned.includes(parent),
  )

  const goal = openGoal(d)
  if (!goal) return
  const underGoal =
    parent === null
      ? live.turn?.kind !== 'round' || (live.turn.goalId ?? goal.id) === goal.id
      : goal.runs.some((run) => run.child === parent)
  if (!underGoal) return
  const label =
    oneLine(started.label, 80) || (goal.runs.findLast((run) => run.child === child)?.label ?? '')
  goal.runs = [
    ...goal.runs,
    { ...started, label, state: 'running', reader: null, outcome: '', output: '' },
  ]
}

export function runEnded(
  d: Draft,
  { id, child, outcome, output }: Pick<Run, 'id' | 'child' | 'outcome' | 'output'>,
): void {
  const { goal } = d.saved
  d.live.children = d.live.children.filter((other) => other.id !== child)
  const stored = goal?.runs.reduce((sum, run) => sum + run.output.length, 0) ?? 0
  updateRuns(
    goal,
    (run) => run.id === id,
    () => ({
      state: 'unread',
      outcome,
      output: clipMiddle(output.trim(), stored > MAX_UNREAD_OUTPUT ? SHORT_OUTPUT : MAX_OUTPUT),
    }),
  )
  undeliver(goal, (run) => run.reader === child)
}

/** These outputs reached a context that no request will hold any more. */
export function undeliver(goal: Goal | null, picks: (run: Run) => boolean): void {
  updateRuns(
    goal,
    (run) => run.state === 'delivered' && picks(run),
    () => ({ state: 'unread', reader: null }),
  )
}

export function loseRuns(goal: Goal | null, picks: (run: Run) => boolean): void {
  updateRuns(
    goal,
    (run) => run.state === 'running' && picks(run),
    () => ({ state: 'lost', outcome: 'lost' }),
  )
}

/** A subagent was interrupted in a way that the host will never settle, or has since been set going again. */
export function childStranded(
  d: Draft,
  { child, stranded }: { child: string; stranded: boolean },
): void {
  const { goal } = d.saved
  d.live.children = [
    ...d.live.children.filter((other) => other.id !== child),
    ...(stranded ? [] : [{ id: child, free: false }]),
  ]
  if (stranded) {
    loseRuns(goal, (run) => run.child === child)
    undeliver(goal, (run) => run.reader === child)
    gotNews(d)
  } else {
    const last = goal?.runs.findLast((run) => run.child === child)
    updateRuns(
      goal,
      (run) => run === last && run.outcome === 'lost',
      () => ({ state: 'running', outcome: '' }),
    )
  }
}

/** The host's notice of a subagent's end has entered the context of `reader` (null: the goal's agent). */
export function noticeSeen(
  d: Draft,
  { reader, child, text }: { reader: string | null; child: string; text: string },
): void {
  const { goal } = d.saved
  const run = goal?.runs.find(
    (other) => other.child === child && other.state === 'unread' && holdsOutput(text, other),
  )
  updateRuns(
    goal,
    (other) => other === run,
    () => ({ state: 'delivered', reader }),
  )
}

/** Both ends must be there, as text or inside JSON: the host cuts the middle out of a long result. */
export function holdsOutput(text: string, { output }: Run): boolean {
  return [output.slice(0, PROBE), output.slice(-PROBE)]
    .map((probe) => probe.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, ''))
    .every((probe) => text.includes(probe) || text.includes(JSON.stringify(probe).slice(1, -1)))
}

/** Tools whose result can be the output of a run that an earlier call started. */
const COLLECTORS = ['job_output', 'run_code']

/** A tool result has entered the context of `reader`. Only output that is really in it counts: a program may drop what it got. */
export function toolResultSeen(
  d: Draft,
  result: { reader: string | null; callId: string; name: string; text: string },
): void {
  const { reader, callId, name, text } = result
  const meant = (run: Run): boolean =>
    (reader === null && text.includes(run.id)) ||
    (run.parent === reader &&
      (run.callId === callId || (run.output !== '' && COLLECTORS.includes(name))))
  updateRuns(
    d.saved.goal,
    (run) => run.state === 'unread' && meant(run) && holdsOutput(text, run),
    () => ({ state: 'delivered', reader }),
  )
}

/** `reader` has answered a request, which held everything delivered to it. */
export function requestAnswered(d: Draft, { reader }: { reader: string | null }): void {
  updateRuns(
    d.saved.goal,
    (run) => run.state === 'delivered' && run.reader === reader,
    (run) => ({
      state: 'read',
      output: clipMiddle(run.output, SHORT_OUTPUT),
    }),
  )
}

function overBudget(state: State, child: string): boolean {
  const goal = openGoal(state)
  return (
    goal !== null &&
    (spentBudget(goal) !== null ||
      goal.stop?.cause === 'token-limit' ||
      goal.stop?.cause === 'time-limit') &&
    state.live.owned.includes(child) &&
    goal.runs.some((run) => run.child === child && run.state === 'running')
  )
}

export function childMayRequest(state: State, child: string): boolean {
  const held =
    state.saved.pause !== null &&
    !state.live.children.some((other) => other.id === child && other.free)
  return !held && !overBudget(state, child)
}

/** A subagent has to wait before its next request. `foreground`: the agent's turn cannot go on without it. */
export function childParked(
  d: Draft,
  { child, foreground }: { child: string; foreground: boolean },
): void {
  const { turn } = d.live
  if (!turn || !foreground) return
  if (overBudget(d, child)) cutTurn(d)
  else turn.parked = true
}
