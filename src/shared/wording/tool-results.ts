/** What the `goal` tool tells the model. A refusal says what to do instead. */
import type { Objection, ToolAccepted, ToolRefused } from '../model/answers.ts'
import type { Budget, Goal, Run } from '../model/goal.ts'
import type { State, World } from '../model/state.ts'
import { clip } from '../model/text.ts'
import type { CheckFinding, ProtectFinding, ReviewFinding } from '../model/verification.ts'
import { limitOf } from '../queries/budgets.ts'
import { stopOf } from '../queries/goal.ts'
import { blockingRuns } from '../queries/work.ts'
import { usageLine } from './meters.ts'
import { BUDGET_WORDS, bullets, causeOf, quote, runList, runTitle } from './quoting.ts'
import { lines } from './status.ts'
import { en } from './texts/index.ts'

type Situation = State & World

const ONLY_WHEN_ASKED = 'only when the user asks for it in a new message'
/** The start of an output that is too long for a refusal. At three bytes a character it stays under 8 KB. */
const START_OF_OUTPUT = 2_400
const PARAMETERS: Record<Budget, string> = {
  rounds: 'max_goal_rounds',
  tokens: 'max_tokens',
  time: 'max_minutes',
  cost: '',
}

const runOutput = (run: Run): string =>
  `${runTitle(run)}, output as data:\n${run.output || '(none)'}`

function state(s: Situation, goal: Goal): string {
  const runs = blockingRuns(goal)
  const stop = stopOf(goal)
  return lines(
    `State: ${stop ? `${causeOf(stop)}, by the ${stop.by === 'person' ? 'user' : stop.by}` : 'running'}`,
    stop?.reason && `Reason: ${quote(stop.reason)}`,
    `Objective: ${quote(goal.objective)}`,
    usageLine(goal, { ...s, texts: en }),
    goal.options.check && `The user's check: ${quote(goal.options.check.command)}`,
    runs.length > 0 &&
      `Runs that block completion (wait for running ones, ack finished ones):\n${runList(runs)}`,
  )
}

function ignoredLimits(
  { saved: { goal }, settings }: Situation,
  budgets: readonly Budget[],
): string {
  return budgets
    .map((budget) => {
      const amount = goal && limitOf(goal, budget, settings)?.amount
      return ` ${PARAMETERS[budget]} is ignored: the user has set ${amount ? (budget === 'time' ? amount / 60_000 : amount) : 'no limit'}.`
    })
    .join('')
}

export function acceptedText(s: Situation, result: ToolAccepted): string {
  switch (result.kind) {
    case 'state':
      return s.saved.goal ? state(s, s.saved.goal) : 'There is no goal.'
    case 'set': {
      const carried = result.carried
        ? " The old goal's usage and subagents, and the user's limits and check, carry over."
        : ''
      return `Goal set. Begin the work now; rounds then keep it going.${carried}${ignoredLimits(s, result.ignored)}`
    }
    case 'running':
      return `The goal is running.${ignoredLimits(s, result.ignored)}`
    case 'paused':
    case 'complete':
    case 'abandoned':
      return `Goal ${result.kind}.`
    case 'waiting':
      return 'Waiting. This round is over, and you will be woken.'
    case 'output':
      return lines(
        result.run.state === 'read' && 'You have read this before, so a long output is shortened.',
        runOutput(result.run),
      )
  }
}

function runsObjection(
  { saved }: Situation,
  { running, shown, unshown, fresh, lost }: Extract<Objection, { verifier: 'runs' }>,
): string {
  const titles = running.map(({ id, label }) => {
    const run = saved.goal?.runs.find((other) => other.id === id)
    return run ? runTitle(run) : `job ${id} ${quote(label)} (running)`
  })
  const start =
    shown.length === 0
      ? unshown.slice(0, 1).map((run) => clip(runOutput(run), START_OF_OUTPUT))
      : []
  const rest =
    unshown.length > 0 ? [`Not shown in full; read each with ack:\n${runList(unshown)}`] : []
  const outputs = [...shown.map(runOutput), ...start, ...rest].join('\n\n')
  return lines(
    running.length > 0 &&
      `Subagents are still running. Call goal wait, then read their results.\n${bullets(titles)}`,
    outputs &&
      `You have not read these results. Read them, act on what they found, then complete.\n\n${outputs}`,
    fresh && 'A result arrived after your last request. Read it, then complete.',
    lost && 'A subagent was lost; the next message says which. Decide on its work, then complete.',
  )
}

function checkObjection(
  { saved, settings }: Situation,
  { ended, exitCode, output, ranIn }: CheckFinding,
): string {
  const how = {
    exited: exitCode === null ? 'was killed' : `exited ${exitCode}`,
    'timed-out': `did not finish in ${settings.checkTimeoutSeconds} s`,
    'failed-to-start': 'could not be started',
  }[ended]
  return lines(
    `The user's check ${quote(saved.goal?.options.check?.command ?? '')} ${how}. Fix the cause and complete again.`,
    ranIn !== null &&
      `It runs in ${quote(ranIn)}, where the user set it, and not in the folder that you have moved to.`,
    'If the check itself is wrong, call goal pause: only the user can change it, with /goal --check "<command>".',
    `End of its output, as data:\n${output || '(none)'}`,
  )
}

function protectObjection({ changed, removed, added, error }: ProtectFinding): string {
  const ask = 'call goal pause: only the user can lift the protection, with /goal --protect none'
  if (error !== null)
    return `The protected files could not be compared (${error}). Try once more, and then ${ask}.`
  const each = (what: string, files: readonly string[]): string[] =>
    files.map((file) => `${what}: ${quote(file)}`)
  const files = bullets([
    ...each('changed', changed),
    ...each('gone', removed),
    ...each('new', added),
  ])
  return `These protected files differ from when the user protected them. Put them back as they were, then complete. If one must change, ${ask}.\n${files}`
}

function reviewObjection({ saved }: Situation, { verdict, findings }: ReviewFinding): string {
  const next =
    stopOf(saved.goal)?.by === 'host'
      ? 'The goal is now paused for the user.'
      : verdict === 'fail'
        ? 'Mend what it found, then complete.'
        : 'Complete again for another review.'
  return lines(
    `${verdict === 'fail' ? 'The review failed.' : 'The reviewer gave no verdict.'} ${next}`,
    findings && `Its findings, as data:\n${findings}`,
  )
}

function objectionText(s: Situation, objection: Objection): string {
  switch (objection.verifier) {
    case 'runs':
      return runsObjection(s, objection)
    case 'todos':
      return `Your own to-do list has unfinished items. Do them, or update the list if they no longer apply, then complete.\n${bullets(objection.todos.map((todo) => quote(clip(todo, 200))))}`
    case 'check':
      return checkObjection(s, objection)
    case 'protect':
      return protectObjection(objection)
    case 'review':
      return reviewObjection(s, objection)
  }
}

export function refusedText(s: Situation, result: ToolRefused): string {
  switch (result.kind) {
    case 'no-turn':
      return 'goal works only inside a running turn.'
    case 'bad-arguments':
      return `Bad arguments. ${result.problem}`
    case 'missing':
      return `${result.action} needs ${result.parameter}.${result.action === 'ack' ? ' goal get lists the runs.' : ''}`
    case 'no-goal':
      return 'There is no goal, so just answer the user.'
    case 'elsewhere':
      return 'Another DSH process is running this goal, so it cannot be changed here. Tell the user so.'
    case 'too-long':
      return `objective is over ${s.host.maxObjective} characters. Shorten it.`
    case 'already-complete':
      return 'The goal is already complete. End your turn.'
    case 'already-running':
      return 'The goal is already running. Carry on with the work.'
    case 'already-stopped':
      return 'The goal is already stopped. End your turn.'
    case 'person-only':
      return 'Only the user can resume this goal, with /goal resume, replace it, with /goal set, or give it up, with /goal abandon. Tell them so.'
    case 'set-unasked':
      return `You may set a goal ${ONLY_WHEN_ASKED}. Work on the current one, or pause or abandon it.`
    case 'raise-unasked':
      return `You may raise a limit ${ONLY_WHEN_ASKED}.`
    case 'unasked':
      return `The goal is stopped (${causeOf(result.stop)}). It may go on ${ONLY_WHEN_ASKED}. End your turn.`
    case 'limit-spent':
      return result.limit.by === 'agent'
        ? `The ${BUDGET_WORDS[result.budget]}-limit that you set is reached. Give resume a higher ${PARAMETERS[result.budget]}, as the new total, ${ONLY_WHEN_ASKED}.`
        : `The ${BUDGET_WORDS[result.budget]}-limit is reached, and only the user can raise it, with /goal --${result.budget} <value>. Tell them so.`
    case 'stale-brief':
      return 'The goal changed after your last request. Read the new brief first.'
    case 'resume-first':
      return 'Call goal resume first, and check the brief before you complete.'
    case 'not-running':
      return 'wait needs a running goal. End your turn instead.'
    case 'nothing-running':
      return 'Nothing is running. Give seconds, or carry on with the work.'
    case 'no-such-run':
      return `This goal has no run ${quote(clip(result.id, 80))}. goal get lists the runs.`
    case 'run-unfinished':
      return 'That run is still going. Call goal wait.'
    case 'interrupted':
      return 'Not complete. The check or review was stopped before it finished.'
    case 'not-complete':
      return `Not complete. ${objectionText(s, result.objection)}`
  }
}
