import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

export const digest = (data) => createHash('sha256').update(data).digest('hex').slice(0, 16)

/** Maps each file under a folder, by relative path, to a digest of its content. A missing folder is empty. */
export function digests(dir) {
  const paths = existsSync(dir) ? readdirSync(dir, { recursive: true }).sort() : []
  const files = paths.filter((path) => statSync(join(dir, path)).isFile())
  return Object.fromEntries(files.map((path) => [path, digest(readFileSync(join(dir, path)))]))
}
