/** A goal's outcome for programs: the object of `--result` and of alerts, and a headless run's exit code. */
import type { ChangedFiles, Goal, GoalSummary, Stop } from '../model/goal.ts'
import type { Alert, AlertEvent } from '../model/record.ts'
import { allGoals, stopOf } from '../queries/goal.ts'
import { shownBudgets, type Reader } from './meters.ts'
import { reasonOf, type Situation } from './status.ts'

export interface Place {
  readonly sessionId: string
  readonly workspace: string | null
}

export interface GoalResult extends Place {
  readonly objective: string
  readonly state: 'waiting' | 'paused' | 'blocked' | 'abandoned' | 'complete'
  /** A fixed code, such as `round-limit`. */
  readonly cause: string
  /** For people: what the agent said, or else why the goal stopped. */
  readonly reason: string
  readonly closingMessage: string
  readonly rounds: number
  readonly tokens: number
  readonly cacheReads: number
  /** In the currency of the settings. Null without prices. */
  readonly cost: number | null
  readonly seconds: number
  /** `passed` is null until the check has run. */
  readonly check: {
    readonly command: string
    readonly passed: boolean | null
    readonly exitCode: number | null
    readonly output: string
  } | null
  readonly review: { readonly passed: boolean | null; readonly findings: string } | null
  /** Null when they were not looked at. */
  readonly changedFiles: ChangedFiles | null
}

export interface GoalAlert extends GoalResult {
  /** Counts from 1 in each session. */
  readonly id: number
  readonly event: AlertEvent
}

type Outcome = Pick<GoalResult, 'state' | 'cause' | 'reason' | 'closingMessage'>

export const EXIT = { complete: 0, error: 1, stopped: 3 }

/** An unfinished goal never gives 0. */
export function exitCodeOf(goal: Goal | null): number {
  if (!goal) return EXIT.error
  const { status } = goal
  if (status.kind === 'complete') return EXIT.complete
  return status.kind === 'blocked' && status.cause === 'runtime-error' ? EXIT.error : EXIT.stopped
}

function causeOf(stop: Stop): string {
  if (stop.kind === 'blocked') return stop.code ?? stop.cause
  if (stop.kind !== 'paused') return stop.kind
  return stop.cause === 'asked' ? (stop.by === 'agent' ? 'needs-person' : 'paused') : stop.cause
}

function outcomeOf(goal: GoalSummary, stop: Stop, { texts }: Reader): Outcome {
  const reason = reasonOf(stop, texts)
  const ownWords = stop.by !== 'host' || stop.fault !== undefined
  return {
    state: stop.kind,
    cause: causeOf(stop),
    reason: ownWords && reason ? reason : texts.sentences(texts.stopped(stop), reason),
    closingMessage: goal.closingMessage || (stop.by === 'agent' ? reason : ''),
  }
}

function describe(goal: GoalSummary, outcome: Outcome, place: Place, reader: Reader): GoalResult {
  const { options, usage, lastCheck, lastReview, changedFiles } = goal
  return {
    ...place,
    objective: goal.objective,
    ...outcome,
    rounds: goal.rounds,
    tokens: usage.tokens,
    cacheReads: usage.cacheReads,
    cost: shownBudgets(goal, reader).includes('cost') ? Number(usage.cost.toFixed(8)) : null,
    seconds: Math.round(usage.ms / 1_000),
    check: options.check && {
      command: options.check.command,
      passed: lastCheck?.passed ?? null,
      exitCode: lastCheck?.exitCode ?? null,
      output: lastCheck?.output ?? '',
    },
    review: options.review
      ? { passed: lastReview?.passed ?? null, findings: lastReview?.findings ?? '' }
      : null,
    changedFiles: changedFiles === 'pending' ? null : changedFiles,
  }
}

/** How a run left its goal. One that was still running has been interrupted. */
export function resultOf(goal: Goal, place: Place, reader: Reader): GoalResult {
  const stop = stopOf(goal)
  const outcome: Outcome = stop
    ? outcomeOf(goal, stop, reader)
    : {
        state: 'paused',
        cause: 'interrupted',
        reason: reader.texts.runInterrupted,
        closingMessage: '',
      }
  return describe(goal, outcome, place, reader)
}

/** Null if history no longer holds the alert's goal. */
export function alertOf(s: Situation, alert: Alert, place: Place): GoalAlert | null {
  const { id, event, stop, detail } = alert
  const goal = allGoals(s).find((other) => other.id === alert.goalId)
  if (!goal) return null
  const outcome: Outcome = stop
    ? outcomeOf(goal, stop, s)
    : { state: 'waiting', cause: event, reason: detail, closingMessage: '' }
  return { id, event, ...describe(goal, outcome, place, s) }
}
