/** The tool call in which a subagent or job starts. The host's events name neither it nor a subagent's parent. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { AsyncLocalStorage } from 'node:async_hooks'

export interface Starter {
  readonly agent: Agent
  readonly tool: string
  readonly args: unknown
  readonly callId: string
  /** The top-level call, which in code mode is the program. */
  readonly rootCallId: string
  /** It has not returned yet, so what it started is in the foreground. */
  open: boolean
  /** Runs as it returns. */
  onReturn?: () => void
}

/** Gives the call from which the running code descends, if any. */
export type CurrentStarter = () => Starter | undefined

export function followStarters(ctx: Context): CurrentStarter {
  const current = new AsyncLocalStorage<Starter>()
  ctx.on('tools/execute', async ({ agent, name, arguments: args, callId, rootCallId }, next) => {
    if (!agent) return next()
    const starter: Starter = { agent, tool: name, args, callId, rootCallId, open: true }
    try {
      return await current.run(starter, next)
    } finally {
      starter.open = false
      starter.onReturn?.()
    }
  })
  return () => current.getStore()
}
