/** The streams and the exit code of a headless run, once it is known to be about a goal. */
import type { Context } from '@deepseek-ai/cordis'
import { readTask } from '../../shared/input/task.ts'
import { EXIT } from '../../shared/wording/result.ts'
import type { Ending } from '../../shared/wording/run-report.ts'
import { service } from '../compat/host.ts'

/** The host's reading of the command line. Without a task, or with `-`, the task comes on stdin. */
export interface Startup {
  readonly task?: string
  readonly json?: boolean
  /** The key is there, even if empty, on a host that can reopen a session. */
  readonly sessionId?: string
}

export const startupOf = (ctx: Context): Startup | undefined => service(ctx, 'headlessStartup')

const ignore = (): void => undefined

export class RunProcess {
  /** What to exit with if the host would say 0. Null leaves the code to the host. */
  code: number | null = null

  /**
   * The host exits 0 on SIGTERM, and 0 must mean that the goal is complete. A signal can come
   * before the task has reached the agent, so this starts as the plugin loads.
   */
  constructor(ctx: Context) {
    ctx.inject(['headlessStartup'], (scope) => {
      const { task = '-' } = startupOf(scope) ?? {}
      if (task === '-' || readTask(task).kind !== 'plain') this.code = EXIT.stopped
      process.once('exit', (code) => {
        if (code === 0 && this.code !== null) process.exitCode = this.code
      })
    })
  }

  /** From here on neither a reader that goes away nor a lost terminal ends the run unreported. */
  take(onHangUp: () => void): void {
    this.code = EXIT.stopped
    process.stdout.on('error', ignore)
    process.stderr.on('error', ignore)
    process.on('SIGHUP', onHangUp)
  }

  say(text: string): void {
    if (text) process.stderr.write(`${text}\n`)
  }

  /** Writes the last of stdout. The host would print the model's last words after it, so the stream is then corked. */
  async endOutput({ stdout, stderr }: Ending, json: boolean): Promise<void> {
    const event =
      stdout === null ? { type: 'error', message: stderr } : { type: 'final', text: stdout }
    const text = json ? `${JSON.stringify(event)}\n` : stdout ? `${stdout}\n` : ''
    const written = new Promise((resolve) => process.stdout.write(text, resolve))
    process.stdout.cork()
    await written
  }
}
