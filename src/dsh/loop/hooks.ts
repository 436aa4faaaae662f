/** The round driver: our hooks in a top-level agent's loop. */
import type { Context } from '@deepseek-ai/cordis'
import type { PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Note } from '../../shared/model/state.ts'
import { runHeldCalls } from './held-calls.ts'
import { Inbox } from './inbox.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { SessionLog } from './log.ts'
import { arrivalOf, isPersons, isWake } from '../messages.ts'
import { keepQueue } from './paused-messages.ts'

interface Driven {
  readonly controller: SessionController
  readonly inbox: Inbox
  readonly log: SessionLog
}

interface Step {
  readonly messages: UserMessage[]
  readonly step: number
  readonly signal: AbortSignal
}

async function preStep(
  ctx: Context,
  { controller, inbox, log }: Driven,
  { messages, step, signal }: Step,
  next: () => Promise<PreStepDecision>,
): Promise<PreStepDecision> {
  const { agent } = controller
  // An empty first step ends the turn cleanly. A later one would still make a request, so it is rejected.
  const hold = (): PreStepDecision => {
    if (!signal.aborted) controller.attempt(() => inbox.hold(messages, step === 1), undefined)
    return step === 1 ? { kind: 'enter', messages: [] } : { kind: 'reject' }
  }
  log.follow(signal)
  const arrive = (arrivals: UserMessage[]): boolean =>
    controller.attempt(
      () =>
        controller.send('stepArrived', {
          arrivals: arrivals.map(arrivalOf),
          personQueued: agent.inbox.nextTurn.some(isPersons),
        }),
      true,
    )

  if (signal.aborted || !arrive(messages)) return hold()
  if (controller.state.saved.held.length > 0) {
    await runHeldCalls(ctx, controller, signal)
    if (signal.aborted || !arrive([])) return hold()
  }
  // Other hooks may take long, as compaction does, so the decider is asked again afterwards.
  const decision = await next()
  if (decision.kind === 'reject' || signal.aborted) return decision
  const notes = controller.attempt<Note[] | null>(
    () => controller.send('stepComposed', { briefed: log.briefed() }),
    [],
  )
  if (!notes) return hold()
  return {
    ...decision,
    messages: [
      ...decision.messages.filter((message) => !isWake(message)),
      ...notes.map((note) => controller.message(note)),
    ],
  }
}

/** Waits out a provider error, and says whether to send the request again. */
async function outlast(
  controller: SessionController,
  failure: { code: string; message: string; providerRetryAfterMs?: number },
  signal: AbortSignal,
): Promise<boolean> {
  const { code, message, providerRetryAfterMs: retryAfterMs } = failure
  if (
    !controller.attempt(
      () => controller.send('requestFailed', { code, message, retryAfterMs }),
      false,
    )
  )
    return false
  await controller.until(({ live }) => live.outage?.until == null, signal)
  return !signal.aborted && !controller.state.live.closed
}

export function driveLoop(ctx: Context, controllers: SessionControllers): void {
  const driven = new Map<string, Driven>()
  controllers.onOpen((controller) => {
    const log = new SessionLog(controller)
    const inbox = new Inbox(ctx, controller)
    driven.set(controller.agent.id, { controller, inbox, log })
    controller.onClose(() => driven.delete(controller.agent.id))
    keepQueue(controller, inbox, log)
  })

  ctx.on('session/event', (session, event) => {
    const own = driven.get(session.id)
    if (event.type === 'assistant/chunk') return own?.controller.replying()
    own?.controller.attempt(() => {
      own.inbox.logged(event)
      own.log.logged(event)
    }, undefined)
  })

  ctx.on(
    'agent/pre-step',
    (step, next) => {
      const own = driven.get(step.agent.id)
      return own ? preStep(ctx, own, step, next) : next()
    },
    { prepend: true },
  )

  ctx.on('agent/request', ({ agent }, next) => {
    const controller = controllers.get(agent.id)
    controller?.attempt(() => controller.send('requestStarting'), undefined)
    return next()
  })

  ctx.on(
    'agent/request-error',
    async ({ agent, failure, signal }, next) => {
      const action = await next()
      const own = driven.get(agent.id)
      if (!own || signal.aborted) return action
      const { controller, log } = own
      if (action?.kind !== 'retry' && !(await outlast(controller, failure, signal))) return action
      // A retry skips the pre-step hook, although an overflow has just compacted the brief away.
      controller.attempt(() => {
        const brief = controller.send('requestRetrying', { briefed: log.briefed() })
        if (brief)
          agent.session.append('user/message', controller.message(brief), { surfaceOp: 'append' })
      }, undefined)
      return { kind: 'retry' }
    },
    { prepend: true },
  )

  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      const controller = controllers.get(exec.agent?.id)
      const reason = controller?.attempt(
        () =>
          controller.send('callStarting', { id: exec.callId, nested: exec.parent !== undefined }),
        null,
      )
      return reason ? Promise.resolve({ kind: 'deny', reason }) : next()
    },
    { prepend: true },
  )

  ctx.on('tools/result', (exec) => {
    const controller = exec.parent === undefined ? undefined : controllers.get(exec.agent?.id)
    controller?.attempt(() => controller.send('nestedCallEnded', { name: exec.name }), undefined)
    return undefined
  })
}
