/** The round driver: our hooks in a top-level agent's loop. */
import type { Context } from '@deepseek-ai/cordis'
import type { PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Note } from '../shared/state.ts'
import { runHeldCalls } from './held-calls.ts'
import { Inbox } from './inbox.ts'
import type { Keeper } from './keeper.ts'
import type { Keepers } from './keepers.ts'
import { SessionLog } from './log.ts'
import { arrivalOf, isPersons, isWake } from './messages.ts'
import { keepQueue } from './queue.ts'

interface Driven {
  readonly keeper: Keeper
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
  { keeper, inbox, log }: Driven,
  { messages, step, signal }: Step,
  next: () => Promise<PreStepDecision>,
): Promise<PreStepDecision> {
  const { agent } = keeper
  // An empty first step ends the turn cleanly. A later one would still make a request, so it is rejected.
  const hold = (): PreStepDecision => {
    if (!signal.aborted) keeper.attempt(() => inbox.hold(messages, step === 1), undefined)
    return step === 1 ? { kind: 'enter', messages: [] } : { kind: 'reject' }
  }
  log.follow(signal)
  const arrive = (arrivals: UserMessage[]): boolean =>
    keeper.attempt(
      () =>
        keeper.send('stepArrived', {
          arrivals: arrivals.map(arrivalOf),
          personQueued: agent.inbox.nextTurn.some(isPersons),
        }),
      true,
    )

  if (signal.aborted || !arrive(messages)) return hold()
  if (keeper.state.saved.held.length > 0) {
    await runHeldCalls(ctx, keeper, signal)
    if (signal.aborted || !arrive([])) return hold()
  }
  // Other hooks may take long, as compaction does, so the decider is asked again afterwards.
  const decision = await next()
  if (decision.kind === 'reject' || signal.aborted) return decision
  const notes = keeper.attempt<Note[] | null>(
    () => keeper.send('stepComposed', { briefed: log.briefed() }),
    [],
  )
  if (!notes) return hold()
  return {
    ...decision,
    messages: [
      ...decision.messages.filter((message) => !isWake(message)),
      ...notes.map((note) => keeper.message(note)),
    ],
  }
}

/** Waits out a provider error, and says whether to send the request again. */
async function outlast(
  keeper: Keeper,
  failure: { code: string; message: string; providerRetryAfterMs?: number },
  signal: AbortSignal,
): Promise<boolean> {
  const { code, message, providerRetryAfterMs: retryAfterMs } = failure
  if (!keeper.attempt(() => keeper.send('requestFailed', { code, message, retryAfterMs }), false))
    return false
  await keeper.until(({ live }) => live.outage?.until == null, signal)
  return !signal.aborted && !keeper.state.live.closed
}

export function driveLoop(ctx: Context, keepers: Keepers): void {
  const driven = new Map<string, Driven>()
  keepers.onOpen((keeper) => {
    const log = new SessionLog(keeper)
    const inbox = new Inbox(ctx, keeper)
    driven.set(keeper.agent.id, { keeper, inbox, log })
    keeper.onClose(() => driven.delete(keeper.agent.id))
    keepQueue(keeper, inbox, log)
  })

  ctx.on('session/event', (session, event) => {
    const own = driven.get(session.id)
    if (event.type === 'assistant/chunk') return own?.keeper.replying()
    own?.keeper.attempt(() => {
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
    const keeper = keepers.get(agent.id)
    keeper?.attempt(() => keeper.send('requestStarting'), undefined)
    return next()
  })

  ctx.on(
    'agent/request-error',
    async ({ agent, failure, signal }, next) => {
      const action = await next()
      const own = driven.get(agent.id)
      if (!own || signal.aborted) return action
      const { keeper, log } = own
      if (action?.kind !== 'retry' && !(await outlast(keeper, failure, signal))) return action
      // A retry skips the pre-step hook, although an overflow has just compacted the brief away.
      keeper.attempt(() => {
        const brief = keeper.send('requestRetrying', { briefed: log.briefed() })
        if (brief)
          agent.session.append('user/message', keeper.message(brief), { surfaceOp: 'append' })
      }, undefined)
      return { kind: 'retry' }
    },
    { prepend: true },
  )

  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      const keeper = keepers.get(exec.agent?.id)
      const reason = keeper?.attempt(
        () => keeper.send('callStarting', { id: exec.callId, nested: exec.parent !== undefined }),
        null,
      )
      return reason ? Promise.resolve({ kind: 'deny', reason }) : next()
    },
    { prepend: true },
  )

  ctx.on('tools/result', (exec) => {
    const keeper = exec.parent === undefined ? undefined : keepers.get(exec.agent?.id)
    keeper?.attempt(() => keeper.send('nestedCallEnded', { name: exec.name }), undefined)
    return undefined
  })
}
