// Fetches what the tasks need. Runs on Node 20 and before node_modules exists, so it imports Node alone.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))
export const cache = join(root, '.cache')

/** A failure whose message says all that the reader needs. */
export class TaskError extends Error {
  constructor(message, exitCode = 1) {
    super(message)
    this.exitCode = exitCode
  }
}

/** PATH with the project's own tools and the given Node in front. */
export const toolPath = (node) =>
  [join(root, 'node_modules/.bin'), dirname(node), process.env.PATH].join(delimiter)

/** Runs a program in view and throws unless it exits 0. */
export function run(program, args, { cwd = root, env, stdio = 'inherit' } = {}) {
  const { status, signal, error } = spawnSync(program, args, {
    cwd,
    stdio,
    env: { ...process.env, ...env },
  })
  if (status === 0) return
  throw new TaskError(
    `\`${[program, ...args].join(' ')}\` failed: ${error?.message ?? signal ?? `exit code ${status}`}`,
    status ?? 1,
  )
}

/** Runs an installer with its output on stderr, which leaves stdout to the task. */
const install = (program, args, options) =>
  run(program, args, { stdio: ['ignore', 2, 2], ...options })

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

const which = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => resolve(dir, name))
    .find(existsSync)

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
  install('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    'nodejs=24',
  ])
  return node
}

/** Runs `npm ci` unless every locked package is in place. npm may skip a native one on an old Node, so those count too. */
export function ensureModules() {
  const libc = process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl'
  const needed = (entry) =>
    !entry.optional ||
    (entry.os?.includes(process.platform) &&
      (entry.cpu?.includes(process.arch) ?? true) &&
      (entry.libc?.includes(libc) ?? true))
  const stale = Object.entries(readJson(join(root, 'package-lock.json')).packages).find(
    ([path, entry]) => {
      const manifest = join(root, path, 'package.json')
      return (
        path &&
        needed(entry) &&
        !(existsSync(manifest) && readJson(manifest).version === entry.version)
      )
    },
  )
  if (!stale) return
  console.error(`${stale[0]} is missing or out of date. Running npm ci.`)
  install('npm', ['ci', '--include=dev', '--include=optional'])
}

/** Returns the `dsh` program: the one that DSH_BIN names, or else the locked one, installed into .cache/host. */
export function ensureHost() {
  const named = process.env.DSH_BIN
  if (named) {
    const found = named.includes('/') ? resolve(process.env.INIT_CWD ?? '.', named) : which(named)
    if (!found || !existsSync(found))
      throw new TaskError(`DSH_BIN is "${named}", and there is no such program.`)
    return found
  }
  const source = join(root, 'scripts/host')
  const target = join(cache, 'host')
  const program = join(target, 'node_modules/.bin/dsh')
  const stamp = join(target, 'node_modules/.installed')
  // pnpm writes absolute paths into its launchers, so a moved checkout installs again.
  const wanted = target + readFileSync(join(source, 'pnpm-lock.yaml'), 'utf8')
  if (existsSync(program) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted)
    return program
  console.error('Installing DSH into .cache/host.')
  cpSync(source, target, { recursive: true })
  install(
    'pnpm',
    ['install', '--frozen-lockfile', '--ignore-workspace', '--reporter=append-only'],
    {
      cwd: target,
      env: { PATH: toolPath(ensureNode()), CI: 'true' },
    },
  )
  writeFileSync(stamp, wanted)
  return program
}

/** Returns the path of Chromium. As root on Debian, installs it when there is none. */
export function ensureChromium() {
  const named = process.env.CHROMIUM_BIN
  if (named && !existsSync(named))
    throw new TaskError(`CHROMIUM_BIN is "${named}", and there is no such file.`)
  const found =
    named ||
    ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser']
      .map(which)
      .find(Boolean)
  if (found) return found
  const debian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  if (!debian || process.getuid?.() !== 0) {
    throw new TaskError(
      'The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), ' +
        'or set CHROMIUM_BIN to the path of Chromium or Chrome.',
    )
  }
  console.error('Installing Chromium for the browser tests.')
  install('apt-get', ['update', '-qq'])
  install('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  })
  return which('chromium')
}
