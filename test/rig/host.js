import { Chat } from './chat.js'
import { Home } from './home.js'
import { Model } from './model.js'
import { dshPlugin, manifest, tarball } from './package.js'
import { Bell } from './waits.js'

/** A real `dsh web` with a scripted model. */
export class Host {
  port = 0
  /** The running host's API, the same for every version. */
  api
  /** The address that the host printed. A browser that opens it is logged in. */
  loginUrl
  #options
  #home
  #process
  #earlierLog = ''
  #changedSettings = new Set()

  constructor(options = {}) {
    this.#options = options
  }

  get home() {
    return this.#home.path
  }

  get url() {
    return `http://127.0.0.1:${this.port}`
  }

  get version() {
    return this.#home.dsh.version
  }

  get pid() {
    return this.#process.child.pid
  }

  /** All that the host has printed, across restarts. */
  log() {
    return this.#earlierLog + (this.#process?.output.all ?? '')
  }

  async start() {
    this.port = this.#options.port ?? 0
    try {
      this.#home = await Home.create('web', this.#options)
      this.model = await Model.start(this.#home)
      await this.#boot()
    } catch (error) {
      await this.stop()
      throw error
    }
    return this
  }

  /** Ends the host and the model, and deletes the home and the workspaces. */
  async stop() {
    await this.#end('SIGTERM')
    await this.model?.stop()
    this.#home?.remove()
  }

  /** Ends the process, runs `between`, and starts again on the same home and port. `host` names another DSH to start. */
  async restart({ signal = 'SIGTERM', between, host } = {}) {
    await this.#end(signal)
    if (host) {
      this.#home.useDsh(host)
      this.#home.writePatch()
    }
    try {
      await between?.()
    } finally {
      await this.#boot()
    }
  }

  /** Keeps the page's first-run notice from covering it. */
  dismissWelcome() {
    return this.api.dismissWelcome()
  }

  /** Opens a session in a folder of its own. `listed` makes the folder a workspace in the browser's sidebar. */
  async chat({ preset, files, name = 'chat', listed = false } = {}) {
    const chat = new Chat(this, name, this.#home.workspace(files))
    const place = listed
      ? { workspaceId: await this.api.createWorkspace(chat.dir) }
      : { cwd: chat.dir }
    const { sessionId } = await this.api.createSession(place, preset)
    return this.model.bind(chat, sessionId)
  }

  /** A chat for a session that something else opens, such as a browser. It learns its id from the first request. */
  expectChat({ files, name = 'chat' } = {}) {
    return this.model.expect(new Chat(this, name, this.#home.workspace(files)))
  }

  /** Saves settings as the settings page does. */
  settings(patch, ns = 'goalkeeper') {
    this.#changedSettings.add(ns)
    return this.api.updateSettings(ns, patch)
  }

  /** The values that the host's settings service holds now. */
  async storedSettings(ns = 'goalkeeper') {
    return (await this.api.describeSettings()).namespaces.find((entry) => entry.ns === ns)?.value
  }

  /** Silences the given scripts, stops their agents, and puts changed settings back. */
  async reset(scripts = this.model.scripts) {
    for (const script of scripts) script.retired = true
    const changed = [...this.#changedSettings]
    this.#changedSettings.clear()
    // The host refuses to stop a session that is not open, and there is then nothing to stop.
    const chats = scripts.filter((script) => script instanceof Chat && script.id)
    await Promise.allSettled(chats.map((chat) => chat.stop()))
    for (const chat of chats) this.api.unfollow(chat.id)
    if (!changed.length) return
    const { namespaces } = await this.api.describeSettings()
    for (const { ns } of namespaces)
      if (changed.includes(ns)) await this.api.resetSettings(ns, this.#home.configs[ns])
  }

  /** Runs the real `dsh plugin` on this home. Without a spec, it adds or removes this project's plugin. */
  async plugin(verb, ...specs) {
    if (!specs.length) specs = [verb === 'add' ? await tarball() : manifest.name]
    return dshPlugin(
      this.#home.dsh,
      this.home,
      'web',
      verb,
      ...specs,
      ...(verb === 'add' ? ['--prefer-offline'] : []),
    )
  }

  /** Unloads a row, runs `between` and loads the row again, all in the running process. */
  async reloadPlugin({ between, id = 'goalkeeper' } = {}) {
    await this.api.switchRow(id, false)
    try {
      await between?.()
    } finally {
      await this.api.switchRow(id, true)
    }
  }

  async #boot() {
    this.#earlierLog = this.log()
    const started = performance.now()
    const { child, output, closed } = (this.#process = this.#home.launch(
      ['web', '--no-open', '--port', String(this.port)],
      this.model.url,
    ))
    const bell = new Bell()
    let ended
    child.stdout.on('data', () => bell.ring())
    closed.then((result) => {
      ended = result
      bell.ring()
    })
    const [, loginUrl] = await bell.until(
      () => {
        if (ended)
          throw new Error(
            `dsh web ended at boot with ${ended.signal ?? `exit code ${ended.code}`}:\n${output.all}`,
          )
        return /dsh web: (http:\/\/127\.0\.0\.1:\d+\S*)\s/.exec(output.stdout)
      },
      () => `dsh web to start:\n${output.all}`,
      { timeout: 60_000 },
    )
    this.bootMs = performance.now() - started
    this.loginUrl = loginUrl
    this.port = Number(new URL(loginUrl).port)
    const hear = (sessionId, news) => this.model.scriptOf(sessionId)?.hear?.(news)
    this.api = new this.#home.adapter.Api(loginUrl, hear, this.#home)
    await this.api.connect()
  }

  async #end(signal) {
    this.api?.close()
    await this.#process?.end(signal)
    for (const script of this.model?.scripts ?? []) script.hostEnded?.()
  }
}

/** Starts `dsh web`. The caller must `stop()` it. */
export const startHost = (options) => new Host(options).start()
