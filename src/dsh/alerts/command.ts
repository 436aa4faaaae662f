/** Runs the person's `notifyCommand`. It is theirs, so it runs outside the agent's sandbox. */
import { spawn, type ChildProcess } from 'node:child_process'
import { homedir } from 'node:os'
import { clipStart } from '../../shared/model/text.ts'

const COMMAND_TIMEOUT_MS = 10_000
const KEPT_OUTPUT = 1_000
const HAS_GROUPS = process.platform !== 'win32'

/** Ends the command with all that it started. */
function end(child: ChildProcess): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL')
    else child.kill()
  } catch {
    /* It has just ended by itself. */
  }
}

/** Gives `input` to `command` on stdin. Rejects, saying why, if the command fails or hangs. */
export function runCommand(
  command: string,
  input: string,
  timeoutMs = COMMAND_TIMEOUT_MS,
): Promise<void> {
  // In the workspace, a command such as `./notify.sh` would run a file that the agent can write.
  const child = spawn(command, {
    shell: true,
    cwd: homedir(),
    detached: HAS_GROUPS,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'pipe'],
  })
  let output = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    output = clipStart(output + text, KEPT_OUTPUT)
  })
  // A command is free not to read its input.
  child.stdin.on('error', () => undefined).end(input)

  const { promise, resolve, reject } = Promise.withResolvers<undefined>()
  const fail = (why: string): void =>
    reject(new Error([why, output.trim()].filter(Boolean).join(': ')))
  const stop = (): void => end(child)
  const timer = setTimeout(() => {
    stop()
    fail(`it was ended after ${timeoutMs / 1_000} s`)
  }, timeoutMs)
  process.on('exit', stop)
  child.on('error', reject)
  child.on('exit', (code) => code === 0 && resolve(undefined))
  child.on('close', (code, signal) => fail(`it exited with ${code ?? signal}`))
  return promise.finally(() => {
    clearTimeout(timer)
    process.off('exit', stop)
    child.stdin.destroy()
    child.stderr.destroy()
  })
}
