/** Running a tool call outside the loop. After 0.2.1-rc.2 the host takes calls in batches. */
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CallId, UserMessage } from '@deepseek-ai/dsh-llm'
import type { ToolExecutionResult, ToolRuntime } from '@deepseek-ai/dsh-tools'
import type { Call } from '../../shared/model/hold.ts'

interface BatchResult {
  readonly results: readonly { result: ToolExecutionResult }[]
  readonly additionalContexts: UserMessage[]
}

interface BatchTools {
  execute(batch: { calls: object[]; agent: Agent; signal: AbortSignal }): Promise<BatchResult>
}

/** A batch that fails after the call has finished still carries its result, and a finished call must not run again. */
function committedPart(error: unknown): BatchResult {
  const partial = (error as { partial?: BatchResult } | null | undefined)?.partial
  if (!partial?.results.length) throw error
  return partial
}

/** As the host's loop does, text that is not JSON is passed on for the tool to refuse. */
function parseArguments(args: string): unknown {
  try {
    return JSON.parse(args || '{}')
  } catch {
    return args
  }
}

/** Runs one call outside the loop, through the host's guards and approvals. */
export async function executeCall(
  tools: ToolRuntime,
  agent: Agent,
  { id, name, args }: Call,
  signal: AbortSignal,
): Promise<ToolExecutionResult> {
  if (!('setExecutor' in tools))
    return tools.execute({
      callId: id as CallId,
      name,
      arguments: parseArguments(args),
      agent,
      signal,
    })
  const batch = { calls: [{ type: 'tool-call', id, name, arguments: args }], agent, signal }
  const {
    results: [first],
    additionalContexts,
  } = await (tools as unknown as BatchTools).execute(batch).catch(committedPart)
  if (!first) throw new Error(`the host gave no result for the held call ${id}`)
  return { ...first.result, additionalContexts }
}
