/** One connected page: what it shows, and keeping that current. */
import type { HostMessage, PageState, Setup } from '../../shared/page/channel.ts'
import { decide } from '../../shared/rules/decide.ts'
import { initialState } from '../../shared/model/state.ts'
import { activeGoal } from '../../shared/queries/goal.ts'
import { withoutFileOnly } from '../../shared/model/settings.ts'
import { messageOf } from '../../shared/model/text.ts'
import { zh } from '../../shared/wording/texts/index.ts'
import { viewOf, type View } from '../../shared/page/view.ts'
import { DSH } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'

/** The events of one step go out as one view, after the step's own work. */
const COALESCE_MS = 8
const CLOCK_MS = 1_000

export interface Peer {
  readonly setsSettings: boolean
  send(frame: string): void
}

export class Page {
  /** Undefined until the page has introduced itself. */
  state: PageState | undefined
  readonly #peer: Peer
  readonly #controllers: SessionControllers
  readonly #rivals: readonly string[]
  /** The last frames, so that nothing is sent twice. */
  #setup = ''
  readonly #views = new Map<string, string>()
  #soon: NodeJS.Timeout | undefined
  #clock: NodeJS.Timeout | undefined

  constructor(peer: Peer, controllers: SessionControllers, rivals: readonly string[]) {
    this.#peer = peer
    this.#controllers = controllers
    this.#rivals = rivals
  }

  shows(sessionId: string): boolean {
    return this.state?.sessions.includes(sessionId) ?? false
  }

  take(state: PageState): void {
    this.state = state
    this.#controllers.settings.pageLocale = state.locale
    for (const sessionId of this.#views.keys())
      if (!this.shows(sessionId)) this.#views.delete(sessionId)
    this.refresh()
  }

  send(message: HostMessage): void {
    this.#peer.send(JSON.stringify(message))
  }

  refreshSoon(): void {
    this.#soon ??= setTimeout(() => this.refresh(), COALESCE_MS)
  }

  /** Sends what has changed. A fault here is logged, and touches no goal. */
  refresh(): void {
    this.#stopTimers()
    if (!this.state) return
    const { locale, sessions, hidden } = this.state
    try {
      this.#setup = this.#sendNew({ type: 'setup', setup: this.#setupFor(locale) }, this.#setup)
      for (const sessionId of sessions) {
        this.#views.set(
          sessionId,
          this.#sendNew(
            { type: 'view', sessionId, view: this.#viewFor(sessionId, locale) },
            this.#views.get(sessionId),
          ),
        )
      }
    } catch (error) {
      return warn(`a page could not be updated: ${messageOf(error)}`)
    }
    const ticking = sessions
      .map((id) => this.#controllers.get(id))
      .some((controller) => controller && activeGoal(controller.state))
    if (ticking && !hidden) this.#clock = setTimeout(() => this.refresh(), CLOCK_MS)
  }

  close(): void {
    this.state = undefined
    this.#stopTimers()
  }

  #stopTimers(): void {
    clearTimeout(this.#soon)
    clearTimeout(this.#clock)
    this.#soon = undefined
  }

  #sendNew(message: HostMessage, last: string | undefined): string {
    const frame = JSON.stringify(message)
    if (frame !== last) this.#peer.send(frame)
    return frame
  }

  #setupFor(locale: string): Setup {
    const { current } = this.#controllers.settings
    const texts = this.#controllers.settings.texts(locale)
    return {
      language: texts === zh ? 'zh' : 'en',
      showPromptInChat: current.showPromptInChat,
      settings: this.#peer.setsSettings ? withoutFileOnly(current) : null,
      warnings: this.#rivals.map(texts.rival),
    }
  }

  /** A session that is not open is shown as it will be once it opens. Looking at it opens nothing. */
  #viewFor(sessionId: string, locale: string): View {
    const controllers = this.#controllers
    const world = {
      now: Date.now(),
      settings: controllers.settings.current,
      texts: controllers.settings.texts(locale),
      host: DSH,
    }
    const state =
      controllers.get(sessionId)?.state ??
      decide(initialState(controllers.record(sessionId), world.now), world, {
        type: 'sessionOpened',
      }).state
    return viewOf(state, world)
  }
}
