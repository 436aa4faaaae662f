import { z } from 'zod'
import { SETTINGS, type SettingKey, type Settings, type SettingSpec } from '../data/settings.ts'
import { en } from '../wording/texts/en.ts'
import type { Texts } from '../wording/texts/index.ts'

export type { SettingKey, Settings }

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[]

function schemaOf(spec: SettingSpec): z.ZodType {
  switch (spec.kind) {
    case 'choice':
      return z.enum(spec.choices)
    case 'switch':
      return z.boolean()
    case 'text':
      return z.string().max(spec.max)
    case 'positive':
      return z.number().positive().max(spec.max)
    case 'count':
      return z
        .int()
        .max(spec.max)
        .refine((value) => value >= spec.min || value === spec.also)
  }
}

const SPECS = new Map<string, SettingSpec>(Object.entries(SETTINGS))

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTINGS[key].default]),
) as Settings

export interface CheckedSettings {
  readonly valid: Partial<Settings>
  /** One sentence per bad key, naming the key and its range. */
  readonly problems: Readonly<Record<string, string>>
}

/** Sorts some settings into the good values and the reasons why the others are bad. */
export function checkSettings(values: object, texts: Texts = en): CheckedSettings {
  const valid: [string, unknown][] = []
  const problems: [string, string][] = []
  for (const [key, value] of Object.entries(values)) {
    const spec = SPECS.get(key)
    if (value === undefined) continue
    if (!spec) problems.push([key, texts.unknownSetting(key)])
    else if (value === spec.default || schemaOf(spec).safeParse(value).success)
      valid.push([key, value])
    else problems.push([key, texts.badSetting(key, spec)])
  }
  return { valid: Object.fromEntries(valid), problems: Object.fromEntries(problems) }
}
