import { spawn } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { cache, ensureHost, toolPath } from '../../scripts/setup.mjs'
import { dshPlugin, template } from './package.js'

const ONLINE_ROWS = [
  'session-telemetry-otel',
  'web-search-deepseek',
  'tool-web',
  'llm-pi-ai',
  'session-title-llm',
]
const NOT_INHERITED =
  /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL|_PROXY$|^(DSH|DEEPSEEK|OTEL|XDG|VITEST|npm)_/i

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

  constructor(profile, options) {
    this.profile = profile
    this.options = options
    leftovers.add(this.remove)
  }

  /** `plugin` is true for this project's build, false for native DSH, or anything that `dsh plugin add` takes. */
  static async create(profile, options) {
    const { plugin = true } = options
    const home = new Home(profile, options)
    if (plugin === true)
      cpSync(await template(profile), home.path, { recursive: true, verbatimSymlinks: true })
    else mkdirSync(home.path)
    if (typeof plugin === 'string') await dshPlugin(home.path, profile, 'add', plugin)
    home.writePatch()
    return home
  }

  /** Writes the home's patch file, which a running host watches. */
  writePatch(...extra) {
    const { config, provider, patch = [] } = this.options
    const rows = [
      ...ONLINE_ROWS.map((id) => ({ id, disabled: true })),
      // Headless tests read stderr as a person would see it.
      ...(this.profile === 'web'
        ? [{ insert: [{ id: 'rig-logger', name: join(import.meta.dirname, 'logger.js') }] }]
        : []),
      ...(provider ? [{ id: 'llm-deepseek', config: provider }] : []),
      ...(config ? [{ id: 'goalkeeper', config }] : []),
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
    const child = spawn(ensureHost(), args, {
      cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...Object.fromEntries(
          Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)),
        ),
        PATH: toolPath(process.execPath),
        HOME: this.scratch,
        LC_ALL: 'C.UTF-8',
        NODE_COMPILE_CACHE: join(cache, 'compiled'),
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
