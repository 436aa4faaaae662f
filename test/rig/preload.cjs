// Preloaded into every DSH that the rig starts.
const process = require('node:process')
const fs = require('node:fs')
const Module = require('node:module')
const os = require('node:os')
const { join } = require('node:path')
const { setInterval } = require('node:timers')

const { RIG_LAG, RIG_TEMP, RIG_SHORTCUTS } = process.env

// Programs that DSH starts must not load this file.
delete process.env.NODE_OPTIONS

// DSH leaves temporary folders behind, so it gets a place for them that the rig deletes.
// TMPDIR would reach the agent's commands too, and their sandbox hides that place.
if (RIG_TEMP) {
  os.tmpdir = () => RIG_TEMP
  Module.syncBuiltinESMExports()
}

// Before the wheel's executable loads this addon from inside itself, it unpacks and hashes the 80 MB of packages around it.
// That costs each process most of a second. The addon needs none of them, so a copy of it alone is loaded.
if (RIG_SHORTCUTS) {
  const load = Module._extensions['.node']
  Module._extensions['.node'] = (module, path) => {
    if (!/^\/snapshot\/.*\/node-addon-system-.*\/system\.node$/.test(path))
      return load(module, path)
    const copy = join(fs.mkdtempSync(join(RIG_TEMP, 'addon-')), 'system.node')
    fs.writeFileSync(copy, fs.readFileSync(path))
    return load(module, copy)
  }
}

// On a busy machine DSH stands still now and then, and its timers then fire ahead of the input that came first.
if (Number(RIG_LAG)) {
  const never = new Int32Array(new SharedArrayBuffer(4))
  setInterval(() => Atomics.wait(never, 0, 0, Math.random() ** 3 * RIG_LAG), 2 * RIG_LAG).unref()
}
