/** One short text for the state of a workspace, by which the no-progress guard sees it change. */
import type { Stats } from 'node:fs'
import { join } from 'node:path'
import { addToHash, gist } from '../../shared/guard/noise.ts'
import { contentOf, readChunks, stampOf } from './files.ts'
import { visitFiles } from './listing.ts'
import type { Workspace } from './workspace.ts'

const TIME_MS = 10_000
const LARGEST_READ = 1024 * 1024
/** Covers a file system that keeps times to the second or two. */
const CLOCK_SLACK_MS = 2_000
/** Test runners rewrite their reports at each run, with new durations and nothing else. */
const REPORT = /\.(?:log|tap|trx)$|(?:junit|report|results?)[^/]*\.(?:xml|json|txt|html)$/i

async function stateOf(path: string, stats: Stats, signal: AbortSignal): Promise<string> {
  if (stats.size > LARGEST_READ) return stampOf(stats)
  if (!stats.isFile() || !REPORT.test(path)) return (await contentOf(path, stats, signal)) ?? ''
  let text = ''
  await readChunks(path, stats.size, (chunk) => (text += chunk.toString()).length <= LARGEST_READ)
  return String(gist(text))
}

/**
 * The same whenever the same files hold the same, however often they were written. Only files
 * touched after `since`, the goal's start, are read. Null if the workspace cannot be read in time.
 */
export async function fingerprintWorkspace(
  workspace: Workspace,
  since: number,
  stop?: AbortSignal,
): Promise<string | null> {
  const signal = AbortSignal.any([AbortSignal.timeout(TIME_MS), ...(stop ? [stop] : [])])
  let sum = 0
  try {
    await visitFiles(workspace, signal, async (name, stats) => {
      const touched = stats.ctimeMs >= since - CLOCK_SLACK_MS
      const state = touched ? await stateOf(join(workspace.folder, name), stats, signal) : ''
      sum = addToHash(sum, `${name}\0${state}`)
    })
    return sum.toString(36)
  } catch {
    return null
  }
}
