/** The file that `--result` names. */
import { randomUUID } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

/**
 * The agent can write where this file usually lies, and we write outside its sandbox. So links are
 * followed once, before the agent runs, and never again.
 */
export class ResultFile {
  readonly path: string

  /** Throws if the file cannot be written, and leaves one that exists as it is. */
  constructor(typed: string) {
    const path = resolve(typed)
    const exists = existsSync(path)
    if (exists && !statSync(path).isFile()) throw new Error('it is not a regular file')
    this.path = exists ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path))
    rmSync(this.#writeBeside('{}'))
  }

  /** Keeps an earlier run's result from being read as this one's, should this one be killed. */
  remove(): void {
    rmSync(this.path, { force: true })
  }

  write(result: object): void {
    const folder = dirname(this.path)
    // A build may have cleaned it away.
    mkdirSync(folder, { recursive: true })
    if (realpathSync(folder) !== folder) throw new Error(`${folder} has been replaced by a link`)
    const written = this.#writeBeside(`${JSON.stringify(result, null, 2)}\n`)
    try {
      renameSync(written, this.path)
    } finally {
      rmSync(written, { force: true })
    }
  }

  #writeBeside(text: string): string {
    const path = join(dirname(this.path), `.goal-result-${randomUUID()}`)
    try {
      writeFileSync(path, text, { flag: 'wx' })
    } catch (error) {
      rmSync(path, { force: true })
      throw error
    }
    return path
  }
}
