/** What a person's commands do. Buttons and the service send the same commands. */
import { accepted, refused, type Reply } from '../model/answers.ts'
import type { Command, ObjectiveCommand, Options } from '../model/command.ts'
import { NO_SURROUNDINGS, type EventOf, type Surroundings } from '../model/events.ts'
import { may } from '../queries/authority.ts'
import { BUDGET_NAMES, isSpent } from '../queries/budgets.ts'
import { allGoals, openGoal } from '../queries/goal.ts'
import { needsChoice } from '../queries/holds.ts'
import type { Draft } from './draft.ts'
import { removeGoal, rewordGoal, startGoal, stopGoal, tooLong } from './lifecycle.ts'
import { changeOptions, newOptions, optionsRefusal, withOptions } from './options.ts'
import { cancelTask, pauseTask, resumeTask } from './pausing.ts'
import { dropQueued, enqueue, startQueued } from './queue.ts'

type Verb<Name> = Extract<Command, { verb: Name }>

const READS: readonly Command['verb'][] = ['status', 'history', 'help', 'list', 'queue', 'invalid']
const STOPS: readonly Command['verb'][] = [
  'pause',
  'cancel',
  'complete',
  'fail',
  'abandon',
  'clear',
]

export const onlyReads = ({ verb }: Command): boolean => READS.includes(verb)

/** Where the plugin drives, these take effect even when they cannot be stored: a full disk must not keep an agent running. */
export const stopsWork = ({ verb }: Command): boolean => STOPS.includes(verb)

function start(d: Draft, objective: string, typed: Options, surroundings: Surroundings): Reply {
  const replaced = openGoal(d)
  d.saved.lostRecord = null
  const { left } = startGoal(d, objective, newOptions(d, typed, surroundings))
  return accepted({ kind: 'started', replaced, left })
}

function edit(
  d: Draft,
  { objective, options, input, revision }: ObjectiveCommand,
  surroundings: Surroundings,
): Reply {
  const { goal } = d.saved
  if (!goal) return refused({ kind: 'no-goal-for', verb: 'edit', input })
  if (!may('person', 'change', goal)) return start(d, objective, options, surroundings)
  if (revision !== undefined && revision !== goal.revision) return refused({ kind: 'stale-edit' })
  const before = { ...goal }
  changeOptions(d, goal, options, surroundings)
  rewordGoal(d, goal, objective)
  return accepted({ kind: 'edited', before })
}

function takeObjective(
  d: Draft,
  command: ObjectiveCommand,
  surroundings: Surroundings,
  attached: boolean,
): Reply {
  const { verb, objective, options, input } = command
  if (tooLong(objective, d.host.maxObjective)) return refused({ kind: 'too-long' })
  if (verb === 'edit') return edit(d, command, surroundings)
  if (verb === 'next') {
    if (openGoal(d) || d.saved.queue.length > 0) {
      return attached
        ? refused({ kind: 'stray-attachments' })
        : enqueue(d, objective, options, surroundings)
    }
    // With nothing to queue behind, the word is how the objective begins, unless options show that it was the verb.
    return start(
      d,
      Object.keys(options).length > 0 || !input.endsWith(objective) ? objective : input,
      options,
      surroundings,
    )
  }
  return may('person', verb, d.saved.goal)
    ? start(d, objective, options, surroundings)
    : refused({ kind: 'goal-exists', input })
}

function setOptions(d: Draft, options: Options, surroundings: Surroundings): Reply {
  const { goal } = d.saved
  if (!goal || !may('person', 'change', goal)) return refused({ kind: 'no-goal-for-options' })
  changeOptions(d, goal, options, surroundings)
  return accepted({ kind: 'options-changed' })
}

/** Options that come with a resume are there to raise a limit, so one that would still be spent changes nothing. */
function resume(
  d: Draft,
  { choice, goal: goalFirst = false, options = {} }: Verb<'resume'>,
  surroundings: Surroundings,
): Reply {
  const { goal } = d.saved
  if (Object.keys(options).length === 0) return resumeTask(d, goalFirst, choice)
  if (!goal || !may('person', 'change', goal)) return refused({ kind: 'no-goal-for-options' })
  const changed = {
    ...goal,
    finalRoundLimit: undefined,
    options: withOptions(goal.options, options, surroundings),
  }
  const budget = BUDGET_NAMES.find((name) => name in options && isSpent(changed, name, d.settings))
  if (budget) return refused({ kind: 'limit-too-low', budget })
  const undecided = !choice && needsChoice(d, 'goal')
  if (undecided && !BUDGET_NAMES.some((name) => isSpent(goal, name, d.settings)))
    return resumeTask(d, true)
  changeOptions(d, goal, options, surroundings)
  return may('person', 'resume', goal)
    ? resumeTask(d, true, choice, true)
    : accepted({ kind: 'options-changed' })
}

function complete(d: Draft): Reply {
  const { goal } = d.saved
  if (!goal) return refused({ kind: 'no-goal-to-complete' })
  if (!may('person', 'complete', goal)) return accepted({ kind: 'already-complete' })
  const before = { ...goal }
  return accepted({
    kind: 'completed',
    before,
    left: stopGoal(d, goal, { kind: 'complete', by: 'person' }),
  })
}

function giveUp(d: Draft, { verb, reason, input }: Verb<'fail' | 'abandon'>): Reply {
  const { goal } = d.saved
  if (!goal || !may('person', verb, goal)) return refused({ kind: 'no-goal-for', verb, input })
  const before = { ...goal }
  const how =
    verb === 'fail'
      ? ({ kind: 'blocked', cause: 'user-reported' } as const)
      : ({ kind: 'abandoned' } as const)
  const left = stopGoal(d, goal, { ...how, by: 'person', reason })
  return accepted({ kind: verb === 'fail' ? 'failed' : 'abandoned', before, left })
}

function clear(d: Draft): Reply {
  const { goal } = d.saved
  d.saved.lostRecord = null
  if (!goal || !may('person', 'clear', goal)) return accepted({ kind: 'no-goal' })
  return accepted({ kind: 'cleared', before: goal, left: removeGoal(d, 'cleared') })
}

function history(d: Draft, number: number | undefined): Reply {
  const count = allGoals(d).length
  const missing = number !== undefined && (number < 1 || number > count)
  return missing
    ? refused({ kind: 'no-such-goal', number, count })
    : accepted({ kind: 'history', number })
}

function defaults(typed: Options | null | undefined, { defaults: kept }: Surroundings): Reply {
  const options = typed === null ? {} : { ...kept, ...typed }
  return accepted({ kind: 'defaults', options, changed: typed !== undefined })
}

/** Why the command is not even looked at, or null. A click on a stale view does nothing. */
function preconditions(
  d: Draft,
  { command, goalId, surroundings = NO_SURROUNDINGS }: EventOf<'commandGiven'>,
): Reply | null {
  const { goal } = d.saved
  if (d.live.session === 'elsewhere' && !onlyReads(command)) return refused({ kind: 'elsewhere' })
  // Typed, an edit of a goal that has just completed starts a new one. A button's must not.
  const editsTooLate = command.verb === 'edit' && !may('person', 'change', goal)
  if (goalId !== undefined && (goalId !== (goal?.id ?? null) || editsTooLate))
    return refused({ kind: 'stale-view' })
  if (!d.host.drives && (command.verb === 'list' || command.verb === 'defaults'))
    return refused({ kind: 'unsupported', what: `/goal ${command.verb}` })
  const refusal =
    'options' in command && command.options
      ? optionsRefusal(d, command.options, surroundings)
      : null
  return refusal && refused(refusal)
}

export function commandGiven(d: Draft, event: EventOf<'commandGiven'>): Reply {
  const { command, surroundings = NO_SURROUNDINGS, attached = false } = event
  const refusal = preconditions(d, event)
  if (refusal) return refusal
  switch (command.verb) {
    case 'invalid':
      return refused({ kind: 'invalid', problem: command.problem })
    case 'help':
    case 'status':
    case 'list':
    case 'queue':
      return accepted({ kind: command.verb })
    case 'history':
      return history(d, command.number)
    case 'start':
    case 'set':
    case 'edit':
    case 'next':
      return takeObjective(d, command, surroundings, attached)
    case 'options':
      return setOptions(d, command.options, surroundings)
    case 'defaults':
      return defaults(command.options, surroundings)
    case 'queue-start':
      return startQueued(d)
    case 'queue-drop':
      return dropQueued(d, command.position)
    case 'complete':
      return complete(d)
    case 'fail':
    case 'abandon':
      return giveUp(d, command)
    case 'clear':
      return clear(d)
    case 'pause':
      return pauseTask(d, command.mode)
    case 'resume':
      return resume(d, command, surroundings)
    case 'cancel':
      return cancelTask(d)
  }
}
