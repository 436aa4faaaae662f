// What the scripted model can answer.

/** Immutable: a modifier returns a new reply. */
class Reply {
  constructor(fields) {
    Object.assign(this, { text: '', calls: [], tokens: { input: 100, output: 10 } }, fields)
  }

  /** Sets the reported `{ input, output, cacheRead }`, where `input` excludes cache reads. `null` reports none. */
  usage(tokens) {
    return new Reply({ ...this, tokens })
  }

  /** Ends the reply as the output token limit does. */
  cutOff() {
    return this.endingWith('length')
  }

  /** Ends the reply with any finish reason, such as `insufficient_system_resource`. */
  endingWith(finish) {
    return new Reply({ ...this, finish })
  }
}

export const say = (text) => new Reply({ text })

/** `args` as a string is sent as it is, which allows broken JSON. */
export const call = (name, args = {}) => new Reply({ calls: [{ name, args }] })

/** Joins calls and text into one reply. */
export function calls(...parts) {
  const replies = parts.map((part) => (typeof part === 'string' ? say(part) : part))
  return new Reply({
    text: replies.map((reply) => reply.text).join(''),
    calls: replies.flatMap((reply) => reply.calls),
  })
}

export const bash = (command, extra) =>
  call('bash', { command, description: 'Run a command', ...extra })

export const goal = (action, args) => call('goal', { action, ...args })

export const code = (program) => call('run_code', { code: program, description: 'Run a program' })

export const ask = (question, labels = ['Yes', 'No']) =>
  call('ask_user_question', {
    questions: [{ id: 'q1', question, options: labels.map((label) => ({ label })) }],
  })

/** `retryAfter` is in seconds. */
export const httpError = (status, { retryAfter, message = `Scripted HTTP ${status}` } = {}) =>
  new Reply({ error: { status, retryAfter, message } })

/** The error that makes the host compact the conversation and ask again. */
export const contextOverflow = () =>
  httpError(400, { message: 'This request exceeds the maximum context length.' })

/** A long reply, after which a model with `smallWindow` has its conversation compacted. */
export const fillWindow = () => calls('word '.repeat(30_000), bash('true')).usage({ input: 95_000 })

/** The provider takes the request and never sends a byte. */
export const silence = () => new Promise(() => {})

export const dropConnection = () => new Reply({ drop: true })

/** Streams the reply but holds back its end. `reached` gives the request; `aborted` resolves if the host hangs up first. */
export function gate(reply = say('Working on it.')) {
  const [reached, released, aborted] = Array.from({ length: 3 }, () => Promise.withResolvers())
  return {
    reply,
    reached: reached.promise,
    aborted: aborted.promise,
    release: () => released.resolve(),
    hold(request, response) {
      response.on('close', () => response.writableEnded || aborted.resolve())
      reached.resolve(request)
      return released.promise
    },
  }
}

/** Unwraps functions and gates down to a plain reply and the gate that holds it, if any. */
export async function resolveReply(reply, request, held) {
  if (reply instanceof Reply) return { reply, held }
  if (typeof reply === 'function') return resolveReply(await reply(request), request, held)
  if (reply?.hold) return resolveReply(reply.reply, request, reply)
  throw new TypeError(`A script takes replies such as say('hi'), not ${JSON.stringify(reply)}.`)
}
