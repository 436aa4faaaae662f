/** Baselines are too big for a goal's record, so each has a private file of its own beside it. */
import { mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { ZodType } from 'zod'

const KINDS = ['files', 'protected'] as const
type Kind = (typeof KINDS)[number]

export class BaselineFiles {
  readonly #folder: string
  readonly #goalId: string

  /** `records` is the folder that holds the sessions' records. */
  constructor(records: string, goalId: string) {
    this.#folder = join(records, 'baselines')
    this.#goalId = goalId
  }

  async write(kind: Kind, baseline: unknown): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    await writeFileAtomic(this.#path(kind), JSON.stringify(baseline), { mode: 0o600 })
  }

  /** Null when there is none, or none that can be read. */
  async read<Baseline>(kind: Kind, schema: ZodType<Baseline>): Promise<Baseline | null> {
    try {
      return schema.parse(JSON.parse(await readFile(this.#path(kind), 'utf8')))
    } catch {
      return null
    }
  }

  /** Gives another goal the same baselines, as a fork needs. */
  async copyTo(other: BaselineFiles): Promise<void> {
    for (const kind of KINDS) {
      const text = await readFile(this.#path(kind), 'utf8').catch(() => null)
      if (text !== null) await other.write(kind, JSON.parse(text))
    }
  }

  async remove(): Promise<void> {
    await Promise.all(KINDS.map((kind) => rm(this.#path(kind), { force: true })))
  }

  #path(kind: Kind): string {
    return join(this.#folder, `${encodeURIComponent(this.#goalId)}.${kind}.json`)
  }
}
