/**
 * A digest of each stored record that the overview may show. Digests are cached in one file, and a
 * record is read again only if it has changed since, whichever process or version wrote it.
 */
import { mkdirSync, readdirSync, statSync, watch, type FSWatcher } from 'node:fs'
import { join, sep } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { z } from 'zod'
import type { SessionRecord } from '../../shared/model/record.ts'
import { initialState, type State } from '../../shared/model/state.ts'
import { messageOf } from '../../shared/model/text.ts'
import { aged, digest, digestOf, type Digest } from '../../shared/page/overview-digest.ts'
import { readJson, writeJson } from '../session/files.ts'
import { RecordFile } from '../session/record-file.ts'
import { warn } from '../warn.ts'

/** A scan lets the host do its own work this often. */
const SLICE_MS = 10
/** Some file systems round their times to two seconds. */
const CLOCK_SLACK_MS = 2_000

/** A cache of another shape is dropped and made anew. */
const cacheFile = z.lazy(() =>
  z.object({ version: z.literal(1), scannedAt: z.number(), digests: z.record(z.string(), digest) }),
)

function sessionOf(fileName: string): string | undefined {
  try {
    return fileName.endsWith('.json') ? decodeURIComponent(fileName.slice(0, -5)) : undefined
  } catch {
    return undefined
  }
}

/** The state of a session that is not open in this process. */
export function storedState(record: SessionRecord, session: 'closed' | 'elsewhere'): State {
  const { saved, live } = initialState(record, 0)
  return { saved, live: { ...live, session } }
}

export class Catalog {
  readonly digests = new Map<string, Digest>()
  readonly #folder: string
  readonly #cachePath: string
  #watcher: FSWatcher | undefined
  #closed = false

  constructor(folder: string) {
    this.#folder = folder
    this.#cachePath = join(folder, 'overview', 'cache.json')
  }

  /** An unreadable record reads as one with no goal. */
  read(sessionId: string): SessionRecord {
    return new RecordFile(this.#folder, sessionId).get()
  }

  update(sessionId: string): void {
    this.#keep(sessionId, digestOf(storedState(this.read(sessionId), 'closed'), Date.now()))
  }

  /** Calls `changed` for each record that any process writes or removes from now on. */
  watch(changed: (sessionId: string) => void): void {
    const fail = (error: unknown): void =>
      warn(`the overview will not follow other processes: ${messageOf(error)}`)
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
      this.#watcher = watch(this.#folder, { persistent: false }, (_event, name) => {
        const sessionId = sessionOf(name ?? '')
        if (sessionId !== undefined) changed(sessionId)
      }).on('error', fail)
    } catch (error) {
      fail(error)
    }
  }

  /** Brings every digest up to date with the folder. */
  async scan(): Promise<void> {
    const scannedAt = Date.now()
    const cache = cacheFile.safeParse(readJson(this.#cachePath)).data
    // After the clock was set back, a record's time no longer says whether it has changed.
    const since = cache && cache.scannedAt <= scannedAt ? cache.scannedAt - CLOCK_SLACK_MS : 0
    let stale = false
    let sliceEnd = performance.now() + SLICE_MS
    for (const name of readdirSync(this.#folder)) {
      if (performance.now() > sliceEnd) {
        await breathe()
        if (this.#closed) return
        sliceEnd = performance.now() + SLICE_MS
      }
      const sessionId = sessionOf(name)
      if (sessionId === undefined) continue
      if (this.#changedAt(name) >= since) {
        stale = true
        this.update(sessionId)
      } else {
        const cached = cache?.digests[sessionId]
        if (cached) this.#keep(sessionId, aged(cached, scannedAt))
      }
    }
    const digests = Object.fromEntries(this.digests)
    if (stale) writeJson(this.#cachePath, { version: 1, scannedAt, digests }, false)
  }

  close(): void {
    this.#closed = true
    this.#watcher?.close()
  }

  /** The change time moves even when a file is restored from a backup with its old date. */
  #changedAt(name: string): number {
    try {
      return statSync(this.#folder + sep + name).ctimeMs
    } catch {
      return Infinity
    }
  }

  #keep(sessionId: string, kept: Digest | null): void {
    if (kept) this.digests.set(sessionId, kept)
    else this.digests.delete(sessionId)
  }
}
