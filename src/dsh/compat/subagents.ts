/** Starting a subagent whose result comes back to the caller, and not to its parent's inbox. */
import type { Context } from '@deepseek-ai/cordis'
import type { SubagentRun, SubagentStartRequest } from '@deepseek-ai/dsh-subagent'

/** The host's own provider of fresh subagents, which see nothing of their parent's conversation. */
const FRESH = 'spawn'

type Started = Pick<SubagentRun, 'result' | 'dispose'>

interface Activations {
  startActivation?(spec: object): Promise<Started>
}

/** 0.2 takes the folder to work in. On rc.8 a session never leaves the one where it began. */
export function startSubagent(
  ctx: Context,
  { label, signal, ...request }: SubagentStartRequest,
  cwd: string,
): Promise<Started> {
  const subagents = ctx.get('subagents')
  if (!subagents) throw new Error('this DSH profile has no subagents')
  const spec = { provider: FRESH, label, signal, delivery: 'caller', request: { ...request, cwd } }
  return (
    (subagents as Activations).startActivation?.(spec) ??
    subagents.start(FRESH, { ...request, label, signal })
  )
}
