// Builds the plugin from src/, packs it and installs it with the real `dsh plugin add`. Results are cached by content.
import { execFile } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { digest, digests } from '../../scripts/files.mjs'
import { cache, root } from '../../scripts/setup/folders.mjs'
import { toolPath } from '../../scripts/setup/programs.mjs'

const store = join(cache, 'rig')
const KEEP_UNUSED_MS = 2 * 60 * 60 * 1000

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))

async function exec(program, args, { cwd = root, env } = {}) {
  try {
    const { stdout, stderr } = await promisify(execFile)(program, args, {
      cwd,
      env: { ...process.env, PATH: toolPath(process.execPath), ...env },
    })
    return stdout + stderr
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ''}`, { cause: error })
  }
}

/** Runs the real `dsh plugin` on a home and resolves with its output. */
export const dshPlugin = (dsh, home, profile, ...args) =>
  exec(dsh.program, ['plugin', '--profile', profile, ...args], {
    cwd: home,
    env: { ...dsh.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
  })

/** Fills a private folder and renames it to the key that `fill` returns, so a concurrent run never sees half an entry. */
async function publish(fill) {
  mkdirSync(store, { recursive: true })
  const draft = mkdtempSync(join(store, 'draft-'))
  try {
    const entry = join(store, await fill(draft))
    try {
      renameSync(draft, entry)
    } catch (error) {
      if (!existsSync(entry)) throw error
    }
    return touch(entry)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

function touch(entry) {
  utimesSync(entry, new Date(), new Date())
  return entry
}

async function cached(key, fill) {
  const entry = join(store, key)
  return existsSync(entry) ? touch(entry) : publish((draft) => fill(draft).then(() => key))
}

function prune() {
  for (const entry of readdirSync(store).map((name) => join(store, name))) {
    const unusedMs = Date.now() - statSync(entry, { throwIfNoEntry: false })?.mtimeMs
    if (unusedMs > KEEP_UNUSED_MS) rmSync(entry, { recursive: true, force: true })
  }
}

async function build() {
  const built = await publish(async (draft) => {
    await exec('tsup', [], { env: { OUT_DIR: join(draft, 'lib'), NO_DTS: '1' } })
    if (!existsSync(join(draft, 'lib'))) throw new Error('tsup built nothing into OUT_DIR.')
    const shipped = ['package.json', ...manifest.files].filter(
      (path) => path !== 'lib' && existsSync(join(root, path)),
    )
    for (const path of shipped) cpSync(join(root, path), join(draft, path), { recursive: true })
    return `package-${digest(JSON.stringify(digests(draft)))}`
  })
  prune()
  // Workers and child processes inherit this, so the whole run tests one build.
  return (process.env.GOALKEEPER_BUILD = built)
}

let building

/** The folder of the package as it would ship, freshly built from src/. The checkout's lib/ is left alone. */
export const builtPackage = async () => process.env.GOALKEEPER_BUILD ?? (building ??= build())

/** The path of the packed plugin. */
export async function tarball() {
  const built = await builtPackage()
  const pack = (draft) => exec('pnpm', ['pack', '--out', join(draft, 'plugin.tgz')], { cwd: built })
  return join(await cached(`tarball-${digest(built)}`, pack), 'plugin.tgz')
}

/** The path of the plugin as an earlier commit shipped it, with the lib/ committed there. */
export async function tarballAt(commit) {
  const pack = (draft) =>
    exec('git', [
      'archive',
      '--prefix=package/',
      '--output',
      join(draft, 'plugin.tgz'),
      commit,
    ]).catch((cause) => {
      throw new Error(`This clone lacks commit ${commit}. Run \`git fetch --unshallow\`.`, {
        cause,
      })
    })
  return join(await cached(`tarball-at-${commit}`, pack), 'plugin.tgz')
}

/** A local git URL whose one commit holds the built plugin. */
export async function gitUrl() {
  const built = await builtPackage()
  const repository = await cached(`git-${digest(built)}`, async (cwd) => {
    cpSync(built, cwd, { recursive: true })
    const identity = [
      '-c',
      'user.name=Rig',
      '-c',
      'user.email=rig@example.invalid',
      '-c',
      'commit.gpgsign=false',
    ]
    for (const args of [['init'], ['add', '--force', '.'], ['commit', '-m', 'Build']])
      await exec('git', [...identity, ...args], { cwd })
  })
  return `git+${pathToFileURL(repository)}`
}

/** A DSH home with the plugin installed in one profile. It is shared: copy it before use. */
export async function template(dsh, profile) {
  const packed = await tarball()
  return cached(`home-${digest([packed, profile, dsh.program].join())}`, async (home) => {
    await dshPlugin(dsh, home, profile, 'add', packed, '--prefer-offline')
    // pnpm's lock finds the tarball by a relative path, which is wrong in a copy.
    for (const lock of ['pnpm-lock.yaml', 'node_modules/.pnpm/lock.yaml'])
      rmSync(join(home, 'profiles', profile, lock), { force: true })
  })
}
