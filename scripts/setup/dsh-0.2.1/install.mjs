import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { digest } from '../../files.mjs'
import { sharedFolder, userCache } from '../folders.mjs'
import { install, TaskError, which } from '../programs.mjs'
import { ensureSandbox } from '../sandbox.mjs'

const here = (name) => fileURLToPath(new URL(name, import.meta.url))

function fetchWheel(target) {
  const pip = ['pip3', 'pip'].find(which)
  if (!pip)
    throw new TaskError(
      'It comes as the Python wheel deepseek-harness-runtime-bin, and there is no pip to fetch it. ' +
        'Install pip (on Debian: sudo apt-get install python3-pip).',
    )
  console.error('Fetching DSH 0.2.1-rc.2 (95 MB).')
  install(pip, [
    'install',
    '--quiet',
    '--disable-pip-version-check',
    '--no-deps',
    '--only-binary=:all:',
    '--require-hashes',
    '--requirement',
    here('requirements.txt'),
    '--target',
    target,
  ])
}

/** Installs DSH 0.2.1, which its makers publish as one executable in a Python wheel. */
export function installWheel() {
  const pins = digest(readFileSync(here('requirements.txt')))
  const runtime = join(
    sharedFolder(`dsh-0.2.1-${pins}`, fetchWheel),
    'deepseek_harness_runtime/runtime',
  )
  const executable = readdirSync(runtime).find((name) => /-runtime-\w+-\w+(\.exe)?$/.test(name))
  const mend = sharedFolder(`mend-${digest(readFileSync(here('mend.cjs')))}`, (draft) =>
    cpSync(here('mend.cjs'), join(draft, 'mend.cjs')),
  )
  return {
    version: '0.2.1-rc.2',
    program: join(runtime, executable),
    path: ensureSandbox(),
    env: {
      // The executable unpacks its native modules here. It would otherwise do so again for each new HOME.
      PKG_NATIVE_CACHE_PATH: join(userCache, 'native'),
      NODE_OPTIONS: `--require ${JSON.stringify(join(mend, 'mend.cjs'))}`,
    },
  }
}
