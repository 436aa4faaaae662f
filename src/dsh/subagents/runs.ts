/** Subagents at any depth: when they start and end, and what they and their parents have read. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { z } from 'zod'
import { GOAL_TOOL, PROGRAM_TOOL } from '../../shared/data/names.ts'
import { arrivalOf, callsIn, textOf } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'
import { isSubagent, type SessionControllers } from '../session/controllers.ts'
import { restrainSubagents } from './restraint.ts'
import type { CurrentStarter, Starter } from './starters.ts'

const labelled = z.lazy(() =>
  z.union([
    z.object({ description: z.string() }).transform(({ description }) => description),
    z.object({ meta: z.object({ name: z.string() }) }).transform(({ meta }) => meta.name),
  ]),
)

const ROLES: Record<string, 'workflow-agent' | 'reviewer' | undefined> = {
  workflow: 'workflow-agent',
  [GOAL_TOOL]: 'reviewer',
}

const readerOf = (agent: { id: string }, controller: SessionController): string | null =>
  agent.id === controller.agent.id ? null : agent.id

function watchReading(ctx: Context, controllers: SessionControllers): void {
  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const arrival = arrivalOf(message)
    if (!('senderSessionId' in message.source) || !('from' in arrival)) return
    const controller = controllers.above(agent.session)
    const text = arrival.kind === 'report' ? textOf(message.content) : null
    controller?.tell({
      type: 'childMessageSent',
      child: arrival.from,
      to: readerOf(agent, controller),
      messageId: message.id,
      text,
    })
  })

  ctx.on('session/event', (session, event) => {
    if (event.type === 'user/message' && 'senderSessionId' in event.data.source) {
      const controller = controllers.above(session)
      controller?.tell({
        type: 'messageLogged',
        reader: readerOf(session, controller),
        id: event.data.id,
      })
    } else if (
      event.type === 'assistant/message' &&
      isSubagent(session) &&
      !event.data.interrupted
    ) {
      const hasCalls = callsIn(event.data.message.content).length > 0
      controllers.above(session)?.tell({ type: 'childReplied', child: session.id, hasCalls })
    }
  })

  ctx.on('tools/result', ({ agent, parent, callId, name }, { content }) => {
    if (!agent || parent !== undefined || !isSubagent(agent.session)) return undefined
    const result = { callId, text: textOf(content), program: name === PROGRAM_TOOL }
    controllers
      .above(agent.session)
      ?.tell({ type: 'toolResultLogged', reader: agent.id, ...result })
    return undefined
  })
}

export function watchSubagents(
  ctx: Context,
  controllers: SessionControllers,
  currentStarter: CurrentStarter,
): void {
  const running = new Map<string, { controller: SessionController; starter: Starter | undefined }>()
  const inForeground = (id: string): boolean => {
    const starter = running.get(id)?.starter
    return (
      starter?.open === true &&
      (!isSubagent(starter.agent.session) || inForeground(starter.agent.id))
    )
  }
  controllers.onOpen((controller) => {
    // After a reload of the plugin, a subagent that is already going has no start to be seen.
    for (const { id } of controller.state.live.work.children)
      running.set(id, { controller, starter: undefined })
    controller.onClose(() => {
      for (const [id, run] of running) if (run.controller === controller) running.delete(id)
    })
  })

  ctx.on('subagent/start', ({ runId, id }) => {
    const call = currentStarter()
    const parentId = ctx.agents.get(id)?.session.header.parentSession
    const parent = parentId ? ctx.agents.get(parentId) : call?.agent
    const controller = controllers.above(parent?.session)
    if (!parent || !controller) return
    const starter = call?.agent === parent ? call : undefined
    running.set(id, { controller, starter })
    controller.tell({
      type: 'runStarted',
      id: runId,
      child: id,
      parent: readerOf(parent, controller),
      label: labelled.safeParse(starter?.args).data ?? '',
      role: ROLES[starter?.tool ?? ''] ?? 'subagent',
      callId: starter?.callId ?? null,
      rootCallId: starter?.rootCallId ?? null,
    })
  })

  ctx.on('subagent/end', ({ runId, id, stopReason, lastAssistantMessage = [] }) => {
    const controller = running.get(id)?.controller
    running.delete(id)
    controller?.tell({
      type: 'runEnded',
      id: runId,
      child: id,
      outcome: stopReason,
      output: textOf(lastAssistantMessage),
    })
  })

  // A subagent that is interrupted with a message still queued goes idle and never settles.
  const stranded = new WeakSet<Agent>()
  ctx.on('agent/status', ({ agent, status }) => {
    const controller = running.get(agent.id)?.controller
    const tell = (now: boolean): void =>
      controller?.tell({ type: 'childStranded', child: agent.id, stranded: now })
    if (!controller) return
    if (status === 'running') return stranded.delete(agent) ? tell(false) : undefined
    setImmediate(() => {
      const queued = agent.inbox.nextTurn.length + agent.inbox.nextStep.length > 0
      if (!running.has(agent.id) || agent.status !== 'idle' || !queued) return
      stranded.add(agent)
      tell(true)
    })
  })

  watchReading(ctx, controllers)
  restrainSubagents(ctx, controllers, inForeground)
}
