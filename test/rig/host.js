import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { Chat } from './chat.js'
import { Home } from './home.js'
import { Model } from './model.js'
import { dshPlugin, manifest, tarball } from './package.js'
import { Bell } from './waits.js'

/** A real `dsh web` with a scripted model. */
export class Host {
  port = 0
  #options
  #home
  #process
  #sockets = []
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
      this.model = await Model.start()
      this.#home = await Home.create('web', this.#options)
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

  /** Ends the process, runs `between`, and starts again on the same home and port. */
  async restart({ signal = 'SIGTERM', between } = {}) {
    await this.#end(signal)
    try {
      await between?.()
    } finally {
      await this.#boot()
    }
  }

  /** Calls the host's API and resolves with the value. A refusal throws, with its `code`. */
  async api(method, payload = {}) {
    const { result } = await this.#post(method, {
      type: 'client-request',
      rpcId: randomUUID(),
      method,
      payload,
    })
    if (result.ok) return result.value
    throw Object.assign(new Error(`${method}: ${result.error.message}`), {
      code: result.error.code,
    })
  }

  /** Answers a question or an approval. */
  async respond(rpcId, value) {
    const receipt = await this.#post('respond', {
      type: 'client-response',
      rpcId,
      result: { ok: true, value },
    })
    if (!receipt.accepted) throw new Error(`The host refused the answer: ${receipt.reason}`)
  }

  /** Opens a session in a folder of its own. `listed` makes the folder a workspace in the browser's sidebar. */
  async chat({ preset, files, name = 'chat', listed = false } = {}) {
    const chat = new Chat(this, name, this.#home.workspace(files))
    const place = listed
      ? {
          workspaceId: (await this.api('workspace.create', { path: chat.dir })).workspace
            .workspaceId,
        }
      : { cwd: chat.dir }
    const { sessionId } = await this.api('session.create', { ...place, agentPreset: preset })
    return this.model.bind(chat, sessionId)
  }

  /** A chat for a session that something else opens, such as a browser. It learns its id from the first request. */
  expectChat({ files, name = 'chat' } = {}) {
    return this.model.expect(new Chat(this, name, this.#home.workspace(files)))
  }

  /** Saves settings as the settings page does. */
  settings(patch, ns = 'goalkeeper') {
    this.#changedSettings.add(ns)
    return this.api('settings.update', { ns, patch })
  }

  /** Silences the given scripts, stops their agents, and puts changed settings back. */
  async reset(scripts = this.model.scripts) {
    for (const script of scripts) script.retired = true
    const changed = [...this.#changedSettings]
    this.#changedSettings.clear()
    // The host refuses to stop a session that is not open, and there is then nothing to stop.
    await Promise.allSettled(
      scripts.filter((script) => script instanceof Chat && script.id).map((chat) => chat.stop()),
    )
    if (!changed.length) return
    const { namespaces } = await this.api('settings.describe')
    for (const { ns } of namespaces)
      if (changed.includes(ns)) await this.api('settings.replace', { ns, section: {} })
  }

  /** Runs the real `dsh plugin` on this home. Without a spec, it adds or removes this project's plugin. */
  async plugin(verb, spec) {
    return dshPlugin(
      this.home,
      'web',
      verb,
      spec ?? (verb === 'add' ? await tarball() : manifest.name),
    )
  }

  /** Unloads a row, runs `between` and loads the row again, all in the running process. */
  async reloadPlugin({ between, id = 'goalkeeper' } = {}) {
    await this.#patchUntil(id, null, { id, disabled: true })
    try {
      await between?.()
    } finally {
      await this.#patchUntil(id, 'active')
    }
  }

  async #patchUntil(id, phase, ...rows) {
    let entry
    await new Bell().until(
      async () => {
        const { entries } = await this.api('pluginInventory/list', { args: {} })
        entry = entries.find(({ entryId }) => entryId.split(':').at(-1) === id)
        if (!entry) throw new Error(`The host has no row "${id}".`)
        // The host starts to watch the file some time after it starts to serve, so one write may go unseen.
        if (entry.enabled !== Boolean(phase)) this.#home.writePatch(...rows)
        return entry.fiberPhase === phase
      },
      () => `row ${id} to be ${phase ?? 'unloaded'}. It is ${entry?.fiberPhase}.\n${this.log()}`,
    )
  }

  async #post(path, message) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(message),
    })
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status} ${await response.text()}`)
    return response.json()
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
    const [, port] = await bell.until(
      () => {
        if (ended)
          throw new Error(
            `dsh web ended at boot with ${ended.signal ?? `exit code ${ended.code}`}:\n${output.all}`,
          )
        return /dsh web: http:\/\/127\.0\.0\.1:(\d+)/.exec(output.stdout)
      },
      () => `dsh web to start:\n${output.all}`,
      { timeout: 60_000 },
    )
    this.bootMs = performance.now() - started
    this.port = Number(port)
    this.#sockets = await Promise.all(['mux', 'host'].map((stream) => this.#listen(stream)))
  }

  async #listen(stream) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/api/events.${stream}`)
    socket.addEventListener('message', ({ data }) => {
      const { payload, rpcId } = JSON.parse(data)
      this.model.scriptOf(payload.sessionId)?.hear?.(payload, rpcId)
    })
    const [{ type }] = await Promise.race([once(socket, 'open'), once(socket, 'error')])
    if (type === 'error')
      throw new Error(
        'This DSH does not serve the web API of 0.1.0-rc.8. See "Testing another DSH" in docs/compatibility.md.',
      )
    return socket
  }

  async #end(signal) {
    for (const socket of this.#sockets.splice(0)) socket.close()
    await this.#process?.end(signal)
    for (const script of this.model?.scripts ?? []) script.hostEnded?.()
  }
}

/** Starts `dsh web`. The caller must `stop()` it. */
export const startHost = (options) => new Host(options).start()
