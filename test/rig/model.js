// A chat-completions server on loopback that answers each session from its script.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { httpError, resolveReply } from './replies.js'

function textOf({ content, tool_calls: calls = [] }) {
  const parts = Array.isArray(content) ? content.map(part => part.text ?? `[${part.type}]`) : [content]
  return [...parts, ...calls.map(call => `${call.function.name}(${call.function.arguments})`)].filter(Boolean).join('\n')
}

/** A request as tests read it. It keeps only its bytes, so a long run stays small. */
class Request {
  #raw
  at = performance.now()

  constructor(raw, sessionId) {
    this.#raw = raw
    this.sessionId = sessionId
    this.bytes = raw.length
  }

  get body() {
    return JSON.parse(this.#raw)
  }

  get messages() {
    return this.body.messages
  }

  get tools() {
    return (this.body.tools ?? []).map(tool => tool.function.name)
  }

  get text() {
    return this.messages.map(textOf).join('\n')
  }

  /** The text of what followed the model's last reply, without the system prompt. */
  get added() {
    const { messages } = this
    return messages.slice(messages.findLastIndex(({ role }) => role === 'assistant' || role === 'system') + 1).map(textOf).join('\n')
  }

  /** The text of every tool result, oldest first. */
  get results() {
    return this.messages.filter(({ role }) => role === 'tool').map(textOf)
  }

  get lastResult() {
    return this.results.at(-1)
  }
}

const wireUsage = ({ input = 0, output = 0, cacheRead = 0 }) => ({
  prompt_tokens: input + cacheRead,
  completion_tokens: output,
  prompt_cache_hit_tokens: cacheRead,
  prompt_cache_miss_tokens: input,
})

export class Model {
  scripts = []
  #problems = []
  #bySession = new Map()
  #expected = []
  #callCount = 0
  #server = createServer((incoming, response) => this.#serve(incoming, response).catch(error => {
    if (incoming.complete) this.#report(error.stack)
    response.destroy()
  }))

  static async start() {
    const model = new Model()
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
    const prompts = request.messages.filter(({ role }) => role === 'user').map(textOf).join('\n')
    const [child] = this.scripts.filter(({ marker }) => marker && prompts.includes(marker))
      .sort((a, b) => prompts.lastIndexOf(b.marker) - prompts.lastIndexOf(a.marker))
    const script = child ?? this.#expected.find(({ id, retired }) => !id && !retired)
    return script && this.bind(script, request.sessionId)
  }

  async #serve(incoming, response) {
    const request = new Request(await buffer(incoming), incoming.headers['x-deepseek-harness-session-id'])
    if (!incoming.url.endsWith('/chat/completions')) throw new Error(`The model was asked for ${incoming.url}.`)
    const script = this.scriptOf(request.sessionId) ?? this.#claim(request)
    if (script?.retired) return
    let scripted = script?.take(request, 'x-deepseek-harness-compact' in incoming.headers)
    if (!scripted) {
      this.#report(`Unscripted request.\n${script?.transcript() ?? `Unknown session ${request.sessionId}: ${request.added}`}`)
      scripted = httpError(400, { message: 'Unscripted request' })
    }
    const { reply, held } = await resolveReply(scripted, request)
    if (reply.error || reply.drop) {
      request.answer = reply.drop ? '(connection dropped)' : `(HTTP ${reply.error.status})`
      await held?.hold(request, response)
      if (reply.drop) return response.destroy()
      const { status, retryAfter, message } = reply.error
      response.writeHead(status, { 'content-type': 'application/json', ...retryAfter && { 'retry-after': retryAfter } })
      return response.end(JSON.stringify({ error: { message } }))
    }
    const delta = {
      role: 'assistant',
      content: reply.text,
      tool_calls: reply.calls.map(({ name, args }, index) => ({
        index,
        id: `call_${++this.#callCount}`,
        type: 'function',
        function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
      })),
    }
    request.answer = textOf(delta)
    const send = chunk => response.write(`data: ${JSON.stringify(chunk)}\n\n`)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    send({ choices: [{ index: 0, delta }] })
    await held?.hold(request, response)
    const finish = reply.finish ?? (reply.calls.length ? 'tool_calls' : 'stop')
    send({ choices: [{ index: 0, delta: {}, finish_reason: finish }], usage: reply.tokens && wireUsage(reply.tokens) })
    response.end('data: [DONE]\n\n')
    request.answeredAt = performance.now()
  }
}
