/** The replies to a person's commands. `s` is the state after the command. */
import { ECHO_LENGTH } from '../data/limits.ts'
import type { Accepted, LeftWork, Reply } from '../model/answers.ts'
import type { Goal, GoalOptions } from '../model/goal.ts'
import { limitOf } from '../queries/budgets.ts'
import { activeGoal, stopOf } from '../queries/goal.ts'
import { isPausing, personPaused } from '../queries/holds.ts'
import { blockingRuns } from '../queries/work.ts'
import { callList } from './calls.ts'
import { historyText, queueText } from './history.ts'
import { optionsLine, typedOptions } from './meters.ts'
import { refusedText } from './refusals.ts'
import {
  headlineOf,
  lines,
  optionsChanged,
  nextHint,
  runNames,
  statusText,
  titleOf,
  type Situation,
} from './status.ts'

/** What a person is told. */
export interface Answer {
  readonly ok: boolean
  readonly text: string
  /** Resuming needs `rerun` or `skip`. */
  readonly needsChoice?: true
  /** The command started a goal with its objective, or reworded the current one. */
  readonly tookObjective?: 'started' | 'edited'
  /** Only this text names the tools that the command interrupted, or what became of the goal's reminders. */
  readonly mustRead?: true
}

export const refusal = (...parts: string[]): Answer => ({ ok: false, text: lines(...parts) })

function leftText({ texts }: Situation, { cancelled, jobs, reminders }: LeftWork): string {
  return lines(
    cancelled.length > 0 && texts.subagentsCancelled(runNames(cancelled, texts)),
    jobs.length > 0 && texts.jobsRunOn(runNames(jobs, texts)),
    reminders && texts.remindersLeft[reminders.fate](runNames(reminders.names, texts)),
  )
}

/** The options that the replaced goal had from its person, and that the new one lacks. */
function goneOptions({ limits, ...old }: GoalOptions, now: GoalOptions): string[] {
  const budgets = (Object.keys(limits) as (keyof typeof limits)[]).filter(
    (name) => typeof limits[name].person === 'number' && now.limits[name].person === null,
  )
  const others = (Object.keys(old) as (keyof typeof old)[]).filter(
    (name) => old[name] && !now[name],
  )
  return [...budgets, ...others].map((name) => `--${name}`)
}

function started(
  s: Situation,
  goal: Goal,
  { replaced, left }: Extract<Accepted, { kind: 'started' }>,
): string {
  const { texts } = s
  const gone = replaced ? goneOptions(replaced.options, goal.options) : []
  return lines(
    texts.started(titleOf(goal)),
    replaced && texts.replaced(titleOf(replaced)),
    gone.length > 0 && texts.optionsGone(texts.list(gone, 0)),
    leftText(s, left),
    optionsLine(goal, s),
    limitOf(goal, 'tokens', s.settings)?.by === 'settings' && texts.defaultTokenLimit,
    s.live.dialog.plan && texts.startsAfterPlan,
    !s.host.drives && texts.trackerOnly,
  )
}

function ended(
  s: Situation,
  { kind, before, left }: Extract<Accepted, { left: LeftWork; before: Goal }>,
): string {
  const { texts, saved } = s
  const unread =
    kind === 'completed'
      ? runNames(
          blockingRuns(before).filter((run) => run.state !== 'running'),
          texts,
        )
      : ''
  const next = kind === 'completed' && (saved.goal?.id === before.id ? saved.queue[0] : saved.goal)
  const hint =
    kind === 'failed' || kind === 'abandoned' || (kind === 'cleared' && saved.queue.length > 0)
  return lines(
    texts[kind](titleOf(before)),
    leftText(s, left),
    unread && texts.stillUnread(unread),
    next && texts.upNext(titleOf(next)),
    hint && nextHint(s),
  )
}

function paused(
  s: Situation,
  { mode, interrupted }: Extract<Accepted, { kind: 'paused' }>,
): string {
  const { texts } = s
  const jobs =
    mode === 'force'
      ? runNames(
          s.live.work.jobs.filter((job) => job.kind === 'command'),
          texts,
        )
      : ''
  return lines(
    isPausing(s) ? texts.pausing[mode === 'stop' ? 'stop' : 'wait'] : texts.paused,
    interrupted.length > 0 && `${texts.interrupted}\n${callList(interrupted)}`,
    jobs && texts.jobsRunOn(jobs),
    nextHint(s),
  )
}

function acceptedText(s: Situation, reply: Accepted): string | null {
  const {
    texts,
    saved: { goal, queue },
  } = s
  switch (reply.kind) {
    case 'help':
      return texts.help(s.host.drives)
    case 'status':
      return statusText(s)
    case 'history':
      return historyText(s, reply.number)
    case 'queue':
      return queueText(s)
    // The goals of other sessions are not in this state, so the adapter lists them.
    case 'list':
      return ''
    case 'no-goal':
      return texts.noGoal
    case 'already-complete':
      return texts.alreadyComplete
    case 'already-running':
      return texts.alreadyRunning
    case 'already-paused':
      return lines(texts.alreadyPaused, nextHint(s))
    case 'started':
      return goal && started(s, goal, reply)
    case 'edited':
      return (
        goal &&
        lines(
          texts.edited(titleOf(goal)),
          texts.wordingWas(titleOf(reply.before, ECHO_LENGTH)),
          goal.options !== reply.before.options && optionsChanged(s, goal),
          stopOf(goal) && nextHint(s),
        )
      )
    case 'options-changed':
      return (
        goal &&
        lines(optionsChanged(s, goal), stopOf(goal) && lines(headlineOf(s, goal), nextHint(s)))
      )
    case 'completed':
    case 'failed':
    case 'abandoned':
    case 'cleared':
      return ended(s, reply)
    case 'paused':
      return paused(s, reply)
    case 'resumed':
      return lines(
        reply.optionsChanged && goal && optionsChanged(s, goal),
        reply.goal ? texts.goalResumed : texts.taskResumed,
        reply.calls > 0 && texts.chosen[reply.choice](reply.calls),
        !reply.goal && personPaused(s) && texts.goalStaysPaused,
      )
    case 'cancelled':
      return lines(
        texts.cancelled,
        reply.interrupted.length > 0 && `${texts.interrupted}\n${callList(reply.interrupted)}`,
        leftText(s, reply.left),
        personPaused(s) && texts.goalStaysPaused,
      )
    case 'queued': {
      const last = queue.at(-1)
      return last
        ? lines(
            texts.enqueued(queue.length, titleOf(last)),
            optionsLine(last, s),
            !activeGoal(s) && nextHint(s),
          )
        : null
    }
    case 'dropped':
      return texts.dequeued(
        texts.list(
          reply.objectives.map((objective) => titleOf({ objective }, 60)),
          0,
        ),
      )
    case 'defaults':
      return Object.keys(reply.options).length > 0
        ? texts.defaults(typedOptions(reply.options))
        : texts.noDefaults
  }
}

export function answerOf(s: Situation, reply: Reply): Answer {
  const cutTools = reply.kind === 'cancelled' && reply.interrupted.length > 0
  const hadReminders = 'left' in reply && reply.left.reminders !== undefined
  return {
    ok: reply.ok,
    text: (reply.ok ? acceptedText(s, reply) : refusedText(s, reply)) ?? '',
    ...((cutTools || hadReminders) && { mustRead: true }),
    ...(reply.kind === 'choice-needed' && { needsChoice: true }),
    ...((reply.kind === 'started' || reply.kind === 'edited') && { tookObjective: reply.kind }),
  }
}
