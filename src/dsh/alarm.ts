/** A timer for work that may be done early: of two times, it keeps the sooner. */
export class Alarm {
  readonly #ring: () => void
  #timer: NodeJS.Timeout | undefined
  #due = Infinity

  constructor(ring: () => void) {
    this.#ring = ring
  }

  within(ms: number): void {
    const due = performance.now() + ms
    if (due >= this.#due) return
    this.stop()
    this.#due = due
    this.#timer = setTimeout(() => {
      this.#due = Infinity
      this.#ring()
    }, ms)
  }

  stop(): void {
    clearTimeout(this.#timer)
    this.#due = Infinity
  }
}
