/** Who a subagent or job works for. It follows from what started it, and a goal's end takes its work along. */
import type { LeftWork } from '../model/answers.ts'
import type { Goal, GoalId } from '../model/goal.ts'
import type { Child, Job, Lineage, State } from '../model/state.ts'
import { activeGoal, openGoal } from '../queries/goal.ts'
import { taskOfTurn } from '../queries/holds.ts'
import type { Draft } from './draft.ts'

const WAKES_KEPT = 2_000

export const NOTHING_LEFT: LeftWork = { cancelled: [], jobs: [] }

const lineageOf = ({ owner, task, turn, cancelled }: Lineage): Lineage => ({
  owner,
  task,
  turn,
  cancelled,
})

/** The lineage of work that the subagent `parent` starts, or else the session's own agent by the call `callId`. */
export function inheritLineage(
  state: State,
  parent: string | null,
  callId: string | null,
): Lineage {
  const { turn, turnNumber, work } = state.live
  const starter =
    parent === null
      ? work.jobs.find((job) => callId !== null && job.callId === callId)
      : work.children.find((child) => child.id === parent)
  if (starter) return lineageOf(starter)
  if (turn && callId !== null) {
    return {
      owner: turn.goal,
      task: turn.goal ? 'goal' : taskOfTurn(state),
      turn: turnNumber,
      cancelled: turn.purpose === 'dropped' && turn.goal === null,
    }
  }
  // No call is known to have started it. A running workflow may have, or another plugin.
  const workflow = work.jobs.find((job) => job.kind === 'workflow')
  const owner = activeGoal(state)?.id ?? null
  return workflow
    ? lineageOf(workflow)
    : { owner, task: owner ? 'goal' : 'chat', turn: null, cancelled: false }
}

export function keepWakes(
  { live: { work } }: Draft,
  entries: State['live']['work']['wakes'],
): void {
  work.wakes = [...work.wakes, ...entries].slice(-WAKES_KEPT)
}

/** Keeps, for after it has ended, whom the result of this subagent or job may wake. */
export function noteWhomItWakes(d: Draft, { id, owner, cancelled }: Child | Job): void {
  const { work } = d.live
  work.wakes = work.wakes.filter((entry) => entry.id !== id)
  if (owner !== null || cancelled) keepWakes(d, [{ id, goal: cancelled ? null : owner }])
}

/** Changes the lineage of the running subagents and jobs that `picks` chooses. */
export function reassign(
  d: Draft,
  picks: (item: Child | Job) => boolean,
  change: Partial<Lineage>,
): void {
  const { work } = d.live
  const move = <Item extends Child | Job>(item: Item): Item => {
    if (!picks(item)) return item
    const moved = { ...item, ...change }
    noteWhomItWakes(d, moved)
    return moved
  }
  work.children = work.children.map(move)
  work.jobs = work.jobs.map(move)
}

/** Cancels the subagents among some work. Its commands run on, and wake nobody. */
export function cancelWork(d: Draft, picks: (item: Lineage) => boolean): LeftWork {
  const { children, jobs } = d.live.work
  const chosen = (item: Lineage): boolean => !item.cancelled && picks(item)
  if (!children.some(chosen) && !jobs.some(chosen)) return NOTHING_LEFT
  reassign(d, chosen, { cancelled: true })
  return {
    cancelled: [
      ...children.filter(chosen).map(({ id, run }) => ({ id, label: run.label })),
      ...jobs.filter((job) => chosen(job) && job.kind === 'workflow'),
    ],
    jobs: jobs.filter((job) => chosen(job) && job.kind === 'command'),
  }
}

/** Work whose goal is finished or gone is cancelled, whenever it turns up. */
export function cancelOrphans(d: Draft): LeftWork {
  const current = openGoal(d)?.id
  return cancelWork(d, ({ owner }) => owner !== null && owner !== current)
}

/** The goal takes over the work that the current turn has started. */
export function adoptTurnsWork(d: Draft, goal: Goal): void {
  const { work, turnNumber } = d.live
  const picks = (item: Lineage): boolean =>
    item.owner === null && !item.cancelled && item.turn === turnNumber
  const runs = work.children.filter(picks).map((child) => child.run)
  if (runs.length > 0) goal.runs = [...goal.runs, ...runs]
  reassign(d, picks, { owner: goal.id, task: 'goal' })
}

/** Hands all of one goal's work to its successor, the results that are on their way included. */
export function handOverWork(d: Draft, from: GoalId, to: GoalId): void {
  const { work } = d.live
  const move = <Entry extends { goal: GoalId | null }>(entry: Entry): Entry =>
    entry.goal === from ? { ...entry, goal: to } : entry
  work.wakes = work.wakes.map(move)
  d.saved.reminders = d.saved.reminders.map(move)
  reassign(d, ({ owner }) => owner === from, { owner: to })
}
