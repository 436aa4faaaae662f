// A Cordis row that the benchmarks load into the host, to profile it and to close sessions. The product carries no instruments.
import { randomUUID } from 'node:crypto'
import { Session } from 'node:inspector/promises'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const SAMPLE_MICROSECONDS = 250

/** The host options that load this row. */
export const withProbe = {
  patch: [{ insert: [{ id: 'bench-probe', name: import.meta.filename }] }],
}

/** Runs one of the actions below in a host. */
export async function probe(dsh, action, args = {}) {
  const response = await fetch(`${dsh.url}/bench-probe`, {
    method: 'POST',
    body: JSON.stringify({ action, args }),
  })
  if (!response.ok) throw new Error(`The probe could not ${action}: ${await response.text()}`)
  return response.json()
}

export const inject = ['webServer', 'agents', 'agentPresets', 'agentDefaultModel']

export function apply(ctx) {
  const inspector = new Session()
  inspector.connect()
  ctx.effect(() => () => inspector.disconnect())
  const open = []
  const closed = []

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
    /** DSH Web never closes a session that it opened itself. */
    async openSession({ cwd }) {
      const { id: agentPreset } = await ctx.agentPresets.resolve()
      const { provider, model } = ctx.agentDefaultModel.currentSelection()
      const sessionId = `session-${randomUUID()}`
      const setup = async (agentCtx) => void (await ctx.agentPresets.mount(agentCtx, agentPreset))
      open.push(
        await ctx.agents.create({
          sessionId,
          meta: { cwd, agentPreset },
          agentOptions: { provider, model },
          setup,
        }),
      )
      return sessionId
    },
    async closeSessions() {
      for (const { agent, dispose } of open.splice(0)) {
        closed.push([new WeakRef(agent), new WeakRef(agent.session)])
        await dispose()
      }
    },
    /** The heap after a full collection, and how many closed sessions are still in it. */
    async memory() {
      for (let pass = 0; pass < 3; pass++) {
        await sleep(300)
        await inspector.post('HeapProfiler.collectGarbage')
      }
      return {
        heap: process.memoryUsage().heapUsed,
        kept: closed.filter((refs) => refs.some((ref) => ref.deref())).length,
      }
    },
  }

  async function handler(request, response) {
    try {
      const { action, args } = await json(request)
      response.end(JSON.stringify((await actions[action](args)) ?? null))
    } catch (error) {
      response.writeHead(500).end(error.stack)
    }
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/bench-probe', handler }))
}
