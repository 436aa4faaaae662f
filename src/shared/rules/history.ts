/** What a session keeps of the goals that it has had. */
import type { Goal, PastGoal } from '../model/goal.ts'
import { isFinished } from '../queries/goal.ts'

const HISTORY_LENGTH = 50
/** History drops its oldest goals beyond this many characters of JSON. */
const HISTORY_SIZE = 1_000_000

const KEPT = [
  'id',
  'hostId',
  'objective',
  'startedAt',
  'rounds',
  'options',
  'finalRoundLimit',
  'usage',
  'stops',
  'timeline',
  'closingMessage',
  'lastCheck',
  'lastReview',
  'inheritedBaseline',
] as const satisfies (keyof PastGoal)[]

function pastGoalOf(goal: Goal, why: 'replaced' | 'cleared'): PastGoal {
  const { status, changedFiles } = goal
  return {
    ...(Object.fromEntries(KEPT.map((key) => [key, goal[key]])) as Pick<
      Goal,
      (typeof KEPT)[number]
    >),
    changedFiles: changedFiles === 'pending' ? null : changedFiles,
    outcome: isFinished(status) ? status.kind : why,
  }
}

/** The newest goal always fits. */
export function withPastGoal(
  history: readonly PastGoal[],
  goal: Goal,
  why: 'replaced' | 'cleared',
): PastGoal[] {
  const all = [...history, pastGoalOf(goal, why)]
  let size = 0
  const tooOld = all.findLastIndex((past) => (size += JSON.stringify(past).length) > HISTORY_SIZE)
  return all.slice(Math.min(tooOld + 1, history.length)).slice(-HISTORY_LENGTH)
}
