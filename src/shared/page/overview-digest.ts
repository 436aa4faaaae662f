/** The little that the overview must know of a session to order its goals, without reading its record again. */
import { z } from 'zod'
import type { GoalSummary } from '../model/goal.ts'
import type { State } from '../model/state.ts'
import { needsPerson, standingAlerts } from '../queries/attention.ts'
import { activeGoal, isFinished, stopOf } from '../queries/goal.ts'
import type { Group } from './overview-shapes.ts'

/** In the order in which they are shown. */
export const GROUPS = ['needsYou', 'running', 'paused', 'finished'] as const satisfies Group[]

/** How long a finished goal, or an alert, stays of interest. */
const RECENT_MS = 24 * 60 * 60_000

export const digest = z.lazy(() =>
  z.object({
    goals: z.array(z.object({ goalId: z.string(), group: z.enum(GROUPS), at: z.number() })),
    /** The time of the latest alert that still holds, or 0. */
    alertedAt: z.number(),
  }),
)

export type Digest = z.infer<typeof digest>
export type Listing = Digest['goals'][number]

export const isRecent = (at: number, now: number): boolean => now - at < RECENT_MS

function groupOf(state: State): Group {
  const stop = stopOf(state.saved.goal)
  if (needsPerson(state)) return 'needsYou'
  if (!stop) return 'running'
  return isFinished(stop) ? 'finished' : 'paused'
}

const lastStopAt = (goal: GoalSummary): number => goal.stops.at(-1)?.at ?? goal.startedAt

function currentListing(state: State): Listing[] {
  const { goal, alerts } = state.saved
  if (!goal) return []
  const group = groupOf(state)
  const askedAt = group === 'needsYou' && activeGoal(state) ? alerts.at(-1)?.at : undefined
  return [{ goalId: goal.id, group, at: stopOf(goal)?.at ?? askedAt ?? goal.startedAt }]
}

/** What is left of a digest at `now`, or null if nothing is. */
export function aged({ goals, alertedAt }: Digest, now: number): Digest | null {
  const left = goals.filter(({ group, at }) => group !== 'finished' || isRecent(at, now))
  return left.length > 0 || isRecent(alertedAt, now) ? { goals: left, alertedAt } : null
}

/** A queue finishes several goals in one session, so history counts too. */
export function digestOf(state: State, now: number): Digest | null {
  const finished = state.saved.history
    .filter(({ outcome }) => outcome === 'complete' || outcome === 'abandoned')
    .map((past): Listing => ({ goalId: past.id, group: 'finished', at: lastStopAt(past) }))
  const alertedAt = standingAlerts(state).at(-1)?.at ?? 0
  return aged({ goals: [...finished, ...currentListing(state)], alertedAt }, now)
}
