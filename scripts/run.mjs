// The entry of every npm script. Each task does its own set-up, so it works in a fresh clone.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { digests } from './files.mjs'
import { ensureChromium } from './setup/chromium.mjs'
import { ensureDsh, MAIN_HOST, OLD_HOST } from './setup/dsh.mjs'
import { cache, root } from './setup/folders.mjs'
import { ensureModules } from './setup/modules.mjs'
import { ensureNode } from './setup/node.mjs'
import { run, start, TaskError, toolPath } from './setup/programs.mjs'

const lib = join(root, 'lib')
const VALIDATOR = 'conformance/validate.ts'

/** lib/ is committed so that a git URL installs, and so it must be what src/ builds. */
async function checkLib() {
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(join(cache, 'lib-'))
  try {
    await start('tsup', ['--silent'], { env: { OUT_DIR: scratch } })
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

async function fetchWhatTestsNeed() {
  ensureDsh()
  ensureDsh(OLD_HOST)
  process.env.CHROMIUM_BIN = ensureChromium({ light: true })
}

/** Runs the static checks side by side, and the downloads meanwhile. All of them finish before a failure is thrown. */
async function checkAndFetch() {
  const results = await Promise.allSettled([
    checkLib(),
    start('prettier', ['--check', '--log-level=warn', '.']),
    start('eslint', ['.']),
    start('tsc', []),
    start('publint', []),
    start('node', [VALIDATOR]),
    // This one blocks, so it comes last.
    fetchWhatTestsNeed(),
  ])
  const errors = results.flatMap(({ reason }) => reason ?? [])
  if (!errors.length) return
  throw (
    errors.find((error) => !(error instanceof TaskError)) ??
    new TaskError(errors.map(({ message }) => message).join('\n'), errors[0].exitCode)
  )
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
  async test(args) {
    // The rig fetches the host and Chromium itself when a chosen test needs them.
    if (args.length) return run('vitest', ['run', ...args])
    await checkAndFetch()
    run('vitest', ['run', '--project=!soak', '--tags-filter=!long'])
    if (!hostWasChosen())
      run('vitest', ['run', '--project=!unit', '--tags-filter=rc8'], {
        env: { GOALKEEPER_HOST: OLD_HOST },
      })
  },
  validate: (paths) =>
    run('node', [VALIDATOR, ...paths.map((path) => resolve(process.env.INIT_CWD ?? '.', path))]),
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
