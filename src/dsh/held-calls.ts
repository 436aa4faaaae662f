/** Running the calls that a pause held, inside the resumed turn. */
import type { Context } from '@deepseek-ai/cordis'
import { rerunResult } from '../shared/prompts.ts'
import { executeCall } from './compat.ts'
import type { Keeper } from './keeper.ts'
import { textOf } from './messages.ts'

/** One at a time, in order. The host logs no call for these, so each result goes in as a message of ours. */
export async function runHeldCalls(ctx: Context, keeper: Keeper, signal: AbortSignal): Promise<void> {
  const { agent } = keeper
  const { session } = agent
  // The context refuses to give these once the plugin has unloaded, which may be during a call.
  const { tools, sessions } = ctx
  try {
    for (let call; !signal.aborted && (call = keeper.sendDurably('nextHeldCall'));) {
      const result = await executeCall(tools, agent, call, signal)
      const aborted = result.isError && signal.aborted
      if (!aborted) {
        const messages = [keeper.message(rerunResult(call), result.content), ...result.additionalContexts ?? []]
        for (const message of messages) session.append('user/message', message, { surfaceOp: 'append' })
      }
      keeper.send('callEnded', { id: call.id, text: textOf(result.content), aborted })
      await sessions.flush(session)
    }
  } catch (error) {
    keeper.command({ verb: 'pause', mode: 'force' })
    keeper.fail(error)
  }
}
