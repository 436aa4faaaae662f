import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/** What belongs to this checkout, such as builds. */
export const cache = join(root, '.cache')

/** What all checkouts share. DSH must lie here: its sandbox hides the temporary folder, where a clone may be. */
export const userCache = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'dsh-goalkeeper',
)

/** Returns a folder of the user's cache. A missing one is filled under another name, so no concurrent run sees half of it. */
export function sharedFolder(name, fill) {
  const folder = join(userCache, name)
  if (existsSync(folder)) return folder
  mkdirSync(userCache, { recursive: true })
  const draft = mkdtempSync(join(userCache, 'draft-'))
  try {
    fill(draft)
    renameSync(draft, folder)
  } catch (error) {
    if (!existsSync(folder)) throw error
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
  return folder
}
