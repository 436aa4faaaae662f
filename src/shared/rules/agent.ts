/** What the agent may do through the `goal` tool. */
import { allow, deny, type ToolAnswer } from '../model/answers.ts'
import { NO_SURROUNDINGS, type EventOf, type Surroundings, type ToolCall } from '../model/events.ts'
import { NO_USAGE, type Budget, type Goal } from '../model/goal.ts'
import type { Turn } from '../model/state.ts'
import { oneLine } from '../model/text.ts'
import { may, type Sender, type Verb } from '../queries/authority.ts'
import { BUDGET_NAMES, limitOf, spentBudget, unpricedModel } from '../queries/budgets.ts'
import { activeGoal, stopOf } from '../queries/goal.ts'
import { turnPause } from '../queries/holds.ts'
import { filesBaselineOf } from '../queries/verification.ts'
import { hasBackgroundWork } from '../queries/work.ts'
import type { Draft } from './draft.ts'
import { continueGoal, startGoal, tooLong, type Inheritance } from './lifecycle.ts'
import { newOptions, withAgentLimits } from './options.ts'
import { carryIn } from './reading.ts'
import { chargeTurnTo } from './spending.ts'
import { stopAndClose, verify } from './verifiers.ts'

/** Outside a running goal nothing else ends a turn of `goal` calls that change nothing. */
const IDLE_CALLS = 10

type Amounts = Partial<Record<Budget, number>>

const senderOf = (turn: Turn): Sender => (turn.asked ? 'asked-agent' : 'agent')

/** Why the authority table refuses this, in terms that tell the model what to do instead. Null if it does not. */
function authorityRefusal(turn: Turn, verb: Verb, goal: Goal | null): ToolAnswer | null {
  if (may(senderOf(turn), verb, goal)) return null
  const stop = stopOf(goal)
  if (may('asked-agent', verb, goal))
    return deny(stop && verb !== 'set' ? { kind: 'unasked', stop } : { kind: 'set-unasked' })
  if (!stop) return deny({ kind: 'already-running' })
  if (stop.kind === 'complete') return deny({ kind: 'already-complete' })
  return deny({ kind: may('asked-agent', 'resume', goal) ? 'already-stopped' : 'person-only' })
}

function limitRefusal(d: Draft, goal: Goal): ToolAnswer | null {
  const budget = unpricedModel(goal, d.settings) === null ? spentBudget(goal, d.settings) : 'cost'
  const limit = budget && limitOf(goal, budget, d.settings)
  return limit ? deny({ kind: 'limit-spent', budget, limit }) : null
}

/** The limits that a call names, on top of what `used` has used. */
function limitsIn(call: ToolCall, used: Goal | null = null): Amounts {
  const { max_goal_rounds: rounds, max_tokens: tokens, max_minutes: minutes } = call
  return {
    ...(rounds && { rounds: rounds + (used?.rounds ?? 0) }),
    ...(tokens && { tokens: tokens + (used?.usage.tokens ?? 0) }),
    ...(minutes && { time: Math.ceil(minutes * 60_000) + (used?.usage.ms ?? 0) }),
  }
}

/** The budgets for which the agent's number is not the limit in force. */
function ignoredLimits(d: Draft, goal: Goal, asked: Amounts): Budget[] {
  return BUDGET_NAMES.filter(
    (budget) => budget in asked && limitOf(goal, budget, d.settings)?.amount !== asked[budget],
  )
}

/** The goal whose options, usage and work a new one of the agent's must keep. */
function predecessor({ saved: { goal } }: Draft, turn: Turn): Goal | null {
  const stop = stopOf(goal)
  if (stop?.kind === 'complete') return turn.goal === goal?.id && stop.by === 'agent' ? goal : null
  return stop?.kind === 'abandoned' && stop.by === 'person' ? null : goal
}

function inheritanceOf(old: Goal): Inheritance {
  const { rounds, usage, runs, failedReviews, status } = old
  // A complete goal has said which files it changed.
  const files = status.kind !== 'complete' && { inheritedBaseline: filesBaselineOf(old) }
  return { rounds, usage, runs, failedReviews, ...files }
}

function set(d: Draft, turn: Turn, call: ToolCall, surroundings: Surroundings): ToolAnswer {
  const { objective } = call
  const refusal = authorityRefusal(turn, 'set', d.saved.goal)
  if (refusal) return refusal
  if (!objective) return deny({ kind: 'missing', action: 'set', parameter: 'objective' })
  if (tooLong(objective, d.host.maxObjective)) return deny({ kind: 'too-long' })
  const old = predecessor(d, turn)
  // The agent's numbers count from now, and the usage that carries over does not.
  const asked = limitsIn(call, old)
  const options = withAgentLimits(old?.options ?? newOptions(d, {}, surroundings), {
    rounds: null,
    ...asked,
  })
  const atLimit =
    old && limitRefusal(d, { ...old, options, midRound: false, finalRoundLimit: undefined })
  if (atLimit) return atLimit
  const { goal } = startGoal(d, objective, options, old ? inheritanceOf(old) : {})
  if (!old) turn.spent = NO_USAGE
  if (turn.purpose === 'closing-due') turn.purpose = 'work'
  chargeTurnTo(d, goal)
  return allow({ kind: 'set', carried: old !== null, ignored: ignoredLimits(d, goal, asked) })
}

function resume(d: Draft, turn: Turn, goal: Goal, asked: Amounts): ToolAnswer {
  const own = (budget: Budget): number | null => goal.options.limits[budget].agent
  const changed = BUDGET_NAMES.filter((budget) => budget in asked && asked[budget] !== own(budget))
  const refusal =
    activeGoal(d) && changed.length > 0 ? null : authorityRefusal(turn, 'resume', goal)
  if (refusal) return refusal
  const raises = changed.some((budget) => (asked[budget] ?? 0) > (own(budget) ?? Infinity))
  if (raises && !turn.asked) return deny({ kind: 'raise-unasked' })
  const options = withAgentLimits(goal.options, asked)
  const atLimit = limitRefusal(d, { ...goal, options, finalRoundLimit: undefined })
  if (atLimit) return atLimit
  goal.options = options
  if (stopOf(goal)) {
    continueGoal(d, goal)
    chargeTurnTo(d, goal)
  }
  return allow({ kind: 'running', ignored: ignoredLimits(d, goal, asked) })
}

function wait(d: Draft, turn: Turn, { seconds, reason = '' }: ToolCall): ToolAnswer {
  if (!activeGoal(d)) return deny({ kind: 'not-running' })
  if (seconds === undefined && !hasBackgroundWork(d)) return deny({ kind: 'nothing-running' })
  turn.sleep = { ms: seconds === undefined ? null : seconds * 1_000, reason: oneLine(reason, 300) }
  turn.stage = 'ending'
  return allow({ kind: 'waiting' })
}

function ack(goal: Goal, id: string | undefined, callId: string): ToolAnswer {
  if (!id) return deny({ kind: 'missing', action: 'ack', parameter: 'run_id' })
  const matches = goal.runs.filter((run) => run.id === id || run.child === id)
  const run = matches.find((match) => match.state === 'unread') ?? matches.at(-1)
  if (!run) return deny({ kind: 'no-such-run', id })
  if (run.state === 'running') return deny({ kind: 'run-unfinished' })
  carryIn(goal, callId, (other) => other === run)
  return allow({ kind: 'output', run })
}

function end(
  d: Draft,
  turn: Turn,
  goal: Goal,
  action: 'pause' | 'complete' | 'abandon',
  reason: string,
  event: EventOf<'toolCalled'>,
): ToolAnswer {
  const refusal = authorityRefusal(turn, action, goal)
  if (refusal) return refusal
  if (turn.briefId !== goal.briefId) {
    if (activeGoal(d)) return deny({ kind: 'stale-brief' })
    if (action === 'complete') return deny({ kind: 'resume-first' })
  }
  if (action === 'complete') {
    if (stopOf(goal)) chargeTurnTo(d, goal)
    return verify(d, goal, {
      callId: event.callId,
      reason,
      briefId: goal.briefId,
      todos: event.todos ?? [],
      passed: 0,
    })
  }
  if (action === 'pause')
    stopAndClose(d, goal, { kind: 'paused', cause: 'asked', by: 'agent', reason })
  else stopAndClose(d, goal, { kind: 'abandoned', by: 'agent', reason })
  return allow({ kind: action === 'pause' ? 'paused' : 'abandoned' })
}

function act(d: Draft, turn: Turn, call: ToolCall, event: EventOf<'toolCalled'>): ToolAnswer {
  const { goal } = d.saved
  const { action, reason } = call
  if (action === 'get') return allow({ kind: 'state' })
  if (d.live.session === 'elsewhere') return deny({ kind: 'elsewhere' })
  // A code-mode program runs on through a pause, and must not act on the goal under it.
  if (turnPause(d)) return deny({ kind: 'person-only' })
  if (action === 'set') return set(d, turn, call, event.surroundings ?? NO_SURROUNDINGS)
  if (!goal) return deny({ kind: 'no-goal' })
  if (action === 'ack') return ack(goal, call.run_id, event.callId)
  if (goal.status.kind === 'complete') return deny({ kind: 'already-complete' })
  if (action === 'resume') return resume(d, turn, goal, limitsIn(call))
  if (action === 'wait') return wait(d, turn, call)
  return reason
    ? end(d, turn, goal, action, reason, event)
    : deny({ kind: 'missing', action, parameter: 'reason' })
}

export function toolCalled(d: Draft, event: EventOf<'toolCalled'>): ToolAnswer {
  const { turn } = d.live
  const { call } = event
  if (!turn || turn.stage === 'cut') return deny({ kind: 'no-turn' })
  const answer =
    'problem' in call
      ? deny({ kind: 'bad-arguments', problem: call.problem })
      : act(d, turn, call, event)
  const changedNothing =
    answer.kind === 'verify' || answer.kind === 'refused' || answer.result.kind === 'state'
  turn.idleCalls = changedNothing && !activeGoal(d) ? turn.idleCalls + 1 : 0
  if (turn.idleCalls >= IDLE_CALLS) turn.stage = 'ending'
  return answer
}
