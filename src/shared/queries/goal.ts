/** Simple questions about the session's goal and its turn. */
import type { Goal, GoalSummary, Status, Stop } from '../model/goal.ts'
import type { State, Turn } from '../model/state.ts'

type Finished = Extract<Status, { kind: 'complete' | 'abandoned' }>

export const isFinished = (status: Status): status is Finished =>
  status.kind === 'complete' || status.kind === 'abandoned'

export const stopOf = (goal: Goal | null): Stop | null =>
  !goal || goal.status.kind === 'active' ? null : goal.status

/** The goal, if it is running or waiting in this process. */
export function activeGoal({ saved: { goal }, live }: State): Goal | null {
  return goal?.status.kind === 'active' && live.session !== 'elsewhere' ? goal : null
}

/** The goal, unless it is complete or abandoned. */
export function openGoal({ saved: { goal } }: State): Goal | null {
  return goal && !isFinished(goal.status) ? goal : null
}

/** The session's goals, oldest first. */
export function allGoals({ saved: { history, goal } }: State): readonly GoalSummary[] {
  return goal ? [...history, goal] : history
}

/** Differs for each way in which a goal is not running. */
export function stopKey(goal: Goal | null): string {
  return goal ? `${goal.id} ${goal.status.kind} ${stopOf(goal)?.at}` : 'cleared'
}

/** The turn, while it may still make requests. */
export function liveTurn({ live: { turn } }: State): Turn | null {
  return turn?.stage === 'ending' || turn?.stage === 'cut' ? null : turn
}

export const isClosing = (turn: Turn | null): boolean =>
  turn?.purpose === 'closing-due' || turn?.purpose === 'closing'

/** The turn's request is its last, and no tool runs in it. */
export const isLastWord = (turn: Turn | null): boolean =>
  turn?.purpose === 'closing' || turn?.purpose === 'wrap-up'

/** A round whose goal has stopped or gone does no more work. */
export function roundIsOver(state: State): boolean {
  const { turn } = state.live
  return turn?.kind === 'round' && activeGoal(state)?.id !== turn.goal
}
