// All that tests know of the plugin's stored records. `run` is a host or a headless run.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { waitForFile } from './waits.js'

export const recordFolder = (run) => join(run.home, 'goalkeeper')

/** What tells a starting host which sessions to open. */
export const markerFolder = (run) => join(recordFolder(run), 'running')

export const recordPath = (run, chat) => join(recordFolder(run), `${chat.id}.json`)

/** The record, and any copy or temporary file beside it. */
export const recordFiles = (run, chat) =>
  readdirSync(recordFolder(run))
    .filter((name) => name.includes(chat.id))
    .map((name) => join(recordFolder(run), name))

export const recordVersion = (run, chat) =>
  JSON.parse(readFileSync(recordPath(run, chat), 'utf8')).version

/** Resolves once an active goal's counters have had their batched write. On a disk broken before that, it would block the goal. */
export async function countersWritten(run, chat) {
  // Any command moves the goal's clock, so a write follows within a second.
  await chat.command('/goal')
  const path = recordPath(run, chat)
  await waitForFile(path, { unlike: readFileSync(path, 'utf8') })
}

/** Contents that cannot be read, each with what `/goal` calls it. */
export const DAMAGED_RECORDS = [
  ['{"version": 1, "goal": {"obj', /corrupt/],
  ['', /corrupt/],
  ['{"version": 1, "goal": 7}', /corrupt/],
  ['{"version": 99}', /newer/],
]
