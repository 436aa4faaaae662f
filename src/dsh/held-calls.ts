/** Running the calls that a pause held, inside the resumed turn. */
import type { Context } from '@deepseek-ai/cordis'
import { rerunResult } from '../shared/prompts.ts'
import type { Call } from '../shared/state.ts'
import { messageOf } from '../shared/text.ts'
import { executeCall } from './compat.ts'
import type { Keeper } from './keeper.ts'
import { textOf } from './messages.ts'

/** A call that cannot be marked on disk does not start: after a crash it would run again. */
function nextCall(keeper: Keeper): Call | null {
  try {
    return keeper.sendDurably('nextHeldCall')
  } catch (error) {
    keeper.send('heldCallsFailed', { reason: keeper.world().texts.saveFailed(messageOf(error)) })
    return null
  }
}

/** One at a time, in order. The host logs no call for these, so each result goes in as a message of ours. */
export async function runHeldCalls(
  ctx: Context,
  keeper: Keeper,
  signal: AbortSignal,
): Promise<void> {
  const { agent } = keeper
  const { session } = agent
  // The context refuses to give these once the plugin has unloaded, which may be during a call.
  const { tools, sessions } = ctx
  try {
    for (let call; !signal.aborted && (call = nextCall(keeper));) {
      const result = await executeCall(tools, agent, call, signal)
      const aborted = result.isError && signal.aborted
      if (!aborted) {
        const messages = [
          keeper.message(rerunResult(call), result.content),
          ...(result.additionalContexts ?? []),
        ]
        for (const message of messages)
          session.append('user/message', message, { surfaceOp: 'append' })
      }
      keeper.send('callEnded', { id: call.id, text: textOf(result.content), aborted })
      await sessions.flush(session)
    }
  } catch (error) {
    keeper.send('heldCallsFailed', { reason: keeper.world().texts.ownFault(messageOf(error)) })
    keeper.fail(error)
  }
}
