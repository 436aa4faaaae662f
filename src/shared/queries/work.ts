/** Questions about subagents and jobs: which stand in the goal's way, and which may go on. */
import type { Named } from '../model/answers.ts'
import type { Arrival } from '../model/events.ts'
import type { Goal, Run } from '../model/goal.ts'
import type { Settings } from '../model/settings.ts'
import type { Job, State } from '../model/state.ts'
import { exhaustedBudget } from './budgets.ts'
import { activeGoal, openGoal } from './goal.ts'
import { pausedTask, pauseOf } from './holds.ts'

export const blockingRuns = (goal: Goal): Run[] =>
  goal.runs.filter((run) => run.state !== 'read' && run.state !== 'lost')

/** The goal's running subagents and workflows. */
export function runningSubagents({ saved: { goal }, live }: State): Named[] {
  if (!goal) return []
  const runs = goal.runs.filter((run) => run.state === 'running')
  // A subagent that the host runs as a job is one a moment before it is a run, and a moment after.
  const listed = (job: Job): boolean =>
    job.kind === 'subagent' && runs.some((run) => run.callId === job.callId)
  const jobs = live.work.jobs.filter(
    (job) => job.kind !== 'command' && job.owner === goal.id && !job.cancelled && !listed(job),
  )
  return [...runs, ...jobs]
}

/** The session's background commands. */
export const runningCommands = ({ live }: State): Job[] =>
  live.work.jobs.filter((job) => job.kind === 'command')

export function hasBackgroundWork(state: State): boolean {
  const { work, dialog } = state.live
  return (
    runningSubagents(state).length > 0 ||
    work.jobs.length + dialog.unanswered > 0 ||
    work.children.some((child) => !child.cancelled)
  )
}

/** Whether a subagent may make its next request, must wait, or is to be ended. */
export function childVerdict(
  state: State,
  settings: Settings,
  id: string,
): 'go' | 'hold' | 'cancel' {
  const child = state.live.work.children.find((other) => other.id === id)
  const { goal } = state.saved
  if (!child) return pausedTask(state) ? 'hold' : 'go'
  if (child.cancelled) return 'cancel'
  if (pauseOf(state, child.task)) return 'hold'
  if (child.owner === null) return 'go'
  // The agent may complete a stopped goal in a chat turn, and its reviewer then works for that turn.
  const goesOn = activeGoal(state) !== null || (child.reviewer && state.live.verifying === 'review')
  return goal && goesOn && !exhaustedBudget(goal, settings) ? 'go' : 'hold'
}

/** The reminders that the host is to delete, since their goal has ended unfinished. */
export function orphanedReminders(state: State): string[] {
  if (state.live.session !== 'open') return []
  const current = openGoal(state)?.id
  return state.saved.reminders.flatMap(({ id, goal }) => (goal === current ? [] : [id]))
}

/** Whether this reminder, or the end of this subagent or job, may start a turn. */
export function mayWake(state: State, id: string): boolean {
  const isIt = (other: { id: string }): boolean => other.id === id
  const entry = state.live.work.wakes.find(isIt) ?? state.saved.reminders.find(isIt)
  return !entry || entry.goal === activeGoal(state)?.id
}

/** Whether a message is worth a request of its own. */
export function isNews(state: State, arrival: Arrival): boolean {
  if (arrival.kind === 'result') return mayWake(state, arrival.from)
  if (arrival.kind === 'reminder') {
    // A paused or blocked goal must cost nothing, whoever set the reminder.
    if (openGoal(state) !== activeGoal(state)) return false
    return arrival.ids.length === 0 || arrival.ids.some((id) => mayWake(state, id))
  }
  if (arrival.kind !== 'report') return arrival.kind !== 'wake'
  // A subagent's report and the end that follows it are one result for the goal.
  const aboutToEnd = state.live.work.children.some(
    (child) => child.id === arrival.from && child.reported && child.owner !== null,
  )
  return mayWake(state, arrival.from) && !aboutToEnd
}
