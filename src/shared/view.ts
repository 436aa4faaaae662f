/** What the page shows, worded and with the actions that apply. The page holds no rules. */
import type { World } from './draft.ts'
import type { Goal } from './record.ts'
import { spentLimit } from './rules/limits.ts'
import { canCancel, canPause, canResume, heldCalls, isPausing, needsChoice } from './rules/pause.ts'
import { activeGoal, liveTurn, type Call, type State } from './state.ts'
import { metersOf, purposeOf, raiseOffer, shownAs, whyText, type Meter, type Shown } from './status.ts'
import { clip, oneLine } from './text.ts'

export type { Meter, Shown }

const OBJECTIVE_SHOWN = 2_000
const RUNS_SHOWN = 50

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
  readonly meters: Record<'rounds' | 'tokens' | 'time', Meter>
  readonly check: { readonly command: string; readonly last: { readonly passed: boolean; readonly outcome: string; readonly output: string } | null } | null
  /** Unfinished runs first. */
  readonly runs: readonly { readonly id: string; readonly label: string; readonly running: boolean; readonly state: string }[]
  readonly moreRuns: number
  readonly jobs: readonly { readonly id: string; readonly label: string }[]
  readonly timeline: readonly { readonly at: number; readonly kind: 'start' | 'round' | 'wait' | 'edit' | 'resume' | 'stop'; readonly text: string }[]
  /** Set while the goal has ended or needs a person. `key` stays the same for the same occasion. */
  readonly alert: { readonly key: string; readonly title: string; readonly body: string } | null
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
    readonly raise: { readonly option: 'rounds' | 'tokens' | 'time'; readonly value: string } | null
  }
  readonly goal: GoalView | null
  readonly warning: string | null
}

function alertOf(s: State & World, goal: Goal, label: string, why: string | null): GoalView['alert'] {
  const { stop } = goal
  const { wait, asking, unanswered } = s.live
  const title = `${label} · ${oneLine(goal.objective, 60)}`
  if (stop) {
    const news = stop.by !== 'person' && stop.cause !== 'reopened'
    return news ? { key: `${goal.id} ${stop.at}`, title, body: oneLine(stop.reason || (why ?? ''), 200) } : null
  }
  if (wait?.kind === 'approval') return { key: `${goal.id} ${wait.since}`, title, body: s.texts.needsApproval }
  return asking + unanswered > 0 ? { key: `${goal.id} question`, title: oneLine(goal.objective, 60), body: s.texts.needsAnswer } : null
}

function goalView(s: State & World, goal: Goal): GoalView {
  const { texts } = s
  const state = shownAs(goal.stop, s)
  const why = whyText(s, goal)
  const { check: command } = goal.limits
  const last = goal.lastCheck
  const runs = goal.runs.toSorted((a, b) => Number(a.state === 'read') - Number(b.state === 'read'))
  const moments = goal.timeline.map(moment => ({ at: moment.at, kind: moment.kind, text: texts.moment(moment) }))
  const stops = goal.stops.map(stop => ({ at: stop.at, kind: 'stop' as const, text: `${texts.stopped(stop)} ${stop.reason}`.trimEnd() }))
  return {
    id: goal.id,
    state,
    stateLabel: texts.states[state],
    objective: clip(goal.objective, OBJECTIVE_SHOWN),
    objectiveCut: goal.objective.length > OBJECTIVE_SHOWN,
    why,
    reason: goal.stop?.reason || null,
    progress: oneLine(goal.lastReply, 300) || null,
    meters: metersOf(goal, s),
    check: command === null ? null : { command, last: last && { passed: last.passed, outcome: texts.checkOutcome(last), output: last.output } },
    runs: runs.slice(0, RUNS_SHOWN).map(run => ({ id: run.id, label: run.label || run.child, running: run.state === 'running', state: texts.runState(run) })),
    moreRuns: Math.max(0, runs.length - RUNS_SHOWN),
    jobs: s.live.jobs.slice(0, RUNS_SHOWN).map(({ id, label }) => ({ id, label })),
    timeline: [...moments, ...stops].sort((a, b) => a.at - b.at),
    alert: alertOf(s, goal, texts.states[state], why),
  }
}

export function viewOf(state: State, world: World): View {
  const { goal, pause, setAside } = state.saved
  const limit = goal?.stop && goal.stop.cause !== 'complete' ? spentLimit(goal, world.settings) : null
  const calls = (list: readonly Call[]): CallView[] => list.map(call => ({ name: call.name, purpose: purposeOf(call) }))
  return {
    task: isPausing(state) ? 'pausing' : pause ? 'paused' : liveTurn(state) || activeGoal(state) ? 'running' : 'idle',
    interrupted: calls(heldCalls(state, 'cut')),
    held: calls(heldCalls(state, 'held')),
    actions: {
      pause: canPause(state) && !(goal?.stop && !liveTurn(state) && state.live.children.length === 0),
      resume: canResume(state) && !limit && (needsChoice(state) ? 'choose' : true),
      cancel: canCancel(state),
      edit: goal !== null && goal.stop?.cause !== 'complete',
      clear: goal !== null,
      raise: goal && limit && raiseOffer(goal, limit),
    },
    goal: goal && goalView({ ...state, ...world }, goal),
    warning: setAside && world.texts.setAside(setAside),
  }
}
