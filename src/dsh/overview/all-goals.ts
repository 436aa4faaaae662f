/** Follows the goals of all sessions: the open ones through their controllers, and the rest on disk. It does nothing until it is asked. */
import type { Context } from '@deepseek-ai/cordis'
import type { SessionRecord } from '../../shared/model/record.ts'
import type { State } from '../../shared/model/state.ts'
import { messageOf } from '../../shared/model/text.ts'
import { digestOf, type Digest } from '../../shared/page/overview-digest.ts'
import type { Overview } from '../../shared/page/overview-shapes.ts'
import { listText, overviewOf, type Source } from '../../shared/page/overview.ts'
import { archivedSessions, onArchiving } from '../compat/archive.ts'
import { workspacesOf } from '../compat/stored-sessions.ts'
import { DSH, type SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'
import { Catalog, storedState } from './catalog.ts'

/** `soon`: a goal has changed its state. `later`: only its counters have moved. */
export type Urgency = 'soon' | 'later'

function standingKey({ saved: { goal, alerts }, live }: State): unknown[] {
  const { approvals, asking, unanswered } = live.dialog
  const dialog = approvals.length + asking.length + unanswered
  return [goal?.id, goal?.status, goal?.revision, alerts, live.pace.wait?.kind, dialog]
}

export class AllGoals {
  readonly #ctx: Context
  readonly #controllers: SessionControllers
  readonly #catalog: Catalog
  readonly #open = new Set<SessionController>()
  /** The folder of each stored session that DSH was asked about, or null if it is gone. */
  readonly #workspaces = new Map<string, string | null>()
  /** The stored records that were shown last. */
  #shown = new Map<string, SessionRecord>()
  /** Sessions whose records have changed on disk since they were read. */
  readonly #changed = new Set<string>()
  readonly #listeners = new Set<(urgency: Urgency) => void>()
  #work: Promise<void> | undefined
  #ready = false

  constructor(ctx: Context, controllers: SessionControllers) {
    this.#ctx = ctx
    this.#controllers = controllers
    this.#catalog = new Catalog(controllers.folder)
  }

  onChange(listener: (urgency: Urgency) => void): () => void {
    this.#listeners.add(listener)
    void this.#catchUp()
    return () => this.#listeners.delete(listener)
  }

  /** The reply to `/goal list` in the session `here`. */
  async list(here: string): Promise<string> {
    await this.#catchUp()
    return listText(this.overview(), here, this.#controllers.settings.texts())
  }

  /** All that is known now. */
  overview(locale?: string): Overview {
    const { settings, markers } = this.#controllers
    const now = Date.now()
    const elsewhere = new Set(markers.elsewhere())
    const shown = new Map<string, SessionRecord>()
    const stateOf = (id: string): State => {
      const open = this.#runsHere(id)
      if (open) return open.state
      const record = shown.get(id) ?? this.#shown.get(id) ?? this.#catalog.read(id)
      shown.set(id, record)
      return storedState(record, elsewhere.has(id) ? 'elsewhere' : 'closed')
    }
    const digests = new Map<string, Digest | null>(this.#catalog.digests)
    for (const id of [...elsewhere, ...[...this.#open].map(({ agent }) => agent.id)])
      digests.set(id, digestOf(stateOf(id), now))
    const reader = { now, settings: settings.current, host: DSH, texts: settings.texts(locale) }
    const overview = overviewOf(this.#sources(digests), stateOf, reader)
    this.#shown = shown
    return { ...overview, partial: !this.#ready }
  }

  /** Whether a goal runs in another process, which may die without a word. */
  get followsOthers(): boolean {
    return this.#controllers.markers.elsewhere().length > 0
  }

  #sources(digests: ReadonlyMap<string, Digest | null>): Source[] {
    const archived = new Set(archivedSessions(this.#ctx))
    const sources: Source[] = []
    for (const [sessionId, digest] of digests) {
      const header = this.#controllers.get(sessionId)?.agent.session.header
      const workspace = header ? (header.cwd ?? '') : this.#workspaces.get(sessionId)
      if (digest && typeof workspace === 'string' && !archived.has(sessionId))
        sources.push({ sessionId, workspace, digest })
    }
    return sources
  }

  #runsHere(sessionId: string): SessionController | undefined {
    const controller = this.#controllers.get(sessionId)
    return controller?.state.live.session === 'open' ? controller : undefined
  }

  #tell(urgency: Urgency): void {
    for (const listener of this.#listeners) listener(urgency)
  }

  /** Resolves once every change that has been heard of is taken in. It never rejects. */
  #catchUp(): Promise<void> {
    const report = (error: unknown): void =>
      warn(`the overview may be missing goals: ${messageOf(error)}`)
    this.#work = (this.#work ?? this.#start().catch(report))
      .then(() => this.#takeInChanges())
      .catch(report)
      .then(() => {
        this.#ready = true
        this.#tell('soon')
      })
    return this.#work
  }

  async #start(): Promise<void> {
    const ctx = this.#ctx
    const controllers = this.#controllers
    ctx.effect(() => () => this.#catalog.close())
    ctx.effect(() => controllers.settings.onChange(() => this.#tell('soon')))
    ctx.effect(() => controllers.onOpen((controller) => this.#follow(controller)))
    onArchiving(ctx, () => this.#tell('soon'))
    this.#catalog.watch((sessionId) => {
      if (!this.#runsHere(sessionId)) this.#recordChanged(sessionId)
    })
    await this.#catalog.scan()
  }

  #follow(controller: SessionController): void {
    const { id, session } = controller.agent
    let standing = standingKey(controller.state)
    this.#open.add(controller)
    this.#tell('soon')
    controller.onChange(() => {
      const before = standing
      standing = standingKey(controller.state)
      if (standing.some((part, index) => part !== before[index])) this.#tell('soon')
      else if (controller.state.saved.goal) this.#tell('later')
    })
    controller.onClose(() => {
      this.#open.delete(controller)
      this.#workspaces.set(id, session.header.cwd ?? '')
      this.#recordChanged(id)
    })
  }

  #recordChanged(sessionId: string): void {
    this.#changed.add(sessionId)
    if (this.#listeners.size > 0) void this.#catchUp()
  }

  async #takeInChanges(): Promise<void> {
    for (const sessionId of this.#changed) {
      this.#catalog.update(sessionId)
      this.#shown.delete(sessionId)
      // A new session's record can reach the disk before its log does.
      if (this.#workspaces.get(sessionId) === null) this.#workspaces.delete(sessionId)
    }
    this.#changed.clear()
    const unknown = [...this.#catalog.digests.keys()].filter((id) => !this.#workspaces.has(id))
    if (unknown.length === 0) return
    const found = await workspacesOf(this.#ctx, unknown)
    for (const id of unknown) this.#workspaces.set(id, found.get(id) ?? null)
  }
}
