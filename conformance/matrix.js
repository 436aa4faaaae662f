// `npm run conformance [folder]`: every scenario on both entries, or on the Fabric entry of the package in `folder`.
import { resolve } from 'node:path'
import { startHost } from '../test/rig/index.js'
import { DSH_OPTIONS, loadFabric, onDsh, onFabric } from './entries.js'
import { runScenario } from './run.js'
import { scenarios } from './scenarios.js'

const printRow = (cells, title) =>
  console.log([...cells.map((cell) => cell.padEnd(9)), title].join(''))

async function printMatrix(entries) {
  const failures = []
  printRow(Object.keys(entries), 'Scenario')
  for (const scenario of scenarios) {
    const cells = []
    for (const [name, entry] of Object.entries(entries)) {
      cells.push(
        await runScenario(scenario, entry).catch((error) => {
          failures.push(`${name}: ${scenario.title}\n${error.message}`)
          return 'FAIL'
        }),
      )
    }
    printRow(
      cells,
      scenario.needs ? `${scenario.title} (needs DSH for ${scenario.needs})` : scenario.title,
    )
  }
  console.log(`\n${scenarios.length} scenarios, ${failures.length} failures`)
  for (const failure of failures) console.error(`\n${failure}`)
  if (failures.length > 0) process.exitCode = 1
}

const [folder, ...extra] = process.argv.slice(2)
if (extra.length > 0 || folder?.startsWith('-')) {
  console.error(
    'Usage: npm run conformance [folder]\nWith a folder, only the Fabric entry of the package there is run.',
  )
  process.exit(2)
}

const Fabric = onFabric(
  await loadFabric(folder && resolve(process.env.INIT_CWD ?? '', folder)).catch((error) => {
    console.error(`The Fabric entry cannot be loaded: ${error.message}`)
    process.exit(1)
  }),
)
const dsh = folder ? undefined : await startHost(DSH_OPTIONS)
try {
  await printMatrix(dsh ? { Fabric, DSH: onDsh(dsh) } : { Fabric })
} finally {
  await dsh?.stop()
}
