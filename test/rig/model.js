// A model server on loopback that answers each session from its script.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { lag, LAG_MS } from './lag.js'
import { protocolOf, toolCall } from './protocols.js'
import { httpError, resolveReply } from './replies.js'

function textOf({ content, tool_calls: calls = [] }) {
  const parts = Array.isArray(content)
    ? content.map((part) => part.text ?? `[${part.type.replace('_url', '')}]`)
    : [content]
  return [...parts, ...calls.map((call) => `${call.function.name}(${call.function.arguments})`)]
    .filter(Boolean)
    .join('\n')
}

/** A request as tests read it. It keeps only its bytes, so a long run stays small. */
class Request {
  #raw
  #protocol
  at = performance.now()

  constructor(raw, protocol, sessionId) {
    this.#raw = raw
    this.#protocol = protocol
    this.sessionId = sessionId
    this.bytes = raw.length
  }

  get body() {
    return JSON.parse(this.#raw)
  }

  get messages() {
    return this.#protocol.read(this.body).messages
  }

  get tools() {
    return this.#protocol.read(this.body).tools
  }

  get system() {
    return this.messages
      .filter(({ role }) => role === 'system')
      .map(textOf)
      .join('\n')
  }

  get text() {
    return this.messages.map(textOf).join('\n')
  }

  /** The text of what followed the model's last reply, without the system prompt. */
  get added() {
    const { messages } = this
    return messages
      .slice(messages.findLastIndex(({ role }) => role === 'assistant' || role === 'system') + 1)
      .map(textOf)
      .join('\n')
  }

  /** The text of every tool result, oldest first. */
  get results() {
    return this.messages.filter(({ role }) => role === 'tool').map(textOf)
  }

  get lastResult() {
    return this.results.at(-1)
  }
}

export class Model {
  scripts = []
  #problems = []
  #bySession = new Map()
  #expected = []
  #callCount = 0
  #server = createServer((incoming, response) =>
    this.#serve(incoming, response).catch((error) => {
      if (incoming.complete) this.#report(error.stack)
      response.destroy()
    }),
  )

  /** `home` tells scripts which DSH they speak to. */
  static async start(home) {
    const model = Object.assign(new Model(), { home })
    // Closing an idle socket as the host reuses it would look like a network error.
    model.#server.keepAliveTimeout = 0
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    model.url = `http://127.0.0.1:${model.#server.address().port}`
    return model
  }

  bind(script, sessionId) {
    script.id ??= sessionId
    this.#bySession.set(sessionId, script)
    return script
  }

  /** Gives the script the next unknown session that makes a request. */
  expect(script) {
    this.#expected.push(script)
    return script
  }

  scriptOf(sessionId) {
    return this.#bySession.get(sessionId)
  }

  /** Throws what went wrong since the last call: unscripted requests, and replies that threw. */
  verify() {
    if (this.#problems.length) throw new Error(this.#problems.splice(0).slice(0, 3).join('\n\n'))
  }

  async stop() {
    this.#server.close()
    this.#server.closeAllConnections()
    await once(this.#server, 'close')
  }

  #report(problem) {
    this.#problems.push(problem)
    for (const script of this.scripts) script.bell.ring()
  }

  #claim(request) {
    // A forked subagent inherits older prompts, so the last marker is its own.
    const prompts = request.messages
      .filter(({ role }) => role === 'user')
      .map(textOf)
      .join('\n')
    const [child] = this.scripts
      .filter(({ marker }) => marker && prompts.includes(marker))
      .sort((a, b) => prompts.lastIndexOf(b.marker) - prompts.lastIndexOf(a.marker))
    const script = child ?? this.#expected.find(({ id, retired }) => !id && !retired)
    return script && this.bind(script, request.sessionId)
  }

  async #serve(incoming, response) {
    // Refused these, a host goes on with its own list of models, and sends images inline.
    if (/\/(models|files)(\?|$)/.test(incoming.url)) return response.writeHead(404).end()
    const protocol = protocolOf(incoming.url)
    const body = await buffer(incoming)
    await lag()
    if (LAG_MS && response.destroyed) return
    const request = new Request(body, protocol, incoming.headers['x-deepseek-harness-session-id'])
    if (!protocol) throw new Error(`The model was asked for ${incoming.url}.`)
    const script = this.scriptOf(request.sessionId) ?? this.#claim(request)
    if (script?.retired) return
    let scripted = script?.take(request, 'x-deepseek-harness-compact' in incoming.headers)
    if (!scripted) {
      this.#report(
        `Unscripted request.\n${script?.transcript() ?? `Unknown session ${request.sessionId}: ${request.added}`}`,
      )
      scripted = httpError(400, { message: 'Unscripted request' })
    }
    const { reply, held } = await resolveReply(scripted, request)
    if (reply.error || reply.drop) {
      request.answer = reply.drop ? '(connection dropped)' : `(HTTP ${reply.error.status})`
      await held?.hold(request, response)
      if (reply.drop) return response.destroy()
      const { status, retryAfter, message } = reply.error
      response.writeHead(status, {
        'content-type': 'application/json',
        ...(retryAfter && { 'retry-after': retryAfter }),
      })
      return response.end(JSON.stringify({ error: { message } }))
    }
    const calls = reply.calls.map(({ name, args }) => ({
      id: `call_${++this.#callCount}`,
      name,
      json: typeof args === 'string' ? args : JSON.stringify(args),
    }))
    request.answer = textOf({ content: reply.text, tool_calls: calls.map(toolCall) })
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.write(protocol.begin(reply.text, calls))
    await held?.hold(request, response)
    response.end(protocol.end(reply.finish ?? (calls.length ? 'tool_calls' : 'stop'), reply.tokens))
    request.answeredAt = performance.now()
  }
}
