import { existsSync, readFileSync, watch } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { lag } from './lag.js'

const TIMEOUT_MS = 20_000
const TICK_MS = 250

/** Tells waiters that something happened. */
export class Bell {
  #next = Promise.withResolvers()

  ring() {
    this.#next.resolve()
    this.#next = Promise.withResolvers()
  }

  /**
   * Resolves with the first truthy result of `check`, asked after each ring and on a slow tick. `explain` words a timeout.
   * `rest` is the least time between two checks, for one that is costly.
   */
  async until(check, explain, { timeout = TIMEOUT_MS, tick = TICK_MS, rest = 0 } = {}) {
    const deadline = performance.now() + timeout
    for (;;) {
      const rung = this.#next.promise
      const result = await within(check(), timeout)
      if (result) return lag().then(() => result)
      if (performance.now() >= deadline) throw new Error(`Waited ${timeout} ms for ${explain()}`)
      await Promise.all([within(rung, tick), rest && sleep(rest)])
    }
  }
}

/** The promise's value, or undefined once the time is up. */
function within(promise, ms) {
  const late = Promise.withResolvers()
  const timer = setTimeout(late.resolve, ms)
  return Promise.race([promise, late.promise]).finally(() => clearTimeout(timer))
}

/** Resolves with a file's text once it exists, matches `matching` and is not `unlike`. Its folder must exist. */
export async function waitForFile(path, { matching = /^/, unlike, ...options } = {}) {
  const bell = new Bell()
  const watcher = watch(dirname(path), () => bell.ring())
  const read = () => readFileSync(path, 'utf8')
  try {
    await bell.until(
      () => existsSync(path) && matching.test(read()) && read() !== unlike,
      () => `${path} to ${unlike === undefined ? 'exist' : 'change'} and match ${matching}.`,
      options,
    )
    return read()
  } finally {
    watcher.close()
  }
}
