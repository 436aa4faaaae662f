// `npm run bench [-- name…]`: the plugin beside native DSH, on the real host with the same scripted model.
import { cpus, loadavg } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { ensureDsh } from '../scripts/setup/dsh.mjs'
import { builtPackage } from '../test/rig/index.js'
import * as browser from './browser.js'
import * as interfaces from './interfaces.js'
import * as latency from './latency.js'
import * as overview from './overview.js'
import * as requests from './requests.js'
import * as scale from './scale.js'
import * as stories from './stories.js'
import { failedRow, table } from './table.js'

const PATIENCE_MINUTES = 20

const BENCHMARKS = Object.assign(
  {},
  ...[requests, stories, latency, interfaces, scale, overview, browser].map(
    (module) => module.benchmarks,
  ),
)

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown !== undefined) {
  console.error(
    `Unknown benchmark "${unknown}". The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`,
  )
  process.exit(1)
}

// On exit the rig ends its hosts and deletes their homes.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130))

async function overdue() {
  await sleep(PATIENCE_MINUTES * 60_000, undefined, { ref: false })
  throw new Error(`No result after ${PATIENCE_MINUTES} minutes.`)
}

const machine = `DSH ${ensureDsh().version}, ${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0].toFixed(2)} at the start`
await builtPackage()
const rows = []
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const started = performance.now()
  process.stderr.write(`${name} … `)
  try {
    rows.push(...(await Promise.race([BENCHMARKS[name](), overdue()])))
    console.error(`${Math.round((performance.now() - started) / 1_000)} s`)
  } catch (error) {
    console.error(error)
    rows.push(failedRow(name))
    process.exitCode = 1
  }
}
// An overdue benchmark still has hosts running, so the exit is explicit.
process.stdout.write(`\n${machine}\n\n${table(rows)}\n`, () => process.exit())
