/** The host's own goal: writing our decisions to it, and hearing of other people's. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { GoalService, GoalView } from '@deepseek-ai/dsh-goal'
import { isDeepStrictEqual } from 'node:util'
import { mirrorOf, type HostGoal, type Mirror } from '../../shared/rules/host.ts'
import { activeGoal } from '../../shared/model/state.ts'
import type { SessionController } from './controller.ts'

/** How the host spells "no round limit". */
const NO_CAP = Number.MAX_SAFE_INTEGER

export function readHostGoal(view: GoalView | undefined): HostGoal | null {
  if (!view) return null
  const { id, objective, phase, updatedAt } = view
  return {
    id,
    objective,
    phase,
    updatedAt,
    armed: view.activation === 'armed',
    block: view.blockedReason ?? null,
    rounds: view.roundsStarted,
    maxRounds: view.maxGoalRounds === NO_CAP ? null : view.maxGoalRounds,
  }
}

function writePhase(
  goals: GoalService,
  agent: Agent,
  from: GoalView,
  { phase, armed, block }: Mirror,
): GoalView {
  if (phase === 'complete') return goals.complete(agent, from)
  let goal = from
  const there = goal.phase === phase && goal.blockedReason?.code === block?.code
  // The host pauses and blocks only an active goal, and resumes none that has used its rounds.
  if (there ? armed && goal.activation !== 'armed' : goal.phase !== 'active') {
    if (goal.roundsStarted >= goal.maxGoalRounds)
      goal = goals.edit(agent, goal, { maxGoalRounds: NO_CAP })
    goal = goals.resume(agent, goal)
  }
  if (phase === 'active') return armed ? goal : (goals.disarm(agent) ?? goal)
  if (there) return goal
  return block ? goals.block(agent, goal, block) : goals.pause(agent, goal)
}

/** Gives the id of the host's goal. */
function writeGoal(goals: GoalService, agent: Agent, wanted: Mirror | null): string | null {
  let goal = goals.get(agent)
  if (goal && goal.id !== wanted?.id && (!wanted || goal.phase !== 'complete'))
    goals.clear(agent, goal)
  if (!wanted) return null
  const { objective } = wanted
  const maxGoalRounds = wanted.maxRounds ?? NO_CAP
  if (!goal || goal.id !== wanted.id) goal = goals.create(agent, { objective, maxGoalRounds })
  if (goal.phase === 'complete') return goal.id
  goal = writePhase(goals, agent, goal, wanted)
  if (
    goal.phase !== 'complete' &&
    (goal.objective !== objective || goal.maxGoalRounds !== maxGoalRounds)
  )
    goals.edit(agent, goal, { objective, maxGoalRounds })
  return goal.id
}

export function mirrorGoal(ctx: Context, controller: SessionController): void {
  const { agent } = controller
  /** Reading the host's goal copies the whole log, so it is read only when this changes. */
  let written: Mirror | null | undefined = controller.state.saved.goal ? undefined : null
  let writing = false

  controller.onChange(() => {
    const {
      saved: { goal },
      live,
    } = controller.state
    const mirror = goal && mirrorOf(goal, controller.world().settings)
    const wanted = mirror && live.closed ? { ...mirror, armed: false } : mirror
    if (isDeepStrictEqual(wanted, written) || ctx.get('agents')?.get(agent.id) !== agent) return
    const goals = ctx.get('goals')
    if (!goals) return
    written = wanted
    writing = true
    try {
      const hostId = writeGoal(goals, agent, wanted)
      if (hostId !== null && hostId !== wanted?.id) controller.send('goalLinked', { hostId })
    } finally {
      writing = false
    }
  })

  const hear = (view: GoalView | undefined): void => {
    written = undefined
    controller.send('hostGoalChanged', { host: readHostGoal(view) })
  }
  controller.onClose(
    agent.ctx.on('goal/changed', ({ change }) => {
      if (!writing) controller.attempt(() => hear(change.goal), undefined)
    }),
  )
  // Disarming raises no event, so it is looked for as a turn starts.
  controller.onClose(
    agent.ctx.on('agent/status', ({ status }) =>
      controller.attempt(() => {
        const view =
          status === 'running' &&
          written?.armed &&
          activeGoal(controller.state)?.hostId === written.id
            ? ctx.get('goals')?.get(agent)
            : undefined
        if (view?.activation === 'disarmed') hear(view)
      }, undefined),
    ),
  )
}
