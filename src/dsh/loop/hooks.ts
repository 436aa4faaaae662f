/** The round driver: our hooks in a top-level agent's loop. */
import type { Context } from '@deepseek-ai/cordis'
import type { PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { retryDelayIn } from '../../shared/input/amounts.ts'
import type { Failure } from '../../shared/model/events.ts'
import { holdOf, taskOfTurn } from '../../shared/queries/holds.ts'
import { DENIALS } from '../../shared/wording/prompts.ts'
import { arrivalOf, isPersons, isWake } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { runHeldCalls } from './held-calls.ts'
import { Inbox } from './inbox.ts'
import { SessionLog } from './log.ts'
import { keepPausedMessages } from './paused-messages.ts'
import { askForReports } from './reports.ts'
import { lookAtWorkspace } from './workspace-look.ts'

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

type Next = () => Promise<PreStepDecision>

async function preStep(
  ctx: Context,
  { controller, inbox, log }: Driven,
  { messages, step, signal }: Step,
  next: Next,
): Promise<PreStepDecision> {
  const { agent } = controller
  // A rejected step stays rejected, whereas other hooks may fill an empty one.
  const hold = (): PreStepDecision => {
    if (!signal.aborted) controller.attempt(() => inbox.hold(messages, step === 1), undefined)
    return { kind: 'reject' }
  }
  const arrive = (arrived: UserMessage[]): boolean => {
    const news = {
      arrivals: arrived.map(arrivalOf),
      // It bears only on opening a turn, and the host rebuilds its inbox to answer.
      personQueued: !controller.state.live.turn && agent.inbox.nextTurn.some(isPersons),
    }
    return (
      !signal.aborted &&
      controller.attempt(() => controller.send({ type: 'stepArrived', ...news }), true)
    )
  }
  log.follow(signal)
  if (!arrive(messages)) return hold()
  if (holdOf(controller.state, taskOfTurn(controller.state)).kind === 'replaying') {
    await runHeldCalls(ctx, controller, signal)
    if (!arrive([])) return hold()
  }
  // Other hooks may take long, as compaction does, so the decider is asked again afterwards.
  const decision = await next()
  if (decision.kind === 'reject' || signal.aborted) return decision
  await lookAtWorkspace(ctx, controller, signal)
  const wakeOnly = step === 1 && messages.length > 0 && messages.every(isWake)
  const notes = controller.attempt(
    () => controller.send({ type: 'stepComposed', briefed: log.briefed(), wakeOnly }),
    [],
  )
  if (!notes) return hold()
  const others = decision.messages.filter((message) => !isWake(message))
  return { ...decision, messages: [...others, ...notes.map((note) => controller.message(note))] }
}

/** Whether to send a failed request again. It asks the host first, and then waits out what the host gave up on. */
async function retries(
  controller: SessionController,
  failure: Failure,
  signal: AbortSignal,
  hostRetries: () => Promise<boolean>,
): Promise<boolean> {
  const ask = (hostGaveUp: boolean): string =>
    controller.attempt(
      () => controller.send({ type: 'requestFailed', failure, hostGaveUp }),
      'host',
    )
  if (ask(false) === 'give-up') return false
  if (await hostRetries()) return true
  if (signal.aborted || ask(true) !== 'retry') return false
  await controller.until(({ live }) => live.pace.outage?.until == null, signal)
  return !signal.aborted && !controller.closed
}

export function driveLoop(ctx: Context, controllers: SessionControllers): void {
  const driven = new Map<string, Driven>()
  controllers.onOpen((controller) => {
    const log = new SessionLog(controller)
    const inbox = new Inbox(ctx, controller)
    driven.set(controller.agent.id, { controller, inbox, log })
    controller.onClose(() => driven.delete(controller.agent.id))
    keepPausedMessages(controller, inbox, log)
  })

  const withReport = askForReports(ctx, controllers)
  const hookSteps = (): (() => unknown) =>
    ctx.on(
      'agent/pre-step',
      async (step, next) => {
        const own = driven.get(step.agent.id)
        return withReport(step, await (own ? preStep(ctx, own, step, next) : next()))
      },
      { prepend: true },
    )
  let unhookSteps = hookSteps()

  ctx.on('session/event', (session, event) => {
    const own = driven.get(session.id)
    if (!own || event.type === 'assistant/chunk') return
    // Presets add their hooks after ours, and one outside ours could filter a round away. So ours moves to the front for each turn.
    if (event.type === 'turn/start') {
      unhookSteps()
      unhookSteps = hookSteps()
    }
    own.controller.attempt(() => {
      own.inbox.logged(event)
      own.log.logged(event)
    }, undefined)
  })

  ctx.on(
    'agent/request',
    ({ agent }, next) => {
      const controller = controllers.get(agent.id)
      controller?.tell({ type: 'requestStarting' })
      return next()
    },
    { prepend: true },
  )

  ctx.on(
    'agent/request-error',
    async ({ agent, failure: { code, message, providerRetryAfterMs }, signal }, next) => {
      const own = driven.get(agent.id)
      if (!own) return next()
      const { controller, log } = own
      const failure = { code, message, retryAfterMs: providerRetryAfterMs ?? retryDelayIn(message) }
      if (
        !(await retries(controller, failure, signal, async () => (await next())?.kind === 'retry'))
      )
        return undefined
      // A retry skips the pre-step hook, although an overflow has just compacted the brief away.
      controller.attempt(() => {
        const brief = controller.send({ type: 'requestRetrying', briefed: log.briefed() })
        if (brief)
          agent.session.append('user/message', controller.message(brief), { surfaceOp: 'append' })
      }, undefined)
      return { kind: 'retry' }
    },
    { prepend: true },
  )

  const denialOf = ({ agent, callId, parent, rootCallId }: ToolExecution): string | null => {
    const controller = controllers.get(agent?.id)
    const program = parent === undefined ? null : rootCallId
    const denial = controller?.attempt(
      () => controller.send({ type: 'callStarting', id: callId, program }),
      null,
    )
    return denial ? DENIALS[denial] : null
  }

  // Denying it here spares the person an approval for a call that will not run.
  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      const reason = denialOf(exec)
      return reason ? Promise.resolve({ kind: 'deny', reason }) : next()
    },
    { prepend: true },
  )

  // Another plugin's hook may allow a call without asking ours. No hook can overrule a guard.
  ctx.effect(() => ctx.tools.guard((exec) => denialOf(exec) ?? undefined))

  ctx.on('tools/result', ({ agent, parent, rootCallId, name }) => {
    if (parent !== undefined)
      controllers.get(agent?.id)?.tell({ type: 'nestedCallEnded', program: rootCallId, name })
    return undefined
  })
}
