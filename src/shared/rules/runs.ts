/** Subagents and jobs as they start and end. */
import type { EventOf } from '../model/events.ts'
import type { Goal, Run } from '../model/goal.ts'
import type { Child, Lineage } from '../model/state.ts'
import { oneLine } from '../model/text.ts'
import { turnPause } from '../queries/holds.ts'
import { mayWake } from '../queries/work.ts'
import { cutTurn, type Draft } from './draft.ts'
import { inheritLineage, noteWhomItWakes } from './ownership.ts'
import { gotNews } from './pace.ts'
import { noteResult } from './progress.ts'
import { requestAnswered, storedOutput, undeliver, updateRuns } from './reading.ts'

const LABEL_LENGTH = 80
const RUNNING = { state: 'running', reader: null, outcome: '', output: '' } as const

/** A subagent's latest piece of work. */
const lastRunOf = (goal: Goal | null, child: string): Run | undefined =>
  goal?.runs.findLast((run) => run.child === child && run.kind !== 'message')

function changeChild({ live: { work } }: Draft, id: string, change: Partial<Child>): void {
  work.children = work.children.map((child) => (child.id === id ? { ...child, ...change } : child))
}

function addChild(
  { live: { work }, now }: Draft,
  run: Run,
  lineage: Lineage,
  reviewer = false,
): Child {
  const child = {
    id: run.child,
    run,
    reviewer,
    reported: false,
    requesting: false,
    startedAt: now,
    ...lineage,
  }
  work.children = [...work.children.filter(({ id }) => id !== child.id), child]
  return child
}

export function runStarted(
  d: Draft,
  { id, child, parent, callId, rootCallId, role, label }: EventOf<'runStarted'>,
): void {
  const { goal } = d.saved
  const earlier = lastRunOf(goal, child)
  const lineage = inheritLineage(d, parent, callId)
  const run: Run = {
    id,
    child,
    parent,
    callId,
    kind: role === 'workflow-agent' ? role : 'subagent',
    carriers: rootCallId === null ? [] : [rootCallId],
    label: oneLine(label, LABEL_LENGTH) || (earlier?.label ?? ''),
    ...RUNNING,
  }
  const started = addChild(d, run, lineage, role === 'reviewer')
  noteWhomItWakes(d, started)
  if (goal && lineage.owner === goal.id && !started.reviewer) goal.runs = [...goal.runs, run]
}

export function runEnded(d: Draft, { id, child, outcome, output }: EventOf<'runEnded'>): void {
  const { work } = d.live
  const { goal } = d.saved
  const ended = work.children.find((other) => other.id === child)
  work.children = work.children.filter((other) => other !== ended)
  if (!goal) return
  // Nobody is owed the output of a run that was cancelled with its goal.
  const state = ended?.cancelled ? 'read' : 'unread'
  const stored = storedOutput(goal, output)
  updateRuns(
    goal,
    (run) => run.id === id,
    () => ({ state, outcome, output: stored }),
  )
  undeliver(goal, (run) => run.reader === child)
  if (ended?.owner === goal.id && !ended.reviewer)
    noteResult(goal, { kind: 'subagent', id: child, text: output, ms: d.now - ended.startedAt })
}

export function childRequesting(d: Draft, { child }: EventOf<'childRequesting'>): void {
  changeChild(d, child, { requesting: true })
}

export function childReplied(d: Draft, { child: id, hasCalls }: EventOf<'childReplied'>): void {
  const { children } = d.live.work
  requestAnswered(d, id)
  changeChild(d, id, { requesting: false })
  if (!children.some((child) => child.id === id && child.reported)) return
  // It goes on after its message, so the message is a result of its own.
  if (hasCalls || children.some((child) => child.run.parent === id)) {
    changeChild(d, id, { reported: false })
    if (
      mayWake(d, id) &&
      d.saved.goal?.runs.some(
        (run) => run.child === id && run.kind === 'message' && run.state !== 'read',
      )
    )
      gotNews(d)
  }
}

export function childMessageSent(
  d: Draft,
  { child, to, messageId, text }: EventOf<'childMessageSent'>,
): void {
  const { goal } = d.saved
  const run = lastRunOf(goal, child)
  const known = goal?.runs.some((other) => other.carriers.includes(messageId))
  if (!goal || !run || run.parent !== to || known) return
  if (text === null)
    return updateRuns(
      goal,
      (other) => other === run,
      ({ carriers }) => ({ carriers: [...carriers, messageId] }),
    )
  const output = storedOutput(goal, text)
  goal.runs = [
    ...goal.runs,
    {
      ...run,
      id: messageId,
      kind: 'message',
      callId: null,
      carriers: [messageId],
      state: 'unread',
      reader: null,
      outcome: 'message',
      output,
    },
  ]
  if (run.parent === null) changeChild(d, child, { reported: true })
}

export function loseRuns(goal: Goal | null, picks: (run: Run) => boolean): void {
  updateRuns(
    goal,
    (run) => run.state === 'running' && picks(run),
    () => ({ state: 'lost', outcome: 'lost' }),
  )
}

/** Follows a subagent that is going although we did not see it start. */
export function followChild(d: Draft, id: string): void {
  const { goal } = d.saved
  const known = lastRunOf(goal, id)
  const run: Run = known ?? {
    id,
    kind: 'subagent',
    child: id,
    parent: null,
    callId: null,
    carriers: [],
    label: '',
    ...RUNNING,
  }
  const owner = goal && known ? goal.id : null
  const task = owner || goal?.hold.kind === 'paused' ? 'goal' : 'chat'
  addChild(d, run, { owner, task, turn: null, cancelled: false })
}

/** A subagent was interrupted in a way that the host will never settle, or has since been set going again. */
export function childStranded(d: Draft, { child, stranded }: EventOf<'childStranded'>): void {
  const { goal } = d.saved
  const { work } = d.live
  work.children = work.children.filter((other) => other.id !== child)
  if (stranded) {
    loseRuns(goal, (run) => run.child === child)
    undeliver(goal, (run) => run.reader === child)
    if (mayWake(d, child)) gotNews(d)
  } else {
    const last = lastRunOf(goal, child)
    updateRuns(
      goal,
      (run) => run === last && run.outcome === 'lost',
      () => ({ state: 'running', outcome: '' }),
    )
    followChild(d, child)
  }
}

/** A subagent has to wait before its next request. A turn that waits on it is paused with it, or else ended. */
export function childParked(d: Draft, { foreground }: EventOf<'childParked'>): void {
  const { turn } = d.live
  if (!turn || !foreground) return
  if (turnPause(d)) turn.parked = true
  else cutTurn(d)
}

/** The agent's background jobs that are still running. */
export function jobsChanged(d: Draft, { jobs, failed = [] }: EventOf<'jobsChanged'>): void {
  const { work } = d.live
  const { goal } = d.saved
  const before = work.jobs
  const now = jobs.map(
    (job) =>
      before.find((known) => known.id === job.id) ?? {
        ...job,
        startedAt: d.now,
        ...inheritLineage(d, null, job.callId),
      },
  )
  work.jobs = now
  for (const job of now) if (!before.includes(job)) noteWhomItWakes(d, job)
  for (const job of before.filter((known) => !now.includes(known) && mayWake(d, known.id))) {
    gotNews(d)
    if (!goal || job.owner !== goal.id || job.kind === 'subagent') continue
    const { id, label: text } = job
    const kind = job.kind === 'command' ? 'job' : 'subagent'
    noteResult(goal, { kind, id, text, ms: d.now - job.startedAt, failed: failed.includes(id) })
  }
}
