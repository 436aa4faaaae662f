/** The page's end of the WebSocket: it holds the latest views, and reconnects by itself. */
import { MAX_FRAME } from '../shared/data/channel.ts'
import type {
  Answer,
  HostMessage,
  PageMessage,
  PageRequest,
  Setup,
} from '../shared/page/channel.ts'
import type { Alert, View } from '../shared/page/view.ts'
import { channelUrl } from './compat.ts'
import type { Dispose } from './host.ts'
import { mayNotify } from './notifications.ts'
import { textsFor, type Texts } from './texts/index.ts'

const FIRST_RETRY_MS = 250
const LAST_RETRY_MS = 30_000
/** About 8 seconds, which outlasts a restart of the host. */
const TRIES_BEFORE_ABSENT = 5

export class Channel {
  /** `lost`: it dropped a moment ago. `absent`: it was never had, or has stayed away. */
  status: 'open' | 'lost' | 'absent' = 'absent'
  setup: Setup | undefined
  readonly views = new Map<string, View>()
  onAlert: ((alert: Alert, sessionId: string) => void) | undefined
  #locale = navigator.language
  #socket: WebSocket | undefined
  #retry: number | undefined
  #failures = 0
  #lastId = 0
  /** One entry for each part that shows a session. */
  readonly #watchers = new Set<{ sessionId: string }>()
  readonly #waiting = new Map<number | null, (answer: Answer) => void>()
  readonly #listeners = new Set<() => void>()

  get texts(): Texts {
    return textsFor(this.setup?.language ?? this.#locale)
  }

  readonly subscribe = (listener: () => void): Dispose => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Tells the host what this page shows and whether anyone is looking. */
  readonly introduce = (): void => {
    const sessions = [...new Set([...this.#watchers].map(({ sessionId }) => sessionId))]
    for (const sessionId of this.views.keys())
      if (!sessions.includes(sessionId)) this.views.delete(sessionId)
    this.#send({
      type: 'page',
      locale: this.#locale,
      sessions,
      hidden: document.hidden,
      notifies: mayNotify(),
    })
  }

  setLocale(locale: string): void {
    if (locale === this.#locale) return
    this.#locale = locale
    this.introduce()
  }

  watch(sessionId: string): Dispose {
    const watcher = { sessionId }
    this.#watchers.add(watcher)
    this.introduce()
    return () => {
      this.#watchers.delete(watcher)
      this.introduce()
    }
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
    const socket = (this.#socket = new WebSocket(channelUrl(document.baseURI)))
    socket.onopen = this.introduce
    socket.onmessage = ({ data }: MessageEvent<string>) =>
      this.#hear(JSON.parse(data) as HostMessage)
    socket.onclose = () => {
      this.#drop()
      this.#retry = window.setTimeout(
        () => this.connect(),
        Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++),
      )
    }
  }

  close(): void {
    clearTimeout(this.#retry)
    if (this.#socket) this.#socket.onclose = null
    this.#socket?.close()
    this.#drop()
  }

  #drop(): void {
    this.#socket = undefined
    if (this.status !== 'absent')
      this.status = this.#failures < TRIES_BEFORE_ABSENT ? 'lost' : 'absent'
    for (const resolve of this.#waiting.values())
      resolve({ ok: false, text: this.texts.unanswered })
    this.#waiting.clear()
    this.#notify()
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
        return this.#notify()
      case 'view':
        this.views.set(message.sessionId, message.view)
        return this.#notify()
      case 'alert':
        return this.onAlert?.(message.alert, message.sessionId)
      case 'answer':
        this.#waiting.get(message.id)?.(message.answer)
        this.#waiting.delete(message.id)
    }
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener()
  }
}
