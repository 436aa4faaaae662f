/** The person's language and time zone, as far as DSH and their page tell. */
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../../shared/model/text.ts'
import { systemLocale } from '../../shared/wording/texts/index.ts'
import { onUntyped, service, type SettingsService } from '../compat/host.ts'
import { warn } from '../warn.ts'

interface PageLocale {
  readonly locale?: string
  readonly zone?: string
}

/** On 0.2 this reads the profile from disk, so it is slow, and throws while the person's patch file is broken. */
function readPreference(ctx: Context): string | undefined {
  try {
    const stored = service<SettingsService>(ctx, 'settings')
      ?.describe()
      .find(({ ns }) => ns === 'locale')?.value as { preference?: string } | undefined
    return stored?.preference
  } catch (error) {
    warn(`DSH's language setting is ignored: ${messageOf(error)}`)
    return undefined
  }
}

export class PersonsLocale {
  readonly #ctx: Context
  readonly #changed: () => void
  #page: PageLocale = {}
  /** Read on first use, since the row that owns it may load after ours. */
  #preference: { value: string | undefined } | undefined

  constructor(ctx: Context, changed: () => void) {
    this.#ctx = ctx
    this.#changed = changed
    const forget = (): void => {
      this.#preference = undefined
      changed()
    }
    ctx.inject(['settings'], forget)
    // The event comes just before the new value can be read.
    onUntyped(
      ctx,
      'settings/document-updated',
      (namespace: string) => namespace === 'locale' && queueMicrotask(forget),
    )
  }

  get language(): string {
    this.#preference ??= { value: readPreference(this.#ctx) }
    return this.#preference.value ?? this.#page.locale ?? systemLocale()
  }

  get zone(): string | undefined {
    return this.#page.zone
  }

  /** A typed command does not say which page it came from, so its reply is worded for the latest. */
  followPage({ locale, zone }: PageLocale): void {
    if (locale === this.#page.locale && zone === this.#page.zone) return
    this.#page = { locale, zone }
    this.#changed()
  }
}
