/** Metering every request as it streams: the agent's, its subagents', compaction, and those that fail. */
import type { Context } from '@deepseek-ai/cordis'
import type { StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm'
import type { TokenCount } from '../../shared/model/events.ts'
import { isBadReply } from '../../shared/rules/outage.ts'
import type { SessionController } from '../session/controller.ts'
import { isSubagent, type SessionControllers } from '../session/controllers.ts'
import { failureOf } from './retries.ts'

/** The decider hears that a reply is still coming at most this often. */
const HEARD_MS = 1_000

function tokensOf(usage: TokenUsage): TokenCount {
  return {
    input: usage.inputTokens,
    output: usage.outputTokens,
    cacheReads: usage.cacheReadTokens ?? 0,
    cacheWrites: usage.cacheWriteTokens ?? 0,
  }
}

async function* metered(
  stream: AsyncIterable<StreamChunk>,
  controller: SessionController,
  child: string | null,
  { model, purpose }: { model: string; purpose?: string },
): AsyncIterable<StreamChunk> {
  let tokens: TokenCount | null = null
  /** The provider has worked on it, so it costs something even if it reports no usage. */
  let answered = false
  let heardAt = Date.now()
  try {
    for await (const chunk of stream) {
      if (chunk.type === 'usage') tokens = tokensOf(chunk.usage)
      const failure =
        chunk.type === 'finish' && chunk.reason.kind === 'error' ? chunk.reason.failure : null
      answered ||= failure ? isBadReply(failure) : chunk.type !== 'finish'
      if (failure && child === null && purpose === 'compaction')
        controller.tell({ type: 'compactionFailed', failure: failureOf(failure) })

      if (child === null && Date.now() - heardAt > HEARD_MS) {
        heardAt = Date.now()
        controller.tell({ type: 'replyStreaming' })
      }
      yield chunk
    }
  } finally {
    if (answered) controller.tell({ type: 'tokensUsed', child, model, tokens })
  }
}

export function watchUsage(ctx: Context, controllers: SessionControllers): void {
  ctx.on('llm/stream', ({ purpose, sessionId, model }, next) => {
    // A session gets its title with or without a goal.
    const session =
      sessionId && purpose !== 'session-title' ? ctx.agents.get(sessionId)?.session : undefined
    const controller = controllers.above(session)
    return session && controller
      ? metered(next(), controller, isSubagent(session) ? session.id : null, { model, purpose })
      : next()
  })
}
