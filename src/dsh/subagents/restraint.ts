/** Holding a subagent before its next request, and cancelling one that has nobody left to work for. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { setTimeout as delay } from 'node:timers/promises'
import type { State } from '../../shared/model/state.ts'
import { turnPause } from '../../shared/queries/holds.ts'
import { childVerdict } from '../../shared/queries/work.ts'
import { keepAbortLoggable } from '../compat/host.ts'
import { killJob } from '../compat/jobs.ts'
import type { SessionController } from '../session/controller.ts'
import { isSubagent, type SessionControllers } from '../session/controllers.ts'
import { HANDOVER_MS } from '../session/handover.ts'

/** The controllers of the latest load, which take over the subagents that an earlier load holds. */
let latest: SessionControllers | undefined

/** It also empties the inbox, without which the host would never settle the subagent. */
const cancel = (child: Agent): void => child.cancel({ kind: 'parent' })

async function holdChild(
  child: Agent,
  foreground: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  keepAbortLoggable(signal)
  while (!signal.aborted) {
    const controller = latest?.above(child.session)
    if (!controller) return
    const verdict = (state: State): string => childVerdict(state, controller.settings, child.id)
    if (verdict(controller.state) === 'cancel') return cancel(child)
    if (verdict(controller.state) === 'go')
      return controller.tell({ type: 'childRequesting', child: child.id })
    controller.send({ type: 'childParked', foreground: foreground() })
    const pause = turnPause(controller.state)
    await controller.until(
      (state) => verdict(state) !== 'hold' || turnPause(state) !== pause,
      signal,
    )
    if (!controller.closed) continue
    await delay(HANDOVER_MS, undefined, { signal }).catch(() => undefined)
    if (latest?.above(child.session) === controller) return
  }
}

function cancelUnwanted(ctx: Context, controller: SessionController): void {
  const { agent } = controller
  const done = new Set<string>()
  controller.align('subagents', () => {
    const { children, jobs } = controller.state.live.work
    // A workflow goes first, so that it starts no other agent as one ends.
    for (const { id, kind, cancelled } of jobs) {
      if (!cancelled || kind === 'command' || done.has(id)) continue
      done.add(id)
      const registry = ctx.get('jobs')
      if (registry) killJob(registry, id, agent)
    }
    for (const { id, run, cancelled } of children) {
      if (!cancelled || done.has(run.id)) continue
      done.add(run.id)
      const child = ctx.get('agents')?.get(id as Agent['id'])
      if (child) cancel(child)
      else ctx.get('subagents')?.interrupt(id as Agent['id'], { kind: 'ancestor', agent })
    }
  })
}

export function restrainSubagents(
  ctx: Context,
  controllers: SessionControllers,
  inForeground: (id: string) => boolean,
): void {
  latest = controllers
  controllers.onOpen((controller) => cancelUnwanted(ctx, controller))
  // Ending a subagent's turn would settle it for good, so it waits here instead.
  ctx.on('agent/request', async ({ agent, signal }, next) => {
    if (isSubagent(agent.session)) await holdChild(agent, () => inForeground(agent.id), signal)
    return next()
  })

  // Compaction comes before that hook, and is a request too.
  ctx.on('llm/stream', ({ purpose, sessionId, signal }, next) => {
    const child = purpose === 'compaction' && sessionId ? ctx.agents.get(sessionId) : undefined
    if (!child || !signal || !isSubagent(child.session)) return next()
    return (async function* () {
      await holdChild(child, () => inForeground(child.id), signal)
      yield* next()
    })()
  })
}
