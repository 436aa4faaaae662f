/** One connected page: what it shows, and keeping that current. */
import type { HostMessage, PageState, Setup } from '../../shared/page/channel.ts'
import { decide } from '../../shared/rules/decide.ts'
import { initialState, type State } from '../../shared/model/state.ts'
import { activeGoal } from '../../shared/queries/goal.ts'
import { withoutFileOnly } from '../../shared/model/settings.ts'
import { messageOf } from '../../shared/model/text.ts'
import type { Reader } from '../../shared/wording/meters.ts'
import { textsFor, zh } from '../../shared/wording/texts/index.ts'
import { pastStoryOf, presentStoryOf } from '../../shared/page/story.ts'
import { viewOf } from '../../shared/page/view.ts'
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

/** The last frames about one session, so that nothing is sent twice. */
interface Sent {
  view?: string
  present?: string
  past?: string
  /** What the past was worded from. It can be long, and seldom changes. */
  pastSources?: readonly unknown[]
}

export class Page {
  /** Undefined until the page has introduced itself. */
  state: PageState | undefined
  readonly #peer: Peer
  readonly #controllers: SessionControllers
  readonly #rivals: readonly string[]
  #setup = ''
  readonly #sent = new Map<string, Sent>()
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
    this.#controllers.settings.locale.followPage(state)
    for (const sessionId of this.#sent.keys())
      if (!this.shows(sessionId)) this.#sent.delete(sessionId)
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
    const { locale, zone, sessions, hidden } = this.state
    const { settings } = this.#controllers
    try {
      const texts = settings.texts(locale, zone)
      const reader = { now: Date.now(), settings: settings.current, texts, host: DSH }
      this.#setup = this.#sendNew(
        { type: 'setup', setup: this.#setupFor(locale, reader) },
        this.#setup,
      )
      for (const sessionId of sessions) this.#sendSession(sessionId, reader)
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

  #setupFor(locale: string, { texts, settings: current }: Reader): Setup {
    const { settings } = this.#controllers
    const { setsSettings } = this.#peer
    return {
      language: textsFor(settings.language(locale)) === zh ? 'zh' : 'en',
      showPromptInChat: current.showPromptInChat,
      settings: setsSettings ? withoutFileOnly(current) : null,
      ignoredSettings: setsSettings ? settings.ignored(texts) : {},
      warnings: this.#rivals.map(texts.rival),
    }
  }

  #sendSession(sessionId: string, reader: Reader): void {
    const state = this.#stateOf(sessionId, reader)
    const sent = this.#sent.get(sessionId) ?? {}
    this.#sent.set(sessionId, sent)
    sent.view = this.#sendNew({ type: 'view', sessionId, view: viewOf(state, reader) }, sent.view)
    const story = presentStoryOf(state, reader)
    sent.present = this.#sendNew({ type: 'story', sessionId, part: 'present', story }, sent.present)
    const sources = [state.saved.history, reader.texts, reader.settings]
    if (sources.every((source, index) => source === sent.pastSources?.[index])) return
    sent.pastSources = sources
    sent.past = this.#sendNew(
      { type: 'story', sessionId, part: 'past', story: pastStoryOf(state, reader) },
      sent.past,
    )
  }

  /** A session that is not open is shown as it will be once it opens. Looking at it opens nothing. */
  #stateOf(sessionId: string, reader: Reader): State {
    const controllers = this.#controllers
    const open = controllers.get(sessionId)
    if (open) return open.state
    const stored = initialState(controllers.record(sessionId), reader.now)
    return decide(stored, reader, { type: 'sessionOpened' }).state
  }
}
