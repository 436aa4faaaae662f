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

function parse(args: string): z.infer<typeof described> | undefined {
  try {
    return described.safeParse(JSON.parse(args)).data
  } catch {
    // The model's arguments need not be JSON; they are then shown as they are.
    return undefined
  }
}

/** What a call is for, in a line: the model's own description, and what it acts on or asks. */
export function purposeOf({ args }: Pick<Call, 'args'>, length = 160): string {
  const given = parse(args)
  const subject =
    given?.command ??
    given?.file_path ??
    given?.questions?.map(({ question }) => question).join(' ')
  return oneLine([given?.description, subject].filter(Boolean).join(' — ') || args, length)
}

/** The model's description of a call, and in full its command, its questions, or else each of its arguments. */
export function partsOf(args: string): { purpose: string; text: string } {
  const given = parse(args)
  if (!given) return { purpose: '', text: args }
  const { description = '', ...rest } = given
  const listed = Object.entries(rest).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  )
  const lines = rest.questions?.map(({ question }) => question) ?? listed
  return { purpose: oneLine(description, 200), text: rest.command ?? lines.join('\n') }
}

export function callList(calls: readonly Call[]): string {
  const more = calls.length > CALLS_SHOWN ? [`- … +${calls.length - CALLS_SHOWN}`] : []
  return [
    ...calls.slice(0, CALLS_SHOWN).map((call) => `- ${call.name}: ${purposeOf(call)}`),
    ...more,
  ].join('\n')
}
