/** Live settings: the row's config, with the person's stored values on top. */
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { z } from 'zod'
import { NAME, PACKAGE } from '../shared/data/names.ts'
import {
  checkSettings,
  DEFAULT_SETTINGS,
  isFileOnly,
  SETTING_KEYS,
  withoutFileOnly,
  type SettingProblem,
  type Settings,
} from '../shared/model/settings.ts'
import { messageOf } from '../shared/model/text.ts'
import { en } from '../shared/wording/texts/index.ts'
import { systemLocale, textsFor, type Texts } from '../shared/wording/texts/index.ts'
import { inZone } from '../shared/wording/zones.ts'
import { isLiveValue, onUntyped, service, type SettingsService } from './compat/host.ts'
import { warn } from './warn.ts'

/** A field takes any value, because the host would stop booting on a bad stored one. `checkSettings` holds the ranges. */
function schemaFor(keys: readonly (keyof Settings)[]): Schema<Partial<Settings>> {
  const field = (key: keyof Settings): Schema => {
    const any = Schema.any().default(DEFAULT_SETTINGS[key])
    // DSH's settings API reads and writes volatile fields only.
    return isFileOnly(key) ? any : any.extra('volatile' as never, true as never)
  }
  return Schema.object(Object.fromEntries(keys.map((key) => [key, field(key)])))
}

export const Config = schemaFor(SETTING_KEYS)

const listed = (problems: readonly SettingProblem[]): string =>
  problems.map((problem) => en.settingProblem(problem)).join('; ')

const localeSettings = z.lazy(() => z.object({ preference: z.string() }))

/** On 0.2 this reads the profile from disk, so it is slow, and throws while the person's patch file is broken. */
function readHostLocale(ctx: Context): string | undefined {
  try {
    const locale = service<SettingsService>(ctx, 'settings')
      ?.describe()
      .find(({ ns }) => ns === 'locale')
    return localeSettings.safeParse(locale?.value).data?.preference
  } catch (error) {
    warn(`DSH's language setting is ignored: ${messageOf(error)}`)
    return undefined
  }
}

/** The service's `update` would merge a map into the stored one, so that no price could be removed. */
interface SettingsWriter {
  mutate(
    namespace: string,
    writes: readonly { op: 'set'; path: string[]; value: unknown }[],
  ): Promise<void>
}

interface PageWording {
  readonly locale?: string
  readonly zone?: string
}

export class LiveSettings {
  current: Settings = DEFAULT_SETTINGS
  readonly #ctx: Context
  readonly #listeners = new Set<() => void>()
  /** What is wrong with the stored values that are being ignored. */
  #problems: readonly SettingProblem[] = []
  #page: PageWording = {}
  #base = DEFAULT_SETTINGS
  /** Read on first use, since the row that owns it may load after ours. */
  #hostLocale: { value: string | undefined } | undefined

  /** Throws on a bad value in the row's config. */
  constructor(ctx: Context, config: object) {
    this.#ctx = ctx
    if (Object.values(config).some(isLiveValue)) this.#followConfig(config)
    else this.#followStored(config)
    const forgetLocale = (): void => {
      this.#hostLocale = undefined
      this.#notify()
    }
    ctx.inject(['settings'], forgetLocale)
    // The event comes just before the new value can be read.
    onUntyped(
      ctx,
      'settings/document-updated',
      (namespace: string) => namespace === 'locale' && queueMicrotask(forgetLocale),
    )
  }

  /** The language for people. `locale` is that of the page which will show the text. */
  language(locale?: string): string {
    const { language } = this.current
    if (language !== 'auto') return language
    return locale ?? this.#preferredLocale() ?? this.#page.locale ?? systemLocale()
  }

  /** The texts for people. Without a page's own language and zone, those of the page that spoke last apply. */
  texts(locale?: string, zone = this.#page.zone): Texts {
    const texts = textsFor(this.language(locale))
    return zone === undefined ? texts : inZone(texts, zone)
  }

  /** A typed command does not say which page it came from, so its reply is worded for the latest. */
  followPage({ locale, zone }: PageWording): void {
    if (locale === this.#page.locale && zone === this.#page.zone) return
    this.#page = { locale, zone }
    this.#notify()
  }

  /** By key, a sentence for each stored value that is bad, and so has no effect. */
  ignored(texts: Texts): Record<string, string> {
    return Object.fromEntries(
      this.#problems.map((bad) => [bad.key, texts.settingIgnored(texts.settingProblem(bad))]),
    )
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Stores all of `patch`, or none of it. Gives a sentence for each bad key, and throws if the host cannot store. */
  async update(patch: object, texts = this.texts()): Promise<Readonly<Record<string, string>>> {
    const { valid, problems } = checkSettings(patch, 'api')
    if (problems.length > 0)
      return Object.fromEntries(problems.map((bad) => [bad.key, texts.settingProblem(bad)]))
    const settings = service<SettingsWriter>(this.#ctx, 'settings')
    if (!settings) throw new Error('this DSH profile has no settings service')
    const writes = Object.entries(valid).map(([key, value]) => ({
      op: 'set' as const,
      path: [key],
      value,
    }))
    await settings.mutate(NAME, writes)
    this.current = { ...this.current, ...valid }
    this.#problems = this.#problems.filter(({ key }) => !(key in valid))
    this.#notify()
    return {}
  }

  #preferredLocale(): string | undefined {
    this.#hostLocale ??= { value: readHostLocale(this.#ctx) }
    return this.#hostLocale.value
  }

  #take(stored: object, from: 'file' | 'api'): void {
    const { valid, problems } = checkSettings(stored, from)
    for (const problem of problems) warn(en.settingIgnored(en.settingProblem(problem)))
    this.#problems = problems
    this.current = { ...this.#base, ...valid }
    this.#notify()
  }

  #notify(): void {
    for (const listener of this.#listeners) listener()
  }

  #followConfig(config: object): void {
    const read = (): void =>
      this.#take(
        Object.fromEntries(
          Object.entries(config).map(([key, value]) => [
            key,
            isLiveValue(value) ? value.get() : value,
          ]),
        ),
        'file',
      )
    read()
    onUntyped(this.#ctx, 'loader/volatile-update', read)
    this.#ctx.inject(['settings'], (ctx) => {
      const off = service<SettingsService>(ctx, 'settings')?.configure?.(
        { auto: false },
        this.#ctx.fiber,
      )
      if (off) ctx.effect(() => off)
    })
  }

  #followStored(config: object): void {
    const { valid, problems } = checkSettings(config, 'file')
    if (problems.length > 0) throw new Error(`${PACKAGE}: bad config: ${listed(problems)}`)
    this.current = this.#base = { ...DEFAULT_SETTINGS, ...valid }
    this.#ctx.inject(['settings'], (ctx) => {
      let stored: Record<string, unknown> | undefined
      // A bad value that is already stored is let through: it must stop neither the boot nor a change to another key.
      const validate = (values: object): void => {
        const changed = Object.entries(values).filter(
          ([key, value]) => stored && JSON.stringify(value) !== JSON.stringify(stored[key]),
        )
        const { problems } = checkSettings(Object.fromEntries(changed), 'api')
        if (problems.length > 0) throw new Error(listed(problems))
      }
      try {
        const schema = schemaFor(SETTING_KEYS.filter((key) => !isFileOnly(key)))
        const scope = service<SettingsService>(ctx, 'settings')?.register?.(NAME, schema, {
          base: withoutFileOnly(this.#base),
          validate,
        })
        if (!scope) throw new Error('this DSH offers no way to register them')
        const read = (): void => this.#take((stored = { ...scope.get() }), 'api')
        read()
        scope.watch(read)
      } catch (error) {
        warn(`stored settings are ignored, and the row's config applies: ${messageOf(error)}`)
      }
    })
  }
}
