import { Home } from './home.js'
import { Model } from './model.js'
import { Script } from './script.js'

/** The runs whose homes still exist. */
export const headlessRuns = new Set()

/** Starts `dsh --profile headless <task>`. `done` rejects after an unscripted request. The home stays until `stop()`. */
export async function headless(task, { script, files, ...options } = {}) {
  const home = await Home.create('headless', options)
  const model = await Model.start(home)
  const chat = model.expect(new Script(model, 'headless', home.workspace(files)))
  try {
    await script?.(chat)
  } catch (error) {
    await model.stop()
    throw error
  }
  const { child, output, closed, end } = home.launch(
    ['--profile', 'headless', ...[task].flat()],
    model.url,
    chat.dir,
  )
  const modelStopped = closed.then(() => model.stop())
  const done = modelStopped.then(() => {
    model.verify()
    return closed
  })
  // A test may look at `done` late, and must still get its rejection.
  done.catch(() => {})
  const run = {
    child,
    chat,
    done,
    output,
    home: home.path,
    /** Resolves once the run has written this to stderr. */
    told: (pattern) =>
      chat.waitFor(
        () => pattern.test(output.stderr),
        () => `${pattern} on stderr:\n${output.stderr}`,
      ),
    async stop() {
      headlessRuns.delete(run)
      await end()
      await modelStopped
      home.remove()
    },
  }
  headlessRuns.add(run)
  return run
}
