/** One private, atomically written file per session. It is synchronous, so that an answer can follow its write. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { isEmpty, readRecord, type SessionRecord } from '../../shared/model/record.ts'

/** Far above any record that we write. */
const MAX_BYTES = 32 * 1024 * 1024

export class RecordFile {
  readonly #folder: string
  readonly #path: string
  #keepAs: string | null = null
  #released = false

  constructor(folder: string, sessionId: string) {
    this.#folder = folder
    this.#path = join(folder, `${encodeURIComponent(sessionId)}.json`)
  }

  get(): SessionRecord {
    const { record, keepAs } = readRecord(this.#read(), `${this.#path}.unreadable-${Date.now()}`)
    this.#keepAs = keepAs
    return record
  }

  /** `durable` also waits for the disk, so that the write outlasts a power cut as well as a crash. */
  set(record: SessionRecord, durable: boolean): void {
    if (this.#released) return
    if (this.#keepAs !== null) copyFileSync(this.#path, this.#keepAs)
    this.#keepAs = null
    if (isEmpty(record)) return rmSync(this.#path, { force: true })
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
    writeFileAtomic.sync(this.#path, JSON.stringify(record), { mode: 0o600, fsync: durable })
  }

  /** Drops later writes. A hook may outlive the load that began it, and the file is then the next load's. */
  release(): void {
    this.#released = true
  }

  /** Undefined when there is no file, and null when there is one that cannot be parsed. */
  #read(): unknown {
    try {
      return statSync(this.#path).size > MAX_BYTES
        ? null
        : JSON.parse(new TextDecoder().decode(readFileSync(this.#path)))
    } catch (error) {
      return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')
        ? undefined
        : null
    }
  }
}
