// Several DSH processes on one home: headless runs in a row, or a second process beside a host.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { headlessRuns } from './headless.js'
import { Home } from './home.js'
import { Model } from './model.js'
import { template } from './package.js'
import { Script } from './script.js'
import { Bell } from './waits.js'

function launch(model, args, cwd) {
  const process = model.home.launch(args, model.url, cwd)
  const run = {
    ...process,
    /** Resolves once the process has printed this. */
    told: (pattern) =>
      new Bell().until(
        () => pattern.test(process.output.all),
        () => `${pattern} in:\n${process.output.all}`,
        { tick: 20 },
      ),
    /** Resolves with how it ended, and rejects after an unscripted request. */
    async done() {
      const ended = await process.closed
      model.verify()
      return ended
    },
    stop: () => (headlessRuns.delete(run), process.end()),
  }
  headlessRuns.add(run)
  return run
}

/** A home and a workspace for one headless run after another. All use the script `chat`. */
export async function pipeline({ files, ...options } = {}) {
  const home = await Home.create('headless', options)
  const model = await Model.start(home)
  const chat = model.expect(new Script(model, 'headless', home.workspace(files)))
  const start = (...args) => launch(model, ['--profile', 'headless', ...args], chat.dir)
  headlessRuns.add({ stop: () => model.stop().then(home.remove) })
  return { chat, home: home.path, start, run: (...args) => start(...args).done() }
}

/** Starts a second `dsh web` on a host's home. */
export const secondWeb = (host) => launch(host.model, ['web', '--no-open', '--port', '0'])

/** Starts a headless run on a web host's home, in the folder of `chat`. */
export async function headlessBeside(host, chat, ...args) {
  const profile = join('profiles', 'headless')
  const installed = await template(host.model.home.dsh, 'headless')
  cpSync(join(installed, profile), join(host.home, profile), {
    recursive: true,
    verbatimSymlinks: true,
    force: false,
  })
  return launch(host.model, ['--profile', 'headless', ...args], chat.dir)
}
