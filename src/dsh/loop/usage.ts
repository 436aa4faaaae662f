/** Requests that the top-level log does not show: those of subagents, and compaction. */
import type { Context } from '@deepseek-ai/cordis'
import type { StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm'
import { isSubagent, type SessionControllers } from '../session/controllers.ts'
import { tokensOf } from '../messages.ts'

async function* metered(
  stream: AsyncIterable<StreamChunk>,
  charge: (usage: TokenUsage | undefined) => void,
): AsyncIterable<StreamChunk> {
  let usage: TokenUsage | undefined
  try {
    for await (const chunk of stream) {
      if (chunk.type === 'usage') usage = chunk.usage
      yield chunk
    }
  } finally {
    charge(usage)
  }
}

export function watchUsage(ctx: Context, controllers: SessionControllers): void {
  ctx.on('session/event', (session, event) => {
    if (event.type !== 'assistant/message' || !isSubagent(session)) return
    const controller = controllers.above(session)
    controller?.attempt(() => {
      controller.send('chargeTokens', { child: session.id, tokens: tokensOf(event.data.usage) })
      if (!event.data.interrupted) controller.send('requestAnswered', { reader: session.id })
    }, undefined)
  })

  ctx.on('llm/stream', ({ purpose, sessionId }, next) => {
    const session =
      purpose === 'compaction' && sessionId ? ctx.agents.get(sessionId)?.session : undefined
    const controller = controllers.above(session)
    if (!session || !controller) return next()
    const child = isSubagent(session) ? session.id : null
    return metered(next(), (usage) =>
      controller.attempt(
        () => controller.send('chargeTokens', { child, tokens: tokensOf(usage) }),
        undefined,
      ),
    )
  })
}
