// A Cordis row that the benchmarks load into the host, to profile it. The product carries no instruments.
import { Session } from 'node:inspector/promises'
import { json } from 'node:stream/consumers'

const SAMPLE_MICROSECONDS = 250

/** The host options that load this row. */
export const withProbe = {
  patch: [{ insert: [{ id: 'bench-probe', name: import.meta.filename }] }],
}

/** Runs one of the actions below in a host. */
export async function probe(dsh, action) {
  const response = await fetch(`${dsh.url}/bench-probe`, {
    method: 'POST',
    body: JSON.stringify({ action }),
  })
  if (!response.ok) throw new Error(`The probe could not ${action}: ${await response.text()}`)
  return response.json()
}

export const inject = ['webServer']

export function apply(ctx) {
  const inspector = new Session()
  inspector.connect()
  ctx.effect(() => () => inspector.disconnect())

  const actions = {
    async startProfile() {
      await inspector.post('Profiler.enable')
      await inspector.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS })
      await inspector.post('Profiler.start')
    },
    async stopProfile() {
      const { profile } = await inspector.post('Profiler.stop')
      await inspector.post('Profiler.disable')
      return profile
    },
  }

  async function handler(request, response) {
    try {
      const { action } = await json(request)
      response.end(JSON.stringify((await actions[action]()) ?? null))
    } catch (error) {
      response.writeHead(500).end(error.stack)
    }
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/bench-probe', handler }))
}
