import { PACKAGE } from '../shared/data/names.ts'

/** To stderr, because DSH shows nothing of what a plugin gives its logger. */
export function warn(text: string): void {
  console.warn(`${PACKAGE}: ${text}`)
}
