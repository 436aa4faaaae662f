/** The settings as DSH's schema: the row's Config. */
import Schema from '@deepseek-ai/schemastery'
import {
  DEFAULT_SETTINGS,
  isFileOnly,
  SETTING_KEYS,
  type Settings,
} from '../../shared/model/settings.ts'

/** A field takes any value, because the host would stop booting on a bad stored one. `checkSettings` holds the ranges. */
export function schemaFor(keys: readonly (keyof Settings)[]): Schema<Partial<Settings>> {
  const field = (key: keyof Settings): Schema => {
    const any = Schema.any().default(DEFAULT_SETTINGS[key])
    // DSH's settings API reads and writes volatile fields only.
    return isFileOnly(key) ? any : any.extra('volatile' as never, true as never)
  }
  return Schema.object(Object.fromEntries(keys.map((key) => [key, field(key)])))
}

export const Config = schemaFor(SETTING_KEYS)
