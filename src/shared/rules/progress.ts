/** Feeding the no-progress guard, acting on its verdicts, and the least that a `wait` sleeps. */
import { GOAL_TOOL } from '../data/names.ts'
import type { GuardMemory } from '../guard/memory.ts'
import {
  forgive,
  sawCall,
  sawReply,
  sawResult,
  sawRoundEnd,
  sawSleep,
  sawWorkspace,
  type BackgroundResult,
} from '../guard/novelty.ts'
import { judge, wantsLook } from '../guard/patience.ts'
import type { Repetition } from '../guard/repetition.ts'
import type { Note } from '../model/answers.ts'
import type { CallResult, EventOf } from '../model/events.ts'
import type { Goal } from '../model/goal.ts'
import type { OpenCall, Turn } from '../model/state.ts'
import { activeGoal } from '../queries/goal.ts'
import { hasBackgroundWork } from '../queries/work.ts'
import { remember, type Draft } from './draft.ts'
import { stopGoal } from './lifecycle.ts'

const SHORTEST_NAP_MS = 1_000
const LONGEST_NAP_MS = 3_600_000

function learn(goal: Goal, memory: GuardMemory): void {
  const isNew = memory.round !== goal.guard.round && memory.round.step === null
  if (isNew) goal.restarts = 0
  goal.guard = memory
}

export function noteReply(goal: Goal, text: string): void {
  learn(goal, sawReply(goal.guard, text))
}

/** A code-mode program that only called `goal` is no more work than that call. */
function asGoalCall({ args }: OpenCall): { name: string; args: string } {
  return {
    name: GOAL_TOOL,
    args: JSON.stringify({ action: /action\W+(\w+)/.exec(args)?.[1] ?? '' }),
  }
}

export function noteCall(
  d: Draft,
  goal: Goal,
  call: OpenCall,
  { text, outcome }: CallResult,
): void {
  const { name, args } = call.nested === 'goal' ? asGoalCall(call) : call
  const ms = call.stage === 'planned' ? 0 : d.now - call.startedAt
  learn(goal, sawCall(goal.guard, { name, args, text, ms, failed: outcome !== 'ok' }))
  if (d.live.turn?.sleep?.ms != null) goal.guard = sawSleep(goal.guard)
}

/** A person's message may change everything, so a running goal gets all its patience back. */
export function notePerson(d: Draft): void {
  const goal = activeGoal(d)
  if (goal) goal.guard = forgive(goal.guard)
}

export function noteResult(goal: Goal, result: BackgroundResult): void {
  const run = goal.runs.findLast(({ child }) => child === result.id)
  // What a workflow's or a subagent's own subagent found reaches the agent in another result.
  if (run && (run.kind === 'workflow-agent' || run.parent !== null)) return
  learn(goal, sawResult(goal.guard, result))
}

export function workspaceSeen(d: Draft, { fingerprint }: EventOf<'workspaceSeen'>): void {
  const goal = activeGoal(d)
  if (goal) learn(goal, sawWorkspace(goal.guard, fingerprint))
}

function block(d: Draft, goal: Goal, repetition: Repetition): void {
  stopGoal(d, goal, { kind: 'blocked', cause: 'no-progress', by: 'host', repetition })
}

/** What to tell the model in its next request, or null if the turn ends instead. */
export function judgeStep(d: Draft, goal: Goal, turn: Turn): Note[] | null {
  const { memory, verdict } = judge(goal.guard, {
    stallRounds: d.settings.stallRounds,
    canWait: hasBackgroundWork(d),
  })
  goal.guard = memory
  switch (verdict.kind) {
    case 'go':
      return []
    case 'nudge':
      remember(d, goal, { kind: 'nudge' })
      return [{ kind: 'stall', repetition: verdict.repetition }]
    case 'wait':
      // This wait is not the agent's choice, so a check-in that led to it still counts.
      if (verdict.ms === null && turn.purpose === 'check-in')
        goal.guard = sawRoundEnd(memory, 'check-in')
      turn.sleep = { ms: verdict.ms, reason: '' }
      return null
    case 'block':
      block(d, goal, verdict.repetition)
      return null
  }
}

/** Judges a turn that ended by itself under a running goal. */
export function judgeTurn(d: Draft, goal: Goal, turn: Turn): void {
  const { pace } = d.live
  const { progressed, suspended } = goal.guard.round
  const isRound = turn.kind === 'round'
  const checkIn = turn.purpose === 'check-in'
  const waits = !isRound || turn.sleep !== null || (!checkIn && hasBackgroundWork(d))
  goal.guard = sawRoundEnd(goal.guard, waits ? 'waits' : checkIn ? 'check-in' : 'goes-on')
  pace.idle = !progressed && (isRound || pace.idle)
  pace.naps = progressed ? 0 : pace.naps + (turn.sleep ? 1 : 0)
  const { stallRounds } = d.settings
  const { verdict } = judge(goal.guard, { stallRounds, canWait: false })
  // If the workspace may yet show progress, the next step decides, after a look at it.
  if (verdict.kind === 'block' && !wantsLook(goal.guard, stallRounds))
    return block(d, goal, verdict.repetition)
  if (!turn.sleep) return
  if (suspended && isRound) goal.midRound = true
  const least =
    pace.naps === 0 ? 0 : Math.min(SHORTEST_NAP_MS * 2 ** (pace.naps - 1), LONGEST_NAP_MS)
  const { ms, reason } = turn.sleep
  pace.sleep = { until: ms === null ? null : goal.usage.ms + Math.max(ms, least), reason }
}
