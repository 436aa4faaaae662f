/** Baselines are too big for a session's record, so they have a private folder beside it. */
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { ZodType } from 'zod'
import { readJson, writeJson } from '../session/files.ts'

export class BaselineFiles {
  readonly #folder: string

  /** `records` is the folder that holds the sessions' records. */
  constructor(records: string, sessionId: string) {
    this.#folder = join(records, 'baselines', encodeURIComponent(sessionId))
  }

  write(name: string, baseline: unknown): void {
    writeJson(this.#path(name), baseline, true)
  }

  /** Null when there is none, or none that can be read. */
  read<Baseline>(name: string, schema: ZodType<Baseline>): Baseline | null {
    return schema.safeParse(readJson(this.#path(name))).data ?? null
  }

  /** Takes a copy of another session's baseline, unless this one has its own. */
  inherit(name: string, from: BaselineFiles): void {
    if (existsSync(from.#path(name))) cpSync(from.#path(name), this.#path(name), { force: false })
  }

  remove(name: string): void {
    if (!existsSync(this.#path(name))) return
    rmSync(this.#path(name))
    if (readdirSync(this.#folder).length === 0) rmSync(this.#folder, { recursive: true })
  }

  #path(name: string): string {
    return join(this.#folder, `${encodeURIComponent(name)}.json`)
  }
}
