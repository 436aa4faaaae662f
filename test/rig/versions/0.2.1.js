// The adapter for DSH 0.2.1.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { get } from 'node:http'
import { WebSocket } from 'ws'
import { call } from '../replies.js'
import { disabled, OFFLINE, rpc } from './wire.js'

/** Where the real model is, for the demo. Tests never use it. */
export const PUBLIC_MODEL_URL = 'https://api.deepseek.com/anthropic'

/** Code mode has no workflows by default, and the standard preset runs one agent of a workflow at a time on a small machine. */
const DELEGATING = [
  { id: 'workflow-ptc', disabled: false, config: { provider: 'spawn', maxConcurrentAgents: 8 } },
  { id: 'tool-workflow', disabled: false },
  {
    insert: [
      {
        id: 'preset-delegating',
        name: '@deepseek-ai/dsh-agent-preset',
        config: {
          id: 'delegating',
          plugins: ['tool-bash', 'tool-jobs'].map((id) => ({ id, name: `@deepseek-ai/dsh-${id}` })),
        },
      },
    ],
  },
]

/** The patch rows of every home. */
export const rows = ({ profile, options }) => [
  ...OFFLINE,
  ...disabled(
    'web-deepseek-api',
    'web-fetch-http',
    'session-log-deepseek',
    'plugin-package-inventory-deepseek',
  ),
  ...(profile === 'web' ? disabled('office-to-pdf') : []),
  ...(options.delegating ? DELEGATING : []),
  // By default a subagent may not start another, and only 8 run at once.
  { id: 'subagent', config: { maxDepth: 3, maxActiveSubagents: 256 } },
]

/** The call that starts a subagent in the background. A task is `{ description, prompt }`. */
export const startSubagent = (tool, task) => call(tool, task)

/** The reply that runs subagents side by side and waits for them. Only a workflow waits, on this version. */
export function awaitSubagents(tasks) {
  const runs = tasks.map(
    ({ description, prompt }) =>
      `agent(${JSON.stringify(prompt)}, ${JSON.stringify({ label: description })})`,
  )
  return call('workflow', {
    meta: { name: 'delegate', description: tasks.map((task) => task.description).join(', ') },
    script: `return (await Promise.all([${runs.join()}])).join('\\n')`,
  })
}

export const messageSubagent = (id, message) => call('send_message', { agent_id: id, message })

/** The call with which a subagent reports before it ends. */
export const reportToParent = messageSubagent

export const remind = (prompt, seconds) =>
  call('schedule_create', { title: prompt, prompt, after_seconds: seconds })

const PROMPTS = { 'user-questions/request': 'question', 'approval/request': 'approval' }

const presetName = (preset) => (preset === 'code' ? 'ptc' : preset)
const address = (sessionId) => ({ kind: 'session', sessionId })

/** One run of `dsh web`, as its page drives it. `hear(sessionId, news)` gets what the host pushes. */
export class Api {
  #loginUrl
  #origin
  #hear
  #headers
  #socket
  #clientId
  #streams = new Map()
  #followed = new Map()
  #askers = new Map()

  constructor(loginUrl, hear) {
    this.#loginUrl = loginUrl
    this.#origin = new URL(loginUrl).origin
    this.#hear = hear
  }

  async connect() {
    this.#headers = { cookie: await this.cookie() }
    this.#socket = new WebSocket(`${this.#origin}/api/remote.mux`, { headers: this.#headers })
    this.#socket.on('message', (data) => {
      const frame = JSON.parse(data)
      this.#streams.get(frame.streamId)?.(frame)
    })
    await once(this.#socket, 'open')
    // A test may kill the host.
    this.#socket.on('error', () => {})
    const { first } = this.#open('$events', {}, (item) => this.#take(item))
    this.#clientId = (await first).clientId
  }

  close() {
    this.#socket?.close()
  }

  /** Logs in, and gives the Cookie header. A cookie is good for one Host, and a Host that is refused gets ''. */
  async cookie(host) {
    const [response] = await once(
      get(this.#loginUrl, { headers: host ? { host } : {}, agent: false }),
      'response',
    )
    response.resume()
    return (response.headers['set-cookie'] ?? []).map((line) => line.split(';')[0]).join('; ')
  }

  /** Starts to pass on a session's events. That opens the session, as showing it in a tab does. */
  follow(sessionId) {
    if (!this.#followed.has(sessionId)) {
      const request = { address: address(sessionId), maxMessages: 1 }
      const take = ({ event }) => this.#hear(sessionId, { event })
      this.#followed.set(sessionId, this.#open('session/follow', { request }, take))
    }
    return this.#followed.get(sessionId).first
  }

  unfollow(sessionId) {
    this.#followed.get(sessionId)?.cancel()
    this.#followed.delete(sessionId)
  }

  /** Any call of this version's API, for what the methods below do not cover. */
  call = (method, args = {}) => rpc(this.#origin, method, { args }, this.#headers)

  createWorkspace = async (path) =>
    (await this.call('workspace/create', { request: { path } })).workspace.workspaceId

  createSession = (place, preset) =>
    this.call('session/create', { request: { ...place, agentPreset: presetName(preset) } })

  selectPreset = (agentId, preset) =>
    this.call('agentPresets/select', { agentId, agentPreset: presetName(preset) })

  archive = (sessionId) =>
    this.call('workspace/archiveSession', { request: { sessionId, stopActivity: true } })

  fork = (sessionId, options) => this.call('session/fork', { request: { sessionId, ...options } })
  cancel = (sessionId) => this.call('session/cancel', { request: { sessionId } })

  prompt = (sessionId, content, mode) =>
    this.#followAfter(
      sessionId,
      this.call('session/prompt', {
        request: { requestId: randomUUID(), sessionId, content, mode },
      }),
    )

  command = (agentId, line, submittedAttachments) =>
    this.#followAfter(
      agentId,
      this.call('commands/execute', { agentId, line, submittedAttachments }),
    )

  interrupt = (parentSessionId, childSessionId) =>
    this.call('subagents/interruptByParent', {
      parentSessionId,
      childSessionId,
      mode: 'continuable',
    })

  changeGoal = (agentId, verb, ref, request) =>
    this.call(`goals/${verb}`, { agentId, ref, request })

  async events(sessionId) {
    const { asOfSeq } = await this.call('session/projections', { request: { sessionId } })
    const request = { address: address(sessionId), throughSeq: asOfSeq, maxMessages: 1_000_000 }
    return (await this.call('session/page', { request })).records.map((record) => record.event)
  }

  projections = async (sessionId) =>
    (await this.call('session/projections', { request: { sessionId } })).values

  describeSettings = () => this.call('settings/describe')
  updateSettings = (ns, patch) => this.call('settings/update', { ns, patch })

  /** A row's config and its stored settings are one thing here, so the config that the host began with is put back. */
  resetSettings = (ns, section = {}) => this.call('settings/replace', { ns, section })

  dismissWelcome = () =>
    this.updateSettings('ui-settings-general', { welcomeNoticeVersion: '2026-09-28.1' })

  /** Loads or unloads a row, and resolves when that is done. */
  async switchRow(id, enabled) {
    const result = await this.call('pluginManager/setPluginEnabled', {
      id: `include:${id}`,
      enabled,
    })
    if (result.application !== 'applied')
      throw new Error(`Row ${id} was not switched: ${JSON.stringify(result)}`)
  }

  /** The call itself opens the session, and its reply does not wait for the stream. */
  async #followAfter(sessionId, calling) {
    const value = await calling
    this.follow(sessionId).catch(() => this.#followed.delete(sessionId))
    return value
  }

  /** Opens a stream. `first` resolves with its first item. */
  #open(endpoint, args, take) {
    const streamId = randomUUID()
    const { promise: first, resolve, reject } = Promise.withResolvers()
    const send = (frame) => this.#socket.send(JSON.stringify({ streamId, ...frame }))
    this.#streams.set(streamId, ({ type, value, error }) => {
      if (type === 'error') reject(new Error(`${endpoint}: ${error.message}`))
      if (type !== 'item') return
      resolve(value)
      take(value)
    })
    send({ type: 'open', endpoint, payload: { args } })
    return { first, cancel: () => this.#streams.delete(streamId) && send({ type: 'cancel' }) }
  }

  #take({ type, event, args, eventId, agentId, request }) {
    if (type === 'emit' && event === 'api-session/status') this.#hear(args[0], {})
    if (type === 'cancel') {
      this.#hear(this.#askers.get(eventId), { withdrawn: eventId })
      this.#askers.delete(eventId)
    }
    if (type !== 'waterfall' || !PROMPTS[event]) return
    const reply = async (value) => {
      await this.call('$events/result', {
        clientId: this.#clientId,
        eventId,
        outcome: { kind: 'result', value },
      })
      // The host drops such an answer without a word.
      if (!this.#askers.has(eventId))
        throw new Error('The host refused the answer: it was withdrawn')
    }
    this.#askers.set(eventId, agentId)
    this.#hear(agentId, { prompt: { ...request, type: PROMPTS[event], id: eventId, reply } })
  }
}
