import { Script } from './script.js'

/** A one-pixel image, as `images` takes it. */
export const pixel = {
  mediaType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
}

/** A session on DSH Web: the person's side, added to the model's. */
export class Chat extends Script {
  #host
  #live = []
  #prompts = []

  constructor(host, name, dir) {
    super(host.model, name, dir)
    this.#host = host
  }

  /** Takes a frame that the host pushed for this session. */
  hear(frame, rpcId) {
    if (frame.type === 'session/event') this.#live.push(frame.event)
    if (frame.type.endsWith('/requested')) this.#prompts.push({ ...frame, rpcId })
    // `until` sends a command, and must not be woken by its own echo.
    if (frame.type !== 'session/projection' && !frame.event?.type.startsWith('command/'))
      this.bell.ring()
  }

  /** Forgets questions and approvals, which do not outlive the host. */
  hostEnded() {
    this.#prompts = []
  }

  /** Types a slash command and resolves with its `{ kind, text }`. */
  async command(line, { images = [] } = {}) {
    const execution = await this.#host.api('commands/execute', {
      args: { agentId: this.id, line, images },
    })
    if (!execution) throw new Error(`The host knows no command for "${line}".`)
    return execution.result
  }

  send(text, { images = [], mode = 'queue' } = {}) {
    return this.#api('session.prompt', {
      mode,
      content: [{ type: 'text', text }, ...images.map((image) => ({ type: 'image', ...image }))],
    })
  }

  steer(text) {
    return this.send(text, { mode: 'steer' })
  }

  /** Presses Stop. */
  stop() {
    return this.#api('session.cancel')
  }

  /** Forks at the last finished turn. The fork has its own script and the same folder. */
  async fork(options) {
    const { sessionId } = await this.#api('session.fork', options)
    return this.model.bind(new Chat(this.#host, `fork of ${this.name}`, this.dir), sessionId)
  }

  /** Asks the host whether the agent is running now. */
  async running() {
    const { items } = await this.#host.api('session.list')
    return items.some((item) => item.sessionId === this.id && item.running)
  }

  /** Resolves when the agent is not running. That may be between two rounds: wait for a goal with `until`. */
  async idle(options) {
    await this.waitFor(
      async () => !(await this.running()),
      () => 'the agent to be idle.',
      options,
    )
    this.model.verify()
  }

  /** Resolves with the reply to `/goal` once it matches a pattern or holds a string. */
  async until(pattern, { command = '/goal', ...options } = {}) {
    let text
    await this.waitFor(
      async () => {
        text = (await this.command(command)).text ?? ''
        return typeof pattern === 'string' ? text.includes(pattern) : text.search(pattern) >= 0
      },
      () => `${command} to match ${pattern}. It said:\n${text}\n`,
      options,
    )
    this.model.verify()
    return text
  }

  /** The session's whole log, or its events of one type. */
  async events(type) {
    const { events } = await this.#api('session.history', { maxMessages: 1_000_000 })
    return events.map((entry) => entry.event).filter((event) => !type || event.type === type)
  }

  /** Resolves with the first (or `nth`) event, past or future, that has the type or passes the test. */
  async event(wanted, { nth = 1, ...options } = {}) {
    const matches = typeof wanted === 'string' ? (event) => event.type === wanted : wanted
    const past = await this.events()
    const lastSeq = past.at(-1)?.seq ?? -1
    const find = () =>
      [...past, ...this.#live.filter((event) => event.seq > lastSeq)].filter(matches)[nth - 1]
    return this.waitFor(find, () => `event ${wanted}, number ${nth}.`, options)
  }

  /** The host's own goal as it folds it from the log, or null. */
  async hostGoal() {
    const { projections } = await this.#api('session.history', { maxMessages: 1 })
    const { goal, ...counters } = projections.values.goal ?? {}
    return goal ? { ...goal, ...counters } : null
  }

  /** Resolves with the next question. `answer` takes a label or labels for each of its questions, or `{ custom }`. */
  async question(options) {
    const { questions, rpcId } = await this.#prompt('question/requested', options)
    const item = (choice, index) => ({
      id: questions[index].id,
      ...(choice.custom ? { selected: [], ...choice } : { selected: [choice].flat() }),
    })
    return {
      questions,
      answer: (...choices) =>
        this.#host.respond(rpcId, { sessionId: this.id, answer: { answers: choices.map(item) } }),
    }
  }

  /** Resolves with the next approval. */
  async approval(options) {
    const { approvalId, toolName, reason, rpcId } = await this.#prompt(
      'approval/requested',
      options,
    )
    const decide = (outcome) => () =>
      this.#host.respond(rpcId, { sessionId: this.id, approvalId, outcome })
    return { toolName, reason, allow: decide('allowed-once'), reject: decide('rejected') }
  }

  #prompt(type, options) {
    return this.waitFor(
      () => {
        const index = this.#prompts.findIndex((prompt) => prompt.type === type)
        return index >= 0 && this.#prompts.splice(index, 1)[0]
      },
      () => `${type}.`,
      options,
    )
  }

  #api(method, payload) {
    return this.#host.api(method, { sessionId: this.id, ...payload })
  }
}
