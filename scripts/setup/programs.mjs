// Runs other programs. All of setup/ runs on Node 20 and before node_modules exists, so it imports Node alone.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { root } from './folders.mjs'

/** A failure whose message says all that the reader needs. */
export class TaskError extends Error {
  constructor(message, exitCode = 1) {
    super(message)
    this.exitCode = exitCode
  }
}

/** PATH with the project's own tools and the given Node in front. */
export const toolPath = (node) =>
  [join(root, 'node_modules/.bin'), dirname(node), process.env.PATH].join(delimiter)

/** Runs a program in view and throws unless it exits 0. */
export function run(program, args, { cwd = root, env, stdio = 'inherit' } = {}) {
  expectSuccess(
    program,
    args,
    spawnSync(program, args, { cwd, stdio, env: { ...process.env, ...env } }),
  )
}

/** As `run`, while this process goes on. */
export async function start(program, args, { env } = {}) {
  const child = spawn(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  const ended = await new Promise((resolve) => {
    child.on('error', (error) => resolve({ error }))
    child.on('exit', (status, signal) => resolve({ status, signal }))
  })
  expectSuccess(program, args, ended)
}

function expectSuccess(program, args, { status, signal, error }) {
  if (status === 0) return
  throw new TaskError(
    `\`${[program, ...args].join(' ')}\` failed: ${error?.message ?? signal ?? `exit code ${status}`}`,
    status ?? 1,
  )
}

/** Runs an installer with its output on stderr, which leaves stdout to the task. */
export const install = (program, args, options) =>
  run(program, args, { stdio: ['ignore', 2, 2], ...options })

export const which = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => resolve(dir, name))
    .find(existsSync)
