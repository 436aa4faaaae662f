/** Keeping step with the host's own goal: opening a session, and changes made behind our back. */
import type { Draft } from './draft.ts'
import type { Goal, PastGoal, SessionRecord, Stop } from '../model/record.ts'
import type { Settings } from '../model/settings.ts'
import { newTurn } from '../model/state.ts'
import { en } from '../wording/texts/en.ts'
import { closeCalls } from './calls.ts'
import { archiveGoal, continueGoal, dropPause, rewordGoal, startGoal, stopGoal } from './goal.ts'
import { defaultLimits, roundLimit } from './limits.ts'
import { pauseTask, personPaused, resumeTask } from './pause.ts'
import { releasePause } from './person.ts'
import { holdsOutput, loseRuns, undeliver } from './runs.ts'

/** What the host's goal should say. */
export interface Mirror {
  readonly id: string | null
  readonly objective: string
  readonly phase: 'active' | 'paused' | 'blocked' | 'complete'
  readonly armed: boolean
  readonly block: { readonly code: string; readonly message: string } | null
  readonly maxRounds: number | null
}

export interface HostGoal extends Mirror {
  readonly id: string
  readonly rounds: number
  readonly updatedAt: number
}

const BLOCKS = [
  'abandoned',
  'round-limit',
  'token-limit',
  'time-limit',
  'no-progress',
  'runtime-error',
  'user-reported',
] as const

export function phaseOf(stop: Stop | null): Mirror['phase'] {
  if (!stop || stop.cause === 'reopened') return 'active'
  if (stop.cause === 'complete') return 'complete'
  return stop.cause === 'foreign-block' || BLOCKS.some((cause) => cause === stop.cause)
    ? 'blocked'
    : 'paused'
}

export function mirrorOf({ hostId, objective, stop, limits }: Goal, settings: Settings): Mirror {
  const phase = phaseOf(stop)
  const block =
    stop && phase === 'blocked'
      ? { code: stop.code ?? stop.cause, message: stop.reason.trim() || en.stopped(stop) }
      : null
  return {
    id: hostId,
    objective,
    phase,
    armed: stop === null,
    block,
    maxRounds: roundLimit(limits, settings),
  }
}

function takePhase(d: Draft, goal: Goal, { phase, block }: HostGoal): void {
  const known = BLOCKS.find((cause) => cause === block?.code)
  releasePause(d)
  if (phase === 'active') {
    if (goal.stop) continueGoal(d, goal)
  } else if (phase === 'paused') stopGoal(d, goal, { cause: 'paused', by: 'person', locked: true })
  else if (phase === 'complete') stopGoal(d, goal, { cause: 'complete', by: 'system' })
  else
    stopGoal(d, goal, {
      cause: known ?? 'foreign-block',
      by: 'system',
      reason: block?.message,
      ...(known ? {} : { code: block?.code }),
    })
}

/** Takes on a goal that we hold no record of. `known` is what a fork's parent, or our own history, has of it. */
function adopt(d: Draft, host: HostGoal, known?: Goal | PastGoal): Goal {
  releasePause(d)
  const limits = known?.limits ?? { ...defaultLimits(d), agentRounds: host.maxRounds }
  const goal = startGoal(d, host.objective, limits, {
    rounds: Math.max(host.rounds, known?.rounds ?? 0),
    usage: known?.usage,
  })
  goal.hostId = host.id
  const stop = known?.stops.findLast((past) => phaseOf(past) === host.phase)
  if (stop && host.phase !== 'active') stopGoal(d, goal, stop)
  else takePhase(d, goal, host)
  return goal
}

/** The host's log wins, unless our stop is newer than anything in it: then a crash lost the host's last write. */
function reconcile(d: Draft, host: HostGoal | null, parent: SessionRecord | null): void {
  const { goal, history } = d.saved
  if (!host) {
    if (goal) releasePause(d)
    archiveGoal(d, 'cleared')
  } else if (goal?.hostId !== host.id) {
    adopt(
      d,
      host,
      [parent?.goal, ...(parent?.history ?? []), ...history].findLast(
        (known) => known?.hostId === host.id,
      ) ?? undefined,
    )
  } else {
    if (goal.objective !== host.objective) rewordGoal(d, goal, host.objective)
    goal.rounds = Math.max(goal.rounds, host.rounds)
    const ours = mirrorOf(goal, d.settings)
    const agree = ours.phase === host.phase && ours.block?.code === host.block?.code
    if (!agree && !(goal.stop && goal.stop.at >= host.updatedAt)) takePhase(d, goal, host)
  }
}

export interface Opened {
  /** Undefined on a host that has no goals of its own. */
  readonly host?: HostGoal | null
  /** For a fork that has no record yet: its parent's. */
  readonly parent?: SessionRecord | null
  /** Subagents that are still going, as after a reload of the plugin. */
  readonly alive?: readonly string[]
  /** Held calls whose results the log has. */
  readonly finished?: readonly string[]
  /** The text in the context after the model's last reply. A crash may have lost what was delivered there. */
  readonly unanswered?: string
  /** A turn is under way, as after a reload of the plugin. */
  readonly busy?: boolean
}

/** A session was opened, or the plugin loaded. Nothing starts by itself. */
export function sessionOpened(
  d: Draft,
  { host, parent = null, alive = [], finished = [], unanswered = '', busy = false }: Opened,
): void {
  const { saved, live } = d
  const limitsUnknown = saved.setAside !== null && !saved.goal
  if (host !== undefined) reconcile(d, host, parent)
  if (finished.length > 0) saved.held = saved.held.filter((call) => !finished.includes(call.id))
  closeCalls(d)
  live.due = null
  live.children = alive.map((id) => ({ id, free: false }))
  const { goal } = saved
  if (busy) live.turn = { ...newTurn(goal?.stop === null ? 'round' : 'other'), stage: 'working' }
  if (goal) {
    loseRuns(goal, (run) => !alive.includes(run.child))
    undeliver(
      goal,
      (run) =>
        run.reader !== null ||
        !holdsOutput(unanswered, run) ||
        (run.output === '' && !unanswered.includes(run.child)),
    )
    live.owned = goal.runs.map((run) => run.child)
    if (!goal.stop)
      stopGoal(
        d,
        goal,
        saved.held.length > 0
          ? { cause: 'paused', by: 'person', locked: true }
          : { cause: 'reopened', by: 'system' },
      )
    if (goal.stop && limitsUnknown) goal.stop = { ...goal.stop, locked: true }
  }
  // The host went down while held calls were running.
  if (!saved.pause && (saved.held.length > 0 || personPaused(d)))
    saved.pause = { mode: 'wait', unfinished: saved.held.length > 0, overtaken: false }
}

export function sessionClosed({ live }: Draft): void {
  live.closed = true
}

/** The host has made its goal for ours. */
export function goalLinked({ saved: { goal } }: Draft, { hostId }: { hostId: string }): void {
  if (goal) goal.hostId = hostId
}

/** The native bar or another plugin changed the host's goal. What our rules refuse is written back by the mirror. */
export function hostGoalChanged(d: Draft, { host }: { host: HostGoal | null }): void {
  const { goal } = d.saved
  if (!host || goal?.hostId !== host.id) {
    if (host?.phase === 'active') dropPause(d)
    return reconcile(d, host, null)
  }
  const ours = mirrorOf(goal, d.settings)
  if (host.objective !== ours.objective) rewordGoal(d, goal, host.objective)
  if (host.maxRounds !== ours.maxRounds)
    goal.limits = { ...goal.limits, rounds: host.maxRounds ?? 'none' }
  if (host.phase === ours.phase && host.armed === ours.armed) return
  if (host.phase === 'paused') pauseTask(d)
  else if (host.phase !== 'active') takePhase(d, goal, host)
  else if (host.armed) resumeTask(d)
  else if (!goal.stop) stopGoal(d, goal, { cause: 'paused', by: 'system' })
}
