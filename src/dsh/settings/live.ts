/** Live settings: the row's config, with the person's stored values on top. */
import type { Context } from '@deepseek-ai/cordis'
import { NAME, PACKAGE } from '../../shared/data/names.ts'
import {
  checkSettings,
  DEFAULT_SETTINGS,
  isFileOnly,
  SETTING_KEYS,
  withoutFileOnly,
  type SettingProblem,
  type Settings,
} from '../../shared/model/settings.ts'
import { messageOf } from '../../shared/model/text.ts'
import { en, textsFor, type Texts } from '../../shared/wording/texts/index.ts'
import { inZone } from '../../shared/wording/zones.ts'
import { isLiveValue, onUntyped, service, type SettingsService } from '../compat/host.ts'
import { warn } from '../warn.ts'
import { schemaFor } from './config.ts'
import { PersonsLocale } from './locale.ts'

const listed = (problems: readonly SettingProblem[]): string =>
  problems.map((problem) => en.settingProblem(problem)).join('; ')

/** The service's `update` would merge a map into the stored one, so that no price could be removed. */
interface SettingsWriter {
  mutate(
    namespace: string,
    writes: readonly { op: 'set'; path: string[]; value: unknown }[],
  ): Promise<void>
}

export class LiveSettings {
  current: Settings = DEFAULT_SETTINGS
  readonly locale: PersonsLocale
  readonly #ctx: Context
  readonly #listeners = new Set<() => void>()
  /** What is wrong with the stored values that are being ignored. */
  #problems: readonly SettingProblem[] = []

  #base = DEFAULT_SETTINGS

  /** Throws on a bad value in the row's config. */
  constructor(ctx: Context, config: object) {
    this.#ctx = ctx
    if (Object.values(config).some(isLiveValue)) this.#followConfig(config)
    else this.#followStored(config)
    this.locale = new PersonsLocale(ctx, () => this.#notify())
  }

  /** The language for people. `locale` is that of the page which will show the text. */
  language(locale?: string): string {
    const { language } = this.current
    return language === 'auto' ? (locale ?? this.locale.language) : language
  }

  /** The texts for people. Without a page's own language and zone, those of the page that spoke last apply. */
  texts(locale?: string, zone = this.locale.zone): Texts {
    const texts = textsFor(this.language(locale))
    return zone === undefined ? texts : inZone(texts, zone)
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
