// A host that follows vitest's hooks.
import { Host } from './host.js'

// vitest cannot be imported outside its workers, and plain scripts share this entry.
const vitest =
  process.env.VITEST_WORKER_ID && globalThis.__vitest_worker__ ? await import('vitest') : undefined

/** One `dsh web` for the enclosing file or `describe`. After each test, its chats are stopped and its settings undone. */
export function useHost(options) {
  if (!vitest) throw new Error('useHost works under vitest only. Use startHost.')
  const host = new Host(options)
  vitest.beforeAll(async () => {
    await host.start()
    return () => host.stop()
  })
  vitest.beforeEach(({ task }) => {
    const [firstScript, logStart] = [host.model.scripts.length, host.log().length]
    return async () => {
      const scripts = host.model.scripts.slice(firstScript)
      if (task.result?.state === 'fail') {
        const chats = scripts.filter((script) => !script.marker).slice(-5)
        console.error(
          [...chats.map((chat) => chat.transcript()), host.log().slice(logStart)].join('\n'),
        )
      }
      await host.reset(scripts)
      host.model.verify()
    }
  })
  return host
}
