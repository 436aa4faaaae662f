/** Plan mode, in which a goal starts no rounds. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { service } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'

interface PlanMode {
  get(agent: Agent): { active: boolean; pending?: boolean }
}

interface Presets {
  serviceFor(agent: Agent, name: 'planMode'): PlanMode | undefined
}

/** `/plan` during a turn logs no `plan/mode` until the next step, which may never come. */
const MAY_CHANGE_IT = ['plan/mode', 'command/done', 'agent-preset/selected']

export function followPlanMode(ctx: Context, controllers: SessionControllers): void {
  const read = (controller: SessionController): void =>
    controller.attempt(() => {
      const { agent } = controller
      const planMode =
        service<Presets>(ctx, 'agentPresets')?.serviceFor(agent, 'planMode') ??
        service<PlanMode>(ctx, 'planMode')
      const mode = planMode?.get(agent)
      const on = mode?.pending ?? mode?.active ?? false
      if (on !== controller.state.live.dialog.plan) controller.send({ type: 'planChanged', on })
    }, undefined)

  controllers.onOpen(read)
  // Reading it folds the whole log, so it is not read after every turn.
  ctx.on('session/event', (session, { type }) => {
    if (type !== 'turn/end' && !MAY_CHANGE_IT.includes(type)) return
    const controller = controllers.get(session.id)
    if (controller && (type !== 'turn/end' || controller.state.live.dialog.plan))
      queueMicrotask(() => read(controller))
  })
}
