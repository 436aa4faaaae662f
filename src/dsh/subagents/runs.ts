/** Subagents at any depth: their runs, their usage, what they read, and holding them before a request. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import { z } from 'zod'
import { childMayRequest } from '../../shared/rules/runs.ts'
import { HANDOVER_MS } from '../session/handover.ts'
import type { SessionController } from '../session/controller.ts'
import { isSubagent, type SessionControllers } from '../session/controllers.ts'
import { textOf } from '../messages.ts'

/** The tool call in which a subagent starts. The host's events name neither it nor the parent. */
interface Starter {
  readonly agent: Agent
  readonly callId: string
  readonly args: unknown
  open: boolean
}

const labelled = z.lazy(() => z.object({ description: z.string() }))

/** The controllers of the latest load, which take over the subagents that an earlier load holds. */
let latest: SessionControllers | undefined

async function holdChild(
  child: Agent,
  foreground: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  for (
    let controller;
    !signal.aborted &&
    (controller = latest?.above(child.session)) &&
    !childMayRequest(controller.state, child.id);
  ) {
    const { saved } = controller.state
    controller.send('childParked', { child: child.id, foreground: foreground() })
    await controller.until(
      (state) => childMayRequest(state, child.id) || state.saved.pause !== saved.pause,
      signal,
    )
    if (controller.state.live.closed)
      await delay(HANDOVER_MS, undefined, { signal }).catch(() => undefined)
    if (controller.state.live.closed && latest?.above(child.session) === controller) return
  }
}

export function watchSubagents(ctx: Context, controllers: SessionControllers): void {
  latest = controllers
  const starting = new AsyncLocalStorage<Starter>()
  const running = new Map<string, { controller: SessionController; starter: Starter | undefined }>()
  const readerOf = (agent: { id: string }, controller: SessionController): string | null =>
    agent.id === controller.agent.id ? null : agent.id
  const inForeground = (id: string): boolean => {
    const starter = running.get(id)?.starter
    return (
      starter?.open === true &&
      (!isSubagent(starter.agent.session) || inForeground(starter.agent.id))
    )
  }
  controllers.onOpen((controller) =>
    controller.onClose(() => {
      for (const [id, run] of running) if (run.controller === controller) running.delete(id)
    }),
  )

  ctx.on('tools/execute', async (exec, next) => {
    if (!exec.agent) return next()
    const starter: Starter = {
      agent: exec.agent,
      callId: exec.rootCallId,
      args: exec.arguments,
      open: true,
    }
    try {
      return await starting.run(starter, next)
    } finally {
      starter.open = false
    }
  })

  ctx.on('subagent/start', ({ runId, id }) => {
    const call = starting.getStore()
    const parentId = ctx.agents.get(id)?.session.header.parentSession
    const parent = parentId ? ctx.agents.get(parentId) : call?.agent
    const controller = controllers.above(parent?.session)
    if (!parent || !controller) return
    const starter = call?.agent === parent ? call : undefined
    running.set(id, { controller, starter })
    const label = labelled.safeParse(starter?.args).data?.description ?? ''
    controller.attempt(
      () =>
        controller.send('runStarted', {
          id: runId,
          child: id,
          parent: readerOf(parent, controller),
          callId: starter?.callId ?? null,
          label,
        }),
      undefined,
    )
  })

  // After a reload of the plugin, a subagent that is already going has no start to be seen.
  controllers.onOpen((controller) => {
    for (const { id } of controller.state.live.children)
      running.set(id, { controller, starter: undefined })
  })

  ctx.on('subagent/end', ({ runId, id, stopReason, lastAssistantMessage = [] }) => {
    const controller = running.get(id)?.controller
    running.delete(id)
    controller?.attempt(
      () =>
        controller.send('runEnded', {
          id: runId,
          child: id,
          outcome: stopReason,
          output: textOf(lastAssistantMessage),
        }),
      undefined,
    )
  })

  // A subagent that is interrupted with a message still queued goes idle and never settles.
  const stranded = new WeakSet<Agent>()
  ctx.on('agent/status', ({ agent, status }) => {
    const controller = running.get(agent.id)?.controller
    const tell = (now: boolean): void =>
      controller?.attempt(
        () => controller.send('childStranded', { child: agent.id, stranded: now }),
        undefined,
      )
    if (!controller) return
    if (status === 'running') return stranded.delete(agent) ? tell(false) : undefined
    setImmediate(() => {
      if (
        !running.has(agent.id) ||
        agent.status !== 'idle' ||
        agent.inbox.nextTurn.length + agent.inbox.nextStep.length === 0
      )
        return
      stranded.add(agent)
      tell(true)
    })
  })

  ctx.on('session/event', (session, event) => {
    if (event.type !== 'user/message' || event.data.source.kind !== 'subagent-settled') return
    const {
      content,
      source: { senderSessionId: child },
    } = event.data
    const controller = controllers.above(session)
    controller?.attempt(
      () =>
        controller.send('noticeSeen', {
          reader: readerOf(session, controller),
          child,
          text: textOf(content),
        }),
      undefined,
    )
  })

  ctx.on('tools/result', ({ agent, parent, callId, name }, { content }) => {
    const controller =
      agent && parent === undefined && isSubagent(agent.session)
        ? controllers.above(agent.session)
        : undefined
    if (agent)
      controller?.attempt(
        () =>
          controller.send('toolResultSeen', {
            reader: agent.id,
            callId,
            name,
            text: textOf(content),
          }),
        undefined,
      )
    return undefined
  })

  // Ending a subagent's turn would settle it for good, so it waits here instead.
  ctx.on('agent/request', async ({ agent, signal }, next) => {
    if (isSubagent(agent.session)) await holdChild(agent, () => inForeground(agent.id), signal)
    return next()
  })
}
