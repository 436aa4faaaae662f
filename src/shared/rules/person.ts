/** What a person's commands do, and the replies. Buttons and the service send the same commands. */
import { done, refused, type Draft, type Reply } from './draft.ts'
import { nearestVerb, setLine, type Command } from '../input/grammar.ts'
import type { Options } from '../input/options.ts'
import type { Goal } from '../model/record.ts'
import { openGoal, type State } from '../model/state.ts'
import {
  historyText,
  limitsLine,
  nextHint,
  runNames,
  statusText,
  titleOf,
} from '../wording/status.ts'
import {
  archiveGoal,
  dropPause,
  rebrief,
  rewordGoal,
  startGoal,
  stopGoal,
  tooLong,
} from './goal.ts'
import { defaultLimits, withOptions } from './limits.ts'
import { cancelTask, pauseTask, personPaused, resumeTask } from './pause.ts'
import { blockingRuns } from './runs.ts'
import { settle } from './settle.ts'

/** Longer input is not offered back in full. */
const ECHO_LENGTH = 2_000

function setHint({ texts }: Draft, input: string): string {
  return input.length > ECHO_LENGTH ? texts.setHintLong : texts.setHint(setLine(input))
}

function unsupported(d: Draft, options: Options): Reply | null {
  const option = d.host.drives
    ? undefined
    : (['check', 'tokens'] as const).find((name) => name in options)
  return option ? refused(d.texts.unsupported(option)) : null
}

function setOptions(goal: Goal, options: Options): void {
  goal.limits = withOptions(goal.limits, options)
  rebrief(goal)
}

/** The goal is over, so its pause has nothing left to hold. */
export function releasePause(d: Draft): void {
  if (personPaused(d)) dropPause(d)
  else if (d.saved.held.length > 0) d.saved.held = []
}

function start(d: Draft, objective: string, options: Options): Reply {
  const old = openGoal(d)
  dropPause(d)
  d.saved.setAside = null
  const goal = startGoal(d, objective, withOptions(defaultLimits(d), options))
  const { texts } = d
  return {
    ...done(
      texts.started(titleOf(goal)),
      old && texts.replaced(titleOf(old)),
      limitsLine(goal, d),
      d.live.plan && texts.startsAfterPlan,
      !d.host.drives && texts.trackerOnly,
    ),
    tookObjective: true,
  }
}

function takeObjective(
  d: Draft,
  { verb, objective, options, input }: Extract<Command, { objective: string }>,
): Reply {
  const { texts } = d
  const { goal } = d.saved
  if (tooLong(objective, d.host.maxObjective)) return refused(texts.tooLong(d.host.maxObjective))
  const open = openGoal(d)
  if (verb === 'start' && open) {
    const nearest = nearestVerb(input)
    return refused(
      texts.goalExists(titleOf(open)),
      nearest && texts.didYouMean(nearest),
      setHint(d, input),
    )
  }
  if (verb === 'edit' && !goal) return refused(texts.noGoalFor(verb), setHint(d, input))
  if (verb !== 'edit' || !goal || goal.stop?.cause === 'complete')
    return start(d, objective, options)
  const before = titleOf(goal, ECHO_LENGTH)
  setOptions(goal, options)
  rewordGoal(d, goal, objective)
  return {
    ...done(texts.edited(titleOf(goal)), texts.wordingWas(before), goal.stop && nextHint(d)),
    tookObjective: true,
  }
}

function changeOptions(d: Draft, options: Options): Reply {
  const { goal } = d.saved
  if (!goal || goal.stop?.cause === 'complete') return refused(d.texts.noGoalForOptions)
  setOptions(goal, options)
  settle(d)
  return done(
    d.texts.optionsChanged,
    limitsLine(goal, d) ?? d.texts.noLimits,
    goal.stop && nextHint(d),
  )
}

function complete(d: Draft): Reply {
  const {
    texts,
    saved: { goal },
  } = d
  if (!goal) return refused(texts.noGoal)
  if (goal.stop?.cause === 'complete') return done(texts.alreadyComplete)
  const runs = blockingRuns(goal)
  const running = runNames(
    runs.filter((run) => run.state === 'running'),
    texts,
  )
  const unread = runNames(
    runs.filter((run) => run.state !== 'running'),
    texts,
  )
  const jobs = runNames(d.live.jobs, texts)
  releasePause(d)
  stopGoal(d, goal, { cause: 'complete', by: 'person' })
  return done(
    texts.completed(titleOf(goal)),
    running && texts.stillRunning(running),
    jobs && texts.jobsRunning(jobs),
    unread && texts.stillUnread(unread),
  )
}

function block(d: Draft, { verb, reason, input }: Extract<Command, { reason: string }>): Reply {
  const {
    texts,
    saved: { goal },
  } = d
  if (!goal || goal.stop?.cause === 'complete')
    return refused(texts.noGoalFor(verb), setHint(d, input))
  releasePause(d)
  stopGoal(d, goal, {
    cause: verb === 'fail' ? 'user-reported' : 'abandoned',
    by: 'person',
    reason,
  })
  return done((verb === 'fail' ? texts.failed : texts.abandoned)(titleOf(goal)), nextHint(d))
}

function clear(d: Draft): Reply {
  const { goal } = d.saved
  d.saved.setAside = null
  if (!goal) return done(d.texts.noGoal)
  releasePause(d)
  archiveGoal(d, 'cleared')
  return done(d.texts.cleared(titleOf(goal)))
}

const STOPS: readonly Command['verb'][] = [
  'pause',
  'cancel',
  'complete',
  'fail',
  'abandon',
  'clear',
]

/** Where the plugin drives, these take effect even when they cannot be stored: a full disk must not keep an agent running. */
export const stopsWork = ({ verb }: Command): boolean => STOPS.includes(verb)

/** Typed, an edit of a goal that has just completed starts a new one. A button's must not. */
export const canEdit = ({ saved: { goal } }: State): boolean =>
  goal !== null && goal.stop?.cause !== 'complete'

/** `goalId` is the goal that a button was drawn for (null: none). A click on a stale view does nothing. */
export function commandGiven(
  d: Draft,
  { command, goalId }: { command: Command; goalId?: string | null },
): Reply {
  const stale =
    goalId !== undefined &&
    (goalId !== (d.saved.goal?.id ?? null) || (command.verb === 'edit' && !canEdit(d)))
  if (stale) return refused(d.texts.staleView)
  const refusal = 'options' in command ? unsupported(d, command.options) : null
  if (refusal) return refusal
  switch (command.verb) {
    case 'invalid':
      return refused(d.texts.problem(command.problem))
    case 'help':
      return done(d.texts.help(d.host.drives))
    case 'status':
      return done(statusText(d))
    case 'history':
      return done(historyText(d))
    case 'start':
    case 'set':
    case 'edit':
      return takeObjective(d, command)
    case 'options':
      return changeOptions(d, command.options)
    case 'complete':
      return complete(d)
    case 'fail':
    case 'abandon':
      return block(d, command)
    case 'clear':
      return clear(d)
    case 'pause':
      return pauseTask(d, command.mode)
    case 'resume':
      return resumeTask(d, command.choice)
    case 'cancel':
      return cancelTask(d)
  }
}
