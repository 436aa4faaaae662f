// What the web APIs of all versions share.
import { randomUUID } from 'node:crypto'
import { lag } from '../lag.js'

export const disabled = (...ids) => ids.map((id) => ({ id, disabled: true }))

/** The rows that would reach the network, or ask the model for something that no script expects. */
export const OFFLINE = disabled(
  'session-telemetry-otel',
  'web-search-deepseek',
  'tool-web',
  'llm-pi-ai',
  'session-title-llm',
)

export async function post(origin, path, message, headers) {
  const response = await fetch(`${origin}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(message),
  })
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status} ${await response.text()}`)
  return response.json()
}

/** Resolves with the call's value. A refusal throws, with its `code`. */
export async function rpc(origin, method, payload, headers) {
  const message = { type: 'client-request', rpcId: randomUUID(), method, payload }
  await lag()
  const { result } = await post(origin, method, message, headers)
  if (result.ok) return result.value
  throw Object.assign(new Error(`${method}: ${result.error.message}`), { code: result.error.code })
}
