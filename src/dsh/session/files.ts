/** Reading and writing the plugin's own JSON files. Both are synchronous, so that an answer can follow its write. */
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type * as StubbornFs from 'stubborn-fs'
import { isMissing } from '../errno.ts'
import { library } from '../on-demand.ts'

const stubborn = library<typeof StubbornFs>('stubborn-fs')

/** Far above any file that we write. */
const MAX_BYTES = 64 * 1024 * 1024
/** A virus scanner can hold a new file for a moment. */
const RENAME_PATIENCE_MS = 1_000

/** Its name is fixed, so the next write clears away one that a crash left. */
export const draftOf = (path: string): string => `${path}.tmp`

/** Undefined when there is no file, and null when there is one that cannot be parsed. */
export function readJson(path: string): unknown {
  try {
    return statSync(path).size > MAX_BYTES
      ? null
      : JSON.parse(new TextDecoder().decode(readFileSync(path)))
  } catch (error) {
    return isMissing(error) ? undefined : null
  }
}

/** The write is whole, or it throws and changes nothing. A `durable` one also outlasts a power cut. */
export function writeJson(path: string, value: unknown, durable: boolean): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const draft = draftOf(path)
  try {
    writeFileSync(draft, JSON.stringify(value), { mode: 0o600, flush: durable })
    stubborn.default.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(draft, path)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}
