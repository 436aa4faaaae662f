import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { condaInstall } from './conda.mjs'
import { cache } from './folders.mjs'
import { TaskError, which } from './programs.mjs'

/** Returns a Node that DSH runs on: this one, or else conda-forge's. */
export function ensureNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath
  const prefix = join(cache, 'node')
  const node = join(prefix, 'bin/node')
  if (existsSync(node)) return node
  if (!which('micromamba')) {
    throw new TaskError(
      `DSH needs Node 22.19+ or 24+, and this is ${process.version}. Install one from https://nodejs.org, ` +
        'or install micromamba and this command will fetch Node 24 into .cache/.',
    )
  }
  console.error(`Node ${process.version} cannot run DSH. Fetching Node 24 into .cache/node.`)
  condaInstall(prefix, 'nodejs=24')
  return node
}
