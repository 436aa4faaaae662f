// Chooses and fetches the DSH to run on.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { installWheel } from './dsh-0.2.1/install.mjs'
import { installRc8 } from './dsh-rc8/install.mjs'
import { TaskError, which } from './programs.mjs'

export const MAIN_HOST = '0.2.1'
export const OLD_HOST = 'rc.8'

const INSTALLERS = { [MAIN_HOST]: installWheel, [OLD_HOST]: installRc8 }
const ready = new Map()

function installed(name) {
  if (!Object.hasOwn(INSTALLERS, name))
    throw new TaskError(`Unknown host "${name}". The hosts are ${MAIN_HOST} and ${OLD_HOST}.`)
  try {
    return INSTALLERS[name]()
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    throw new TaskError(`DSH ${name} could not be installed. ${error.message}`)
  }
}

function usersOwn(name) {
  const program = name.includes('/') ? resolve(process.env.INIT_CWD ?? '.', name) : which(name)
  if (!program || !existsSync(program))
    throw new TaskError(`DSH_BIN is "${name}", and there is no such program.`)
  const printed = execFileSync(program, ['--version'], { encoding: 'utf8' })
  return { version: printed.trim().split(/\s/).at(-1), program, path: [], env: {} }
}

/**
 * Returns a DSH as `{ version, program, path, env }`, where `path` and `env` are what it needs to run.
 * Without a name, it is the one that GOALKEEPER_HOST names, or else the program in DSH_BIN, or else 0.2.1.
 */
export function ensureDsh(name = process.env.GOALKEEPER_HOST) {
  const own = !name && process.env.DSH_BIN
  const key = own || name || MAIN_HOST
  if (!ready.has(key)) ready.set(key, own ? usersOwn(own) : installed(key))
  return ready.get(key)
}
