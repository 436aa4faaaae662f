/** Which files a workspace holds, without what git ignores. */
import type { Stats } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { forEach, statOf, walk } from './files.ts'
import { TooMuch, type Workspace } from './workspace.ts'

/**
 * Git is only asked for names. That reads no file's content, so it runs none of the repository's
 * filters or hooks and does not refresh its index. The file monitor is the one program left.
 */
const GIT = '--no-optional-locks -c core.fsmonitor=false'
const LIST = `${GIT} ls-files -z --cached --others --exclude-standard`
const IS_IGNORED = `${GIT} check-ignore -q .`

const MOST_FILES = 250_000
/** Outside git nothing says what is build output, and the folder may be someone's whole home. */
const MOST_FILES_WITHOUT_GIT = 10_000

export class TooMuchWithoutGit extends TooMuch {}

/** Looking for `.git` is far cheaper than starting git only to hear that there is none. */
async function inRepository(folder: string): Promise<boolean> {
  if (await statOf(join(folder, '.git'))) return true
  return dirname(folder) !== folder && inRepository(dirname(folder))
}

/** Null where git knows nothing of the folder: there is no git, no repository, or one that ignores it. */
async function namesFromGit(
  workspace: Workspace,
  folder: string,
  signal: AbortSignal,
): Promise<string[] | null> {
  if (!(await inRepository(folder))) return null
  const { exitCode, stdout } = await workspace.git(LIST, folder, signal)
  if (exitCode !== 0) return null
  if (stdout === '' && (await workspace.git(IS_IGNORED, folder, signal)).exitCode === 0) return null
  return stdout.split('\0').slice(0, -1)
}

async function namesFromDisk({ folder, home }: Workspace, signal: AbortSignal): Promise<string[]> {
  const names: string[] = []
  for await (const name of walk(folder, '', { skip: home, signal }))
    if (names.push(name) > MOST_FILES_WITHOUT_GIT) throw new TooMuchWithoutGit()
  return names
}

/**
 * Calls `visit` once for each file and link, those of submodules and nested repositories included.
 * Says whether it was git that listed them.
 */
export async function visitFiles(
  workspace: Workspace,
  signal: AbortSignal,
  visit: (name: string, stats: Stats) => void | Promise<void>,
): Promise<{ git: boolean }> {
  const { folder, home } = workspace
  if (!(await statOf(folder))) throw new Error(`${folder} is gone`)
  const ours = home.startsWith(folder + sep) ? home + sep : null
  const listed = await namesFromGit(workspace, folder, signal)
  let names = listed ?? (await namesFromDisk(workspace, signal))
  let count = 0
  while (names.length > 0) {
    count += names.length
    if (count > MOST_FILES) throw new TooMuch()
    const nested: string[] = []
    // A file with a merge conflict is listed once for each side.
    await forEach(new Set(names), signal, async (name) => {
      const path = join(folder, name)
      const stats = ours && path.startsWith(ours) ? null : await statOf(path)
      if (stats && !stats.isDirectory()) await visit(name, stats)
      else if (stats && (await statOf(join(path, '.git')))) nested.push(name.replace(/\/$/, ''))
    })
    names = []
    for (const repository of nested)
      for (const name of (await namesFromGit(workspace, join(folder, repository), signal)) ?? [])
        names.push(`${repository}/${name}`)
  }
  return { git: listed !== null }
}
