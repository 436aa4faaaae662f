/** `--review`: a fresh subagent judges the work against the objective. */
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { SubagentResult, SubagentStartRequest } from '@deepseek-ai/dsh-subagent'
import { AsyncLocalStorage } from 'node:async_hooks'
import { once } from 'node:events'
import { messageOf } from '../../shared/model/text.ts'
import type { Claim, ReviewFinding } from '../../shared/model/verification.ts'
import { describeFailure } from '../../shared/rules/outage.ts'
import {
  noVerdict,
  readVerdict,
  REVIEW_LABEL,
  reviewPrompt,
  VERDICT_SCHEMA,
} from '../../shared/wording/review.ts'
import { eventsOf } from '../compat/host.ts'
import { startSubagent } from '../compat/subagents.ts'
import { retries } from '../loop/retries.ts'
import { isPersons, textOf } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'
import { changesSoFar } from '../workspace/follow.ts'
import { placeOf } from '../workspace/workspace.ts'
import { confine } from './reviewer.ts'

const personsMessages = (session: Session, since: number): string[] =>
  eventsOf(session).flatMap((event) =>
    event.type === 'user/message' && event.time >= since && isPersons(event.data)
      ? [textOf(event.data.content)]
      : [],
  )

/** Tells the reviewer from any other subagent that starts at the same moment. */
const starting = new AsyncLocalStorage<SubagentStartRequest>()

/** Null if it was stopped. */
async function runReviewer(
  ctx: Context,
  controller: SessionController,
  request: SubagentStartRequest,
): Promise<SubagentResult | null> {
  const { signal } = request
  const { folder } = placeOf(controller)
  let confined = false
  let lastError: string | undefined
  const unlisten = ctx.on('agent/created', ({ agent }) => {
    if (confined || starting.getStore() !== request) return
    confine(ctx, controller, agent)
    confined = true
    // An outage must not count as one of the goal's failed reviews.
    agent.ctx.on(
      'agent/request-error',
      async (error, next) => {
        if (await retries(controller, error, next)) return { kind: 'retry' }
        lastError = describeFailure(error.failure)
        return undefined
      },
      { prepend: true },
    )
  })
  try {
    const run = await starting.run(request, () => startSubagent(ctx, request, folder))
    try {
      if (!confined) throw new Error('the reviewer could not be made read-only')
      if (signal.aborted) return null
      const result = await Promise.race([run.result, once(signal, 'abort').then(() => null)])
      return result && { ...result, diagnostic: lastError ?? result.diagnostic }
    } finally {
      await run.dispose()
    }
  } finally {
    unlisten()
  }
}

export async function review(
  ctx: Context,
  controller: SessionController,
  claim: Claim,
  signal: AbortSignal,
): Promise<ReviewFinding> {
  const { agent, settings } = controller
  const { goal } = controller.state.saved
  if (!goal) return noVerdict('')
  const text = reviewPrompt({
    objective: goal.objective,
    messages: personsMessages(agent.session, goal.startedAt),
    answers: goal.timeline.flatMap((moment) => (moment.kind === 'answer' ? moment.detail : [])),
    files: await changesSoFar(controller, goal),
    claim: claim.reason,
    check: goal.options.check?.command ?? null,
  })
  const request: SubagentStartRequest = {
    label: REVIEW_LABEL,
    parent: agent,
    prompt: [{ type: 'text', text }],
    outputSchema: VERDICT_SCHEMA as SubagentStartRequest['outputSchema'],
    signal,
    ...(settings.reviewModel && { agentOptions: { model: settings.reviewModel } }),
  }
  try {
    const result = await runReviewer(ctx, controller, request)
    if (!result) return noVerdict('')
    const { structured, diagnostic, output, stopReason } = result
    return readVerdict(structured) ?? noVerdict(diagnostic ?? (textOf(output) || stopReason))
  } catch (error) {
    return noVerdict(messageOf(error))
  }
}
