/** The page's end of the WebSocket: it holds the latest views, and reconnects by itself. */
import { MAX_FRAME } from '../shared/data/channel.ts'
import type {
  Answer,
  HostMessage,
  PageMessage,
  PageRequest,
  Setup,
} from '../shared/page/channel.ts'
import type { Overview } from '../shared/page/overview-shapes.ts'
import type { Story, View } from '../shared/page/shapes.ts'
import { openSocket } from './compat.ts'
import type { Dispose } from './host.ts'
import { Observable } from './observable.ts'
import { textsFor, type Texts } from './texts/index.ts'

const FIRST_RETRY_MS = 250
const LAST_RETRY_MS = 30_000
/** About 8 seconds, which outlasts a reload of the plugin. */
const TRIES_BEFORE_ABSENT = 5

/** What the host has said of one session. `story` joins the two parts in which it comes. */
interface Heard {
  view?: View
  story?: Story
  past?: Story
  present?: Story
}

export class Channel extends Observable {
  /** `lost`: it has dropped. `absent`: it was never had, or it stays away although DSH is there, so DSH's own parts return. */
  status: 'open' | 'lost' | 'absent' = 'absent'
  setup: Setup | undefined
  readonly sessions = new Map<string, Heard>()
  overview: Overview | undefined
  #locale = navigator.language
  #socket: WebSocket | undefined
  #retry: number | undefined
  #failures = 0
  #hostUp = false
  #lastId = 0
  /** How many parts show each session. */
  readonly #watchers = new Map<string, number>()
  readonly #waiting = new Map<number | null, (answer: Answer) => void>()

  get texts(): Texts {
    return textsFor(this.setup?.language ?? this.#locale)
  }

  /** Tells the host what this page shows and whether anyone is looking. */
  readonly introduce = (): void => {
    const sessions = [...this.#watchers.keys()]
    // While the host is away, a session that the person returns to still shows what was last heard.
    if (this.status === 'open')
      for (const sessionId of this.sessions.keys())
        if (!sessions.includes(sessionId)) this.sessions.delete(sessionId)
    this.#send({
      type: 'page',
      locale: this.#locale,
      zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      sessions,
      hidden: document.hidden,
    })
  }

  setLocale(locale: string): void {
    if (locale === this.#locale) return
    this.#locale = locale
    this.introduce()
  }

  /** DSH's own connection notices a silent host, and a host that is back, before ours does. */
  setHostUp(up: boolean): void {
    if (up === this.#hostUp) return
    this.#hostUp = up
    this.#failures = 0
    if (up) this.connect()
    else this.#tryAgain()
  }

  watch(sessionId: string): Dispose {
    const count = (change: number): void => {
      const before = this.#watchers.get(sessionId) ?? 0
      if (before + change === 0) this.#watchers.delete(sessionId)
      else this.#watchers.set(sessionId, before + change)
      if (before === 0 || before + change === 0) this.introduce()
    }
    count(1)
    return () => count(-1)
  }

  /** It never rejects: a failure is an answer that says why. */
  ask(request: PageRequest): Promise<Answer> {
    return new Promise((resolve) => {
      const message = { ...request, id: ++this.#lastId }
      if (JSON.stringify(message).length > MAX_FRAME)
        resolve({ ok: false, text: this.texts.tooLong })
      else if (this.#send(message)) this.#waiting.set(message.id, resolve)
      else resolve({ ok: false, text: this.texts.offline })
    })
  }

  /** Does nothing while a socket is open or opening. */
  connect(): void {
    if (this.#socket) return
    clearTimeout(this.#retry)
    const socket = (this.#socket = openSocket())
    socket.onopen = this.introduce
    socket.onmessage = ({ data }: MessageEvent<string>) =>
      this.#hear(JSON.parse(data) as HostMessage)
    socket.onclose = () => this.#tryAgain()
  }

  close(): void {
    clearTimeout(this.#retry)
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null
    this.#socket?.close()
    this.#socket = undefined
    const abandoned = this.#hostUp && this.#failures >= TRIES_BEFORE_ABSENT
    if (this.status !== 'absent') this.status = abandoned ? 'absent' : 'lost'
    for (const resolve of this.#waiting.values())
      resolve({ ok: false, text: this.texts.unanswered })
    this.#waiting.clear()
    this.notify()
  }

  #tryAgain(): void {
    this.close()
    const delay = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++)
    this.#retry = window.setTimeout(() => this.connect(), delay)
  }

  #heardOf(sessionId: string): Heard {
    const heard = this.sessions.get(sessionId) ?? {}
    this.sessions.set(sessionId, heard)
    return heard
  }

  #send(message: PageMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false
    this.#socket.send(JSON.stringify(message))
    return true
  }

  #hear(message: HostMessage): void {
    switch (message.type) {
      case 'setup':
        this.setup = message.setup
        this.status = 'open'
        this.#failures = 0
        return this.notify()
      case 'view':
        this.#heardOf(message.sessionId).view = message.view
        return this.notify()
      case 'story': {
        const heard = this.#heardOf(message.sessionId)
        heard[message.part] = message.story
        const parts = [heard.past, heard.present].filter((part) => part !== undefined)
        heard.story = {
          entries: parts.flatMap(({ entries }) => entries),
          calls: parts.flatMap(({ calls }) => calls),
        }
        return this.notify()
      }
      case 'overview':
        this.overview = message.overview
        return this.notify()
      case 'answer':
        this.#waiting.get(message.id)?.(message.answer)
        this.#waiting.delete(message.id)
    }
  }
}
