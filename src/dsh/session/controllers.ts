/** The open sessions. Each top-level agent has a controller, and a subagent answers to its top-level ancestor's. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { NAME } from '../../shared/data/names.ts'
import { isEmpty, type SessionRecord } from '../../shared/model/record.ts'
import { needsOurHooks, pausedTask } from '../../shared/queries/holds.ts'
import { archivedSessions, onArchiving } from '../compat/archive.ts'
import { isFork, rootOfLineage, service } from '../compat/host.ts'
import type { Markers } from '../restart/markers.ts'
import { claimSession, openMarkers } from '../restart/ownership.ts'
import type { LiveSettings } from '../settings/live.ts'
import { warn } from '../warn.ts'
import { SessionController } from './controller.ts'
import { beginHandover, endHandover } from './handover.ts'
import { readHostGoal, syncHostGoal } from './host-goal.ts'
import { readPast } from './past.ts'
import { RecordFile } from './record-file.ts'

export const isSubagent = (session: Session): boolean => session.header.origin === 'subagent'

export class SessionControllers {
  readonly settings: LiveSettings
  /** The plugin's own folder under DSH's home. */
  readonly folder: string
  readonly markers: Markers
  readonly #ctx: Context
  readonly #open = new Map<string, SessionController>()
  readonly #openers = new Set<(controller: SessionController) => void>()

  constructor(ctx: Context, settings: LiveSettings) {
    this.#ctx = ctx
    this.settings = settings
    this.folder =
      service<(name: string) => string>(ctx, 'dshHomePath')?.(NAME) ??
      join(process.env.DSH_HOME?.trim() || join(homedir(), '.dsh'), NAME)
    this.markers = openMarkers(ctx, this.folder)
  }

  /** The controller of a top-level session. */
  get(sessionId: string | undefined): SessionController | undefined {
    return sessionId === undefined ? undefined : this.#open.get(sessionId)
  }

  all(): Iterable<SessionController> {
    return this.#open.values()
  }

  /** The controller that a session answers to, at any depth. */
  above(session: Session | undefined): SessionController | undefined {
    if (!session || !isSubagent(session)) return this.get(session?.id)
    const { parentSession } = session.header
    const parent = parentSession && this.#ctx.agents.get(parentSession)
    return parent ? this.above(parent.session) : this.get(rootOfLineage(this.#ctx, session))
  }

  /** What is stored for a session, open or not. */
  record(sessionId: string): SessionRecord {
    return this.get(sessionId)?.state.saved ?? new RecordFile(this.folder, sessionId).get()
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
    ctx.on('agent/created', ({ agent }) => this.#openSession(agent, false))
    ctx.on('agent/disposed', ({ agent }) => this.#closeSession(agent))
    onArchiving(ctx, () => this.#noticeArchived())
    ctx.effect(() =>
      this.settings.onChange(() =>
        this.#open.forEach((controller) => controller.tell({ type: 'tick' })),
      ),
    )
    ctx.effect(() => () => {
      for (const controller of [...this.#open.values()]) this.#unload(controller)
    })
    for (const agent of ctx.agents.list()) this.#openSession(agent, true)
  }

  #noticeArchived(): void {
    const archived = archivedSessions(this.#ctx)
    for (const [id, controller] of this.#open)
      if (controller.state.saved.goal && archived.includes(id))
        controller.tell({ type: 'sessionArchived' })
  }

  /** `reloaded`: the agent was here before this load of the plugin. */
  #openSession(agent: Agent, reloaded: boolean): void {
    const { session } = agent
    if (isSubagent(session)) return
    endHandover(agent)
    const file = new RecordFile(this.folder, agent.id)
    const controller = new SessionController(agent, file, this.settings)
    this.#open.set(agent.id, controller)
    controller.attempt(() => {
      const { saved } = controller.state
      const host = controller.attempt(() => readHostGoal(this.#ctx.goals.get(agent)), undefined)
      const alive = this.#ctx.agents
        .list()
        .filter((other) => other !== agent && this.above(other.session) === controller)
        .map((other) => other.id)
      const forked = isFork(session) && isEmpty(saved)
      controller.send({
        type: 'sessionOpened',
        host,
        alive,
        parent: host && forked ? this.#forkedFrom(session, host.id) : null,
        busy: agent.status === 'running',
        because: reloaded ? 'reloaded' : forked ? 'forked' : 'reopened',
        ...claimSession(this.#ctx, this.markers, agent.id),
        ...((host || !isEmpty(saved)) && readPast(session)),
      })
      file.tidy()
      const { lostRecord } = controller.state.saved
      if (lostRecord && !saved.goal) {
        controller.save()
        warn(`session ${agent.id}: ${controller.world().texts.lostRecord(lostRecord)}`)
      }
      syncHostGoal(this.#ctx, controller)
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
    if (pausedTask(controller.state)) {
      warn(controller.world().texts.unloadedWhilePaused(agent.id))
      controller.attempt(() => beginHandover(agent), undefined)
    }
    this.#closeSession(agent)
  }
}
