/** What a headless run prints. */
import type { Command } from '../model/command.ts'
import type { Goal } from '../model/goal.ts'
import { BUDGET_NAMES, isSpent } from '../queries/budgets.ts'
import { activeGoal, stopOf } from '../queries/goal.ts'
import { needsChoice } from '../queries/holds.ts'
import { raiseOffer, usageLine } from './meters.ts'
import type { Answer } from './replies.ts'
import { EXIT, exitCodeOf } from './result.ts'
import {
  changedFilesText,
  headlineOf,
  lines,
  reasonOf,
  titleOf,
  verifiersText,
  type Situation,
} from './status.ts'

/** How to reach the session again. `profile` is null where a headless run cannot reopen one. */
export interface WayBack {
  readonly sessionId: string
  readonly profile: string | null
}

export interface Ending {
  readonly code: number
  /** Null when the run has no answer: after an error, or when it was interrupted. */
  readonly stdout: string | null
  readonly stderr: string
}

/** These do all that they are for in a session that has no goal. */
const NEED_NO_GOAL: readonly Command['verb'][] = ['help', 'list', 'defaults', 'clear']

/** A line for each new goal of the queue, each round and each wait. Empty when there is no news. */
export function progressText(before: Situation, now: Situation): string {
  const goal = activeGoal(now)
  const old = before.saved.goal
  if (!goal) return ''
  const { wait } = now.live.pace
  const fromQueue = now.saved.queue.length < before.saved.queue.length && goal.id !== old?.id
  return lines(
    fromQueue && now.texts.started(titleOf(goal)),
    goal.rounds > (goal.id === old?.id ? old.rounds : 0) && usageLine(goal, now),
    wait && wait.kind !== before.live.pace.wait?.kind && headlineOf(now, goal),
  )
}

/** The end of a run whose command was refused, or set nothing going. */
export function answerEnding(
  { saved: { goal } }: Situation,
  verb: Command['verb'],
  { ok, text }: Answer,
): Ending {
  if (!ok || (!goal && !NEED_NO_GOAL.includes(verb)))
    return { code: EXIT.error, stdout: null, stderr: text }
  return { code: goal ? exitCodeOf(goal) : EXIT.complete, stdout: text, stderr: '' }
}

function resumeLine(s: Situation, goal: Goal): string {
  const spent = BUDGET_NAMES.filter((budget) => isSpent(goal, budget, s.settings))
  return [
    '/goal resume',
    ...(needsChoice(s, 'goal') ? ['skip'] : []),
    ...spent.map((budget) => `--${budget} ${raiseOffer(goal, budget)}`),
  ].join(' ')
}

function goOnText(s: Situation, command: string, { sessionId, profile }: WayBack): string {
  return profile === null
    ? s.texts.goOnInWeb(sessionId, command)
    : s.texts.goOnHeadless(`dsh --profile ${profile} --session-id ${sessionId} "${command}"`)
}

/** The end of a run that worked on a goal. One that still runs has been interrupted. */
export function goalEnding(s: Situation, goal: Goal, way: WayBack): Ending {
  const { texts } = s
  const stop = stopOf(goal)
  const complete = stop?.kind === 'complete'
  const queueWaits = complete && s.saved.queue.length > 0
  const code = queueWaits ? EXIT.stopped : exitCodeOf(goal)
  const lastWords = goal.closingMessage || (stop?.by === 'agent' ? stop.reason : goal.lastReply)
  return {
    code,
    stdout: stop && code !== EXIT.error ? lastWords : null,
    stderr: lines(
      stop ? headlineOf(s, goal) : texts.runInterrupted,
      stop && !complete && reasonOf(stop, texts),
      usageLine(goal, s),
      verifiersText(goal, texts),
      changedFilesText(goal, texts),
      code !== EXIT.complete &&
        goOnText(s, queueWaits ? '/goal next start' : resumeLine(s, goal), way),
    ),
  }
}
