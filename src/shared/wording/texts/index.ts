/** Everything that the host half says to people. Each file here holds one concern, in both languages. */
import * as goal from './goal.ts'
import * as verifiers from './verifiers.ts'
import * as headless from './headless.ts'
import * as overview from './overview.ts'
import * as phrasing from './phrasing.ts'
import * as queue from './queue.ts'
import * as replies from './replies.ts'
import * as setup from './setup.ts'
import * as stops from './stops.ts'
import * as storage from './storage.ts'
import * as task from './task.ts'
import * as timeline from './timeline.ts'
import * as typing from './typing.ts'

export const en = {
  ...phrasing.en,
  ...goal.en,
  ...stops.en,
  ...replies.en,
  ...task.en,
  ...queue.en,
  ...timeline.en,
  ...storage.en,
  ...typing.en,
  ...setup.en,
  ...overview.en,
  ...headless.en,
  ...verifiers.en,
}

export type Texts = typeof en

export const zh: Texts = {
  ...phrasing.zh,
  ...goal.zh,
  ...stops.zh,
  ...replies.zh,
  ...task.zh,
  ...queue.zh,
  ...timeline.zh,
  ...storage.zh,
  ...typing.zh,
  ...setup.zh,
  ...overview.zh,
  ...headless.zh,
  ...verifiers.zh,
}

/** The texts for a language tag such as `zh-CN`; English for any other language. */
export const textsFor = (locale: string): Texts =>
  /^zh\b/i.test(locale.replace('_', '-')) ? zh : en

let system: string | undefined

export const systemLocale = (): string => (system ??= new Intl.Collator().resolvedOptions().locale)
