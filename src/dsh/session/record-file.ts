/** One private file per session. */
import { copyFileSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readRecord } from '../../shared/model/migrations.ts'
import { isEmpty, type SessionRecord } from '../../shared/model/record.ts'
import { draftOf, readJson, writeJson } from './files.ts'

export class RecordFile {
  readonly folder: string
  readonly #path: string
  #keepAs: string | null = null
  #released = false

  constructor(folder: string, sessionId: string) {
    this.folder = folder
    this.#path = join(folder, `${encodeURIComponent(sessionId)}.json`)
  }

  get(): SessionRecord {
    const { record, keepAs } = readRecord(
      readJson(this.#path),
      `${this.#path}.unreadable-${Date.now()}`,
    )
    this.#keepAs = keepAs
    return record
  }

  set(record: SessionRecord, durable: boolean): void {
    if (this.#released) return
    if (this.#keepAs !== null) copyFileSync(this.#path, this.#keepAs)
    this.#keepAs = null
    if (isEmpty(record)) rmSync(this.#path, { force: true })
    else writeJson(this.#path, record, durable)
  }

  /** Removes what a crash in mid-write left. */
  tidy(): void {
    if (!this.#released && existsSync(draftOf(this.#path)))
      rmSync(draftOf(this.#path), { force: true })
  }

  /** Drops later writes. A hook may outlive the load that began it, and the file is then the next load's. */
  release(): void {
    this.#released = true
  }
}
