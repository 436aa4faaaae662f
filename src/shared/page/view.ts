/** What the page shows, worded and with the actions that apply. The page holds no rules. */
import type { Goal } from '../model/goal.ts'
import type { State } from '../model/state.ts'
import { clip, oneLine } from '../model/text.ts'
import { needsPerson, openRequest } from '../queries/attention.ts'
import { may } from '../queries/authority.ts'
import { BUDGET_NAMES, isSpent } from '../queries/budgets.ts'
import { activeGoal, isFinished, liveTurn, stopOf } from '../queries/goal.ts'
import {
  canCancel,
  heldCalls,
  isPausing,
  needsChoice,
  pausableTask,
  pausedTask,
  pauseOf,
  resumableTask,
} from '../queries/holds.ts'
import { runningCommands } from '../queries/work.ts'
import { draftOf } from '../rules/draft.ts'
import { chargeTime } from '../rules/spending.ts'
import {
  meterOf,
  optionsLine,
  raiseOffer,
  shownBudgets,
  switchParts,
  type Reader,
} from '../wording/meters.ts'
import {
  changedFilesText,
  reasonOf,
  shownAs,
  titleOf,
  whyText,
  type Situation,
} from '../wording/status.ts'
import type { Task } from '../model/hold.ts'
import type { GoalView, Resume, View } from './shapes.ts'
import { callViewOf, checkViewOf } from './story.ts'

const OBJECTIVE_SHOWN = 2_000
const RUNS_SHOWN = 50

/** What the agent is asking of the person, also while they have paused it. */
function requestText(s: Situation): string | null {
  const request = openRequest(s)
  return request && { approval: s.texts.needsApproval, question: s.texts.needsAnswer }[request]
}

function isBygone({ live }: State, goal: Goal): boolean {
  return isFinished(goal.status) && (live.turnNumber ?? 0) > (goal.stops.at(-1)?.turn ?? 0)
}

function goalView(s: Situation, goal: Goal): GoalView {
  const { texts } = s
  const state = shownAs(goal.status, s)
  const stop = stopOf(goal)
  const reason = (stop && reasonOf(stop, texts)) || null
  const runs = goal.runs
    .filter((run) => run.kind !== 'message')
    .toSorted((a, b) => Number(a.state === 'read') - Number(b.state === 'read'))
  const review = goal.lastReview
  return {
    id: goal.id,
    revision: goal.revision,
    state,
    stateLabel:
      state === 'running' && s.live.verifying ? texts.verifyingState : texts.states[state],
    objective: clip(goal.objective, OBJECTIVE_SHOWN),
    objectiveCut: goal.objective.length > OBJECTIVE_SHOWN,
    why: whyText(s, goal) ?? requestText(s),
    reason,
    progress: stop ? null : oneLine(goal.lastReply, 300) || null,
    meters: Object.fromEntries(shownBudgets(goal, s).map((name) => [name, meterOf(goal, name, s)])),
    check: checkViewOf(goal, texts),
    facts: [
      switchParts(goal.options, texts).join(' · '),
      review && texts.field(texts.reviewOutcome(review.passed), review.findings),
      changedFilesText(goal, texts),
    ].flatMap((fact) => fact || []),
    runs: runs.slice(0, RUNS_SHOWN).map((run) => ({
      id: run.id,
      label: run.label || run.child,
      running: run.state === 'running',
      state: texts.runState(run),
    })),
    moreRuns: Math.max(0, runs.length - RUNS_SHOWN),
    jobs: runningCommands(s)
      .slice(0, RUNS_SHOWN)
      .map(({ id, label }) => ({ id, label: label || id })),
    needsPerson: needsPerson(s),
    bygone: isBygone(s, goal),
  }
}

function actionsOf(s: Situation): View['actions'] {
  const { goal } = s.saved
  const resumable = goal !== null && may('person', 'resume', goal)
  const raise = resumable
    ? BUDGET_NAMES.filter((budget) => isSpent(goal, budget, s.settings)).map((option) => ({
        option,
        value: raiseOffer(goal, option),
      }))
    : []
  const resume = (task: Task | null): Resume => {
    if (task === null || (task === 'goal' && raise.length > 0)) return false
    if (!needsChoice(s, task)) return true
    const calls = heldCalls(s, task, 'cut', 'held')
    return {
      choose: calls.map((call) =>
        callViewOf({
          ...call,
          state: call.state === 'cut' ? 'interrupted' : 'held',
          turn: null,
          output: '',
        }),
      ),
    }
  }
  // A person may pause a goal that has already stopped, but a button for that would only puzzle.
  const nothingGoes = stopOf(goal) !== null && !liveTurn(s) && s.live.work.children.length === 0
  const pause = pausableTask(s) !== null && !nothingGoes
  const actions = {
    pause,
    resume: resume(resumableTask(s, false)),
    cancel: canCancel(s),
    pauseGoal: activeGoal(s) !== null,
    resumeGoal: resume(resumable ? 'goal' : null),
    edit: may('person', 'change', goal),
    clear: goal !== null,
    raise,
  }
  return s.live.session === 'elsewhere' ? NO_ACTIONS : actions
}

const NO_ACTIONS: View['actions'] = {
  pause: false,
  resume: false,
  cancel: false,
  pauseGoal: false,
  resumeGoal: false,
  edit: false,
  clear: false,
  raise: [],
}

function taskOf(state: State): View['task'] {
  if (isPausing(state)) return 'pausing'
  if (pausedTask(state)) return 'paused'
  return liveTurn(state) || activeGoal(state) ? 'running' : 'idle'
}

/** The view as of `reader.now`, so that its clock moves between events. */
export function viewOf(last: State, reader: Reader): View {
  const { texts } = reader
  const s = { ...draftOf(last, reader), texts }
  chargeTime(s)
  const { goal, lostRecord, queue } = s.saved
  return {
    task: taskOf(s),
    pausedChat: pauseOf(s, 'chat') && { calls: heldCalls(s, 'chat', 'cut', 'held').length },
    actions: actionsOf(s),
    goal: goal && goalView(s, goal),
    queue: queue.map((queued) => ({ title: titleOf(queued), options: optionsLine(queued, s) })),
    warning:
      s.live.session === 'elsewhere' ? texts.elsewhere : lostRecord && texts.lostRecord(lostRecord),
  }
}
