/** Feeding the no-progress guard, acting on its verdicts, and the least that a `wait` sleeps. */
import type { GuardMemory } from '../guard/memory.ts'
import {
  sawCall,
  sawReply,
  sawResult,
  sawRoundEnd,
  sawWorkspace,
  type BackgroundResult,
} from '../guard/novelty.ts'
import { judge } from '../guard/patience.ts'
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
  goal.guard = memory
  if (memory.round.progressed) goal.restarts = 0
}

export function noteReply(goal: Goal, text: string): void {
  learn(goal, sawReply(goal.guard, text))
}

export function noteCall(
  d: Draft,
  goal: Goal,
  call: OpenCall,
  { text, outcome }: CallResult,
): void {
  learn(
    goal,
    sawCall(goal.guard, { ...call, text, failed: outcome !== 'ok', ms: d.now - call.startedAt }),
  )
}

export function noteResult(goal: Goal, result: BackgroundResult): void {
  learn(goal, sawResult(goal.guard, result))
}

export function workspaceSeen(d: Draft, { fingerprint }: EventOf<'workspaceSeen'>): void {
  const goal = activeGoal(d)
  if (goal) learn(goal, sawWorkspace(goal.guard, fingerprint))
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
      turn.sleep = { ms: verdict.ms, reason: '' }
      return null
    case 'block':
      stopGoal(d, goal, {
        kind: 'blocked',
        cause: 'no-progress',
        by: 'host',
        repetition: verdict.repetition,
      })
      return null
  }
}

/** Judges a turn that ended by itself under a running goal. */
export function judgeTurn(d: Draft, goal: Goal, turn: Turn): void {
  const { pace } = d.live
  const { progressed } = goal.guard.round
  const isRound = turn.kind === 'round'
  const checkIn = turn.purpose === 'check-in'
  const waits = !isRound || turn.sleep !== null || (!checkIn && hasBackgroundWork(d))
  goal.guard = sawRoundEnd(goal.guard, waits ? 'waits' : checkIn ? 'check-in' : 'goes-on')
  pace.idle = !progressed && (isRound || pace.idle)
  pace.naps = progressed ? 0 : pace.naps + (turn.sleep ? 1 : 0)
  if (!turn.sleep) return
  const least =
    pace.naps === 0 ? 0 : Math.min(SHORTEST_NAP_MS * 2 ** (pace.naps - 1), LONGEST_NAP_MS)
  const { ms, reason } = turn.sleep
  pace.sleep = { until: ms === null ? null : goal.usage.ms + Math.max(ms, least), reason }
}
