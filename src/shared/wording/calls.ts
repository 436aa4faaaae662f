/** Naming a tool call to a person. */
import { z } from 'zod'
import type { Call } from '../model/hold.ts'
import { oneLine } from '../model/text.ts'

const CALLS_SHOWN = 20

const described = z.lazy(() =>
  z.looseObject({
    description: z.string().optional(),
    command: z.string().optional(),
    file_path: z.string().optional(),
    questions: z.array(z.looseObject({ question: z.string() })).optional(),
  }),
)

/** What a call is for: the model's own description, and what it acts on or asks. */
export function purposeOf({ args }: Pick<Call, 'args'>, length = 160): string {
  let given: z.infer<typeof described> | undefined
  try {
    given = described.safeParse(JSON.parse(args)).data
  } catch {
    // The model's arguments need not be JSON; they are then shown as they are.
  }
  const subject =
    given?.command ??
    given?.file_path ??
    given?.questions?.map(({ question }) => question).join(' ')
  return oneLine([given?.description, subject].filter(Boolean).join(' — ') || args, length)
}

export function callList(calls: readonly Call[]): string {
  const more = calls.length > CALLS_SHOWN ? [`- … +${calls.length - CALLS_SHOWN}`] : []
  return [
    ...calls.slice(0, CALLS_SHOWN).map((call) => `- ${call.name}: ${purposeOf(call)}`),
    ...more,
  ].join('\n')
}
