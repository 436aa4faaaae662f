/** The host's own goal: writing our decisions to it, and hearing of other people's. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { GoalService, GoalView } from '@deepseek-ai/dsh-goal'
import { isDeepStrictEqual } from 'node:util'
import type { HostGoal, HostGoalFields } from '../../shared/model/events.ts'
import type { PastGoal } from '../../shared/model/goal.ts'
import { activeGoal } from '../../shared/queries/goal.ts'
import { hostFieldsOf } from '../../shared/queries/host-goal.ts'
import { hostBlockOf } from '../../shared/wording/status.ts'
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
  { phase, armed, block }: HostGoalFields,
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
function writeGoal(
  goals: GoalService,
  agent: Agent,
  wanted: HostGoalFields | null,
  before: PastGoal | undefined,
): string | null {
  let goal = goals.get(agent)
  // The next goal may have started before the host heard that this one is complete.
  const completed = before?.outcome === 'complete' && before.hostId === goal?.id
  if (goal && wanted && completed && goal.phase !== 'complete') goal = goals.complete(agent, goal)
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

export function syncHostGoal(ctx: Context, controller: SessionController): void {
  const { agent } = controller
  /** Reading the host's goal copies the whole log, so it is read only when this changes. */
  let written: HostGoalFields | null | undefined = controller.state.saved.goal ? undefined : null
  let writing = false
  /** What `written` was made from. Most events change none of it. */
  let sources: readonly unknown[] = []

  controller.align('goal', () => {
    const {
      saved: { goal, history },
      live,
    } = controller.state
    const { status, objective, options, hostId } = goal ?? {}
    const now = [status, objective, options, hostId, controller.settings, live.session, written]
    if (live.session === 'elsewhere' || now.every((part, index) => part === sources[index])) return
    const fields = goal && { ...hostFieldsOf(goal, controller.settings), block: hostBlockOf(goal) }
    const wanted = fields && controller.closed ? { ...fields, armed: false } : fields
    if (isDeepStrictEqual(wanted, written)) return void (sources = now)
    if (ctx.get('agents')?.get(agent.id) !== agent) return
    const goals = ctx.get('goals')
    if (!goals) return
    written = wanted
    writing = true
    try {
      const id = writeGoal(goals, agent, wanted, history.at(-1))
      if (id !== null && id !== hostId) controller.send({ type: 'goalLinked', hostId: id })
    } finally {
      writing = false
    }
  })

  const hear = (view: GoalView | undefined): void => {
    written = undefined
    controller.send({ type: 'hostGoalChanged', host: readHostGoal(view) })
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
