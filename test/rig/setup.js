import { existsSync, renameSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { ensureDsh } from '../../scripts/setup/dsh.mjs'
import { COMPILE_CACHE } from './home.js'
import { template } from './package.js'

let prepared = false

/** The cache gains a copy of the plugin for each home. That is thousands of files, so they are deleted while the tests run. */
async function dropCompileCache() {
  if (!existsSync(COMPILE_CACHE)) return
  const old = `${COMPILE_CACHE}-${process.pid}`
  renameSync(COMPILE_CACHE, old)
  await rm(old, { recursive: true, force: true })
}

/** Builds and installs once a run, before the workers start. */
export default async function setup() {
  if (prepared) return
  prepared = true
  const dropped = dropCompileCache()
  const dsh = ensureDsh()
  console.log(`Testing on DSH ${dsh.version}.`)
  // Tests on native DSH need no build. Those that do will try again and fail with the whole error.
  await template(dsh, 'web').catch((error) =>
    console.warn(`The plugin did not build or install: ${error.message.split('\n')[0]}`),
  )
  return () => dropped
}
