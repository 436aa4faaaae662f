/** A workspace's default options. They are kept under DSH's home, where the repository and its agent cannot set them. */
import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { Options } from '../../shared/model/command.ts'
import { readJson, writeJson } from '../session/files.ts'

const stored = z.lazy(() => {
  const amount = z.number().positive()
  const options = z.object({
    rounds: amount.nullable(),
    tokens: amount.nullable(),
    time: amount.nullable(),
    cost: z.object({ amount }).nullable(),
    check: z.string().nullable(),
    protect: z.array(z.string()).nullable(),
    review: z.boolean(),
    unattended: z.boolean(),
  })
  return z.object({ version: z.literal(1), options: options.partial() })
})

export class WorkspaceDefaults {
  readonly path: string
  readonly #workspace: string

  constructor(folder: string, workspace: string) {
    this.path = join(
      folder,
      'defaults',
      `${createHash('sha256').update(workspace).digest('hex').slice(0, 32)}.json`,
    )
    this.#workspace = workspace
  }

  /** Undefined when the file cannot be read. */
  get(): Options | undefined {
    const value = readJson(this.path)
    return value === undefined ? {} : stored.safeParse(value).data?.options
  }

  set(options: Options): void {
    if (Object.keys(options).length === 0) rmSync(this.path, { force: true })
    else writeJson(this.path, { version: 1, workspace: this.#workspace, options }, true)
  }
}
