// The entry of every npm script. Each task does its own set-up, so it works in a fresh clone.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { digests } from './files.mjs'
import {
  cache,
  ensureChromium,
  ensureHost,
  ensureModules,
  ensureNode,
  root,
  run,
  TaskError,
  toolPath,
} from './setup.mjs'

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

const onHost = (file) => (args) => run('node', [file, ...args], { env: { DSH_BIN: ensureHost() } })

const tasks = {
  build() {
    rmSync(lib, { recursive: true, force: true })
    run('tsup', [], { env: { OUT_DIR: 'lib' } })
  },
  test(args) {
    // The rig fetches the host and Chromium itself when a chosen test needs them.
    if (args.length) return run('vitest', ['run', ...args])
    checkLib()
    run('prettier', ['--check', '--log-level=warn', '.'])
    run('eslint', ['.'])
    run('tsc', [])
    run('publint', [])
    tasks.validate([])
    run('vitest', ['run'], { env: { DSH_BIN: ensureHost(), CHROMIUM_BIN: ensureChromium() } })
  },
  validate: (paths) =>
    run('node', [
      'conformance/validate.ts',
      ...paths.map((path) => resolve(process.env.INIT_CWD ?? '.', path)),
    ]),
  conformance: onHost('conformance/matrix.js'),
  bench: onHost('bench/index.js'),
  demo: onHost('scripts/demo.js'),
}

const [name, ...args] = process.argv.slice(2)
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
