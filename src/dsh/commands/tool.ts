/** The `goal` tool, in place of the host's three. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JsonValue, ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { usageLine } from '../../shared/wording/status.ts'
import { TOOL_SCHEMA } from '../../shared/input/tool.ts'
import { runCheck } from '../verifiers/check.ts'
import { onUntyped } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'

const NATIVE_TOOLS = ['get_goal', 'create_goal', 'update_goal']
const NATIVE_SECTION = { name: 'tool:goal', order: 114, text: '' }

/** `usage` is for the page's completion card. */
type Result = { text: string; usage?: string }

async function callGoal(
  ctx: Context,
  controller: SessionController,
  args: unknown,
  exec: ToolRunContext,
): Promise<Result> {
  let answer = controller.send('toolCalled', { args })
  while (answer.kind === 'check')
    answer = controller.send('toolCalled', {
      args,
      check: await runCheck(ctx, controller, answer.command, exec.signal),
    })
  if (answer.kind === 'refused') throw new Error(answer.text)
  const {
    saved: { goal },
    live,
  } = controller.state
  if (live.turn?.stage === 'ending') exec.concludeTurn()
  return goal?.stop
    ? { text: answer.text, usage: usageLine(goal, controller.world()) }
    : { text: answer.text }
}

function goalTool(ctx: Context, controller: SessionController): ToolDefinition {
  return {
    ...TOOL_SCHEMA,
    output: {
      schema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
      render: (_args, value) => [{ type: 'text', text: (value as Result).text }],
      presentationMeta: (_args, value): JsonValue => ({ usage: (value as Result).usage ?? null }),
    },
    execute: (args, exec) => callGoal(ctx, controller, args, exec),
  }
}

const hasHadGoal = ({ state: { saved } }: SessionController): boolean =>
  saved.goal !== null || saved.history.length > 0

/**
 * Presets mount the host's tools themselves, so each agent is fitted on its own. Only a top-level one gets ours, and in a
 * preset without goal tools only from its first goal on, which it could not end otherwise.
 */
function fit(
  ctx: Context,
  agent: Agent,
  controller: SessionController | undefined,
): (() => void)[] {
  const deny = NATIVE_TOOLS.filter((name) => ctx.tools.get(name, agent))
  const tools = agent.ctx.get('tools')
  if (!tools) return []
  const hidden =
    deny.length > 0
      ? [tools.restrict({ deny }), agent.ctx.get('systemPrompt')?.section(NATIVE_SECTION)]
      : []
  const ours =
    controller && (deny.length > 0 || hasHadGoal(controller))
      ? tools.register(goalTool(ctx, controller))
      : undefined
  return [...hidden, ours].filter((dispose) => dispose !== undefined)
}

/** Install before the loop's hooks, so that the tool is there before a first round starts. */
export function provideTool(ctx: Context, controllers: SessionControllers): void {
  const fitted = new Map<Agent, (() => void)[]>()
  const unfit = (agent: Agent): void => {
    for (const dispose of fitted.get(agent) ?? []) dispose()
    fitted.delete(agent)
  }
  const refit = (agent: Agent | undefined): void => {
    if (!agent) return
    try {
      unfit(agent)
      fitted.set(agent, fit(ctx, agent, controllers.get(agent.id)))
    } catch (error) {
      warn(`session ${agent.id} keeps the host's goal tools: ${String(error)}`)
    }
  }
  ctx.on('agent/created', ({ agent }) => refit(agent))
  ctx.on('agent/disposed', ({ agent }) => unfit(agent))
  onUntyped(ctx, 'agent-preset/selected', (id: Agent['id']) => refit(ctx.agents.get(id)))
  controllers.onOpen((controller) => {
    const stop = controller.onChange(() => {
      if (!hasHadGoal(controller)) return
      stop()
      if (fitted.get(controller.agent)?.length === 0) refit(controller.agent)
    })
  })
  ctx.effect(() => () => [...fitted.keys()].forEach(unfit))
  ctx.agents.list().forEach(refit)
}
