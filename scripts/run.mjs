// The entry of every npm script. Each task does its own set-up, so it works in a fresh clone.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { digests } from './files.mjs'
import { ensureChromium } from './setup/chromium.mjs'
import { ensureDsh, MAIN_HOST, OLD_HOST } from './setup/dsh.mjs'
import { cache, root } from './setup/folders.mjs'
import { ensureModules } from './setup/modules.mjs'
import { ensureNode } from './setup/node.mjs'
import { run, TaskError, toolPath } from './setup/programs.mjs'

const lib = join(root, 'lib')

/** lib/ is committed so that a git URL installs, and so it must be what src/ builds. */
function checkLib() {
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(join(cache, 'lib-'))
  try {
    run('tsup', ['--silent'], { env: { OUT_DIR: scratch } })
    const [built, committed] = [digests(scratch), digests(lib)]
    const stale = Object.keys({ ...built, ...committed }).filter(
      (path) => built[path] !== committed[path],
    )
    if (stale.length)
      throw new TaskError(
        `lib/ is not what src/ builds (${stale.join(', ')}). Run \`npm run build\` and commit lib/.`,
      )
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** Runs a script on a DSH, and says which. */
function onHost(file, args, host) {
  console.error(`Running on DSH ${ensureDsh(host).version}.`)
  run('node', [file, ...args], { env: host && { GOALKEEPER_HOST: host } })
}

const hostWasChosen = () => Boolean(process.env.GOALKEEPER_HOST || process.env.DSH_BIN)

/** The demo is worth seeing even on a machine that cannot get the main host. */
function demoHost() {
  if (hostWasChosen()) return undefined
  try {
    ensureDsh(MAIN_HOST)
    return MAIN_HOST
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    console.error(`${error.message}\nThe demo uses DSH ${OLD_HOST} instead.`)
    return OLD_HOST
  }
}

const tasks = {
  build() {
    rmSync(lib, { recursive: true, force: true })
    run('tsup', [], { env: { OUT_DIR: 'lib' } })
  },
  test(args) {
    // The rig fetches the host and Chromium itself when a chosen test needs them.
    if (args.length) return run('vitest', ['run', ...args])
    ensureDsh()
    ensureDsh(OLD_HOST)
    process.env.CHROMIUM_BIN = ensureChromium()
    checkLib()
    run('prettier', ['--check', '--log-level=warn', '.'])
    run('eslint', ['.'])
    run('tsc', [])
    run('publint', [])
    tasks.validate([])
    run('vitest', ['run'])
    if (!hostWasChosen())
      run('vitest', ['run', '--project=!unit', '--tags-filter=rc8'], {
        env: { GOALKEEPER_HOST: OLD_HOST },
      })
  },
  validate: (paths) =>
    run('node', [
      'conformance/validate.ts',
      ...paths.map((path) => resolve(process.env.INIT_CWD ?? '.', path)),
    ]),
  conformance: (args) => onHost('conformance/matrix.js', args),
  soak: (args) => onHost('scripts/soak.js', args),
  bench: (args) => onHost('bench/index.js', args),
  demo: (args) => onHost('scripts/demo.js', args, demoHost()),
}

const [name, ...words] = process.argv.slice(2)
const hostOption = words.find((word) => word.startsWith('--host='))
const args = words.filter((word) => word !== hostOption)
if (hostOption) process.env.GOALKEEPER_HOST = hostOption.slice('--host='.length)
try {
  if (!Object.hasOwn(tasks, name))
    throw new TaskError(
      `Unknown task "${name ?? ''}". The tasks are ${Object.keys(tasks).join(', ')}.`,
    )
  const node = ensureNode()
  process.env.PATH = toolPath(node)
  ensureModules()
  await tasks[name](args)
} catch (error) {
  if (!(error instanceof TaskError)) throw error
  console.error(error.message)
  process.exitCode = error.exitCode
}
