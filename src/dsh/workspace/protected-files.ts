/**
 * The files that a person protected, and which of them differ since. Git is not asked, because the
 * agent can commit and can edit what git ignores.
 */
import { realpath } from 'node:fs/promises'
import { isAbsolute, join, posix, relative, sep } from 'node:path'
import { z } from 'zod'
import { messageOf } from '../../shared/model/text.ts'
import type { ProtectProblem } from '../../shared/wording/texts/verifiers.ts'
import type { BaselineFiles } from './baseline-files.ts'
import { differences, type Differences } from './differences.ts'
import { contentOf, forEach, statOf, walk } from './files.ts'
import { TooMuch, type Place } from './workspace.ts'

const baseline = z.lazy(() =>
  z.object({
    folder: z.string(),
    globs: z.array(z.string()),
    files: z.array(z.tuple([z.string(), z.string()])),
  }),
)

export type ProtectedChanges = Differences | { unknown: 'timed-out' | 'failed' | 'no-baseline' }

const TIME_MS = 30_000
const MOST_PROTECTED = 50_000

/** A glob relative to the workspace, with `/` and no `./`. */
function tidy(folder: string, glob: string): string {
  const inside = isAbsolute(glob) ? relative(folder, glob) : glob
  return posix.normalize(inside.replaceAll(sep, '/')).replace(/\/$/, '')
}

/** What a glob matches. A file's own name matches whatever its characters, and a folder means all in it. */
async function* matches(
  place: Place,
  glob: string,
  signal: AbortSignal,
): AsyncGenerator<string, void, void> {
  const options = { skip: place.home, signal }
  const real = await realpath(join(place.folder, glob)).catch(() => null)
  if (real !== null && (await statOf(real))?.isDirectory())
    return yield* walk(place.folder, glob === '.' ? '' : glob, options)
  if (await statOf(join(place.folder, glob))) return yield glob
  const { default: picomatch } = await import('picomatch')
  const { base, glob: rest } = picomatch.scan(glob, { unescape: true })
  const isMatch = picomatch([glob, `${glob}/**`], { dot: true, nonegate: true })
  if (rest === '') return
  for await (const name of walk(place.folder, base, options)) if (isMatch(name)) yield name
}

/** A file's content and where it really is, so that a link swapped in for it or for its folder shows. */
async function stateOf(root: string, name: string, signal: AbortSignal): Promise<string> {
  const real = await realpath(join(root, name)).catch(() => null)
  const stats = real === null ? null : await statOf(real)
  if (real === null || !stats) return 'broken link'
  const place = real === join(root, name) ? '' : relative(root, real)
  return `${await contentOf(real, stats, signal)} ${place}`
}

async function snapshot(place: Place, globs: readonly string[], signal: AbortSignal) {
  const files = new Map<string, string>()
  const unmatched = new Set(globs)
  for (const glob of globs)
    for await (const name of matches(place, glob, signal)) {
      unmatched.delete(glob)
      if (files.set(name, '').size > MOST_PROTECTED) throw new TooMuch()
    }
  const root = await realpath(place.folder)
  await forEach([...files.keys()], signal, async (name) => {
    files.set(name, await stateOf(root, name, signal))
  })
  return { files, unmatched }
}

/** Hands `keep` a baseline of the matching files as they are now, or says why there is none. */
export async function protectFiles(
  place: Place,
  typed: readonly string[],
  keep: (found: z.infer<typeof baseline>) => void,
): Promise<ProtectProblem | null> {
  const signal = AbortSignal.timeout(TIME_MS)
  const globs = typed.map((glob) => tidy(place.folder, glob))
  const outside = typed[globs.findIndex((glob) => /^\.\.(?:\/|$)/.test(glob) || isAbsolute(glob))]
  if (outside !== undefined) return { problem: 'outside', glob: outside }
  try {
    const { files, unmatched } = await snapshot(place, globs, signal)
    const empty = typed[globs.findIndex((glob) => unmatched.has(glob))]
    if (empty !== undefined) return { problem: 'no-match', glob: empty }
    keep({ folder: place.folder, globs, files: [...files] })
    return null
  } catch (error) {
    if (signal.aborted || error instanceof TooMuch) return { problem: 'too-many' }
    return { problem: 'failed', message: messageOf(error) }
  }
}

/** Looks in the folder where the files were protected, wherever the agent is now. It never rejects. */
export async function protectedChanges(
  home: string,
  store: BaselineFiles,
  baselineName: string,
  stop?: AbortSignal,
): Promise<ProtectedChanges> {
  const signal = AbortSignal.any([AbortSignal.timeout(TIME_MS), ...(stop ? [stop] : [])])
  const start = store.read(baselineName, baseline)
  if (!start) return { unknown: 'no-baseline' }
  try {
    const before = new Map(start.files)
    const { files } = await snapshot({ folder: start.folder, home }, start.globs, signal)
    const names = [...files.keys()]
    return differences({
      added: names.filter((name) => !before.has(name)),
      changed: names.filter((name) => before.has(name) && before.get(name) !== files.get(name)),
      removed: [...before.keys()].filter((name) => !files.has(name)),
    })
  } catch (error) {
    return { unknown: signal.aborted || error instanceof TooMuch ? 'timed-out' : 'failed' }
  }
}
