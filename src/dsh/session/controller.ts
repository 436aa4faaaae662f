/** One session's mailbox: it feeds events to the decider, stores the result, and tells whoever acts on the state. */
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock, UserMessage } from '@deepseek-ai/dsh-llm'
import {
  decide,
  type Answer,
  type Decision,
  type EventType,
  type Payload,
} from '../../shared/rules/decide.ts'
import { refused, type HostTraits, type Reply, type World } from '../../shared/rules/draft.ts'
import type { Command } from '../../shared/input/grammar.ts'
import { stopsWork } from '../../shared/rules/person.ts'
import { nextTick } from '../../shared/rules/waits.ts'
import { initialState, type Note, type State } from '../../shared/model/state.ts'
import { messageOf } from '../../shared/model/text.ts'
import { isAgentClosed } from '../compat/host.ts'
import { messageFor } from '../messages.ts'
import type { LiveSettings } from '../settings.ts'
import type { RecordFile } from './record-file.ts'
import { warn } from '../warn.ts'

export const DSH: HostTraits = { drives: true, maxObjective: 100_000 }

/** Counters are written at most this often. */
const BATCH_MS = 1_000

interface Sender {
  /** The goal that a button was drawn for. */
  readonly goalId?: string | null
  readonly locale?: string
  /** Runs once an objective is accepted, and before the round that must carry its attachments. */
  readonly attach?: () => void
}

export class SessionController {
  readonly agent: Agent
  state: State
  readonly #file: RecordFile
  readonly #settings: LiveSettings
  readonly #listeners = new Set<() => void>()
  readonly #disposers: (() => unknown)[] = []
  #cut = false
  #scheduled = false
  #unsaved = false
  #saveOnReply = false
  #saveTimer: NodeJS.Timeout | undefined
  #tickTimer: NodeJS.Timeout | undefined

  constructor(agent: Agent, file: RecordFile, settings: LiveSettings) {
    this.agent = agent
    this.#file = file
    this.#settings = settings
    this.state = initialState(file.get(), Date.now())
  }

  world(locale?: string): World {
    return {
      now: Date.now(),
      settings: this.#settings.current,
      texts: this.#settings.texts(locale),
      host: DSH,
    }
  }

  /** A message of ours for this session. */
  message(note: Note, extra?: readonly ContentBlock[]): UserMessage {
    return messageFor(this.agent.session, this.#settings.texts(), note, extra)
  }

  /** Decides at once. What follows for the host comes in a microtask, since a log listener may not touch the session. */
  send<Type extends EventType>(type: Type, ...payload: Payload<Type>): Answer<Type> {
    const decision = decide(this.state, this.world(), type, ...payload)
    this.#commit(decision)
    if (decision.save === 'now') this.save()
    return decision.answer
  }

  /** Like `send`, but nothing changes, and it throws, unless the change is on disk. */
  sendDurably<Type extends EventType>(type: Type, ...payload: Payload<Type>): Answer<Type> {
    const decision = decide(this.state, this.world(), type, ...payload)
    if (decision.save === 'now') this.#file.set(decision.state.saved, true)
    this.#commit(decision)
    return decision.answer
  }

  /** A person's command. A good reply means that the change is stored and the host has been told. */
  command(command: Command, from: Sender = {}): Reply {
    const world = this.world(from.locale)
    const decision = decide(this.state, world, 'commandGiven', { command, goalId: from.goalId })
    let reply = decision.answer
    try {
      if (decision.save === 'now' || (this.#unsaved && stopsWork(command)))
        this.#file.set(decision.state.saved, true)
    } catch (error) {
      if (!stopsWork(command)) return refused(world.texts.notSaved(messageOf(error)))
      this.#unsaved = true
      reply = refused(reply.text, world.texts.notDurable(messageOf(error)))
    }
    this.#commit(decision)
    if (reply.tookObjective) from.attach?.()
    this.act()
    return reply
  }

  /** Runs our own code. If it throws, automatic rounds stop and the chat goes on with `fallback`. */
  attempt<Result>(job: () => Result, fallback: Result): Result {
    try {
      return job()
    } catch (error) {
      this.fail(error)
      return fallback
    }
  }

  fail(error: unknown): void {
    if (isAgentClosed(error)) return this.state.live.closed ? undefined : this.send('sessionClosed')
    warn(`session ${this.agent.id}: ${error instanceof Error ? error.stack : String(error)}`)
    if (this.state.saved.goal?.stop === null)
      this.send('fault', { reason: this.world().texts.ownFault(messageOf(error)) })
  }

  /** `listener` runs after each batch of events, in the order of subscribing. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  onClose(dispose: () => unknown): void {
    this.#disposers.push(dispose)
  }

  /** Resolves once `reached` holds, `signal` aborts or the session closes. */
  until(reached: (state: State) => boolean, signal: AbortSignal): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<undefined>()
    const check = (): void => {
      if (!signal.aborted && !this.state.live.closed && !reached(this.state)) return
      unsubscribe()
      signal.removeEventListener('abort', check)
      resolve(undefined)
    }
    const unsubscribe = this.onChange(check)
    signal.addEventListener('abort', check)
    check()
    return promise
  }

  /** Brings the host in line with the state soon, as when the agent has gone idle. */
  actSoon(): void {
    if (this.#scheduled) return
    this.#scheduled = true
    queueMicrotask(() => {
      if (this.#scheduled) this.act()
    })
  }

  act(): void {
    this.#scheduled = false
    if (this.#cut && this.state.live.turn?.stage === 'cut')
      this.agent.cancel({ kind: 'hook', reason: 'goalkeeper' }, { keepInbox: true })
    this.#cut = false
    for (const listener of [...this.#listeners]) this.attempt(listener, undefined)
    clearTimeout(this.#tickTimer)
    const delay = nextTick(this.state, this.#settings.current)
    if (delay !== null)
      this.#tickTimer = setTimeout(() => this.attempt(() => this.send('tick'), undefined), delay)
  }

  close(): void {
    this.send('sessionClosed')
    this.act()
    if (this.#unsaved) this.save()
    for (const dispose of this.#disposers.splice(0)) this.attempt(dispose, undefined)
    this.#listeners.clear()
    clearTimeout(this.#saveTimer)
    this.#file.release()
  }

  #commit({ state, effects, save }: Decision<EventType>): void {
    this.state = state
    this.#cut ||= effects.includes('cut-turn')
    this.#saveOnReply ||= save === 'on-reply'
    if (save === 'later' || save === 'on-reply') {
      this.#unsaved = true
      this.#saveTimer ??= setTimeout(() => this.save(), BATCH_MS)
    }
    this.actSoon()
  }

  /** The model's reply is coming in. */
  replying(): void {
    if (this.#saveOnReply) this.save()
  }

  /** A failure stops a running goal. */
  save(): void {
    clearTimeout(this.#saveTimer)
    this.#saveTimer = undefined
    this.#saveOnReply = false
    try {
      this.#file.set(this.state.saved, false)
      this.#unsaved = false
    } catch (error) {
      this.#unsaved = true
      const reason = this.world().texts.saveFailed(messageOf(error))
      if (this.state.saved.goal?.stop === null) this.send('fault', { reason })
      else warn(`session ${this.agent.id}: ${reason}`)
    }
  }
}
