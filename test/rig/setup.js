import { ensureDsh } from '../../scripts/setup/dsh.mjs'
import { template } from './package.js'

let prepared = false

/** Builds and installs once a run, before the workers start. */
export default async function setup() {
  if (prepared) return
  prepared = true
  const dsh = ensureDsh()
  console.log(`Testing on DSH ${dsh.version}.`)
  // Tests on native DSH need no build. Those that do will try again and fail with the whole error.
  await template(dsh, 'web').catch((error) =>
    console.warn(`The plugin did not build or install: ${error.message.split('\n')[0]}`),
  )
}
