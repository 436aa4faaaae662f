import { spawn } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { ensureDsh } from '../../scripts/setup/dsh.mjs'
import { cache } from '../../scripts/setup/folders.mjs'
import { toolPath } from '../../scripts/setup/programs.mjs'
import { dshPlugin, template } from './package.js'
import { SHORTCUTS } from './shortcuts.js'
import { adapterFor } from './versions/index.js'

const NOT_INHERITED =
  /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL|_PROXY$|^(DSH|DEEPSEEK|OTEL|XDG|VITEST|npm)_/i

export const COMPILE_CACHE = join(cache, 'compiled')

const PRELOAD = `--require ${JSON.stringify(join(import.meta.dirname, 'preload.cjs'))}`

const rigRow = (name) => ({
  id: `rig-${name}`,
  name: join(import.meta.dirname, `plugins/${name}.js`),
})

/** What is left to undo if this process ends early. */
const leftovers = new Set()
process.on('exit', () => [...leftovers].reverse().forEach((undo) => undo()))

export function writeFile(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

/** A throwaway DSH home. It lies outside the checkout, so the plugin cannot borrow the project's node_modules. */
export class Home {
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'goalkeeper-')))
  path = join(this.scratch, 'home')
  #temp = join(this.scratch, 'temp')

  constructor(profile, options) {
    this.profile = profile
    this.options = options
    this.useDsh(options.host)
    leftovers.add(this.remove)
    mkdirSync(this.#temp)
  }

  /** Chooses the DSH that runs on this home from now on. */
  useDsh(name) {
    this.dsh = ensureDsh(name)
    this.adapter = adapterFor(this.dsh.version)
  }

  /** `plugin` is true for this project's build, false for native DSH, or anything that `dsh plugin add` takes. */
  static async create(profile, options) {
    const { plugin = true } = options
    const home = new Home(profile, options)
    if (plugin === true)
      cpSync(await template(home.dsh, profile), home.path, {
        recursive: true,
        verbatimSymlinks: true,
      })
    else mkdirSync(home.path)
    if (typeof plugin === 'string') await dshPlugin(home.dsh, home.path, profile, 'add', plugin)
    home.writeConfig()
    home.writePatch()
    return home
  }

  /** The config that the options give, by row. */
  get configs() {
    const { config, provider } = this.options
    return { ...(provider && { 'llm-deepseek': provider }), ...(config && { goalkeeper: config }) }
  }

  /** Writes the profile's patch file, where a person puts the config of rows. */
  writeConfig() {
    const rows = Object.entries(this.configs).map(([id, config]) => ({ id, config }))
    if (rows.length)
      writeFile(
        join(this.path, 'profiles', this.profile, 'cordis.patch.yml'),
        JSON.stringify(rows, null, 2),
      )
  }

  /** Writes the home's patch file, which a running host watches. */
  writePatch(...extra) {
    const { patch = [] } = this.options
    const rows = [
      ...this.adapter.rows(this),
      // Headless tests read stderr as a person would see it.
      ...(this.profile === 'web' ? [{ insert: ['logger', 'running'].map(rigRow) }] : []),
      ...patch,
      ...extra,
    ]
    writeFile(join(this.path, 'cordis.patch.yml'), JSON.stringify(rows, null, 2))
  }

  /** Makes an empty folder, or one that holds `files` (path to text). */
  workspace(files = {}) {
    const dir = mkdtempSync(join(this.scratch, 'work-'))
    for (const [path, text] of Object.entries(files)) writeFile(join(dir, path), text)
    return dir
  }

  /** Starts `dsh` offline, with no real key and with its model at `modelUrl`. */
  launch(args, modelUrl, cwd = this.scratch) {
    const child = spawn(this.dsh.program, args, {
      cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...Object.fromEntries(
          Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)),
        ),
        ...this.dsh.env,
        PATH: [...this.dsh.path, toolPath(process.execPath)].join(delimiter),
        HOME: this.scratch,
        LC_ALL: 'C.UTF-8',
        NODE_COMPILE_CACHE: COMPILE_CACHE,
        NODE_OPTIONS: `${PRELOAD} ${this.dsh.env.NODE_OPTIONS ?? ''}`,
        RIG_TEMP: this.#temp,
        RIG_SHORTCUTS: SHORTCUTS ? '1' : '',
        DEEPSEEK_API_KEY: 'scripted',
        ...this.options.env,
        DSH_HOME: this.path,
        DSH_TELEMETRY_DISABLED: '1',
        DEEPSEEK_BASE_URL: modelUrl,
        DEEPSEEK_SEARCH_BASE_URL: modelUrl,
      },
    })
    const kill = () => child.kill('SIGKILL')
    leftovers.add(kill)
    const output = { stdout: '', stderr: '', all: '' }
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text
        output.all += text
      })
    }
    child.on('error', (error) => (output.all += error.message))
    const closed = new Promise((resolve) =>
      child.on('close', (code, signal) => {
        leftovers.delete(kill)
        resolve({ code, signal, stdout: output.stdout, stderr: output.stderr })
      }),
    )

    /** Ends the process. One that outstays SIGTERM is killed. */
    async function end(signal = 'SIGTERM') {
      child.kill(signal)
      const timer = setTimeout(kill, 10_000)
      await closed
      clearTimeout(timer)
    }
    return { child, output, closed, end }
  }

  remove = () => {
    leftovers.delete(this.remove)
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}
