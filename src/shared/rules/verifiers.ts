/** The completion gate: the verifiers that a claim of completion must pass, in order. */
import { MAX_FAILED_REVIEWS } from '../data/limits.ts'
import { allow, deny, type Objection, type ToolAnswer } from '../model/answers.ts'
import type { EventOf } from '../model/events.ts'
import type { Goal, Run } from '../model/goal.ts'
import { byteLength, clip, clipStart } from '../model/text.ts'
import type { Claim, Finding, Inquiry } from '../model/verification.ts'
import { exhaustedBudget, limitOf } from '../queries/budgets.ts'
import { inquiryMustStop } from '../queries/verification.ts'
import { runningSubagents } from '../queries/work.ts'
import { remember, type Draft } from './draft.ts'
import { stopGoal, type StopRequest } from './lifecycle.ts'
import { carryIn } from './reading.ts'

/** The most unread output that one refusal carries. */
const REFUSAL_BYTES = 8_000
/** Room for the line that names a run. */
const TITLE_BYTES = 400
const CHECK_OUTPUT = 4_000
const REVIEW_FINDINGS = 8_000

/** A verifier objects at once, has the host make an inquiry, or has nothing to say. */
type Verifier = (
  d: Draft,
  goal: Goal,
  claim: Claim,
) => { objection: Objection } | { inquiry: Inquiry } | null

const runs: Verifier = (d, goal, { callId }) => {
  const running = runningSubagents(d)
  const unread = goal.runs.filter((run) => run.state === 'unread')
  const fresh = goal.runs.some((run) => run.state === 'delivered')
  const lost = goal.runs.some((run) => run.state === 'lost')
  if (running.length + unread.length === 0 && !fresh && !lost) return null
  let room = REFUSAL_BYTES
  const fits = ({ output }: Run): boolean => {
    const bytes = output.length > room ? Infinity : byteLength(output) + TITLE_BYTES
    if (bytes > room) return false
    room -= bytes
    return true
  }
  const shown = unread.filter(fits)
  carryIn(goal, callId, (run) => shown.includes(run))
  return {
    objection: {
      verifier: 'runs',
      running,
      shown,
      unshown: unread.filter((run) => !shown.includes(run)),
      fresh,
      lost,
    },
  }
}

const todos: Verifier = (_, goal, claim) => {
  if (claim.todos.length === 0 || goal.warnedOfTodos) return null
  goal.warnedOfTodos = true
  return { objection: { verifier: 'todos', todos: claim.todos } }
}

const protectedFiles: Verifier = (_, { options: { protect } }) =>
  protect && { inquiry: { verifier: 'protect', ...protect } }
const check: Verifier = (_, { options }) =>
  options.check && { inquiry: { verifier: 'check', ...options.check } }
/** A check may rewrite the files that it is judged by. */
const protectedFilesAgain: Verifier = (d, goal, claim) =>
  goal.options.check && protectedFiles(d, goal, claim)
const review: Verifier = (_, { options }) =>
  options.review ? { inquiry: { verifier: 'review' } } : null

/** Subagents are looked at again at the end, since a result may land while an inquiry runs. */
const VERIFIERS: readonly Verifier[] = [
  runs,
  todos,
  protectedFiles,
  check,
  protectedFilesAgain,
  review,
  runs,
]

/** Ends the agent's work on the goal. Its next request is the closing one. */
export function stopAndClose(d: Draft, goal: Goal, stop: StopRequest): void {
  stopGoal(d, goal, stop)
  if (d.live.turn)
    Object.assign(d.live.turn, { goal: goal.id, purpose: 'closing-due', sleep: null })
}

function detailOf(objection: Objection): string {
  switch (objection.verifier) {
    case 'runs':
      return [...objection.running, ...objection.shown, ...objection.unshown]
        .map(({ label }) => label)
        .join(' · ')
    case 'todos':
      return objection.todos.join(' · ')
    case 'protect':
      return (
        objection.error ??
        [...objection.changed, ...objection.removed, ...objection.added].join(' · ')
      )
    case 'check':
      return clipStart(objection.output, 300)
    case 'review':
      return objection.findings
  }
}

function refuse(d: Draft, goal: Goal, objection: Objection): ToolAnswer {
  remember(d, goal, { kind: 'refusal', verifier: objection.verifier, detail: detailOf(objection) })
  if (objection.verifier === 'review' && ++goal.failedReviews >= MAX_FAILED_REVIEWS) {
    stopAndClose(d, goal, {
      kind: 'paused',
      cause: 'review-failed',
      by: 'host',
      reason: objection.findings,
    })
  }
  return deny({ kind: 'not-complete', objection })
}

/** Takes a claim through the verifiers that it has not passed yet. */
export function verify(d: Draft, goal: Goal, claim: Claim): ToolAnswer {
  for (const [index, verifier] of VERIFIERS.entries()) {
    const result = index < claim.passed ? null : verifier(d, goal, claim)
    if (!result) continue
    if ('objection' in result) return refuse(d, goal, result.objection)
    const budget = result.inquiry.verifier === 'review' ? exhaustedBudget(goal, d.settings) : null
    const limit = budget && limitOf(goal, budget, d.settings)
    if (limit) return deny({ kind: 'limit-spent', budget, limit })
    d.live.verifying = result.inquiry.verifier
    return { kind: 'verify', inquiry: result.inquiry, claim: { ...claim, passed: index } }
  }
  stopAndClose(d, goal, { kind: 'complete', by: 'agent', reason: claim.reason })
  return allow({ kind: 'complete' })
}

/** Keeps a finding, and gives it back, bounded, if it stands against completion. */
function judge({ now }: Draft, goal: Goal, finding: Finding): Finding | null {
  switch (finding.verifier) {
    case 'protect': {
      const { changed, removed, added, error } = finding
      return error !== null || changed.length + removed.length + added.length > 0 ? finding : null
    }
    case 'check': {
      const output = clipStart(finding.output.trim(), CHECK_OUTPUT)
      const exitCode = finding.ended === 'exited' ? finding.exitCode : null
      goal.lastCheck = { at: now, passed: exitCode === 0, exitCode, output }
      return exitCode === 0 ? null : { ...finding, output }
    }
    case 'review': {
      const findings = clip(finding.findings.trim(), REVIEW_FINDINGS)
      goal.lastReview = { at: now, passed: finding.verdict === 'pass', findings }
      return finding.verdict === 'pass' ? null : { ...finding, findings }
    }
  }
}

export function inquiryEnded(d: Draft, { claim, finding }: EventOf<'inquiryEnded'>): ToolAnswer {
  const { goal } = d.saved
  const stopped = inquiryMustStop(d, d.settings, claim, finding !== null)
  d.live.verifying = null
  if (!goal || !finding || stopped)
    return deny({ kind: goal && goal.briefId !== claim.briefId ? 'stale-brief' : 'interrupted' })
  const objection = judge(d, goal, finding)
  return objection
    ? refuse(d, goal, objection)
    : verify(d, goal, { ...claim, passed: claim.passed + 1 })
}
