// Random delays that bring out races in the tests and in the plugin. They are off unless RIG_LAG gives their bound in ms.
import { setTimeout as sleep } from 'node:timers/promises'

export const LAG_MS = Number(process.env.RIG_LAG ?? 0)

/** Most delays are short, so that a test still ends in time. */
export async function lag() {
  if (LAG_MS) await sleep(Math.random() ** 3 * LAG_MS)
}

/** Runs in a page. It delays each call and its answer, and what each WebSocket hears, in order. */
export function lagPage(bound) {
  const delay = () => Math.random() ** 2 * bound
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
  const { fetch, WebSocket } = globalThis
  globalThis.fetch = async (...args) => {
    await pause(delay())
    const response = await fetch(...args)
    await pause(delay())
    return response
  }
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args)
      const delayed = new WeakSet()
      let queue = Promise.resolve()
      const hold = (event) => {
        if (delayed.has(event)) return
        event.stopImmediatePropagation()
        const copy = new event.constructor(event.type, event)
        delayed.add(copy)
        queue = Promise.all([queue, pause(delay())]).then(() => this.dispatchEvent(copy))
      }
      for (const type of ['message', 'close']) this.addEventListener(type, hold)
    }
  }
}
