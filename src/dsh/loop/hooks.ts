/** The round driver: our hooks in a top-level agent's loop. */
import type { Context } from '@deepseek-ai/cordis'
import type { PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { holdOf, taskOfTurn } from '../../shared/queries/holds.ts'
import { arrivalOf, isPersons, isWake } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { runHeldCalls } from './held-calls.ts'
import { Inbox } from './inbox.ts'
import { SessionLog } from './log.ts'
import { keepPausedMessages } from './paused-messages.ts'
import { askForReports } from './reports.ts'
import { retries } from './retries.ts'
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

  // The first hook that is given a turn's signal, a while before its first step.
  ctx.on(
    'system-prompt/assemble',
    (_assembly, { agent, signal }, next) => {
      const own = agent && driven.get(agent.id)
      if (signal && own?.controller.state.live.turnBeginning) own.log.follow(signal)
      return next()
    },
    { prepend: true },
  )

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
    async (error, next) => {
      const { agent } = error
      const own = driven.get(agent.id)
      if (!own) return next()
      const { controller, log } = own
      if (!(await retries(controller, error, next))) return undefined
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
}
