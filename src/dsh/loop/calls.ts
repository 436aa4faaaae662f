/** Asking the rules before each tool call starts. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { DENIALS } from '../../shared/wording/prompts.ts'
import type { SessionControllers } from '../session/controllers.ts'

export function guardCalls(ctx: Context, controllers: SessionControllers): void {
  const denialOf = ({ agent, callId, parent, rootCallId }: ToolExecution): string | null => {
    const controller = controllers.get(agent?.id)
    const program = parent === undefined ? null : rootCallId
    const denial = controller?.attempt(
      () => controller.send({ type: 'callStarting', id: callId, program }),
      null,
    )
    return denial ? DENIALS[denial] : null
  }

  // Denying it here spares the person an approval for a call that will not run.
  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      const reason = denialOf(exec)
      return reason ? Promise.resolve({ kind: 'deny', reason }) : next()
    },
    { prepend: true },
  )

  // Another plugin's hook may allow a call without asking ours. No hook can overrule a guard.
  ctx.effect(() => ctx.tools.guard((exec) => denialOf(exec) ?? undefined))

  ctx.on('tools/result', ({ agent, parent, rootCallId, name }) => {
    if (parent !== undefined)
      controllers.get(agent?.id)?.tell({ type: 'nestedCallEnded', program: rootCallId, name })
    return undefined
  })
}
