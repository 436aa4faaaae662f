/** Something that React, or anything else, can follow. */
import type { Dispose } from './host.ts'

export class Observable {
  readonly #listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): Dispose => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  protected notify(): void {
    for (const listener of [...this.#listeners]) listener()
  }
}
