/** One goal of the overview, and one alert, in words. */
import type { Goal, GoalSummary, Stop } from '../model/goal.ts'
import type { Alert } from '../model/record.ts'
import { oneLine } from '../model/text.ts'
import { isOrphaned, openRequest } from '../queries/attention.ts'
import { may } from '../queries/authority.ts'
import { spentBudget } from '../queries/budgets.ts'
import { activeGoal, allGoals, isFinished, stopOf } from '../queries/goal.ts'
import { needsChoice } from '../queries/holds.ts'
import { awaited } from '../queries/waits.ts'
import { meterOf, shownBudgets } from '../wording/meters.ts'
import { alertOf } from '../wording/result.ts'
import { changedFilesText, reasonOf, shownAs, titleOf, type Situation } from '../wording/status.ts'
import type { Texts } from '../wording/texts/index.ts'
import type { Listing } from './overview-digest.ts'
import type { Notice, OverviewRow } from './overview-shapes.ts'

const OBJECTIVE_LENGTH = 200
const REASON_LENGTH = 300
const TITLE_LENGTH = 60

/** A session, and the folder that it began in. */
export interface Place {
  readonly sessionId: string
  readonly workspace: string
}

type Standing = Pick<OverviewRow, 'state' | 'reason' | 'action'>

function stopText(stop: Stop, texts: Texts): string {
  const reason = reasonOf(stop, texts)
  // The row's group and state already say that the agent paused or completed it.
  const saysAll = stop.by === 'agent' && (stop.kind === 'paused' || stop.kind === 'complete')
  return saysAll && reason ? reason : texts.sentences(texts.stopped(stop), reason)
}

function requestText(s: Situation): string | null {
  const event = openRequest(s)
  const asked = s.saved.alerts.findLast((alert) => alert.event === event)
  return event && s.texts.sentences(s.texts.overview.asks[event], asked?.detail ?? '')
}

/** It names no time, so that it stays true without being sent again. */
function activeText(s: Situation): string {
  const { live, texts } = s
  const { wait } = live.pace
  if (live.session === 'elsewhere') return texts.overview.elsewhere
  if (!wait) return (live.verifying && texts.verifying[live.verifying]) ?? ''
  return texts.overview.waitsFor(texts.waits[wait.kind], texts.list(awaited(s, wait.kind), 0))
}

function resumesAtOnce(s: Situation, goal: Goal): boolean {
  return (
    may('person', 'resume', goal) &&
    !isFinished(goal.status) &&
    !spentBudget(goal, s.settings) &&
    !needsChoice(s, 'goal')
  )
}

function standingOf(s: Situation, goal: Goal): Standing {
  if (isOrphaned(s)) return { state: 'paused', reason: s.texts.overview.orphaned, action: 'resume' }
  const state = shownAs(goal.status, s)
  const stop = stopOf(goal)
  if (!stop)
    return { state, reason: requestText(s) ?? activeText(s), action: activeGoal(s) && 'pause' }
  const resumes = s.live.session !== 'elsewhere' && resumesAtOnce(s, goal)
  const request = isFinished(stop) ? null : requestText(s)
  const reason = s.texts.sentences(stopText(stop, s.texts), request ?? '')
  return { state, reason, action: resumes ? 'resume' : null }
}

function pastStandingOf({ stops }: GoalSummary, texts: Texts): Standing {
  const stop = stops.at(-1)
  return {
    state: stop?.kind ?? 'complete',
    reason: stop ? stopText(stop, texts) : '',
    action: null,
  }
}

function spendOf(goal: GoalSummary, s: Situation): string {
  return shownBudgets(goal, s)
    .map((budget) => s.texts.overview.spent[budget](meterOf(goal, budget, s).used))
    .join(' · ')
}

/** Null if the record no longer holds that goal. */
export function rowOf(s: Situation, place: Place, { goalId, at }: Listing): OverviewRow | null {
  const { texts, saved } = s
  const goal = allGoals(s).find(({ id }) => id === goalId)
  if (!goal) return null
  const { state, reason, action } =
    goal === saved.goal ? standingOf(s, saved.goal) : pastStandingOf(goal, texts)
  const files = goal.changedFiles
  const looked = files !== null && files !== 'pending' && !('unknown' in files)
  const stopped = goal !== saved.goal || stopOf(saved.goal) !== null
  return {
    ...place,
    workspaceName: place.workspace.split(/[\\/]/).findLast(Boolean) ?? place.workspace,
    goalId,
    state,
    stateLabel: texts.states[state],
    at,
    objective: titleOf(goal, OBJECTIVE_LENGTH),
    reason: oneLine(reason, REASON_LENGTH),
    spend: spendOf(goal, s),
    changed: looked && stopped ? oneLine(changedFilesText(goal, texts) ?? '', REASON_LENGTH) : null,
    action,
  }
}

export function noticeOf(s: Situation, place: Place, alert: Alert): Notice | null {
  const told = alertOf(s, alert, place)
  return (
    told && {
      key: `${place.sessionId} ${alert.id} ${alert.at}`,
      sessionId: place.sessionId,
      at: alert.at,
      title: s.texts.field(s.texts.alertTitles[alert.event], titleOf(told, TITLE_LENGTH)),
      body: oneLine(told.reason, REASON_LENGTH),
    }
  )
}

/** The title for a session that has none, or null before its first goal. */
export function sessionTitleOf(goals: readonly GoalSummary[]): string | null {
  return goals[0] ? titleOf(goals[0], TITLE_LENGTH) : null
}
