/** The `goal` tool as the model sees it. Every request pays for these bytes. */
import { z } from 'zod'
import { GOAL_TOOL } from '../data/names.ts'
import { MAX_MINUTES, MAX_ROUNDS, MAX_TOKENS } from '../data/settings.ts'
import type { ToolCall } from '../model/events.ts'

const ACTIONS = ['get', 'set', 'pause', 'resume', 'complete', 'abandon', 'wait', 'ack'] as const

export const TOOL_SCHEMA = {
  name: GOAL_TOOL,
  description:
    'The goal that this session pursues in automatic rounds. ' +
    'set(objective): start or replace it, only if the user asks for long-running work. ' +
    'Give max_goal_rounds, max_tokens or max_minutes only if the user named that limit; never guess one. ' +
    'resume: go on with a stopped goal. get: its state. ' +
    'The goal brief explains the other actions.',
  parameters: {
    type: 'object',
    properties: {
      action: { type: 'string', enum: ACTIONS },
      objective: { type: 'string' },
      reason: { type: 'string' },
      max_goal_rounds: { type: 'integer' },
      max_tokens: { type: 'integer' },
      max_minutes: { type: 'number' },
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
    max_tokens: z.int().positive().max(MAX_TOKENS).optional(),
    max_minutes: z.number().positive().max(MAX_MINUTES).optional(),
    seconds: z
      .number()
      .positive()
      .max(MAX_MINUTES * 60)
      .optional(),
    run_id: z.string().trim().optional(),
  }),
)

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
