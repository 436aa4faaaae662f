// Preloaded into the wheel's executable, to mend two faults of its packaging. They occur with or without this plugin.
const process = require('node:process')
// The executable replaces functions of this module later, so that they can read from inside it.
const fs = require('node:fs')
const { registerHooks, syncBuiltinESMExports } = require('node:module')
const { tmpdir } = require('node:os')
const { dirname, join } = require('node:path')
const { fileURLToPath } = require('node:url')
const threads = require('node:worker_threads')

// Programs that DSH starts must not load this file.
delete process.env.NODE_OPTIONS

// The page does not start, because the workspace controller cannot find this package. A neighbour has a copy.
const PICKER = '@deepseek-ai/dsh-host-directory-picker'
const COPY = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PICKER}-browse/node_modules/${PICKER}/lib/index.js`

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === PICKER
      ? { url: COPY, format: 'module', shortCircuit: true }
      : next(specifier, context),
})

// Older sessions do not migrate, because a worker thread cannot read its script from inside the executable.
const MIGRATION_WORKER = '/dsh-session-persistence-jsonl/lib/worker.cjs'
let workerOnDisk

function copyToDisk(script) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'dsh-worker-'))
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }))
  fs.mkdirSync(join(folder, 'lib'))
  for (const path of ['package.json', 'lib/worker.cjs'])
    fs.writeFileSync(join(folder, path), fs.readFileSync(join(dirname(script), '..', path)))
  return join(folder, 'lib/worker.cjs')
}

threads.Worker = class extends threads.Worker {
  constructor(entry, options) {
    const migrates = String(entry).endsWith(MIGRATION_WORKER)
    super(migrates ? (workerOnDisk ??= copyToDisk(fileURLToPath(entry))) : entry, options)
  }
}
syncBuiltinESMExports()
