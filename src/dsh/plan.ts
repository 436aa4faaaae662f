/** Plan mode, in which a goal starts no rounds. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { service } from './compat.ts'
import type { Keeper } from './keeper.ts'
import type { Keepers } from './keepers.ts'

interface PlanMode {
  get(agent: Agent): { active: boolean; pending?: boolean }
}

interface Presets {
  serviceFor(agent: Agent, name: 'planMode'): PlanMode | undefined
}

/** `/plan` during a turn logs no `plan/mode` until the next step, which may never come. */
const MAY_CHANGE_IT = ['plan/mode', 'command/done', 'agent-preset/selected']

export function followPlanMode(ctx: Context, keepers: Keepers): void {
  const read = (keeper: Keeper): void =>
    keeper.attempt(() => {
      const { agent } = keeper
      const planMode =
        service<Presets>(ctx, 'agentPresets')?.serviceFor(agent, 'planMode') ??
        service<PlanMode>(ctx, 'planMode')
      const mode = planMode?.get(agent)
      const on = mode?.pending ?? mode?.active ?? false
      if (on !== keeper.state.live.plan) keeper.send('planChanged', { on })
    }, undefined)

  keepers.onOpen(read)
  // Reading it folds the whole log, so it is not read after every turn.
  ctx.on('session/event', (session, { type }) => {
    if (type !== 'turn/end' && !MAY_CHANGE_IT.includes(type)) return
    const keeper = keepers.get(session.id)
    if (keeper && (type !== 'turn/end' || keeper.state.live.plan))
      queueMicrotask(() => read(keeper))
  })
}
