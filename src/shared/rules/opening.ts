/** Opening, archiving and closing a session. Nothing starts by itself, unless its goal is unattended. */
import { MAX_RESTARTS } from '../data/limits.ts'
import type { EventOf, Opening } from '../model/events.ts'
import type { Goal, GoalSummary } from '../model/goal.ts'
import { newTurn } from '../model/state.ts'
import { activeGoal, openGoal } from '../queries/goal.ts'
import { heldCalls, holdOf, personPaused, TASKS } from '../queries/holds.ts'
import { tellModel, type Draft } from './draft.ts'
import { changePause, closeCalls, setCalls, setFate, setHold } from './holds.ts'
import { reconcile } from './host-goal.ts'
import { stopGoal } from './lifecycle.ts'
import { undeliver } from './reading.ts'
import { followChild, loseRuns } from './runs.ts'

/** Brings the holds up to date with the log. One that was running its calls when the host went down is a pause again. */
function recoverHolds(d: Draft, { finished = [], overtaken = [] }: Opening): void {
  for (const task of TASKS) {
    const done = heldCalls(d, task).filter((call) => finished.includes(call.id))
    for (const call of done)
      if (d.saved.callFates.some((fate) => fate.id === call.id)) setFate(d, call, 'ran')
    if (done.length > 0)
      setCalls(
        d,
        task,
        heldCalls(d, task).filter((call) => !done.includes(call)),
      )
  }
  closeCalls(d)
  for (const task of TASKS) {
    const calls = heldCalls(d, task)
    const { kind } = holdOf(d, task)
    if (kind === 'replaying' || (kind === 'none' && task === 'goal' && personPaused(d))) {
      setHold(d, task, {
        kind: 'paused',
        calls,
        mode: 'wait',
        left: calls.length > 0 ? 'work' : 'nothing',
        overtaken: false,
      })
    }
    if (calls.some((call) => overtaken.includes(call.id))) changePause(d, task, { overtaken: true })
  }
}

function recoverRuns(d: Draft, goal: Goal, { alive = [], unanswered = [] }: Opening): void {
  loseRuns(goal, (run) => !alive.includes(run.child))
  undeliver(
    goal,
    (run) => run.reader !== null || !run.carriers.some((id) => unanswered.includes(id)),
  )
  d.live.work.wakes = [...new Set(goal.runs.map((run) => run.child))].map((id) => ({
    id,
    goal: goal.id,
  }))
}

/** A goal that was running goes on only if it is unattended, and has not been restarting in vain. */
function recoverRunningGoal(
  d: Draft,
  goal: Goal,
  { because = 'reopened', tookOver = false, cut = [] }: Opening,
): void {
  if (goal.hold.kind !== 'none') stopGoal(d, goal, { kind: 'paused', cause: 'asked', by: 'person' })
  else if (!tookOver || !goal.options.unattended)
    stopGoal(d, goal, { kind: 'paused', cause: because, by: 'host' })
  else if (++goal.restarts >= MAX_RESTARTS)
    stopGoal(d, goal, { kind: 'blocked', cause: 'no-progress', by: 'host', fault: 'restarts' })
  else tellModel(d, { kind: 'restarted', calls: cut })
}

/** Our record and the host's log are written apart, so a crash as a goal starts can lose the last write of either. */
function matchHostGoal(d: Draft, { host, loggedGoals }: Opening, known: GoalSummary[]): void {
  const { goal, history } = d.saved
  if (host === undefined) return
  if (goal && goal.hostId !== host?.id) {
    const replaced = history.some((past) => past.hostId === host?.id)
    // Without an id, the host's goal is made again.
    if (replaced || (goal.hostId !== null && loggedGoals?.includes(goal.hostId) === false))
      goal.hostId = null
    else if (host?.objective === goal.objective) goal.hostId ??= host.id
    if (replaced) return
  }
  reconcile(d, host, known)
}

export function sessionOpened(d: Draft, opening: EventOf<'sessionOpened'>): void {
  const { saved, live } = d
  const { host, parent, alive = [] } = opening
  live.turnNumber = opening.turnNumber ?? null
  if (opening.elsewhere) {
    live.session = 'elsewhere'
    return
  }
  const known = [
    ...(parent?.history ?? []),
    ...(parent?.goal ? [parent.goal] : []),
    ...saved.history,
  ]
  const unknown = !saved.goal && !known.some((past) => past.hostId === host?.id)
  matchHostGoal(d, opening, known)
  if (unknown && opening.wasOurs && openGoal(d))
    saved.lostRecord ??= { problem: 'missing', name: '' }
  recoverHolds(d, opening)
  const { goal } = saved
  for (const id of alive) followChild(d, id)
  if (opening.busy) {
    const running = activeGoal(d)
    live.turn = {
      ...newTurn(
        running ? { kind: 'round', goal: running.id } : { kind: 'background', goal: null },
      ),
      stage: 'calling',
    }
  }
  if (!goal) return
  recoverRuns(d, goal, opening)
  if (activeGoal(d)) recoverRunningGoal(d, goal, opening)
  // Its limits are unknown, so the agent must not take it up.
  if (unknown && saved.lostRecord && goal.status.kind !== 'active')
    goal.status = { ...goal.status, personOnly: true }
  const goesOn =
    opening.tookOver && goal.status.kind === 'complete' && saved.queue[0]?.options.unattended
  live.upNext = goesOn ? 'queue' : null
}

export function sessionArchived(d: Draft): void {
  const goal = activeGoal(d)
  if (goal) stopGoal(d, goal, { kind: 'paused', cause: 'archived', by: 'host' })
  if (d.live.upNext === 'queue') d.live.upNext = null
}
