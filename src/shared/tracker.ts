/** The goal tracker for a host that has only storage, commands and messages. A change counts once it is stored. */
import { NAME } from './data/names.ts'
import { parseCommand } from './input/grammar.ts'
import type { AnswerTo, Event, EventOf } from './model/events.ts'
import { readRecord } from './model/migrations.ts'
import { EMPTY_RECORD, type SessionRecord } from './model/record.ts'
import { DEFAULT_SETTINGS } from './model/settings.ts'
import { initialState, type HostTraits, type State } from './model/state.ts'
import { byteLength, messageOf } from './model/text.ts'
import { activeGoal } from './queries/goal.ts'
import { decide } from './rules/decide.ts'
import { onlyReads } from './rules/person.ts'
import type { Reader } from './wording/meters.ts'
import { answerOf, refusal, type Answer } from './wording/replies.ts'
import type { Texts } from './wording/texts/index.ts'

/** JSON values by key. `get` gives undefined for a key that has none. */
export interface StoragePort {
  get(key: string): Promise<unknown>
  set(key: string, value: unknown): Promise<void>
}

/** Where the record goes, and how many bytes it may take. */
interface Slot {
  readonly key: string
  readonly room: number
}

const HOST: HostTraits = { drives: false, maxObjective: 20_000 }
/** A quota of 256 KiB, less a margin for the keys and the host's own framing. */
const ROOM = 250 * 1024
/** An unreadable record stays where it is, since the quota may have no room for a copy, and the next key takes over. */
const KEYS = Array.from({ length: 8 }, (_, index) => `${NAME}.${index + 1}`)

const sizeOf = (value: unknown): number => byteLength(JSON.stringify(value))

/** The record as plain JSON, since a host may refuse `undefined`, without as much old history as does not fit. */
function fit(record: SessionRecord, room: number): SessionRecord {
  const history = [...record.history]
  for (let excess = sizeOf(record) - room; excess > 0 && history.length > 0;)
    excess -= sizeOf(history.shift())
  return JSON.parse(JSON.stringify({ ...record, history })) as SessionRecord
}

/** A host that has restarted may number its events afresh. */
function forgetSequence(record: SessionRecord): SessionRecord {
  const { goal } = record
  return goal?.conversation
    ? {
        ...record,
        goal: { ...goal, conversation: { ...goal.conversation, sequence: -1, answered: false } },
      }
    : record
}

export class Tracker {
  /** False where the host shows the plugin no messages. */
  observing = false
  readonly #storage: StoragePort
  readonly #texts: Texts
  readonly #now: () => number
  #open: { state: State; readonly slot: Slot } | undefined
  /** The last write failed, and the state is ahead of what is stored. */
  #unsaved = false
  #queue: Promise<unknown> = Promise.resolve()

  constructor(storage: StoragePort, texts: Texts, now: () => number) {
    this.#storage = storage
    this.#texts = texts
    this.#now = now
  }

  command(rawInput: string): Promise<Answer> {
    return this.#inTurn(async () => {
      const command = parseCommand('goal', rawInput)
      try {
        const { state, answer: reply } = await this.#send(
          onlyReads(command) ? 'best-effort' : 'required',
          { type: 'commandGiven', command },
        )
        const answer = answerOf({ ...state, ...this.#world() }, reply)
        const blind = !this.observing && (command.verb === 'status' || answer.tookObjective)
        return blind ? { ...answer, text: `${answer.text}\n${this.#texts.noMessages}` } : answer
      } catch (error) {
        return refusal(
          (this.#open ? this.#texts.notSaved : this.#texts.notLoaded)(messageOf(error)),
        )
      }
    })
  }

  /** Nobody hears of a failure here, so the round stays counted and the next write stores it. */
  async observe(message: Omit<EventOf<'messageObserved'>, 'type'>): Promise<void> {
    await this.#inTurn(() =>
      this.#send('best-effort', { type: 'messageObserved', ...message }),
    ).catch(() => undefined)
  }

  /** Stores the time that a running goal has used, and whatever a failed write left out. */
  async close(): Promise<void> {
    await this.#inTurn(async () => {
      if (!this.#open) return
      const { state, slot } = this.#open
      if (!this.#unsaved && !activeGoal(state)) return
      await this.#storage.set(
        slot.key,
        fit(decide(state, this.#world(), { type: 'sessionClosed' }).state.saved, slot.room),
      )
    }).catch(() => undefined)
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job)
    this.#queue = result.catch(() => undefined)
    return result
  }

  #world(): Reader {
    return { now: this.#now(), settings: DEFAULT_SETTINGS, texts: this.#texts, host: HOST }
  }

  async #load(): Promise<{ state: State; slot: Slot }> {
    let [blank, room] = [EMPTY_RECORD, ROOM]
    for (const key of KEYS) {
      const value = await this.#storage.get(key)
      const { record, keepAs } = readRecord(value, key)
      if (keepAs === null) {
        const state = initialState(
          value === undefined ? blank : forgetSequence(record),
          this.#now(),
        )
        return {
          state: decide(state, this.#world(), { type: 'sessionOpened' }).state,
          slot: { key, room },
        }
      }
      blank = record
      room -= sizeOf(value)
    }
    throw new Error(`all ${KEYS.length} stored records are unreadable`)
  }

  async #send<Given extends Event>(
    write: 'required' | 'best-effort',
    event: Given,
  ): Promise<{ state: State; answer: AnswerTo<Given['type']> }> {
    const open = (this.#open ??= await this.#load())
    const { state, answer, save } = decide(open.state, this.#world(), event)
    const saved = save === 'now' ? fit(state.saved, open.slot.room) : state.saved
    try {
      if (save === 'now') await this.#storage.set(open.slot.key, saved)
      this.#unsaved &&= save !== 'now'
    } catch (error) {
      if (write === 'required') throw error
      this.#unsaved = true
    }
    open.state = { ...state, saved }
    return { state: open.state, answer }
  }
}
