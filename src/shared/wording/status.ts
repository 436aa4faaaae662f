/** Putting a session's state into words. Command replies and the page's view are both built from these. */
import type { Named } from '../model/answers.ts'
import type { HostGoalFields } from '../model/events.ts'
import type { Budget, Goal, GoalSummary, Status, Stop } from '../model/goal.ts'
import type { State } from '../model/state.ts'
import { oneLine } from '../model/text.ts'
import { limitWasRaised, spentBudget } from '../queries/budgets.ts'
import { stopOf } from '../queries/goal.ts'
import { heldCalls, isPausing, needsChoice, pausedTask, pauseOf } from '../queries/holds.ts'
import { blockCodeOf } from '../queries/host-goal.ts'
import { awaited, waitDeadline } from '../queries/waits.ts'
import { callList } from './calls.ts'
import { optionsLine, raiseOffer, switchParts, usageLine, type Reader } from './meters.ts'
import { en, type Texts } from './texts/index.ts'

export type Shown = 'running' | 'waiting' | 'paused' | 'blocked' | 'abandoned' | 'complete'
export type Situation = State & Reader

const NAMES_SHOWN = 5
const FILES_SHOWN = 10

export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n')

export const titleOf = (goal: { objective: string }, length = 120): string =>
  oneLine(goal.objective, length)

export function shownAs({ kind }: Status, { live }: State): Shown {
  if (kind !== 'active') return kind
  return live.pace.wait ? 'waiting' : 'running'
}

const someOf = (names: readonly string[], texts: Texts, shown = NAMES_SHOWN): string =>
  texts.list(names.slice(0, shown), Math.max(0, names.length - shown))

/** A bounded list of names, or the empty string. */
export const runNames = (items: readonly Named[], texts: Texts): string =>
  someOf(
    items.map((item) => item.label || item.id),
    texts,
  )

/** The words of whoever stopped the goal, or what went wrong. */
export const reasonOf = ({ fault, reason }: Stop, texts: Texts): string =>
  fault ? texts.faults[fault](reason) : reason

/** The block that the host's own goal gets. Other plugins read it, so it is in English. */
export function hostBlockOf({ status }: Goal): HostGoalFields['block'] {
  const code = blockCodeOf(status)
  return code === undefined || status.kind === 'active'
    ? null
    : { code, message: reasonOf(status, en).trim() || en.stopped(status) }
}

export const optionsChanged = (s: Situation, goal: Goal): string =>
  lines(s.texts.optionsChanged, optionsLine(goal, s) ?? s.texts.noLimits)

export function raiseHint(goal: Goal, budget: Budget, { texts }: Reader): string {
  return texts.raiseHint(`/goal --${budget} ${raiseOffer(goal, budget)}`)
}

function waitText(s: Situation, goal: Goal): string | null {
  const { live, texts } = s
  const { wait } = live.pace
  if (!wait) return live.verifying && texts.verifying[live.verifying]
  const deadline = waitDeadline(s, s.settings)
  const left =
    deadline && texts.duration(Math.ceil(Math.max(0, deadline.at - goal.usage.ms) / 1_000) * 1_000)
  return texts.waiting({
    what: texts.waits[wait.kind],
    detail: someOf(awaited(s, wait.kind), texts),
    since: texts.clock(wait.since),
    next: left && (deadline.checkIn ? texts.checkInIn(left) : texts.goesOnIn(left)),
  })
}

/** Why the goal waits or is stopped, and who stopped it. Null while it simply runs. */
export function whyText(s: Situation, goal: Goal): string | null {
  const stop = stopOf(goal)
  if (!stop) return waitText(s, goal)
  const { texts } = s
  return texts.sentences(
    texts.stopped(stop),
    limitWasRaised(goal, s.settings) ? texts.limitRaised : '',
    isPausing(s) ? texts.stillFinishing : '',
  )
}

/** The files that differ from when the goal began, as of its latest stop. */
export function changedFilesText(
  { changedFiles: files }: GoalSummary,
  texts: Texts,
): string | null {
  if (files === null || files === 'pending') return null
  if ('unknown' in files) return texts.field(texts.labels.files, texts.filesUnknown[files.unknown])
  const parts = (['added', 'changed', 'removed'] as const)
    .filter((how) => files[how].length > 0)
    .map((how) =>
      texts.filesThat[how](
        someOf(
          files[how].map((name) => oneLine(name, 200)),
          texts,
          FILES_SHOWN,
        ),
      ),
    )
  return texts.field(
    texts.labels.files,
    [...parts, ...(files.more > 0 ? [texts.moreFiles(files.more)] : [])].join(' · ') ||
      texts.noFiles,
  )
}

/** The check with its last outcome, the other options, and the last review. */
export function verifiersText(
  { options, lastCheck, lastReview }: GoalSummary,
  texts: Texts,
): string {
  const { check } = options
  return lines(
    check &&
      texts.field(
        texts.labels.check,
        lastCheck ? texts.aside(check.command, texts.checkOutcome(lastCheck)) : check.command,
      ),
    switchParts(options, texts).join(' · '),
    lastReview &&
      texts.field(texts.reviewOutcome(lastReview.passed), oneLine(lastReview.findings, 300)),
  )
}

/** What to type next. */
export function nextHint(s: Situation): string {
  const {
    texts,
    saved: { goal, queue },
  } = s
  const task = pausedTask(s)
  if (s.live.session === 'elsewhere') return texts.elsewhere
  if (task && needsChoice(s, task)) return texts.chooseHint
  if (task === 'chat') return texts.resumeHint
  if (goal?.status.kind === 'active') return texts.runningHint
  const finished = !goal || goal.status.kind === 'complete'
  if (
    (finished || goal.status.kind === 'abandoned') &&
    queue.length > 0 &&
    s.live.upNext !== 'queue'
  )
    return texts.queueHint
  if (finished) return texts.startHint
  const budget = spentBudget(goal, s.settings)
  if (budget) return raiseHint(goal, budget, s)
  return goal.status.kind === 'abandoned' ? texts.abandonedHint : texts.goalResumeHint
}

export const headlineOf = (s: Situation, goal: Goal): string =>
  s.texts.headline(s.texts.states[shownAs(goal.status, s)], whyText(s, goal))

function goalText(s: Situation, goal: Goal): string {
  const { texts } = s
  const { labels, field } = texts
  const stop = stopOf(goal)
  const reason = stop && reasonOf(stop, texts)
  return lines(
    headlineOf(s, goal),
    reason && field(labels.reason, reason),
    field(labels.objective, goal.objective),
    usageLine(goal, s),
    verifiersText(goal, texts),
    changedFilesText(goal, texts),
    goal.lastReply !== reason &&
      goal.lastReply &&
      field(labels.lastReply, oneLine(goal.lastReply, 300)),
  )
}

export function statusText(s: Situation): string {
  const {
    texts,
    saved: { goal, lostRecord, queue },
  } = s
  const calls = heldCalls(s, pausedTask(s) ?? 'chat', 'cut', 'held')
  return lines(
    goal ? goalText(s, goal) : texts.noGoal,
    pauseOf(s, 'chat') && (goal ? texts.chatPaused : texts.taskPaused),
    calls.length > 0 && `${texts.heldCalls}\n${callList(calls)}`,
    queue[0] && texts.queued(queue.length, titleOf(queue[0])),
    lostRecord && texts.lostRecord(lostRecord),
    nextHint(s),
  )
}
