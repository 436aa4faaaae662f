// The decider inside a model of DSH's loop, with a fake clock. Each method is one thing that can happen next.
import { parseCommand } from '../../src/shared/input/grammar.ts'
import { readToolCall } from '../../src/shared/input/tool.ts'
import { NO_SURROUNDINGS } from '../../src/shared/model/events.ts'
import { readRecord } from '../../src/shared/model/migrations.ts'
import { EMPTY_RECORD } from '../../src/shared/model/record.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'
import { initialState } from '../../src/shared/model/state.ts'
import { outlivesAbort } from '../../src/shared/queries/holds.ts'
import { nextTick, wantsTurn } from '../../src/shared/queries/waits.ts'
import { childVerdict } from '../../src/shared/queries/work.ts'
import { decide } from '../../src/shared/rules/decide.ts'
import { DENIALS, noteText } from '../../src/shared/wording/prompts.ts'
import { answerOf } from '../../src/shared/wording/replies.ts'
import { textsFor } from '../../src/shared/wording/texts/index.ts'
import { acceptedText, refusedText } from '../../src/shared/wording/tool-results.ts'

export const SECOND = 1_000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE

export const goal = (action, args = {}) => ({ name: 'goal', args: { action, ...args } })
export const tool = (label, result = label) => ({ name: 'bash', args: { command: label }, result })
export const COMPLETE = goal('complete', { reason: 'done' })

const NO_CHANGES = { added: [], changed: [], removed: [], more: 0 }

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(value).forEach(deepFreeze)
  return Object.freeze(value)
}

export class Sim {
  now = Date.UTC(2027, 0, 1)
  /** `idle`, `between` two steps, `composing` one, `streaming` a reply, or running its `tools`. */
  phase = 'idle'
  inbox = []
  /** The text of our notes in each request so far. */
  requests = []
  /** The ids of the calls that ran to their end, in order. */
  ran = []
  /** What the last urgent write stored. */
  disk = EMPTY_RECORD
  checkExit = 0
  /** What the other inquiries find, and the agent's open to-dos. */
  findings = {
    protect: { added: [], changed: [], removed: [], error: null },
    review: { verdict: 'pass', findings: 'All met.' },
  }
  todos = []
  surroundings = NO_SURROUNDINGS
  briefed = undefined
  #pending = []
  #running = null
  #step = null
  #serial = 0
  #turns = 0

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
  /** The cause of the goal's stop, or else the kind of its status. A plain pause is `paused`. */
  get cause() {
    const { kind, cause = 'asked' } = this.goal.status
    return cause === 'asked' ? kind : cause
  }
  get waiting() {
    return this.state.live.pace.wait?.kind ?? null
  }
  get due() {
    return wantsTurn(this.state, this.settings)
  }

  /** The state is frozen, so a rule that wrote to its input would throw. */
  send(type, fields) {
    const { state, answer, effects, save } = decide(deepFreeze(this.state), this.world, {
      type,
      ...fields,
    })
    this.state = state
    if (save === 'now') this.disk = state.saved
    if (effects.includes('cut-turn')) this.abort('cut')
    if (this.goal?.changedFiles === 'pending')
      this.send('filesCompared', { goalId: this.goal.id, files: NO_CHANGES })
    return answer
  }

  command(line) {
    const [, name, rest] = /^\/(\w+)(.*)$/s.exec(line)
    const reply = this.send('commandGiven', {
      command: parseCommand(name, rest),
      surroundings: this.surroundings,
    })
    return answerOf({ ...this.state, ...this.world }, reply)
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
    return this.arrive() && this.compose()
  }

  /** The first half of a step. Other plugins' hooks run after it, and may take long. */
  arrive() {
    const woke = this.phase === 'idle'
    if (woke) {
      if (this.inbox.length === 0 && !this.due) return false
      if (this.inbox.length === 0) this.inbox.push({ kind: 'wake' })
      this.send('turnStarted', { number: ++this.#turns })
    } else if (this.phase !== 'between') return false
    const arrivals = this.inbox.splice(0)
    this.#step = { woke, messages: arrivals.filter(({ kind }) => kind !== 'wake') }
    this.phase = 'composing'
    if (!this.send('stepArrived', { arrivals, personQueued: false })) return this.#holdStep()
    for (let call; (call = this.send('nextHeldCall'));) {
      this.ran.push(call.id)
      this.send('callEnded', { id: call.id, text: call.args, outcome: 'ok' })
    }
    return true
  }

  /** The second half, up to the request. */
  compose() {
    const { woke, messages } = this.#step
    const wakeOnly = woke && messages.length === 0
    const notes = this.send('stepComposed', { briefed: this.briefed, wakeOnly })
    if (!notes) return this.#holdStep()
    if (wakeOnly && notes.length === 0) throw new Error('DSH makes no request for an empty turn')
    this.#logMessages()
    this.briefed = notes.findLast((note) => note.kind === 'brief')?.id ?? this.briefed
    this.phase = 'streaming'
    this.send('requestStarting')
    if (this.phase !== 'streaming') return false
    this.requests.push(notes.map((note) => noteText(note, this.settings)).join('\n'))
    return true
  }

  #logMessages() {
    for (const { messageId } of this.#step.messages)
      if (messageId) this.send('messageLogged', { reader: null, id: messageId })
  }

  #holdStep() {
    const { messages: arrivals, woke } = this.#step
    this.#logMessages()
    this.send('messagesKept', { arrivals, woke })
    if (this.phase !== 'idle') this.#end({ how: 'held' })
    return false
  }

  /** A request of the agent (`child` null) or of a subagent has used these tokens. */
  spend(tokens, child = null, model = 'model') {
    const count = typeof tokens === 'number' ? { input: tokens } : tokens
    this.send('tokensUsed', {
      child,
      model,
      tokens: count && { input: 0, output: 0, cacheReads: 0, cacheWrites: 0, ...count },
    })
  }

  reply({ text = '', calls = [], tokens = 100 } = {}) {
    if (this.phase !== 'streaming') return []
    this.#pending = calls.map((call) => ({ ...call, id: `call-${++this.#serial}` }))
    this.phase = 'tools'
    const ids = this.#pending.map((call) => call.id)
    const made = this.#pending.map(({ id, name, args }) => ({
      id,
      name,
      args: JSON.stringify(args),
    }))
    this.spend(tokens)
    this.send('modelReplied', { text, interrupted: false, calls: made })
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
      const denial = this.send('callStarting', { id: call.id, program: null })
      if (denial) answer = { kind: 'denied', text: DENIALS[denial] }
      else if (call.name === 'goal') answer = this.callGoal(call.args, call.id)
      else return void (this.#running = call)
    }
    const failed = answer.kind === 'denied' || answer.kind === 'refused'
    this.send('callEnded', { id: call.id, text: answer.text, outcome: failed ? 'failed' : 'ok' })
    if (this.#pending.length === 0 && this.phase === 'tools') {
      if (answer.kind === 'accepted' && this.state.live.turn.stage === 'ending')
        this.#end({ how: 'finished' })
      else this.phase = 'between'
    }
    return answer
  }

  /** One request, its reply and all its calls, without the closing request. Gives the last call's answer. */
  bareStep(...calls) {
    if (!this.request()) throw new Error('no request was made')
    this.reply({ calls })
    let answer
    while (this.phase === 'tools') answer = this.work()
    return answer
  }

  /** The same, and then the closing request if one is due. */
  step(...calls) {
    const answer = this.bareStep(...calls)
    if (this.state.live.turn?.purpose === 'closing-due' && this.request())
      this.reply({ text: 'Closing message.' })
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

  /** The request fails, and so may the host's `compaction` after it. The host does not retry. Gives whether we do. */
  fail(failure, compaction) {
    const asks = (hostGaveUp) => this.send('requestFailed', { failure, hostGaveUp })
    const hostTries = asks(false) !== 'give-up'
    if (hostTries && compaction) this.send('compactionFailed', { failure: compaction })
    const retries = hostTries && asks(true) === 'retry'
    if (!retries && this.phase !== 'idle') this.#end({ how: 'error', failure })
    return retries
  }

  abort(how) {
    if (this.phase === 'idle') return
    if (this.phase === 'composing')
      this.inbox.unshift(...this.#step.messages.filter((one) => outlivesAbort(this.state, one)))
    const calls = [...(this.#running ? [this.#running] : []), ...this.#pending.splice(0)]
    this.#running = null
    this.phase = 'idle'
    for (const { id } of calls) this.send('callEnded', { id, text: 'aborted', outcome: 'aborted' })
    this.#end({ how })
  }

  /** In a turn it is the agent that starts it, unless `callId` says otherwise. */
  startRun(
    name,
    parent = null,
    { callId = this.phase === 'idle' ? null : `start-${name}`, role = 'subagent' } = {},
  ) {
    this.send('runStarted', {
      id: `run-${name}`,
      child: name,
      parent,
      callId,
      rootCallId: callId,
      role,
      label: name,
    })
  }

  /** A subagent sends the agent a message. */
  report(name, text) {
    const messageId = `report-${++this.#serial}`
    this.inbox.push({ kind: 'report', from: name, messageId })
    this.send('childMessageSent', { child: name, to: null, messageId, text })
  }

  endRun(name, { output = `result of ${name}`, notice = true } = {}) {
    const messageId = `notice-${name}`
    if (notice) {
      this.inbox.push({ kind: 'result', from: name, messageId })
      this.send('childMessageSent', { child: name, to: null, messageId, text: null })
    }
    this.send('runEnded', { id: `run-${name}`, child: name, outcome: 'completed', output })
  }

  /** `go`, `hold` or `cancel`. */
  verdict(name) {
    return childVerdict(this.state, this.settings, name)
  }

  /** The running jobs. One whose id begins with `workflow` is one. */
  jobs(...ids) {
    const callId = (id) => (this.phase === 'idle' ? null : `start-${id}`)
    this.send('jobsChanged', {
      jobs: ids.map((id) => ({
        id,
        label: id,
        kind: id.startsWith('workflow') ? 'workflow' : 'command',
        callId: callId(id),
      })),
    })
  }

  /** `kill -9`, some hours off, and the session opened again from what is on disk. */
  crash(opening = {}) {
    this.now += 5 * HOUR
    this.state = initialState(
      readRecord(JSON.parse(JSON.stringify(this.disk)), 'aside').record,
      this.now,
    )
    Object.assign(this, { phase: 'idle', inbox: [] })
    this.#pending = []
    this.#running = null
    this.send('sessionOpened', { because: 'restarted', ...opening })
  }

  /** `during` runs while each inquiry is under way. */
  callGoal(args, callId = 'call', during = undefined) {
    const { todos, surroundings } = this
    let answer = this.send('toolCalled', { call: readToolCall(args), callId, todos, surroundings })
    while (answer.kind === 'verify') {
      const { verifier } = answer.inquiry
      during?.(verifier)
      const check = {
        exitCode: this.checkExit,
        output: 'check output',
        ended: 'exited',
        ranIn: null,
      }
      answer = this.send('inquiryEnded', {
        claim: answer.claim,
        finding: { verifier, ...(this.findings[verifier] ?? check) },
      })
    }
    const word = answer.kind === 'accepted' ? acceptedText : refusedText
    return { kind: answer.kind, text: word({ ...this.state, ...this.world }, answer.result) }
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
