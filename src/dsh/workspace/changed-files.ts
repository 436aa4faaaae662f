/** Which files were added, changed or removed since a goal began, whether committed or not. */
import { join } from 'node:path'
import { z } from 'zod'
import type { ChangedFiles } from '../../shared/model/goal.ts'
import type { BaselineFiles } from './baseline-files.ts'
import { differences } from './differences.ts'
import { contentOf, forEach, stampOf, statOf } from './files.ts'
import { TooMuchWithoutGit, visitFiles } from './listing.ts'
import { TooMuch, type Workspace } from './workspace.ts'

const unknown = z.lazy(() => z.object({ unknown: z.enum(['not-git', 'timed-out', 'failed']) }))
const baseline = z.lazy(() =>
  z.union([
    unknown,
    z.object({
      git: z.boolean(),
      /** Each file's name, stamp and, if it was read, content. */
      files: z.array(z.tuple([z.string(), z.string(), z.string().nullable()])),
    }),
  ]),
)

type Unknown = z.infer<typeof unknown>
type Entry = [name: string, stamp: string, content: string | null]

const TIME_MS = 20_000
/** Reading is what tells a file that was rewritten as it was from one that changed. It has its own bounds. */
const READING = { ms: 3_000, bytes: 128 * 1024 * 1024, largest: 4 * 1024 * 1024 }

function whyUnknown(error: unknown, signal: AbortSignal): Unknown {
  if (error instanceof TooMuchWithoutGit) return { unknown: 'not-git' }
  return { unknown: signal.aborted || error instanceof TooMuch ? 'timed-out' : 'failed' }
}

async function readContents(folder: string, files: readonly Entry[]): Promise<void> {
  const signal = AbortSignal.timeout(READING.ms)
  let bytes = 0
  const reading = forEach(files, signal, async (entry) => {
    const path = join(folder, entry[0])
    const stats = await statOf(path)
    if (!stats || stats.size > READING.largest || bytes > READING.bytes) return
    bytes += stats.size
    const content = await contentOf(path, stats, signal)
    // A person or a job may be at work, and what they wrote must not pass for the original.
    const after = await statOf(path)
    if (after && stampOf(after) === entry[1]) entry[2] = content
  })
  // A file that was not read is compared by its stamp alone.
  await reading.catch(() => undefined)
}

/** It never rejects: where it cannot take one, the baseline says why. */
export async function takeBaseline(
  workspace: Workspace,
  timeMs = TIME_MS,
): Promise<z.infer<typeof baseline>> {
  const signal = AbortSignal.timeout(timeMs)
  const files: Entry[] = []
  try {
    const { git } = await visitFiles(workspace, signal, (name, stats) => {
      files.push([name, stampOf(stats), null])
    })
    await readContents(workspace.folder, files)
    return { git, files }
  } catch (error) {
    return whyUnknown(error, signal)
  }
}

/** It never rejects: where it cannot tell, it says why. */
export async function changedFiles(
  workspace: Workspace,
  store: BaselineFiles,
  baselineName: string,
  timeMs = TIME_MS,
): Promise<ChangedFiles> {
  const signal = AbortSignal.timeout(timeMs)
  const start = store.read(baselineName, baseline)
  if (!start) return { unknown: 'no-baseline' }
  if ('unknown' in start) return start
  const unvisited = new Map(start.files.map((entry) => [entry[0], entry]))
  const found = { added: [] as string[], changed: [] as string[], removed: [] as string[] }
  try {
    const { git } = await visitFiles(workspace, signal, async (name, stats) => {
      const [, stamp, content] = unvisited.get(name) ?? []
      if (!unvisited.delete(name)) found.added.push(name)
      else if (stamp !== stampOf(stats)) {
        const path = join(workspace.folder, name)
        const readable = content && stats.size <= READING.largest
        if (!readable || content !== (await contentOf(path, stats, signal)))
          found.changed.push(name)
      }
    })
    // Without git, everything that it ignored would pass for added.
    if (start.git && !git) return { unknown: 'failed' }
    // A file that git has come to ignore is no longer listed, but it was not removed.
    await forEach(unvisited.keys(), signal, async (name) => {
      const stats = await statOf(join(workspace.folder, name))
      if (!stats || stats.isDirectory()) found.removed.push(name)
    })
    return differences(found)
  } catch (error) {
    return whyUnknown(error, signal)
  }
}
