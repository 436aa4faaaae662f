/** The `goal` tool, in place of the host's three. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JsonValue, ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { readToolCall, TOOL_SCHEMA } from '../../shared/input/tool.ts'
import { allGoals, stopOf } from '../../shared/queries/goal.ts'
import { usageLine } from '../../shared/wording/meters.ts'
import { en } from '../../shared/wording/texts/index.ts'
import { acceptedText, refusedText } from '../../shared/wording/tool-results.ts'
import { onUntyped } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { inquire } from '../verifiers/inquire.ts'
import { withBaseline } from '../verifiers/protect.ts'
import { openTodos } from '../verifiers/todos.ts'
import { warn } from '../warn.ts'
import { defaultsOf, surroundingsOf } from './obey.ts'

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
  const call = readToolCall(args)
  const action = 'action' in call ? call.action : undefined
  const startedAt = controller.state.saved.goal?.startedAt ?? 0
  const todos = action === 'complete' ? openTodos(controller.agent.session, startedAt) : []
  const defaults = action === 'set' ? defaultsOf(controller).get() : {}
  if (!defaults)
    throw new Error(controller.world().texts.defaultsUnreadable(defaultsOf(controller).path))
  const event = { type: 'toolCalled', call, callId: exec.rootCallId, todos } as const
  const around = surroundingsOf(ctx, controller, defaults)
  const surroundings = defaults.protect ? await withBaseline(controller, event, around) : around
  if ('problem' in surroundings)
    throw new Error(`${en.cannotProtect(surroundings, true)} Tell the user so.`)
  let answer = controller.send({ ...event, surroundings })
  while (answer.kind === 'verify') {
    const finding = await inquire(ctx, controller, answer, exec.signal)
    answer = controller.send({ type: 'inquiryEnded', claim: answer.claim, finding })
  }
  const situation = { ...controller.state, ...controller.world() }
  if (answer.kind === 'refused') throw new Error(refusedText(situation, answer.result))
  const {
    saved: { goal },
    live,
  } = situation
  const text = acceptedText(situation, answer.result)
  if (live.turn?.stage === 'ending') exec.concludeTurn()
  return goal && stopOf(goal) ? { text, usage: usageLine(goal, situation) } : { text }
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

const hasHadGoal = ({ state }: SessionController): boolean => allGoals(state).length > 0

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
    let had = false
    controller.align('tool', () => {
      if (had || !hasHadGoal(controller)) return
      had = true
      if (fitted.get(controller.agent)?.length === 0) refit(controller.agent)
    })
  })
  ctx.effect(() => () => [...fitted.keys()].forEach(unfit))
  ctx.agents.list().forEach(refit)
}
