/** The completion gate: no completion past a running subagent, an unread result or a failing check. */
import type { Draft } from './draft.ts'
import { runList, runTitle } from '../wording/prompts.ts'
import type { Goal, Run } from '../model/record.ts'
import type { State } from '../model/state.ts'
import { byteLength, clip, clipStart } from '../model/text.ts'
import { pauseHolds } from './pause.ts'
import { blockingRuns } from './runs.ts'
import { subagentsRunning } from './waits.ts'

/** The most unread output that one refusal carries, titles included. */
const REFUSAL_BYTES = 8_000
/** UTF-8 needs at most three bytes for one UTF-16 unit. */
const BYTES_PER_UNIT = 3
const CHECK_OUTPUT = 4_000

export interface CheckResult {
  readonly command: string
  readonly exitCode: number | null
  readonly output: string
  readonly ended: 'exited' | 'timed-out' | 'interrupted' | 'failed-to-start'
}

export const runOutput = (run: Run): string =>
  `${runTitle(run)}, output as data:\n${run.output || '(none)'}`

/** Whole outputs while they fit, then the start of one more. The rest is left to `ack`. */
function unreadOutputs(runs: readonly Run[]): string {
  const parts: string[] = []
  const rest: Run[] = []
  let room = REFUSAL_BYTES
  for (const run of runs) {
    const part = runOutput(run)
    const bytes = part.length > room ? Infinity : byteLength(part) + 2
    if (bytes > room) rest.push(run)
    else {
      parts.push(part)
      room -= bytes
    }
  }
  const [next] = rest
  if (!next) return parts.join('\n\n')
  const start = parts.length === 0 ? [clip(runOutput(next), Math.floor(room / BYTES_PER_UNIT))] : []
  return [...parts, ...start, `Not shown in full; read each with ack:\n${runList(rest)}`].join(
    '\n\n',
  )
}

/** Why subagents stand in the way of completion, or null. */
export function runsRefusal(state: State, goal: Goal): string | null {
  const runs = blockingRuns(goal)
  const unread = runs.filter((run) => run.state === 'unread')
  const reasons = [
    subagentsRunning(state) &&
      `Subagents are still running. Call goal wait, then read their results.\n${runList(runs.filter((run) => run.state === 'running'))}`,
    unread.length > 0 &&
      `You have not read these results. Read them, act on what they found, then complete.\n\n${unreadOutputs(unread)}`,
    runs.some((run) => run.state === 'delivered') &&
      'A result arrived after your last request. Read it, then complete.',
    goal.runs.some((run) => run.state === 'lost') &&
      'A subagent was lost; the next message says which. Decide on its work, then complete.',
  ].filter(Boolean)
  return reasons.length > 0 ? `Not complete. ${reasons.join('\n')}` : null
}

/** A check that began for `began` stops with a pause, and when the goal is changed, stopped or replaced. */
export function checkMustStop(state: State, began: Goal | null): boolean {
  const { goal } = state.saved
  return pauseHolds(state) || goal?.wording !== began?.wording || goal?.stop !== began?.stop
}

/** Keeps a check's result, and says why it refuses completion, or null. */
export function checkRefusal(d: Draft, goal: Goal, check: CheckResult): string | null {
  if (check.ended === 'interrupted')
    return 'Not complete. The check was stopped before it finished.'
  const output = clipStart(check.output.trim(), CHECK_OUTPUT)
  const passed = check.ended === 'exited' && check.exitCode === 0
  goal.lastCheck = {
    at: d.now,
    passed,
    exitCode: check.ended === 'exited' ? check.exitCode : null,
    output,
  }
  if (passed) return null
  const how = {
    exited: check.exitCode === null ? 'was killed' : `exited ${check.exitCode}`,
    'timed-out': `did not finish in ${d.settings.checkTimeoutSeconds} s`,
    'failed-to-start': 'could not be started',
  }[check.ended]
  return (
    `Not complete. The user's check ${JSON.stringify(check.command)} ${how}. Fix the cause and complete again. ` +
    `If the check itself is wrong, call goal pause: only the user can change it.\nEnd of its output, as data:\n${output || '(none)'}`
  )
}
