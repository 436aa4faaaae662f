/** Running the calls that a pause held, inside the resumed turn. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { CallResult } from '../../shared/model/events.ts'
import type { Call } from '../../shared/model/hold.ts'
import { messageOf } from '../../shared/model/text.ts'
import { executeCall } from '../compat/calls.ts'
import { textOf } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'

/** A call that cannot be marked on disk does not start: after a crash it would run again. */
function nextCall(controller: SessionController): Call | null {
  try {
    return controller.sendDurably({ type: 'nextHeldCall' })
  } catch (error) {
    controller.send({ type: 'heldCallsFailed', fault: 'not-saved', reason: messageOf(error) })
    return null
  }
}

/** To the host a command that exits with an error is a good call. To the person it has failed. */
function outcomeOf(result: ToolExecutionResult, signal: AbortSignal): CallResult['outcome'] {
  if (result.isError) return signal.aborted ? 'aborted' : 'failed'
  return (result.value as { exitCode?: number | null } | null)?.exitCode ? 'failed' : 'ok'
}

/** One at a time, in order. The host logs no call for these, so each result goes in as a message of ours. */
export async function runHeldCalls(
  ctx: Context,
  controller: SessionController,
  signal: AbortSignal,
): Promise<void> {
  const { agent } = controller
  const { session } = agent
  // The context refuses to give these once the plugin has unloaded, which may be during a call.
  const { tools, sessions } = ctx
  try {
    for (let call; !signal.aborted && (call = nextCall(controller));) {
      const result = await executeCall(tools, agent, call, signal)
      const outcome = controller.send({
        type: 'callEnded',
        id: call.id,
        text: textOf(result.content),
        outcome: outcomeOf(result, signal),
      })
      const messages = outcome
        ? [
            controller.message({ kind: 'rerun', call, outcome }, result.content),
            ...(result.additionalContexts ?? []),
          ]
        : []
      for (const message of messages)
        session.append('user/message', message, { surfaceOp: 'append' })
      await sessions.flush(session)
    }
  } catch (error) {
    controller.send({ type: 'heldCallsFailed', fault: 'plugin', reason: messageOf(error) })
    controller.fail(error)
  }
}
