import { en } from './en.ts'
import { zh } from './zh.ts'

/** Everything that the host half says to people. */
export type Texts = typeof en

/** The texts for a language tag such as `zh-CN`; English for any other language. */
export const textsFor = (locale: string): Texts =>
  /^zh\b/i.test(locale.replace('_', '-')) ? zh : en

let system: string | undefined

export const systemLocale = (): string => (system ??= new Intl.Collator().resolvedOptions().locale)
