/** Naming things to the model. Other people's text goes in as a JSON string, so it stays data. */
import type { Budget, Run, Stop } from '../model/goal.ts'
import type { Call } from '../model/hold.ts'
import { clip } from '../model/text.ts'

const LISTED = 32

export const quote = (text: string): string => JSON.stringify(text)

/** A bounded list, one item a line. */
export function bullets(lines: readonly string[]): string {
  const more = lines.length > LISTED ? [`and ${lines.length - LISTED} more`] : []
  return [...lines.slice(0, LISTED), ...more].map((line) => `- ${line}`).join('\n')
}

export const callTitle = (call: Call): string => `${call.name} ${clip(call.args, 200)}`

export const runTitle = (run: Run): string =>
  `run_id ${run.id} ${quote(run.label)} (${run.state === 'running' ? 'running' : run.outcome})`

export const runList = (runs: readonly Run[]): string => bullets(runs.map(runTitle))

export const BUDGET_WORDS: Record<Budget, string> = {
  rounds: 'round',
  tokens: 'token',
  time: 'time',
  cost: 'cost',
}

const PAUSES: Record<Extract<Stop, { kind: 'paused' }>['cause'], string> = {
  asked: 'paused',
  'stop-button': 'paused with the Stop button',
  cancelled: 'paused by /cancel',
  'review-failed': 'paused after three failed reviews',
  restarted: 'paused when DSH restarted',
  reloaded: 'paused when the plugin was reloaded',
  reopened: 'paused when the session was reopened',
  forked: 'paused when the session was forked',
  archived: 'paused when the session was archived',
}

export function causeOf(stop: Stop): string {
  if (stop.kind === 'paused') return PAUSES[stop.cause]
  if (stop.kind !== 'blocked') return stop.kind
  if (stop.cause === 'user-reported') return 'marked as failed'
  return stop.cause === 'foreign-block' ? 'blocked by another plugin' : stop.cause
}
