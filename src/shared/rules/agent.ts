/** What the agent may do through the `goal` tool, and what it is told. */
import type { Draft } from './draft.ts'
import { causeOf, runList } from '../wording/prompts.ts'
import type { Goal, Stop } from '../model/record.ts'
import { activeGoal, type Turn } from '../model/state.ts'
import { usageLine } from '../wording/status.ts'
import { clip, oneLine } from '../model/text.ts'
import { en } from '../wording/texts/en.ts'
import { readToolCall, type ToolCall } from '../input/tool.ts'
import { checkRefusal, runOutput, runsRefusal, type CheckResult } from './gate.ts'
import { continueGoal, dropPause, startGoal, stopGoal, tooLong } from './goal.ts'
import { defaultLimits, roundLimit, spentLimit } from './limits.ts'
import { blockingRuns } from './runs.ts'
import { hasBackgroundWork } from './waits.ts'

export type ToolAnswer =
  | { readonly kind: 'accepted' | 'refused'; readonly text: string }
  /** Run the person's check, then send the same call again with its result. */
  | { readonly kind: 'check'; readonly command: string }

/** Calls in a row that change nothing before the turn is ended. A person's turn gets more, since it owes an answer. */
const IDLE_CALLS = { round: 3, person: 10, other: 10 }

const accept = (text: string): ToolAnswer => ({ kind: 'accepted', text })
const refuse = (text: string): ToolAnswer => ({ kind: 'refused', text })

const ONLY_A_PERSON =
  'Only the user can resume this goal, with /goal resume, or replace it, with /goal set. Tell them so.'
const ONLY_WHEN_ASKED = 'only when the user asks for it in a new message'

/** Why the agent may not set a stopped goal going, or null. */
function stopHolds(stop: Stop, turn: Turn): string | null {
  if (stop.locked) return ONLY_A_PERSON
  const free = turn.asked || stop.cause === 'paused' || stop.cause === 'reopened'
  return free
    ? null
    : `The goal is stopped (${causeOf(stop)}). It may go on ${ONLY_WHEN_ASKED}. End your turn.`
}

function limitHolds(d: Draft, goal: Goal): string | null {
  const limit = spentLimit(goal, d.settings)
  if (!limit) return null
  const own =
    limit === 'round-limit' && goal.limits.rounds === null && d.settings.roundLimitMode === 'agent'
  const option = { 'round-limit': 'rounds', 'token-limit': 'tokens', 'time-limit': 'time' }[limit]
  return own
    ? `All ${goal.rounds} rounds are used. Give a higher max_goal_rounds, ${ONLY_WHEN_ASKED}.`
    : `The ${limit} is reached, and only the user can raise it, with /goal --${option} <value>. Tell them so.`
}

function limitNote(d: Draft, goal: Goal, asked: number | undefined): string {
  const limit = roundLimit(goal.limits, d.settings)
  return asked === undefined || asked === limit
    ? ''
    : ` max_goal_rounds is ignored: the user has set ${limit ?? 'no limit'}.`
}

function get(d: Draft, goal: Goal): ToolAnswer {
  const runs = blockingRuns(goal)
  return accept(
    [
      `State: ${goal.stop ? `${causeOf(goal.stop)}, by the ${goal.stop.by === 'person' ? 'user' : goal.stop.by}` : 'running'}`,
      goal.stop?.reason && `Reason: ${JSON.stringify(goal.stop.reason)}`,
      `Objective: ${JSON.stringify(goal.objective)}`,
      usageLine(goal, { ...d, texts: en }),
      goal.limits.check && `The user's check: ${JSON.stringify(goal.limits.check)}`,
      runs.length > 0 &&
        `Runs that block completion (wait for running ones, ack finished ones):\n${runList(runs)}`,
    ]
      .filter(Boolean)
      .join('\n'),
  )
}

function set(d: Draft, turn: Turn, { objective, max_goal_rounds: rounds }: ToolCall): ToolAnswer {
  if (!turn.asked)
    return refuse(
      `You may set a goal ${ONLY_WHEN_ASKED}. Work on the current one, or pause or abandon it.`,
    )
  if (!objective) return refuse('set needs objective.')
  if (tooLong(objective, d.host.maxObjective))
    return refuse(`objective is over ${d.host.maxObjective} characters. Shorten it.`)
  const { goal } = d.saved
  // Abandoning and setting anew must not shed a person's limits either.
  const finished =
    goal?.stop?.cause === 'complete' ||
    (goal?.stop?.cause === 'abandoned' && goal.stop.by === 'person')
  const old = finished ? null : goal
  if (old?.stop?.locked) return refuse(ONLY_A_PERSON)
  const limits = {
    ...(old?.limits ?? defaultLimits(d)),
    agentRounds: rounds === undefined ? null : rounds + (old?.rounds ?? 0),
  }
  const spent = old && limitHolds(d, { ...old, limits, midRound: false })
  if (spent) return refuse(spent)
  dropPause(d)
  const next = startGoal(d, objective, limits, old ?? {})
  if (turn.kind === 'round') turn.goalId = next.id
  const carried = old ? " The old goal's usage, and the user's limits and check, carry over." : ''
  return accept(
    `Goal set. Rounds start when this turn ends.${carried}${limitNote(d, next, limits.agentRounds ?? undefined)}`,
  )
}

function resume(d: Draft, turn: Turn, goal: Goal, rounds: number | undefined): ToolAnswer {
  const held = goal.stop && stopHolds(goal.stop, turn)
  if (held) return refuse(held)
  const own = goal.limits.agentRounds
  if (rounds !== undefined && own !== null && rounds > own && !turn.asked)
    return refuse(`You may raise max_goal_rounds ${ONLY_WHEN_ASKED}.`)
  const limits = { ...goal.limits, agentRounds: rounds ?? own }
  if (!goal.stop && limits.agentRounds === own)
    return refuse('The goal is already running. Carry on with the work.')
  const spent = limitHolds(d, { ...goal, limits })
  if (spent) return refuse(spent)
  goal.limits = limits
  if (goal.stop) continueGoal(d, goal)
  return accept(`The goal is running.${limitNote(d, goal, rounds)}`)
}

function stopBy(
  d: Draft,
  turn: Turn,
  goal: Goal,
  cause: 'paused' | 'complete' | 'abandoned',
  reason: string,
): ToolAnswer {
  if (cause === 'abandoned') dropPause(d)
  stopGoal(d, goal, { cause, by: 'agent', reason, locked: goal.stop?.locked ?? false })
  if (turn.kind === 'round') turn.stage = 'ending'
  return accept(`Goal ${cause}.`)
}

function complete(
  d: Draft,
  turn: Turn,
  goal: Goal,
  reason: string,
  check?: CheckResult,
): ToolAnswer {
  const held = goal.stop && stopHolds(goal.stop, turn)
  if (held) return refuse(held)
  const blocked = runsRefusal(d, goal)
  if (blocked) {
    if (goal.runs.some((run) => run.state === 'unread')) turn.idleCalls = 0
    return refuse(blocked)
  }
  const command = goal.limits.check
  if (command !== null) {
    if (check?.command !== command) return { kind: 'check', command }
    const failed = checkRefusal(d, goal, check)
    if (failed) return refuse(failed)
  }
  return stopBy(d, turn, goal, 'complete', reason)
}

function wait(d: Draft, turn: Turn, { seconds, reason = '' }: ToolCall): ToolAnswer {
  if (!activeGoal(d)) return refuse('wait needs a running goal. End your turn instead.')
  if (seconds === undefined && !hasBackgroundWork(d))
    return refuse('Nothing is running. Give seconds, or carry on with the work.')
  turn.sleep = { ms: seconds === undefined ? null : seconds * 1_000, reason: oneLine(reason, 300) }
  turn.stage = 'ending'
  return accept('Waiting. You will be woken.')
}

function ack(goal: Goal, id: string | undefined): ToolAnswer {
  if (!id) return refuse('ack needs run_id. goal get lists the runs.')
  const matches = goal.runs.filter((run) => run.id === id || run.child === id)
  const run = matches.find((match) => match.state === 'unread') ?? matches.at(-1)
  if (!run)
    return refuse(`This goal has no run ${JSON.stringify(clip(id, 80))}. goal get lists the runs.`)
  if (run.state === 'running') return refuse('That run is still going. Call goal wait.')
  return accept(
    `${run.state === 'read' ? 'You have read this before, so a long output is shortened.\n' : ''}${runOutput(run)}`,
  )
}

function act(d: Draft, turn: Turn, call: ToolCall, check?: CheckResult): ToolAnswer {
  const { goal } = d.saved
  const { action, reason } = call
  if (action === 'set') return set(d, turn, call)
  if (!goal)
    return action === 'get'
      ? accept('There is no goal.')
      : refuse('There is no goal, so just answer the user.')
  if (action === 'get') return get(d, goal)
  if (action === 'ack') return ack(goal, call.run_id)
  if (goal.stop?.cause === 'complete') return refuse('The goal is already complete. End your turn.')
  if (action === 'resume') return resume(d, turn, goal, call.max_goal_rounds)
  if (action === 'wait') return wait(d, turn, call)
  if (!reason) return refuse(`${action} needs reason: your closing message for the user.`)
  if (!goal.stop && turn.wording !== goal.wording)
    return refuse('The goal changed after your last request. Read the new brief first.')
  if (action === 'complete') {
    if (goal.stop && turn.wording !== goal.wording)
      return refuse('Call goal resume first, and check the brief before you complete.')
    return complete(d, turn, goal, reason, check)
  }
  if (goal.stop && (action === 'pause' || goal.stop.cause === 'abandoned'))
    return refuse('The goal is already stopped. End your turn.')
  return stopBy(d, turn, goal, action === 'pause' ? 'paused' : 'abandoned', reason)
}

export function toolCalled(
  d: Draft,
  { args, check }: { args: unknown; check?: CheckResult },
): ToolAnswer {
  const { turn } = d.live
  if (!turn || turn.stage === 'cut') return refuse('goal works only inside a running turn.')
  const call = readToolCall(args)
  const answer =
    'problem' in call ? refuse(`Bad arguments. ${call.problem}`) : act(d, turn, call, check)
  if (answer.kind === 'check') return answer
  const changedNothing = answer.kind === 'refused' || ('action' in call && call.action === 'get')
  turn.idleCalls = changedNothing ? turn.idleCalls + 1 : 0
  if (turn.idleCalls >= IDLE_CALLS[turn.kind]) turn.stage = 'ending'
  return answer
}
