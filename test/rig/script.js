import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFile } from './home.js'
import { say } from './replies.js'
import { Bell } from './waits.js'

export const CLOSING_MARKER = '[goal closing]'
const CLOSING_MESSAGE = say('Closing message.')

const clip = (text) =>
  (text.length > 500 ? `${text.slice(0, 250)} … ${text.slice(-250)}` : text).replaceAll(
    '\n',
    '\n      ',
  )

/** The model's side of one conversation: what it will answer and what it was asked. */
export class Script {
  /** The session's id. A subagent's is known from its first request. */
  id
  requests = []
  compactions = []
  closings = []
  children = []
  bell = new Bell()
  /** Once its test is over, a script leaves requests unanswered. */
  retired = false
  #queue = []
  #fallback
  #summary = say('Some work was done.')
  #closing = CLOSING_MESSAGE

  constructor(model, name, dir) {
    this.model = model
    this.name = name
    this.dir = dir
    model.scripts.push(this)
  }

  /** Appends replies, which are used in order. */
  script(...replies) {
    this.#queue.push(...replies)
    return this
  }

  /** Sets the reply for when the script has run out. */
  always(reply) {
    this.#fallback = reply
    return this
  }

  /** Sets the reply to compaction requests. */
  summary(reply) {
    this.#summary = reply
    return this
  }

  /** False once a test has set a closing reply of its own, which it may be holding back. */
  get closesAtOnce() {
    return this.#closing === CLOSING_MESSAGE
  }

  /** Sets the reply to the request for a goal's closing message. */
  closing(reply) {
    this.#closing = reply
    return this
  }

  /** A script for a subagent of this conversation. */
  child(name) {
    const child = Object.assign(new Child(this.model, name, this.dir), { parent: this })
    this.children.push(child)
    return child
  }

  /** The reply that runs these subagents side by side, and waits for all of them. */
  startTogether(children) {
    return this.model.home.adapter.awaitSubagents(children.map((child) => child.task()))
  }

  /** The reply that sets a reminder. The host needs the option `reminders`. */
  remind(prompt, seconds) {
    return this.model.home.adapter.remind(prompt, seconds)
  }

  read(file) {
    return readFileSync(join(this.dir, file), 'utf8')
  }

  write(file, text) {
    writeFile(join(this.dir, file), text)
  }

  /** Resolves with the nth request, counted from 1. */
  request(n, options) {
    return this.waitFor(
      () => this.requests[n - 1],
      () => `request ${n}.`,
      options,
    )
  }

  /** Resolves with the nth request for a closing message, counted from 1. */
  closingRequest(n = 1, options) {
    return this.waitFor(
      () => this.closings[n - 1],
      () => `closing request ${n}.`,
      options,
    )
  }

  /** Waits for `check` to give something, and fails early once the model has met a problem. */
  waitFor(check, explain, options) {
    return this.bell.until(
      () => {
        this.model.verify()
        return check()
      },
      () => `${explain()}\n${this.transcript()}`,
      options,
    )
  }

  /** Records a request and gives the reply to it, if there is one. */
  take(request, isCompaction) {
    this.bell.ring()
    if (isCompaction) {
      this.compactions.push(request)
      return this.#summary
    }
    if (this.#asksToClose(request)) {
      this.closings.push(request)
      return this.#closing
    }
    this.requests.push(request)
    return this.#queue.shift() ?? this.#fallback
  }

  /** A closing request that got no reply leaves its marker in the next request, which is an ordinary one if it adds more. */
  #asksToClose({ added }) {
    if (!added.includes(CLOSING_MARKER)) return false
    const before = this.closings.at(-1)?.added
    const addsMore = before && added !== before && added.startsWith(before)
    return !addsMore || added.includes(CLOSING_MARKER, before.length)
  }

  transcript() {
    const steps = this.requests.map(
      (request, index) =>
        `  ${index + 1} > ${clip(request.added)}\n    < ${clip(request.answer ?? '(no reply)')}`,
    )
    const heading = `${this.name} (${this.id ?? 'no session yet'}): ${steps.length} requests, ${this.closings.length} closings, ${this.#queue.length} replies unused`
    const children = this.children.slice(0, 5).map((child) => child.transcript())
    return [heading, ...steps.slice(-12), ...children].join('\n')
  }
}

class Child extends Script {
  /** Stands in the subagent's prompt, and so tells the model whose session a request is from. */
  marker = `[task ${randomUUID().slice(0, 8)}]`

  /** The parent's reply that starts this subagent. With `background: false`, the call returns when the subagent ends. */
  start({ background = true, tool = 'subagent', prompt } = {}) {
    const { adapter } = this.model.home
    const task = this.task(prompt)
    return background ? adapter.startSubagent(tool, task) : adapter.awaitSubagents([task])
  }

  task(prompt = `Do the ${this.name}.`) {
    return { description: this.name, prompt: `${prompt} ${this.marker}` }
  }

  /** A code-mode expression that starts this subagent. In the foreground, its value is the call's result. */
  startInCode({ background = false } = {}) {
    const [{ name, args }] = this.start({ background }).calls
    return `tools.${name}(${JSON.stringify(args)})`
  }

  /** This subagent's reply that reports to its parent before it ends. */
  report(text) {
    return () => this.model.home.adapter.reportToParent(this.parent.id, text)
  }

  /** The parent's reply that sends this subagent a message. Its id is known once it has made a request. */
  message(text) {
    return this.model.home.adapter.messageSubagent(this.id, text)
  }
}
