/** Reading files and folders: in bounded memory, never through a link, and never waiting on a pipe. */
import { createHash } from 'node:crypto'
import { constants, lstat, type Stats } from 'node:fs'
import { open, opendir, readlink } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { hasCode, isMissing } from '../errno.ts'

const AT_ONCE = 32

/** Folders and files that tools make for themselves. Where git is not asked, these are left out. */
const BY_PRODUCTS = new Set([
  '.git',
  'node_modules',
  '.venv',
  '__pycache__',
  '.pytest_cache',
  '.DS_Store',
])

/** Gives null for a file that has gone or that we may not read. */
function orNull(error: unknown): null {
  if (isMissing(error) || hasCode(error, 'EACCES', 'EPERM', 'ELOOP')) return null
  throw error
}

// The callback form is about twice as fast as `fs/promises`, which shows with 100,000 files.
const lstatAsync = promisify(lstat)

export const statOf = (path: string): Promise<Stats | null> => lstatAsync(path).catch(orNull)

/** Differs after any write: a program can set a file's modification time, but not its change time. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string =>
  `${size} ${mtimeMs} ${ctimeMs}`

const isExecutable = ({ mode }: Stats): boolean => (mode & 0o100) !== 0

/** Calls `visit` for each item, a few at a time. */
export async function forEach<Item>(
  items: Iterable<Item>,
  signal: AbortSignal,
  visit: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items[Symbol.iterator]()
  const work = async (): Promise<void> => {
    for (let next = queue.next(); !next.done; next = queue.next()) {
      signal.throwIfAborted()
      await visit(next.value)
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
}

const CHUNK_BYTES = 64 * 1024

/** Hands a file's bytes to `take` until it ends or `take` gives false. False if it cannot be read. */
export async function readChunks(
  path: string,
  size: number,
  take: (chunk: Buffer) => boolean,
): Promise<boolean> {
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK
  const file = await open(path, flags).catch(orNull)
  if (!file) return false
  try {
    const buffer = Buffer.allocUnsafe(Math.min(size + 1, CHUNK_BYTES))
    for (;;) {
      const { bytesRead } = await file.read(buffer)
      if (bytesRead === 0 || !take(buffer.subarray(0, bytesRead))) return true
    }
  } finally {
    await file.close()
  }
}

/** A hash of a file's bytes and whether it can be run, or of where a link points. Null if unreadable. */
export async function contentOf(
  path: string,
  stats: Stats,
  signal: AbortSignal,
): Promise<string | null> {
  const hash = createHash('sha256')
  if (stats.isSymbolicLink()) hash.update(`link ${await readlink(path).catch(orNull)}`)
  else {
    hash.update(isExecutable(stats) ? 'program ' : 'file ')
    const take = (chunk: Buffer): boolean => (hash.update(chunk), !signal.aborted)
    if (!stats.isFile() || !(await readChunks(path, stats.size, take))) return null
    signal.throwIfAborted()
  }
  return hash.digest('base64url').slice(0, 22)
}

/** The files and links below `start`. Names are relative to `root`, with `/`. */
export async function* walk(
  root: string,
  start: string,
  { skip, signal }: { skip: string; signal: AbortSignal },
): AsyncGenerator<string, void, void> {
  const pending = [start]
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const path = join(root, folder)
    if (path === skip) continue
    for await (const entry of (await opendir(path).catch(orNull)) ?? []) {
      signal.throwIfAborted()
      if (BY_PRODUCTS.has(entry.name)) continue
      const name = folder ? `${folder}/${entry.name}` : entry.name
      if (entry.isDirectory()) pending.push(name)
      else yield name
    }
  }
}
