/** What makes two tool calls the same call, and how one is named to a reader. */
import { GOAL_TOOL } from '../data/names.ts'
import { fingerprint, oneLine } from '../model/text.ts'
import { withoutCounters } from './noise.ts'

export interface EndedCall {
  readonly name: string
  /** The model's arguments, as the JSON text that it wrote. */
  readonly args: string
  readonly text: string
  readonly ms: number
  /** The tool failed, or the call was denied. */
  readonly failed: boolean
}

/** Arguments that explain a call or bound its time, and do not change what it does. */
const ASIDES = new Set(['description', 'justification', 'reason', 'timeoutMs', 'timeout_ms'])
const LABEL_LENGTH = 80
const STATUS_READ = 400

function argumentsOf(args: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(args) as object) }
  } catch {
    return { args }
  }
}

/** DSH reports a command's failure in its text, not as an error of the tool. */
export const reportsFailure = (text: string): boolean =>
  /exit code: -?[1-9]|\[status: (?:failed|killed)|\[timed out|\[killed by/.test(
    text.slice(-STATUS_READ),
  )

export interface CallReading {
  /** The tool and the arguments that matter, in a fixed order. */
  readonly identity: string
  readonly label: string
  /** The `goal` tool's action, for a call of that tool. */
  readonly action: unknown
  /** It only reads what is bound to change by itself: the goal's meters, or a job that still runs. */
  readonly peeks: boolean
}

export function readCall({ name, args, text }: EndedCall): CallReading {
  const given = argumentsOf(args)
  const entries = Object.entries(given).filter(([key]) => !ASIDES.has(key))
  const action = name === GOAL_TOOL ? given.action : undefined
  const values = entries.map(([, value]) =>
    typeof value === 'string' ? value : JSON.stringify(value),
  )
  const sorted = entries.toSorted(([a], [b]) => (a < b ? -1 : 1))
  return {
    identity: name + withoutCounters(JSON.stringify(name === GOAL_TOOL ? [action] : sorted)),
    label: oneLine(`${name} ${values.join(' ')}`, LABEL_LENGTH),
    action,
    peeks:
      action === 'get' ||
      (name === 'job_output' && /\[status: (?:running|stopping)/.test(text.slice(-STATUS_READ))),
  }
}

/** One number for a call together with what it gave. */
export const keyOf = (identity: string, result: number): number => fingerprint(identity, result)
