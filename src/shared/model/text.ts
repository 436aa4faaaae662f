/** Bounding and fingerprinting text. */

/** At most `max` UTF-16 units from the start, ending in an ellipsis when cut. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

/** At most `max` UTF-16 units from the end. */
export function clipStart(text: string, max: number): string {
  return text.length <= max ? text : `…${text.slice(1 - max).replace(/^[\udc00-\udfff]/, '')}`
}

/** Both ends of a text, since a report's verdict is usually in one of them. */
export function clipMiddle(text: string, max: number): string {
  return text.length <= max
    ? text
    : `${clip(text, Math.floor(max / 2) - 1)}\n\n${clipStart(text, Math.floor(max / 2) - 1)}`
}

export function oneLine(text: string, max: number): string {
  return clip(
    text
      .slice(0, max * 4)
      .replace(/\s+/g, ' ')
      .trim(),
    max,
  )
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length
}

/** A 32-bit FNV-1a fingerprint, continued from `seed`. It tells repeats apart and is no secret. */
export function fingerprint(text: string, seed = 0x811c9dc5): number {
  let hash = seed
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash >>> 0
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
