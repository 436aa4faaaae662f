/** The goal tracker for a host that has only storage, commands and messages. A change counts once it is stored. */
import { decide, type Answer, type EventType, type Payload } from './decide.ts'
import { refused, type HostTraits, type Reply, type World } from './draft.ts'
import { parseCommand } from './grammar.ts'
import { readRecord, type SessionRecord } from './record.ts'
import type { Observed } from './rules/exchanges.ts'
import { DEFAULT_SETTINGS } from './settings.ts'
import { initialState, type State } from './state.ts'
import { byteLength, fingerprint, messageOf } from './text.ts'
import type { Texts } from './texts/index.ts'

/** JSON values by key. `get` gives undefined for a key that has none. */
export interface StoragePort {
  get(key: string): Promise<unknown>
  set(key: string, value: unknown): Promise<void>
}

const KEY = 'record'
const HOST: HostTraits = { drives: false, maxObjective: 20_000 }
/** Under half of a 256 KiB quota, so that an unreadable record can be kept beside a new one. */
const RECORD_BYTES = 124 * 1024

/** Drops the oldest history until the record fits. */
function fit(record: SessionRecord): SessionRecord {
  const size = (value: unknown): number => byteLength(JSON.stringify(value))
  const history = [...record.history]
  for (let excess = size(record) - RECORD_BYTES; excess > 0 && history.length > 0;) excess -= size(history.shift())
  return { ...record, history }
}

export class Tracker {
  readonly #storage: StoragePort
  readonly #texts: Texts
  readonly #now: () => number
  #state: State | undefined
  /** An unreadable stored value that has yet to be copied out of the way. */
  #unreadable: { name: string; value: unknown } | undefined
  #queue: Promise<unknown> = Promise.resolve()

  constructor(storage: StoragePort, texts: Texts, now: () => number) {
    this.#storage = storage
    this.#texts = texts
    this.#now = now
  }

  command(rawInput: string): Promise<Reply> {
    return this.#inTurn(async () => {
      const command = parseCommand('goal', rawInput)
      try {
        const reads = ['status', 'history', 'help', 'invalid'].includes(command.verb)
        return await this.#send(reads ? 'best-effort' : 'required', 'commandGiven', { command })
      } catch (error) {
        return refused((this.#state ? this.#texts.notSaved : this.#texts.notLoaded)(messageOf(error)))
      }
    })
  }

  /** Nobody hears of a failure here, so the round stays counted and the next write stores it. */
  async observe(message: Observed): Promise<void> {
    await this.#inTurn(() => this.#send('best-effort', 'messageObserved', message)).catch(() => undefined)
  }

  /** Stores the time that a running goal has used. */
  async close(): Promise<void> {
    await this.#inTurn(async () => {
      if (this.#state?.saved.goal?.stop === null) await this.#store(decide(this.#state, this.#world(), 'sessionClosed').state.saved)
    }).catch(() => undefined)
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job)
    this.#queue = result.catch(() => undefined)
    return result
  }

  #world(): World {
    return { now: this.#now(), settings: DEFAULT_SETTINGS, texts: this.#texts, host: HOST }
  }

  async #load(): Promise<State> {
    const value = await this.#storage.get(KEY)
    const { record, keepAs } = readRecord(value, `${KEY}.unreadable.${fingerprint(JSON.stringify(value ?? null)).toString(36)}`)
    if (keepAs !== null) this.#unreadable = { name: keepAs, value }
    return decide(initialState(record, this.#now()), this.#world(), 'sessionOpened', {}).state
  }

  async #store(record: SessionRecord): Promise<void> {
    if (this.#unreadable) await this.#storage.set(this.#unreadable.name, this.#unreadable.value)
    this.#unreadable = undefined
    await this.#storage.set(KEY, record)
  }

  async #send<Type extends EventType>(write: 'required' | 'best-effort', type: Type, ...payload: Payload<Type>): Promise<Answer<Type>> {
    this.#state ??= await this.#load()
    const { state, answer, save } = decide(this.#state, this.#world(), type, ...payload)
    const saved = save === 'now' ? fit(state.saved) : state.saved
    if (save === 'now') {
      await this.#store(saved).catch((error: unknown) => {
        if (write === 'required') throw error
      })
    }
    this.#state = { ...state, saved }
    return answer
  }
}
