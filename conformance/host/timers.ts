import { AsyncLocalStorage, createHook } from 'node:async_hooks'
import { setImmediate } from 'node:timers/promises'

const owner = new AsyncLocalStorage<Timers>()

/** Watches the timeouts and intervals that one plugin's code starts, and nobody else's. */
export class Timers {
  readonly #live = new Map<number, NodeJS.Timeout>()
  readonly #hook = createHook({
    init: (id, type, _trigger, resource) => {
      if (type === 'Timeout' && owner.getStore() === this)
        this.#live.set(id, resource as NodeJS.Timeout)
    },
    destroy: (id) => void this.#live.delete(id),
  }).enable()

  /** Runs plugin code, watching it and whatever it goes on to do. */
  run<T>(code: () => T): T {
    return owner.run(this, code)
  }

  /** Stops watching, clears the timers that are left, and gives their number. */
  async close(): Promise<number> {
    // Node reports a cleared timer on the event loop's next turn.
    await setImmediate()
    await setImmediate()
    this.#hook.disable()
    for (const timer of this.#live.values()) clearTimeout(timer)
    return this.#live.size
  }
}
