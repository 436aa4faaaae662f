import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { digest } from '../../files.mjs'
import { sharedFolder } from '../folders.mjs'
import { ensureNode } from '../node.mjs'
import { install, toolPath } from '../programs.mjs'

const here = (name) => fileURLToPath(new URL(name, import.meta.url))

function fetchPackages(cwd) {
  console.error('Fetching DSH 0.1.0-rc.8.')
  for (const name of ['package.json', 'pnpm-lock.yaml']) cpSync(here(name), join(cwd, name))
  install('pnpm', ['install', '--frozen-lockfile', '--ignore-workspace', '--reporter=silent'], {
    cwd,
    env: { PATH: toolPath(ensureNode()), CI: 'true' },
  })
}

/** Installs DSH 0.1.0-rc.8 from its lockfile. */
export function installRc8() {
  const folder = sharedFolder(
    `dsh-rc8-${digest(readFileSync(here('pnpm-lock.yaml')))}`,
    fetchPackages,
  )
  return {
    version: '0.1.0-rc.8',
    // pnpm's own launcher holds the path that the folder had while it was filled.
    program: join(folder, 'node_modules/@deepseek-ai/dsh/lib/bin.js'),
    path: [],
    env: { NODE_PATH: join(folder, 'node_modules/.pnpm/node_modules') },
  }
}
