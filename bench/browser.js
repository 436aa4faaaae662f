// The plugin's half of DSH Web.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { builtPackage } from '../test/rig/index.js'
import { atMost, row } from './table.js'

async function bundle() {
  const { size } = statSync(join(await builtPackage(), 'lib/client.js'))
  return [row('Client bundle, minified', { ours: size / 1_000 }, { unit: 'KB', target: atMost(60) })]
}

export const benchmarks = { bundle }
