/** Judging settings against their declared ranges. */
import { z } from 'zod'
import { SETTINGS, type SettingKey, type Settings, type SettingSpec } from '../data/settings.ts'

export type { SettingKey, Settings }

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[]

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTINGS[key].default]),
) as Settings

export const SPECS = new Map<string, SettingSpec>(Object.entries(SETTINGS))

/** What the plugins that this one replaces call our settings. */
const OTHER_NAMES = new Map<string, SettingKey>([
  ['enabled', 'progressReports'],
  ['prompt', 'progressPrompt'],
  ['defaultMode', 'pauseMode'],
])

export type SettingProblem =
  | { readonly kind: 'unknown'; readonly key: string; readonly ours: SettingKey | undefined }
  | { readonly kind: 'file-only'; readonly key: string }
  /** `path` leads to the bad part of a value that has parts, such as one model's price. */
  | {
      readonly kind: 'bad'
      readonly key: string
      readonly spec: SettingSpec
      readonly path: readonly string[]
    }

export interface CheckedSettings {
  readonly valid: Partial<Settings>
  readonly problems: readonly SettingProblem[]
}

function schemaOf(spec: SettingSpec): z.ZodType {
  switch (spec.kind) {
    case 'choice':
      return z.enum(spec.choices)
    case 'switch':
      return z.boolean()
    case 'text':
      return z.string().max(spec.max)
    case 'currency':
      return z.string().regex(/^[A-Z]{3}$/)
    case 'positive':
      return z.number().positive().max(spec.max)
    case 'amount':
      return z.number().nonnegative().max(spec.max)
    case 'count':
      return z
        .int()
        .max(spec.max)
        .refine((value) => value >= spec.min || value === spec.also)
    case 'prices': {
      const rate = z.number().nonnegative().max(spec.max)
      const rates = { input: rate, cacheRead: rate, output: rate, cacheWrite: rate.optional() }
      return z.record(z.string().min(1), z.strictObject(rates))
    }
  }
}

/** True for a setting that runs a command, which only someone who can write DSH's files may set. */
export const isFileOnly = (key: string): boolean => SPECS.get(key)?.fileOnly === true

/** The settings that a page may see. */
export const withoutFileOnly = (values: object): Partial<Settings> =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !isFileOnly(key)))

function problemOf(key: string, value: unknown, from: 'file' | 'api'): SettingProblem | null {
  const spec = SPECS.get(key)
  if (!spec) return { kind: 'unknown', key, ours: OTHER_NAMES.get(key) }
  if (spec.fileOnly && from !== 'file') return { kind: 'file-only', key }
  // A default needs no schema, and building one would slow the boot.
  if (JSON.stringify(value) === JSON.stringify(spec.default)) return null
  const issue = schemaOf(spec).safeParse(value).error?.issues[0]
  return issue ? { kind: 'bad', key, spec, path: issue.path.map(String) } : null
}

/** Sorts some settings into the good values and what is wrong with the others. */
export function checkSettings(values: object, from: 'file' | 'api'): CheckedSettings {
  const valid: [string, unknown][] = []
  const problems: SettingProblem[] = []
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined) continue
    const problem = problemOf(key, value, from)
    if (problem) problems.push(problem)
    else valid.push([key, value])
  }
  return { valid: Object.fromEntries(valid), problems }
}
