/** One session's event queue: it feeds events to the decider, stores the result, and brings the host in line with it. */
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock, UserMessage } from '@deepseek-ai/dsh-llm'
import type { Note } from '../../shared/model/answers.ts'
import type { Command, Options } from '../../shared/model/command.ts'
import type { AnswerTo, Event, Surroundings } from '../../shared/model/events.ts'
import { initialState, type HostTraits, type State, type World } from '../../shared/model/state.ts'
import { messageOf } from '../../shared/model/text.ts'
import { activeGoal } from '../../shared/queries/goal.ts'
import { nextTick } from '../../shared/queries/waits.ts'
import { decide, type Decision } from '../../shared/rules/decide.ts'
import { stopsWork } from '../../shared/rules/person.ts'
import type { Reader } from '../../shared/wording/meters.ts'
import { answerOf, refusal, type Answer } from '../../shared/wording/replies.ts'
import { en } from '../../shared/wording/texts/index.ts'
import { Alarm } from '../alarm.ts'
import { isAgentClosed } from '../compat/host.ts'
import { messageFor } from '../messages.ts'
import type { LiveSettings } from '../settings/live.ts'
import { warn } from '../warn.ts'
import type { RecordFile } from './record-file.ts'

export const DSH: HostTraits = { drives: true, maxObjective: 100_000 }

/** Counters are written at most this often. */
const BATCH_MS = 1_000

/** The parts of the host that follow the state, in the order in which they must. A turn starts last, when all else is ready. */
const HOST_PARTS = [
  'goal',
  'tool',
  'subagents',
  'reminders',
  'workspace',
  'messages',
  'turn',
] as const

export interface Sender {
  /** The goal that a button was drawn for. */
  readonly goalId?: string | null
  readonly locale?: string
  readonly surroundings?: Surroundings
  /** Runs once an objective is accepted, and before the round that must carry its attachments. */
  readonly attach?: () => void
  /** Stores the workspace's changed default options, or throws. */
  readonly keepDefaults?: (options: Options) => void
}

export class SessionController {
  readonly agent: Agent
  /** The plugin's own folder under DSH's home. */
  readonly folder: string
  state: State
  readonly #file: RecordFile
  readonly #settings: LiveSettings
  readonly #aligners = new Map<(typeof HOST_PARTS)[number], () => void>()
  readonly #listeners = new Set<() => void>()
  readonly #disposers: (() => unknown)[] = []
  readonly #nextTick = new Alarm(() => this.tell({ type: 'tick' }))
  readonly #nextSave = new Alarm(() => this.save())
  #turnHolds = 0
  #cut = false
  #scheduled = false
  #unsaved = false

  constructor(agent: Agent, file: RecordFile, settings: LiveSettings) {
    this.agent = agent
    this.folder = file.folder
    this.#file = file
    this.#settings = settings
    this.state = initialState(file.get(), Date.now())
  }

  get settings(): World['settings'] {
    return this.#settings.current
  }

  /** The world now, with the texts for a page's language, or else the person's. */
  world(locale?: string): Reader {
    return { ...this.#world(), texts: this.#settings.texts(locale) }
  }

  /** A message of ours for this session. */
  message(note: Note, extra?: readonly ContentBlock[]): UserMessage {
    return messageFor(this.agent.session, this.#settings, note, extra)
  }

  /** Decides at once. What follows for the host comes in a microtask, since a log listener may not touch the session. */
  send<Given extends Event>(event: Given): AnswerTo<Given['type']> {
    const decision = decide(this.state, this.#world(), event)
    this.#commit(decision)
    if (decision.save === 'now') this.save()
    return decision.answer
  }

  /** Like `send`, for an event that needs no answer. A fault stops automatic rounds and is not thrown at the host. */
  tell(event: Event): void {
    this.attempt(() => this.send(event), undefined)
  }

  /** Like `send`, but nothing changes, and it throws, unless the change is on disk. */
  sendDurably<Given extends Event>(event: Given): AnswerTo<Given['type']> {
    const decision = decide(this.state, this.#world(), event)
    if (decision.save === 'now') this.#file.set(decision.state.saved, true)
    this.#commit(decision)
    return decision.answer
  }

  /** A person's command. A good answer means that the change is stored and the host has been told. */
  command(command: Command, from: Sender = {}): Answer {
    const { goalId, surroundings, attach } = from
    const world = this.world(from.locale)
    const decision = decide(this.state, world, {
      type: 'commandGiven',
      command,
      goalId,
      surroundings,
      attached: attach !== undefined,
    })
    const reply = decision.answer
    let answer = answerOf({ ...decision.state, ...world }, reply)
    try {
      if (reply.kind === 'defaults' && reply.changed) from.keepDefaults?.(reply.options)
      if (decision.save === 'now' || (this.#unsaved && stopsWork(command)))
        this.#file.set(decision.state.saved, true)
    } catch (error) {
      if (!stopsWork(command)) return refusal(world.texts.notSaved(messageOf(error)))
      this.#unsaved = true
      answer = refusal(answer.text, world.texts.notDurable(messageOf(error)))
    }
    this.#commit(decision)
    if (answer.tookObjective) attach?.()
    this.act()
    return answer
  }

  /** No turn starts until the function that this gives is called. */
  holdTurns(): () => void {
    this.#turnHolds++
    return () => {
      this.#turnHolds--
      this.actSoon()
    }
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
    if (isAgentClosed(error)) return this.send({ type: 'sessionClosed' })
    warn(`session ${this.agent.id}: ${error instanceof Error ? error.stack : String(error)}`)
    if (activeGoal(this.state))
      this.send({ type: 'fault', fault: 'plugin', reason: messageOf(error) })
  }

  /** Names the function that brings one part of the host in line with the state. */
  align(part: (typeof HOST_PARTS)[number], aligner: () => void): void {
    this.#aligners.set(part, aligner)
  }

  /** `listener` runs after each batch of events, once the host is in line. */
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
      if (!signal.aborted && !this.closed && !reached(this.state)) return
      unsubscribe()
      signal.removeEventListener('abort', check)
      resolve(undefined)
    }
    const unsubscribe = this.onChange(check)
    signal.addEventListener('abort', check)
    check()
    return promise
  }

  get closed(): boolean {
    return this.state.live.session === 'closed'
  }

  /** Brings the host in line with the state soon, as when the agent has gone idle. */
  actSoon(): void {
    if (this.#scheduled) return
    this.#scheduled = true
    queueMicrotask(() => {
      if (this.#scheduled) this.act()
    })
  }

  /** Brings the host in line with the state, and then tells the listeners. */
  act(): void {
    this.#scheduled = false
    if (this.#cut && this.state.live.turn?.stage === 'cut')
      this.agent.cancel({ kind: 'hook', reason: 'goalkeeper' }, { keepInbox: true })
    this.#cut = false
    for (const part of HOST_PARTS) {
      const aligner = this.#aligners.get(part)
      if (aligner && (part !== 'turn' || this.#turnHolds === 0)) this.attempt(aligner, undefined)
    }
    for (const listener of [...this.#listeners]) this.attempt(listener, undefined)
    const delay = nextTick(this.state, this.settings)
    if (delay === null) this.#nextTick.stop()
    else this.#nextTick.within(delay)
  }

  close(): void {
    this.send({ type: 'sessionClosed' })
    this.act()
    if (this.#unsaved) this.save()
    for (const dispose of this.#disposers.splice(0)) this.attempt(dispose, undefined)
    this.#aligners.clear()
    this.#listeners.clear()
    this.#nextSave.stop()
    this.#file.release()
  }

  /** A failure stops a running goal. */
  save(): void {
    this.#nextSave.stop()

    try {
      this.#file.set(this.state.saved, false)
      this.#unsaved = false
    } catch (error) {
      this.#unsaved = true
      const reason = messageOf(error)
      if (activeGoal(this.state)) this.send({ type: 'fault', fault: 'not-saved', reason })
      else warn(`session ${this.agent.id}: ${en.faults['not-saved'](reason)}`)
    }
  }

  #world(): World {
    return { now: Date.now(), settings: this.settings, host: DSH }
  }

  #commit({ state, effects, save }: Decision): void {
    this.state = state
    if (state.live.session === 'elsewhere') this.#file.release()
    this.#cut ||= effects.includes('cut-turn')
    if (save === 'later') {
      this.#unsaved = true
      this.#nextSave.within(BATCH_MS)
    }
    this.actSoon()
  }
}
