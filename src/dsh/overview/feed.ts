/** Keeps one page's overview current. */
import { messageOf } from '../../shared/model/text.ts'
import type { Overview } from '../../shared/page/overview-shapes.ts'
import { Alarm } from '../alarm.ts'
import { warn } from '../warn.ts'
import type { AllGoals, Urgency } from './all-goals.ts'

/** A change of state follows the session's own view, and counters move once a second. */
const DELAY_MS: Record<Urgency, number> = { soon: 30, later: 1_000 }
/** How soon the end of another process is noticed. */
const OTHERS_MS = 3_000
/** How soon a goal that finished a day ago leaves. */
const AGEING_MS = 10 * 60_000

export class OverviewFeed {
  readonly #goals: AllGoals
  readonly #send: (overview: Overview) => void
  readonly #unsubscribe: () => void
  readonly #nextPush = new Alarm(() => this.#push())
  #locale: string | undefined
  #last = ''

  constructor(goals: AllGoals, send: (overview: Overview) => void) {
    this.#goals = goals
    this.#send = send
    this.#unsubscribe = goals.onChange((urgency) => this.#pushWithin(DELAY_MS[urgency]))
  }

  /** Nothing is sent until the page has named its language. */
  setLocale(locale: string): void {
    if (locale === this.#locale) return
    this.#locale = locale
    this.#pushWithin(0)
  }

  close(): void {
    this.#unsubscribe()
    this.#nextPush.stop()
  }

  #pushWithin(ms: number): void {
    if (this.#locale !== undefined) this.#nextPush.within(ms)
  }

  /** A fault here is logged, and touches no goal. */
  #push(): void {
    try {
      const overview = this.#goals.overview(this.#locale)
      const text = JSON.stringify(overview)
      if (text !== this.#last) this.#send(overview)
      this.#last = text
      this.#pushWithin(this.#goals.followsOthers ? OTHERS_MS : AGEING_MS)
    } catch (error) {
      warn(`the overview could not be updated: ${messageOf(error)}`)
    }
  }
}
