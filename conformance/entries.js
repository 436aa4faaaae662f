// The two entries behind one face: `open()` gives a session that can take each step of a scenario.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { builtPackage, goal, say } from '../test/rig/index.js'
import { Bell } from '../test/rig/waits.js'
import { FabricHost } from './host/host.ts'
import { statusOf } from './run.js'

// The Fabric entry speaks the system's language, which Node fixes at start-up, and the scenarios read English.
const { resolvedOptions } = Intl.Collator.prototype
Intl.Collator.prototype.resolvedOptions = function () {
  return { ...resolvedOptions.call(this), locale: 'en-US' }
}

const isRunning = async (session) => (await statusOf(session)).state === 'running'
const untilStopped = (session) =>
  new Bell().until(
    async () => !(await isRunning(session)),
    () => 'the goal to stop.',
  )

/** The manifest of a package, by default this one as it would ship, and the default export of the entry that it names. */
export async function loadFabric(folder) {
  const root = folder ?? (await builtPackage())
  const manifest = JSON.parse(readFileSync(join(root, 'dsh-plugin.json'), 'utf8'))
  const url = pathToFileURL(join(root, manifest.facets.host.entry)).href
  return { manifest, url, plugin: (await import(url)).default }
}

export const onFabric = ({ manifest, plugin }) => ({
  drives: false,
  async open() {
    let host = new FabricHost(manifest, plugin)
    await host.activate()
    const session = {
      type: (input) => host.command('goal', ` ${input}`),
      async round(text) {
        await host.message('message.received', 'Go on.')
        await host.message('message.sent', text)
      },
      nextStarts() {},
      leave: () => untilStopped(session),
      async restart() {
        await host.deactivate()
        host = new FabricHost(manifest, plugin, { storage: host.storage })
        await host.activate()
      },
      close: () => host.deactivate(),
    }
    return session
  },
})

/** The scenarios' rounds are a line of text each, which the no-progress guard would stop. */
export const DSH_OPTIONS = { config: { stallRounds: 0 } }

/** The model answers nothing until a step tells it to, so a running goal stands still between steps. */
export const onDsh = (dsh) => ({
  drives: true,
  async open() {
    const chat = await dsh.chat()
    let held
    const hold = () => {
      held = Promise.withResolvers()
      return held.promise
    }
    const answer = (reply) => {
      const request = held
      held = undefined
      request?.resolve(reply)
    }
    chat.always(hold)
    const session = {
      type: (input) => chat.command(`/goal ${input}`),
      settle: () =>
        chat.waitFor(
          async () => held ?? !(await isRunning(session)),
          () => 'the running goal to make a request.',
        ),
      async round(text) {
        const nth = (await chat.events('turn/end')).length + 1
        answer(say(text))
        await chat.event('turn/end', { nth })
      },
      async nextStarts() {
        const nth = chat.requests.length + 1
        answer(say('Stopping.'))
        await chat.request(nth)
      },
      async agentCompletes() {
        const nth = (await chat.events('tool/result')).length + 1
        answer(goal('complete', { reason: 'It is shipped.' }))
        await chat.event('tool/result', { nth })
      },
      async leave() {
        chat.always(say('Working.'))
        answer(say('Working.'))
        await untilStopped(session)
        await chat.idle()
        chat.always(hold)
      },
      async restart() {
        await dsh.restart()
        held = undefined
      },
      close: () => dsh.reset([chat]),
    }
    return session
  },
})
