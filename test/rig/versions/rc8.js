// The adapter for DSH 0.1.0-rc.8. The adapter for 0.2.1 explains each name.
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { call, calls } from '../replies.js'
import { Bell } from '../waits.js'
import { disabled, OFFLINE, post, rpc } from './wire.js'

export const PUBLIC_MODEL_URL = 'https://api.deepseek.com'

export const rows = ({ options }) => [
  ...OFFLINE,
  ...(options.reminders
    ? [{ insert: [{ id: 'schedule', name: '@deepseek-ai/dsh-schedule' }] }]
    : []),
]

export const startSubagent = (tool, task) => call(tool, { ...task, run_in_background: true })

export const awaitSubagents = (tasks) =>
  calls(...tasks.map((task) => call('subagent', { ...task, run_in_background: false })))

export const messageSubagent = (id, message) => call('send_message', { subagent_id: id, message })

export const reportToParent = (_id, output) => call('report', { output })

export const remind = (prompt, seconds) =>
  call('schedule_create', { prompt, after_seconds: seconds })

const presetName = (preset) => (preset === 'delegating' ? 'standard' : preset)

export class Api {
  #origin
  #hear
  #home
  #sockets = []

  constructor(loginUrl, hear, home) {
    this.#origin = new URL(loginUrl).origin
    this.#hear = hear
    this.#home = home
  }

  async connect() {
    this.#sockets = ['mux', 'host'].map((stream) =>
      new WebSocket(`${this.#origin}/api/events.${stream}`).on('message', (data) =>
        this.#take(JSON.parse(data)),
      ),
    )
    await Promise.all(this.#sockets.map((socket) => once(socket, 'open')))
    // A test may kill the host.
    for (const socket of this.#sockets) socket.on('error', () => {})
  }

  close() {
    for (const socket of this.#sockets) socket.close()
  }

  /** This version has no login, and pushes the events of every session. */
  cookie = () => ''
  follow() {}
  unfollow() {}

  call = (method, payload = {}) => rpc(this.#origin, method, payload)

  createWorkspace = async (path) =>
    (await this.call('workspace.create', { path })).workspace.workspaceId
  createSession = (place, preset) =>
    this.call('session.create', { ...place, agentPreset: presetName(preset) })
  selectPreset = (sessionId, agentPreset) =>
    this.call('agentPreset.select', { sessionId, agentPreset })
  archive = (sessionId) => this.call('workspace.archiveSession', { sessionId })
  fork = (sessionId, options) => this.call('session.fork', { sessionId, ...options })
  cancel = (sessionId) => this.call('session.cancel', { sessionId })
  prompt = (sessionId, content, mode) => this.call('session.prompt', { sessionId, content, mode })

  command(agentId, line, parts) {
    const images = parts.map(({ mediaType, data }) => ({ mediaType, data }))
    return this.call('commands/execute', { args: { agentId, line, images } })
  }

  interrupt = (parentSessionId, childSessionId) =>
    this.call('subagent.interrupt', { parentSessionId, childSessionId, mode: 'continuable' })

  changeGoal = (sessionId, verb, ref, request) =>
    this.call(`goal.${verb}`, { sessionId, ref, ...request })

  async events(sessionId) {
    const { events } = await this.call('session.history', { sessionId, maxMessages: 1_000_000 })
    return events.map((entry) => entry.event)
  }

  async projections(sessionId) {
    return (await this.call('session.history', { sessionId, maxMessages: 1 })).projections.values
  }

  describeSettings = () => this.call('settings.describe')
  updateSettings = (ns, patch) => this.call('settings.update', { ns, patch })
  resetSettings = (ns) => this.call('settings.replace', { ns, section: {} })
  dismissWelcome = () =>
    this.updateSettings('ui-onboarding', { welcomeNoticeVersion: '2026-08-13.1' })

  async switchRow(id, enabled) {
    const phase = enabled ? 'active' : null
    let entry
    await new Bell().until(
      async () => {
        const { entries } = await this.call('pluginInventory/list', { args: {} })
        entry = entries.find(({ entryId }) => entryId.split(':').at(-1) === id)
        if (!entry) throw new Error(`The host has no row "${id}".`)
        // The host starts to watch the file some time after it starts to serve, so one write may go unseen.
        if (entry.enabled !== enabled) this.#home.writePatch(...(enabled ? [] : disabled(id)))
        return entry.fiberPhase === phase
      },
      () => `row ${id} to be ${phase ?? 'unloaded'}. It is ${entry?.fiberPhase}.`,
    )
  }

  #take({ payload, rpcId }) {
    const { type, sessionId, event, approvalId } = payload
    const prompt = (kind, wrap) => ({
      prompt: {
        ...payload,
        type: kind,
        id: rpcId,
        reply: (value) => this.#respond(rpcId, { sessionId, ...wrap(value) }),
      },
    })
    if (type === 'session/event') this.#hear(sessionId, { event })
    else if (type === 'question/requested')
      this.#hear(
        sessionId,
        prompt('question', (answer) => ({ answer })),
      )
    else if (type === 'approval/requested')
      this.#hear(
        sessionId,
        prompt('approval', (outcome) => ({ approvalId, outcome })),
      )
    else if (type !== 'session/projection') this.#hear(sessionId, {})
  }

  async #respond(rpcId, value) {
    const message = { type: 'client-response', rpcId, result: { ok: true, value } }
    const receipt = await post(this.#origin, 'respond', message)
    if (!receipt.accepted) throw new Error(`The host refused the answer: ${receipt.reason}`)
  }
}
