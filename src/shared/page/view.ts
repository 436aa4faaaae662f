/** What the page shows, worded and with the actions that apply. The page holds no rules. */
import { parseCommand } from '../input/grammar.ts'
import type { Choice, Command } from '../model/command.ts'
import type { Budget, Goal } from '../model/goal.ts'
import type { Call } from '../model/hold.ts'
import type { State } from '../model/state.ts'
import { clip, oneLine } from '../model/text.ts'
import { may } from '../queries/authority.ts'
import { spentBudget } from '../queries/budgets.ts'
import { activeGoal, liveTurn, stopOf } from '../queries/goal.ts'
import {
  canCancel,
  heldCalls,
  isPausing,
  needsChoice,
  pausableTask,
  pausedTask,
  resumableTask,
} from '../queries/holds.ts'
import { runningCommands } from '../queries/work.ts'
import { draftOf } from '../rules/draft.ts'
import { chargeTime } from '../rules/spending.ts'
import { purposeOf } from '../wording/calls.ts'
import { timelineOf, type TimelineEntry } from '../wording/history.ts'
import { meterOf, raiseOffer, type Meter, type Reader as World } from '../wording/meters.ts'
import { reasonOf, shownAs, whyText, type Shown } from '../wording/status.ts'

export type { Meter, Shown }

const OBJECTIVE_SHOWN = 2_000
const RUNS_SHOWN = 50

type Limit = 'rounds' | 'tokens' | 'time'

/** What a button asks for. */
export type Action =
  | { readonly verb: 'pause' | 'cancel' | 'clear' }
  | { readonly verb: 'resume'; readonly choice?: Choice }
  | { readonly verb: 'edit'; readonly objective: string }
  /** `value` is as the person typed it. */
  | { readonly verb: 'raise'; readonly option: Limit; readonly value: string }

/** A goal has ended or needs a person. `key` stays the same for the same occasion. */
export interface Alert {
  readonly key: string
  readonly title: string
  readonly body: string
}

export interface CallView {
  readonly name: string
  readonly purpose: string
}

export interface GoalView {
  /** Sent back with every action. */
  readonly id: string
  readonly state: Shown
  readonly stateLabel: string
  readonly objective: string
  /** `objective` is only the start; an editor must ask for the whole. */
  readonly objectiveCut: boolean
  /** Our sentence on the wait or the stop, and the words of whoever stopped it. */
  readonly why: string | null
  readonly reason: string | null
  readonly progress: string | null
  readonly meters: Record<Limit, Meter>
  readonly check: {
    readonly command: string
    readonly last: {
      readonly passed: boolean
      readonly outcome: string
      readonly output: string
    } | null
  } | null
  /** Unfinished runs first. */
  readonly runs: readonly {
    readonly id: string
    readonly label: string
    readonly running: boolean
    readonly state: string
  }[]
  readonly moreRuns: number
  readonly jobs: readonly { readonly id: string; readonly label: string }[]
  readonly timeline: readonly TimelineEntry[]
  /** Something other than the person's own word has stopped it or holds it, and only they can help. */
  readonly needsPerson: boolean
}

export interface View {
  readonly task: 'idle' | 'running' | 'pausing' | 'paused'
  readonly interrupted: readonly CallView[]
  readonly held: readonly CallView[]
  readonly actions: {
    readonly pause: boolean
    /** `choose`: resuming needs rerun or skip. */
    readonly resume: boolean | 'choose'
    readonly cancel: boolean
    readonly edit: boolean
    readonly clear: boolean
    /** A spent limit, and a value to offer for it. */
    readonly raise: { readonly option: Limit; readonly value: string } | null
  }
  readonly goal: GoalView | null
  readonly warning: string | null
}

/** Why a person should look at the goal now, if they should. */
export function alertOf(state: State, world: World): Alert | null {
  const {
    saved: { goal },
    live: {
      pace: { wait },
      dialog,
    },
  } = state
  const { texts } = world
  if (!goal) return null
  const alert = (occasion: string | number, body: string): Alert => ({
    key: `${goal.id} ${occasion}`,
    title: `${texts.states[shownAs(goal.status, state)]} · ${oneLine(goal.objective, 60)}`,
    body: oneLine(body, 200),
  })
  const stop = stopOf(goal)
  if (stop)
    return stop.by === 'person' || (stop.kind === 'paused' && stop.by === 'host')
      ? null
      : alert(stop.at, stop.reason || texts.stopped(stop))
  if (wait?.kind === 'approval') return alert(wait.since, texts.needsApproval)
  return dialog.asking.length + dialog.unanswered > 0 ? alert('question', texts.needsAnswer) : null
}

function goalView(s: State & World, goal: Goal): GoalView {
  const { texts } = s
  const state = shownAs(goal.status, s)
  const alert = alertOf(s, s)
  const { check } = goal.options
  const last = goal.lastCheck
  const stop = stopOf(goal)
  const reason = (stop && reasonOf(stop, texts)) || null
  const runs = goal.runs
    .filter((run) => run.kind !== 'message')
    .toSorted((a, b) => Number(a.state === 'read') - Number(b.state === 'read'))
  return {
    id: goal.id,
    state,
    stateLabel: texts.states[state],
    objective: clip(goal.objective, OBJECTIVE_SHOWN),
    objectiveCut: goal.objective.length > OBJECTIVE_SHOWN,
    why: whyText(s, goal) ?? alert?.body ?? null,
    reason,
    progress: reason ? null : oneLine(goal.lastReply, 300) || null,
    meters: {
      rounds: meterOf(goal, 'rounds', s),
      tokens: meterOf(goal, 'tokens', s),
      time: meterOf(goal, 'time', s),
    },
    check: check && {
      command: check.command,
      last: last && { passed: last.passed, outcome: texts.checkOutcome(last), output: last.output },
    },
    runs: runs.slice(0, RUNS_SHOWN).map((run) => ({
      id: run.id,
      label: run.label || run.child,
      running: run.state === 'running',
      state: texts.runState(run),
    })),
    moreRuns: Math.max(0, runs.length - RUNS_SHOWN),
    jobs: runningCommands(s)
      .slice(0, RUNS_SHOWN)
      .map(({ id, label }) => ({ id, label })),
    timeline: timelineOf(goal, s),
    needsPerson: alert !== null && state !== 'complete',
  }
}

/** The view as of `world.now`, so that its clock moves between events. */
export function viewOf(last: State, world: World): View {
  const state = { ...draftOf(last, world), texts: world.texts }
  chargeTime(state)
  const { goal, lostRecord } = state.saved
  const task = pausedTask(state)
  const resumable = resumableTask(state, false)
  const limit: Budget | null =
    goal && may('person', 'resume', goal) ? spentBudget(goal, world.settings) : null
  const calls = (list: readonly Call[]): CallView[] =>
    list.map((call) => ({ name: call.name, purpose: purposeOf(call) }))
  return {
    task: isPausing(state)
      ? 'pausing'
      : task
        ? 'paused'
        : liveTurn(state) || activeGoal(state)
          ? 'running'
          : 'idle',
    interrupted: calls(heldCalls(state, task ?? 'chat', 'cut')),
    held: calls(heldCalls(state, task ?? 'chat', 'held')),
    actions: {
      pause:
        pausableTask(state) !== null &&
        !(stopOf(goal) && !liveTurn(state) && state.live.work.children.length === 0),
      resume:
        resumable !== null &&
        !(limit && resumable === 'goal') &&
        (needsChoice(state, resumable) ? 'choose' : true),
      cancel: canCancel(state),
      edit: may('person', 'change', goal),
      clear: goal !== null,
      raise:
        goal && limit && limit !== 'cost'
          ? { option: limit, value: raiseOffer(goal, limit) }
          : null,
    },
    goal: goal && goalView(state, goal),
    warning: lostRecord && world.texts.lostRecord(lostRecord),
  }
}

/** The command that a person would type for the same thing. A raised limit cannot leave its quotes to set anything else. */
export function commandOf(action: Action): Command {
  switch (action.verb) {
    case 'edit': {
      const objective = action.objective.trim()
      return objective === ''
        ? parseCommand('goal', 'edit')
        : { verb: 'edit', objective, options: {}, input: objective }
    }
    case 'raise':
      return parseCommand('goal', `--${action.option} "${action.value.replace(/["“”\\]/g, '?')}"`)
    default:
      return action
  }
}
