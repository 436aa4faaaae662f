/** Subagents at any depth: their runs, their usage, what they read, and holding them before a request. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import { z } from 'zod'
import { childMayRequest } from '../shared/rules/runs.ts'
import { HANDOVER_MS } from './handover.ts'
import type { Keeper } from './keeper.ts'
import { isSubagent, type Keepers } from './keepers.ts'
import { textOf } from './messages.ts'

/** The tool call in which a subagent starts. The host's events name neither it nor the parent. */
interface Starter {
  readonly agent: Agent
  readonly callId: string
  readonly args: unknown
  open: boolean
}

const labelled = z.lazy(() => z.object({ description: z.string() }))

/** The keepers of the latest load, which take over the subagents that an earlier load holds. */
let latest: Keepers | undefined

async function holdChild(
  child: Agent,
  foreground: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  for (
    let keeper;
    !signal.aborted &&
    (keeper = latest?.above(child.session)) &&
    !childMayRequest(keeper.state, child.id);
  ) {
    const { saved } = keeper.state
    keeper.send('childParked', { child: child.id, foreground: foreground() })
    await keeper.until(
      (state) => childMayRequest(state, child.id) || state.saved.pause !== saved.pause,
      signal,
    )
    if (keeper.state.live.closed)
      await delay(HANDOVER_MS, undefined, { signal }).catch(() => undefined)
    if (keeper.state.live.closed && latest?.above(child.session) === keeper) return
  }
}

export function watchSubagents(ctx: Context, keepers: Keepers): void {
  latest = keepers
  const starting = new AsyncLocalStorage<Starter>()
  const running = new Map<string, { keeper: Keeper; starter: Starter | undefined }>()
  const readerOf = (agent: { id: string }, keeper: Keeper): string | null =>
    agent.id === keeper.agent.id ? null : agent.id
  const inForeground = (id: string): boolean => {
    const starter = running.get(id)?.starter
    return (
      starter?.open === true &&
      (!isSubagent(starter.agent.session) || inForeground(starter.agent.id))
    )
  }
  keepers.onOpen((keeper) =>
    keeper.onClose(() => {
      for (const [id, run] of running) if (run.keeper === keeper) running.delete(id)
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
    const keeper = keepers.above(parent?.session)
    if (!parent || !keeper) return
    const starter = call?.agent === parent ? call : undefined
    running.set(id, { keeper, starter })
    const label = labelled.safeParse(starter?.args).data?.description ?? ''
    keeper.attempt(
      () =>
        keeper.send('runStarted', {
          id: runId,
          child: id,
          parent: readerOf(parent, keeper),
          callId: starter?.callId ?? null,
          label,
        }),
      undefined,
    )
  })

  // After a reload of the plugin, a subagent that is already going has no start to be seen.
  keepers.onOpen((keeper) => {
    for (const { id } of keeper.state.live.children) running.set(id, { keeper, starter: undefined })
  })

  ctx.on('subagent/end', ({ runId, id, stopReason, lastAssistantMessage = [] }) => {
    const keeper = running.get(id)?.keeper
    running.delete(id)
    keeper?.attempt(
      () =>
        keeper.send('runEnded', {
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
    const keeper = running.get(agent.id)?.keeper
    const tell = (now: boolean): void =>
      keeper?.attempt(
        () => keeper.send('childStranded', { child: agent.id, stranded: now }),
        undefined,
      )
    if (!keeper) return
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
    const keeper = keepers.above(session)
    keeper?.attempt(
      () =>
        keeper.send('noticeSeen', {
          reader: readerOf(session, keeper),
          child,
          text: textOf(content),
        }),
      undefined,
    )
  })

  ctx.on('tools/result', ({ agent, parent, callId, name }, { content }) => {
    const keeper =
      agent && parent === undefined && isSubagent(agent.session)
        ? keepers.above(agent.session)
        : undefined
    if (agent)
      keeper?.attempt(
        () =>
          keeper.send('toolResultSeen', { reader: agent.id, callId, name, text: textOf(content) }),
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
