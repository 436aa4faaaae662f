/** The open sessions. Each top-level agent has a controller, and a subagent answers to its top-level ancestor's. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { NAME } from '../../shared/data/names.ts'
import { rerunCallOf } from '../../shared/wording/prompts.ts'
import { isEmpty, type SessionRecord } from '../../shared/model/record.ts'
import { needsOurHooks } from '../../shared/rules/pause.ts'
import { isFork, service, toolResultOf } from '../compat/host.ts'
import { beginHandover, endHandover } from './handover.ts'
import { SessionController } from './controller.ts'
import { noteIn, textOf } from '../messages.ts'
import { mirrorGoal, readHostGoal } from './host-goal.ts'
import type { LiveSettings } from '../settings.ts'
import { RecordFile } from './record-file.ts'
import { warn } from '../warn.ts'

export const isSubagent = (session: Session): boolean => session.header.origin === 'subagent'

/** Calls that the log has a good result for. A crash may have come between that and our own write. */
function finishedCalls(session: Session): string[] {
  return session.deriveMessages().flatMap((message) => {
    const result = toolResultOf(message)
    return (result && !result.isError ? result.callId : rerunCallOf(noteIn(message))) ?? []
  })
}

function unansweredText(session: Session): string {
  const messages = session.deriveMessages()
  return messages
    .slice(messages.findLastIndex((message) => message.role === 'assistant') + 1)
    .map((message) => textOf(toolResultOf(message)?.content ?? message.content))
    .join('\n')
}

export class SessionControllers {
  readonly settings: LiveSettings
  readonly #ctx: Context
  readonly #folder: string
  readonly #open = new Map<string, SessionController>()
  readonly #openers = new Set<(controller: SessionController) => void>()

  constructor(ctx: Context, settings: LiveSettings) {
    this.#ctx = ctx
    this.settings = settings
    this.#folder =
      service<(name: string) => string>(ctx, 'dshHomePath')?.(NAME) ??
      join(process.env.DSH_HOME?.trim() || join(homedir(), '.dsh'), NAME)
  }

  /** The controller of a top-level session. */
  get(sessionId: string | undefined): SessionController | undefined {
    return sessionId === undefined ? undefined : this.#open.get(sessionId)
  }

  /** The controller that a session answers to, at any depth. */
  above(session: Session | undefined): SessionController | undefined {
    if (!session || !isSubagent(session)) return this.get(session?.id)
    const { parentSession } = session.header
    return parentSession && this.above(this.#ctx.agents.get(parentSession)?.session)
  }

  /** What is stored for a session, open or not. */
  record(sessionId: string): SessionRecord {
    return this.get(sessionId)?.state.saved ?? new RecordFile(this.#folder, sessionId).get()
  }

  /** Runs `opener` for each session that is open, and each that opens from now on. */
  onOpen(opener: (controller: SessionController) => void): () => void {
    this.#openers.add(opener)
    for (const controller of this.#open.values())
      controller.attempt(() => opener(controller), undefined)
    return () => this.#openers.delete(opener)
  }

  start(): void {
    const ctx = this.#ctx
    ctx.on('agent/created', ({ agent }) => this.#openSession(agent))
    ctx.on('agent/disposed', ({ agent }) => this.#closeSession(agent))
    ctx.effect(() =>
      this.settings.onChange(() => {
        for (const controller of this.#open.values())
          controller.attempt(() => controller.send('tick'), undefined)
      }),
    )
    ctx.effect(() => () => {
      for (const controller of [...this.#open.values()]) this.#unload(controller)
    })
    for (const agent of ctx.agents.list()) this.#openSession(agent)
  }

  #openSession(agent: Agent): void {
    const { session } = agent
    if (isSubagent(session)) return
    endHandover(agent)
    const controller = new SessionController(
      agent,
      new RecordFile(this.#folder, agent.id),
      this.settings,
    )
    this.#open.set(agent.id, controller)
    controller.attempt(() => {
      const { saved } = controller.state
      const host = controller.attempt(() => readHostGoal(this.#ctx.goals.get(agent)), undefined)
      const alive = this.#ctx.agents
        .list()
        .filter((other) => other !== agent && this.above(other.session) === controller)
        .map((other) => other.id)
      const parent =
        host && isFork(session) && isEmpty(saved) ? this.#forkedFrom(session, host.id) : null
      const finished = saved.held.length > 0 ? finishedCalls(session) : []
      const unanswered = saved.goal?.runs.length ? unansweredText(session) : ''
      controller.send('sessionOpened', {
        host,
        parent,
        alive,
        finished,
        unanswered,
        busy: agent.status === 'running',
      })
      if (saved.setAside && !saved.goal) {
        controller.save()
        warn(`session ${agent.id}: ${controller.world().texts.setAside(saved.setAside)}`)
      }
      mirrorGoal(this.#ctx, controller)
    }, undefined)
    for (const opener of this.#openers) controller.attempt(() => opener(controller), undefined)
  }

  /** A host that does not name a fork's parent still gives the fork its parent's goal id. */
  #forkedFrom({ header }: Session, hostId: string): SessionRecord | null {
    if (header.parentSession !== undefined) return this.record(header.parentSession)
    return (
      [...this.#open.values()].find((controller) => controller.state.saved.goal?.hostId === hostId)
        ?.state.saved ?? null
    )
  }

  #closeSession(agent: Agent): void {
    const controller = this.get(agent.id)
    if (controller?.agent !== agent) return
    this.#open.delete(agent.id)
    controller.attempt(() => controller.close(), undefined)
  }

  /** The stored pause holds what a cut turn had left to do. */
  #unload(controller: SessionController): void {
    const { agent } = controller
    if (needsOurHooks(controller.state))
      controller.attempt(() => controller.command({ verb: 'pause', mode: 'force' }), undefined)
    if (controller.state.saved.pause) {
      warn(controller.world().texts.unloadedWhilePaused(agent.id))
      controller.attempt(() => beginHandover(agent), undefined)
    }
    this.#closeSession(agent)
  }
}
