/** Keeping step with the host's own goal, which others can change behind our back. */
import { NO_SURROUNDINGS, type EventOf, type HostGoal } from '../model/events.ts'
import { BLOCKS, type Goal, type GoalSummary } from '../model/goal.ts'
import { activeGoal, stopOf } from '../queries/goal.ts'
import { blockCodeOf, hostFieldsOf, phaseOf } from '../queries/host-goal.ts'
import type { Draft } from './draft.ts'
import { dropHold } from './holds.ts'
import { continueGoal, removeGoal, rewordGoal, startGoal, stopGoal } from './lifecycle.ts'
import { changeOptions, newOptions, withAgentLimits } from './options.ts'
import { pauseTask, resumeTask } from './pausing.ts'

function takePhase(d: Draft, goal: Goal, { phase, block }: HostGoal): void {
  const known = BLOCKS.find((cause) => cause === block?.code)
  const reason = block?.message
  dropHold(d, 'goal')
  if (phase === 'active') {
    if (stopOf(goal)) continueGoal(d, goal)
  } else if (phase === 'paused') stopGoal(d, goal, { kind: 'paused', cause: 'asked', by: 'person' })
  else if (phase === 'complete') stopGoal(d, goal, { kind: 'complete', by: 'host' })
  else if (block?.code === 'abandoned') stopGoal(d, goal, { kind: 'abandoned', by: 'host', reason })
  else
    stopGoal(d, goal, {
      kind: 'blocked',
      cause: known ?? 'foreign-block',
      code: known ? undefined : block?.code,
      by: 'host',
      reason,
    })
}

/** Takes on a goal that we hold no record of. `known` is what a fork's parent, or our own history, has of it. */
function adopt(d: Draft, host: HostGoal, known: GoalSummary | undefined): void {
  const { alerts } = d.saved
  const options =
    known?.options ??
    withAgentLimits(newOptions(d, {}, NO_SURROUNDINGS), { rounds: host.maxRounds })
  const rounds = Math.max(host.rounds, known?.rounds ?? 0)
  const { goal } = startGoal(
    d,
    host.objective,
    options,
    known ? { rounds, usage: known.usage, inheritedBaseline: known.inheritedBaseline } : { rounds },
  )
  goal.hostId = host.id
  const stop = known?.stops.findLast((past) => phaseOf(past) === host.phase)
  if (stop && host.phase !== 'active') stopGoal(d, goal, stop)
  else takePhase(d, goal, host)
  // Don't alert for a stop that happened before we knew of the goal.
  d.saved.alerts = alerts
}

/** The host's log wins, unless our record is newer than anything in it: then a crash lost the host's last write. */
export function reconcile(d: Draft, host: HostGoal | null, known: readonly GoalSummary[]): void {
  const { goal } = d.saved
  if (goal && goal.hostId === null && goal.startedAt >= (host?.updatedAt ?? 0)) return
  if (!host) removeGoal(d, 'cleared')
  else if (goal?.hostId !== host.id)
    adopt(
      d,
      host,
      known.findLast((past) => past.hostId === host.id),
    )
  else {
    if (goal.objective !== host.objective) rewordGoal(d, goal, host.objective)
    goal.rounds = Math.max(goal.rounds, host.rounds)
    const agree =
      phaseOf(goal.status) === host.phase && blockCodeOf(goal.status) === host.block?.code
    if (!agree && (stopOf(goal)?.at ?? -1) < host.updatedAt) takePhase(d, goal, host)
  }
}

/** The host has made its goal for ours. */
export function goalLinked({ saved: { goal } }: Draft, { hostId }: EventOf<'goalLinked'>): void {
  if (goal) goal.hostId = hostId
}

/** The native bar or another plugin changed the host's goal. What our rules refuse is written back. */
export function hostGoalChanged(d: Draft, { host }: EventOf<'hostGoalChanged'>): void {
  const { goal, history } = d.saved
  if (d.live.session === 'elsewhere') return
  if (!host || goal?.hostId !== host.id) return reconcile(d, host, history)
  const ours = hostFieldsOf(goal, d.settings)
  if (host.objective !== ours.objective) rewordGoal(d, goal, host.objective)
  if (host.maxRounds !== ours.maxRounds)
    changeOptions(d, goal, { rounds: host.maxRounds }, NO_SURROUNDINGS)
  if (host.phase === ours.phase && host.armed === ours.armed) return
  if (host.phase === 'paused') pauseTask(d)
  else if (host.phase !== 'active') takePhase(d, goal, host)
  else if (host.armed) resumeTask(d, true)
  else if (activeGoal(d)) stopGoal(d, goal, { kind: 'paused', cause: 'asked', by: 'host' })
}
