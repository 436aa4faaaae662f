// The decider inside a model of DSH's loop, with a fake clock. Each method is one thing that can happen next.
import { decide } from '../../src/shared/rules/decide.ts'
import { parseCommand } from '../../src/shared/input/grammar.ts'
import { wordingOf } from '../../src/shared/wording/prompts.ts'
import { EMPTY_RECORD, readRecord } from '../../src/shared/model/record.ts'
import { nextTick, wantsTurn } from '../../src/shared/rules/waits.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'
import { initialState } from '../../src/shared/model/state.ts'
import { textsFor } from '../../src/shared/wording/texts/index.ts'

export const SECOND = 1_000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE

export const goal = (action, args = {}) => ({ name: 'goal', args: { action, ...args } })
export const tool = (label, result = label) => ({ name: 'bash', args: { command: label }, result })
export const COMPLETE = goal('complete', { reason: 'done' })

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(value).forEach(deepFreeze)
  return Object.freeze(value)
}

export class Sim {
  now = Date.UTC(2027, 0, 1)
  /** `idle`, `between` two steps, `streaming` a reply, or running its `tools`. */
  phase = 'idle'
  inbox = []
  /** The text of our notes in each request so far. */
  requests = []
  /** The ids of the calls that ran to their end, in order. */
  ran = []
  /** What the last urgent write stored. */
  disk = EMPTY_RECORD
  checkExit = 0
  briefed = undefined
  #pending = []
  #running = null
  #serial = 0

  constructor(settings = {}, locale = 'en') {
    this.settings = { ...DEFAULT_SETTINGS, ...settings }
    this.locale = locale
    this.state = initialState(EMPTY_RECORD, this.now)
  }

  get world() {
    return {
      now: this.now,
      settings: this.settings,
      texts: textsFor(this.locale),
      host: { drives: true, maxObjective: 100_000 },
    }
  }

  get goal() {
    return this.state.saved.goal
  }
  get cause() {
    return this.goal.stop?.cause ?? 'active'
  }
  get waiting() {
    return this.state.live.wait?.kind ?? null
  }
  get due() {
    return wantsTurn(this.state)
  }

  /** The state is frozen, so a rule that wrote to its input would throw. */
  send(type, ...payload) {
    const { state, answer, effects, save } = decide(
      deepFreeze(this.state),
      this.world,
      type,
      ...payload,
    )
    this.state = state
    if (save === 'now') this.disk = state.saved
    if (effects.includes('cut-turn')) this.abort('cut')
    return answer
  }

  command(line) {
    const [, name, rest] = /^\/(\w+)(.*)$/s.exec(line)
    return this.send('commandGiven', { command: parseCommand(name, rest) })
  }

  set(settings) {
    Object.assign(this.settings, settings)
    this.send('tick')
  }

  advance(ms) {
    for (const end = this.now + ms; this.now < end;) {
      this.now += Math.min(end - this.now, nextTick(this.state, this.settings) ?? Infinity)
      this.send('tick')
    }
  }

  write() {
    const id = `message-${++this.#serial}`
    this.inbox.push({ kind: 'person', id })
    this.send('personWrote', { id })
  }

  /** Takes the loop to its next request, if there is to be one. */
  request() {
    if (this.phase === 'idle') {
      if (this.inbox.length === 0 && !this.due) return false
      if (this.inbox.length === 0) this.inbox.push({ kind: 'wake' })
    } else if (this.phase !== 'between') return false
    const first = this.phase === 'idle'
    const arrivals = this.inbox.splice(0)
    this.phase = 'between'
    let notes = null
    if (this.send('stepArrived', { arrivals, personQueued: false })) {
      for (let call; (call = this.send('nextHeldCall'));) {
        this.ran.push(call.id)
        this.send('callEnded', { id: call.id, text: call.args, aborted: false })
      }
      notes = this.send('stepComposed', { briefed: this.briefed })
    }
    for (const { from, text } of arrivals)
      if (text) this.send('noticeSeen', { reader: null, child: from, text })
    if (!notes) {
      if (arrivals.some(({ kind }) => kind !== 'wake')) this.send('messagesKept')
      this.#end({ how: first ? 'finished' : 'held' })
      return false
    }
    this.briefed = notes.map((note) => wordingOf(note.text)).findLast(Boolean) ?? this.briefed
    this.requests.push(notes.map((note) => note.text).join('\n'))
    this.phase = 'streaming'
    return true
  }

  reply({ text = '', calls = [], tokens = 100 } = {}) {
    if (this.phase !== 'streaming') return []
    this.#pending = calls.map((call) => ({ ...call, id: `call-${++this.#serial}` }))
    this.phase = 'tools'
    const ids = this.#pending.map((call) => call.id)
    this.send('modelReplied', {
      text,
      interrupted: false,
      calls: this.#pending.map(({ id, name, args }) => ({ id, name, args: JSON.stringify(args) })),
      tokens: tokens === null ? null : { input: tokens, output: 0, cacheReads: 0, cacheWrites: 0 },
    })
    if (calls.length === 0 && this.phase === 'tools') this.#end({ how: 'finished' })
    return ids
  }

  /** Starts the next call, or finishes the one that runs. Gives a `goal` call's answer, or a denial. */
  work() {
    if (this.phase !== 'tools') return undefined
    let answer
    const call = this.#running ?? this.#pending.shift()
    if (this.#running) {
      this.#running = null
      this.ran.push(call.id)
      answer = { text: call.result }
    } else {
      const denial = this.send('callStarting', { id: call.id, nested: false })
      if (denial) answer = { kind: 'denied', text: denial }
      else if (call.name === 'goal') answer = this.#callGoal(call.args)
      else return void (this.#running = call)
    }
    this.send('callEnded', { id: call.id, text: answer.text, aborted: false })
    if (this.#pending.length === 0 && this.phase === 'tools') {
      if (answer.kind === 'accepted' && this.state.live.turn.stage === 'ending')
        this.#end({ how: 'finished' })
      else this.phase = 'between'
    }
    return answer
  }

  /** One request, its reply and all its calls. Gives the last call's answer. */
  step(...calls) {
    if (!this.request()) throw new Error('no request was made')
    this.reply({ calls })
    let answer
    while (this.phase === 'tools') answer = this.work()
    return answer
  }

  /** A whole turn: one step of calls if there are any, then text. */
  turn({ text = 'ok', calls = [], tokens } = {}) {
    const answer = calls.length > 0 ? this.step(...calls) : undefined
    if ((calls.length === 0 || this.phase === 'between') && this.request())
      this.reply({ text, tokens })
    return answer
  }

  /** A person writes, and the agent answers with these calls. */
  asked(...calls) {
    this.write()
    return this.turn({ calls })
  }

  fail(failure) {
    const retries = this.send('requestFailed', failure)
    if (!retries) this.#end({ how: 'error', failure })
    return retries
  }

  abort(how) {
    if (this.phase === 'idle') return
    const calls = [...(this.#running ? [this.#running] : []), ...this.#pending.splice(0)]
    this.#running = null
    for (const { id } of calls) this.send('callEnded', { id, text: 'aborted', aborted: true })
    this.#end({ how })
  }

  startRun(name, parent = null) {
    this.send('runStarted', { id: `run-${name}`, child: name, parent, callId: null, label: name })
  }

  endRun(name, { output = `result of ${name}`, notice = true } = {}) {
    if (notice) this.inbox.push({ kind: 'result', from: name, text: output })
    this.send('runEnded', { id: `run-${name}`, child: name, outcome: 'completed', output })
  }

  jobs(...ids) {
    this.send('jobsChanged', { jobs: ids.map((id) => ({ id, label: id, subagent: false })) })
  }

  /** `kill -9`, some hours off, and the session opened again from what is on disk. */
  crash() {
    this.now += 5 * HOUR
    this.state = initialState(
      readRecord(JSON.parse(JSON.stringify(this.disk)), 'aside').record,
      this.now,
    )
    Object.assign(this, { phase: 'idle', inbox: [] })
    this.#pending = []
    this.#running = null
    this.send('sessionOpened', {})
  }

  #callGoal(args) {
    const answer = this.send('toolCalled', { args })
    return answer.kind !== 'check'
      ? answer
      : this.send('toolCalled', {
          args,
          check: {
            command: answer.command,
            exitCode: this.checkExit,
            output: 'check output',
            ended: 'exited',
          },
        })
  }

  #end(end) {
    this.phase = 'idle'
    this.send('turnEnded', end)
  }
}

/** A session whose goal has just been set. */
export function started(input = 'ship it', settings) {
  const sim = new Sim(settings)
  const reply = sim.command(`/goal ${input}`)
  if (!reply.ok) throw new Error(reply.text)
  return sim
}
