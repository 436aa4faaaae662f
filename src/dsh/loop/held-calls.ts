/** Running the calls that a pause held, inside the resumed turn. */
import type { Context } from '@deepseek-ai/cordis'
import { rerunResult } from '../../shared/wording/prompts.ts'
import type { Call } from '../../shared/model/state.ts'
import { messageOf } from '../../shared/model/text.ts'
import { executeCall } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import { textOf } from '../messages.ts'

/** A call that cannot be marked on disk does not start: after a crash it would run again. */
function nextCall(controller: SessionController): Call | null {
  try {
    return controller.sendDurably('nextHeldCall')
  } catch (error) {
    controller.send('heldCallsFailed', {
      reason: controller.world().texts.saveFailed(messageOf(error)),
    })
    return null
  }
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
      const aborted = result.isError && signal.aborted
      if (!aborted) {
        const messages = [
          controller.message(rerunResult(call), result.content),
          ...(result.additionalContexts ?? []),
        ]
        for (const message of messages)
          session.append('user/message', message, { surfaceOp: 'append' })
      }
      controller.send('callEnded', { id: call.id, text: textOf(result.content), aborted })
      await sessions.flush(session)
    }
  } catch (error) {
    controller.send('heldCallsFailed', {
      reason: controller.world().texts.ownFault(messageOf(error)),
    })
    controller.fail(error)
  }
}
