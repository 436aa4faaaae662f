// `npm run soak`: the tests tagged `long` or `rc8-long`, and the soak tests at length and with several seeds.
import { spawnSync } from 'node:child_process'
import { parseArgs } from 'node:util'
import { OLD_HOST } from './setup/dsh.mjs'

function readOptions() {
  const { values } = parseArgs({
    options: {
      seeds: { type: 'string', default: '1,2,3' },
      kills: { type: 'string', default: '50' },
    },
  })
  if (!/^\d+(,\d+)*$/.test(values.seeds))
    throw new Error('--seeds takes whole numbers with commas between them.')
  if (!/^[1-9]\d*$/.test(values.kills)) throw new Error('--kills takes a whole number above 0.')
  return { seeds: values.seeds.split(','), kills: values.kills }
}

let options
try {
  options = readOptions()
} catch (error) {
  console.error(`${error.message}\nUsage: npm run soak -- [--seeds 1,2,3] [--kills 50]`)
  process.exit(2)
}

function passes(filter, env) {
  const { status } = spawnSync('vitest', ['run', filter], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  if (status !== 0) process.exitCode = 1
  return status === 0
}

const { seeds, kills } = options
const long = [
  passes('--tags-filter=long'),
  passes('--tags-filter=rc8-long', { GOALKEEPER_HOST: OLD_HOST }),
].every(Boolean)
const failed = seeds.filter(
  (seed) => !passes('--project=soak', { SOAK_SEED: seed, SOAK_KILLS: kills }),
)
console.log(`The long tests ${long ? 'passed' : 'FAILED'}.`)
console.log(
  `${seeds.length - failed.length} of ${seeds.length} seeds passed, with ${kills} kills each.`,
)
if (failed.length > 0) {
  console.error(
    `To try the failures again: npm run soak -- --seeds ${failed.join()} --kills ${kills}`,
  )
}
