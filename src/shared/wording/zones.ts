/** Texts that tell the time in a reader's own zone. */
import type { Texts } from './texts/index.ts'

/** Swedish writes `2027-01-31 09:05`. Throws for a zone that does not exist. */
const formatIn = (timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })

export function isZone(zone: string): boolean {
  try {
    return Boolean(formatIn(zone))
  } catch {
    return false
  }
}

const made = new WeakMap<Texts, Map<string, Texts>>()

/** The same texts and zone give the same object, so that callers can tell when either has changed. */
export function inZone(texts: Texts, zone: string): Texts {
  const zoned = made.get(texts) ?? new Map<string, Texts>()
  made.set(texts, zoned)
  let result = zoned.get(zone)
  if (!result) {
    const format = formatIn(zone)
    result = { ...texts, clock: (at) => format.format(at).slice('2027-'.length) }
    zoned.set(zone, result)
  }
  return result
}
