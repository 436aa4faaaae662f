import assert from 'node:assert/strict'
import { Script } from './script.js'
import { SHORTCUTS } from './shortcuts.js'

/** A host that is asked after each of its events spends a third of its time answering. */
const ASKING = { rest: SHORTCUTS ? 60 : 0 }

const STOPPING_CALL = /goal\(.*(complete|pause|abandon)/
const STOPPED_BY_AGENT = /^((Complete|Abandoned|Paused)\. The (agent|review)|已\S\S。(智能体|评审))/

/** A one-pixel image, as `images` takes it. */
export const pixel = {
  mediaType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
}

const imagePart = (image) => ({ type: 'image', ...image })

/** A session on DSH Web: the person's side, added to the model's. */
export class Chat extends Script {
  #host
  #live = []
  #prompts = []

  constructor(host, name, dir) {
    super(host.model, name, dir)
    this.#host = host
  }

  get #api() {
    return this.#host.api
  }

  /** The model's last reply asked to stop the goal, and no test holds the closing message back. */
  get #mayBeClosing() {
    return this.closesAtOnce && STOPPING_CALL.test(this.requests.at(-1)?.answer)
  }

  /** Takes what the host pushed for this session: a log event, a question or approval, its withdrawal, or just a sign of life. */
  hear({ event, prompt, withdrawn }) {
    if (event) this.#live.push(event)
    if (prompt) this.#prompts.push(prompt)
    if (withdrawn) this.#prompts = this.#prompts.filter(({ id }) => id !== withdrawn)
    // `until` sends a command, and must not be woken by its own echo.
    if (!event?.type.startsWith('command/')) this.bell.ring()
  }

  /** Forgets questions and approvals, which do not outlive the host. */
  hostEnded() {
    this.#prompts = []
  }

  /** Types a slash command and resolves with its `{ kind, text }`. */
  async command(line, { images = [] } = {}) {
    const execution = await this.#api.command(this.id, line, images.map(imagePart))
    if (!execution) throw new Error(`The host knows no command for "${line}".`)
    return execution.result
  }

  send(text, { images = [], mode = 'queue' } = {}) {
    return this.#api.prompt(this.id, [{ type: 'text', text }, ...images.map(imagePart)], mode)
  }

  steer(text) {
    return this.send(text, { mode: 'steer' })
  }

  /** Presses Stop. */
  stop() {
    return this.#api.cancel(this.id)
  }

  /** Presses Stop on a subagent. */
  interrupt(child) {
    return this.#api.interrupt(this.id, child.id)
  }

  /** Archives the session, as the sidebar does. 0.2.1 stops its work first. */
  archive() {
    return this.#api.archive(this.id)
  }

  selectPreset(preset) {
    return this.#api.selectPreset(this.id, preset)
  }

  /** Changes the goal through the host's own API, as its bar does. `request` is what `create` and `edit` take. */
  async changeHostGoal(verb, request) {
    const { id, revision } = (await this.hostGoal()) ?? {}
    return this.#api.changeGoal(
      this.id,
      verb,
      verb === 'create' ? undefined : { id, revision },
      request,
    )
  }

  /** Forks at the last finished turn. The fork has its own script and the same folder. */
  async fork(options) {
    const { sessionId } = await this.#api.fork(this.id, options)
    return this.model.bind(new Chat(this.#host, `fork of ${this.name}`, this.dir), sessionId)
  }

  /** Asks the host whether the agent is running now. */
  async running() {
    return (await fetch(`${this.#host.url}/rig/running/${this.id}`)).json()
  }

  /** Resolves when the agent is not running. That may be between two rounds: wait for a goal with `until`. */
  async idle(options) {
    await this.waitFor(
      async () => !(await this.running()),
      () => 'the agent to be idle.',
      { ...ASKING, ...options },
    )
    this.model.verify()
  }

  /**
   * Resolves with the reply to `/goal` once it matches a pattern or holds a string.
   * The agent's own stop shows before its closing request is made. That is waited out, so that no test races it.
   */
  async until(pattern, { command = '/goal', ...options } = {}) {
    let text
    await this.waitFor(
      async () => {
        const closed = this.#mayBeClosing && !(await this.running())
        text = (await this.command(command)).text ?? ''
        if (!closed && this.#mayBeClosing && STOPPED_BY_AGENT.test(text)) return false
        return typeof pattern === 'string' ? text.includes(pattern) : text.search(pattern) >= 0
      },
      () => `${command} to match ${pattern}. It said:\n${text}\n`,
      { ...ASKING, ...options },
    )
    this.model.verify()
    return text
  }

  /** As `until`, but gives what `/goal` says once the agent is idle too, so that a closing request has been charged. */
  async untilIdle(pattern, options) {
    await this.until(pattern, options)
    await this.idle(options)
    return this.until(pattern, options)
  }

  /** Resolves with the reply to `/goal` once the goal is blocked, and fails unless the host's goal has this code. */
  async untilBlocked(code, options) {
    const text = await this.until(/^Blocked/, options)
    const { blockedReason } = await this.hostGoal()
    assert.equal(blockedReason?.code, code, text)
    return text
  }

  /** The session's whole log, or its events of one type. */
  async events(type) {
    const events = await this.#api.events(this.id)
    return events.filter((event) => !type || event.type === type)
  }

  /** Resolves with the first (or `nth`) event, past or future, that has the type or passes the test. */
  async event(wanted, { nth = 1, ...options } = {}) {
    const matches = typeof wanted === 'string' ? (event) => event.type === wanted : wanted
    await this.#api.follow(this.id)
    const past = await this.events()
    const lastSeq = past.at(-1)?.seq ?? -1
    const find = () =>
      [...past, ...this.#live.filter((event) => event.seq > lastSeq)].filter(matches)[nth - 1]
    return this.waitFor(find, () => `event ${wanted}, number ${nth}.`, options)
  }

  /** The host's own goal as it folds it from the log, or null. */
  async hostGoal() {
    const { goal, ...counters } = (await this.#api.projections(this.id)).goal ?? {}
    return goal ? { ...goal, ...counters } : null
  }

  /** Resolves with the next question. `answer` takes a label or labels for each of its questions, or `{ custom }`. */
  async question(options) {
    const { questions, reply } = await this.#prompt('question', options)
    const item = (choice, index) => ({
      id: questions[index].id,
      ...(choice.custom ? { selected: [], ...choice } : { selected: [choice].flat() }),
    })
    return {
      questions,
      answer: (...choices) => reply({ answers: choices.map(item) }),
    }
  }

  /** Resolves with the next approval. */
  async approval(options) {
    const { toolName, reason, reply } = await this.#prompt('approval', options)
    const decide = (outcome) => () => reply(outcome)
    return { toolName, reason, allow: decide('allowed-once'), reject: decide('rejected') }
  }

  #prompt(type, options) {
    return this.waitFor(
      () => {
        const index = this.#prompts.findIndex((prompt) => prompt.type === type)
        return index >= 0 && this.#prompts.splice(index, 1)[0]
      },
      () => `the next ${type}.`,
      options,
    )
  }
}
