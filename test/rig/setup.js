import { ensureHost } from '../../scripts/setup.mjs'
import { template } from './package.js'

/** Builds and installs once a run, before the workers start. */
export default async function setup() {
  process.env.DSH_BIN = ensureHost()
  // Tests on native DSH need no build. Those that do will try again and fail with the whole error.
  await template('web').catch((error) =>
    console.warn(`The plugin did not build or install: ${error.message.split('\n')[0]}`),
  )
}
