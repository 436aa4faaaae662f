/** The `goal` tool as the model sees it. Every request pays for these bytes. */
import { z } from 'zod'
import { GOAL_TOOL } from '../data/names.ts'
import { MAX_MINUTES, MAX_ROUNDS } from '../data/settings.ts'

const ACTIONS = ['get', 'set', 'pause', 'resume', 'complete', 'abandon', 'wait', 'ack'] as const

export const TOOL_SCHEMA = {
  name: GOAL_TOOL,
  description:
    'The goal this session pursues in automatic rounds. ' +
    'get: state and blocking runs. ' +
    'set(objective, max_goal_rounds?): start or replace, only if the user asks for long-running work. ' +
    'pause(reason): you need the user; say what is missing. ' +
    'resume(max_goal_rounds?). ' +
    'complete(reason): outcome and evidence. ' +
    'abandon(reason): impossible. ' +
    'wait(seconds?, reason?): sleep until a job or subagent ends. ' +
    'ack(run_id): read a finished run. ' +
    'In a round pause, complete and abandon end the turn: reason is your closing message.',
  parameters: {
    type: 'object',
    properties: {
      action: { type: 'string', enum: ACTIONS },
      objective: { type: 'string' },
      reason: { type: 'string' },
      max_goal_rounds: { type: 'integer' },
      seconds: { type: 'number' },
      run_id: { type: 'string' },
    },
    required: ['action'],
  },
}

const toolCall = z.lazy(() =>
  z.object({
    action: z.string().trim().toLowerCase().pipe(z.enum(ACTIONS)),
    objective: z.string().trim().optional(),
    reason: z.string().trim().optional(),
    max_goal_rounds: z.int().positive().max(MAX_ROUNDS).optional(),
    seconds: z
      .number()
      .positive()
      .max(MAX_MINUTES * 60)
      .optional(),
    run_id: z.string().trim().optional(),
  }),
)

export type ToolCall = z.infer<typeof toolCall>

const omitted = (value: unknown): boolean =>
  value === null || value === 0 || (typeof value === 'string' && value.trim() === '')

/** Models fill unused parameters with empty strings, zeros and nulls, so those count as omitted. */
export function readToolCall(args: unknown): ToolCall | { readonly problem: string } {
  const given = Object.entries(z.record(z.string(), z.unknown()).safeParse(args).data ?? {}).filter(
    ([, value]) => !omitted(value),
  )
  const parsed = toolCall.safeParse(Object.fromEntries(given))
  return (
    parsed.data ?? {
      problem: parsed.error.issues
        .map((issue) => `${issue.path.join('.')}: ${issue.message}`)
        .join('; '),
    }
  )
}
