/** A folder to look at, and the way to run git there. */
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { runShell } from '../compat/host.ts'

export interface Workspace {
  readonly folder: string
  /** DSH's own folder. It changes at every step, so it is left out when it lies in the workspace. */
  readonly home: string
  /** Runs git in `cwd`. The arguments are our own constants, never a name or anyone's text. */
  git(args: string, cwd: string, signal: AbortSignal): Promise<GitResult>
}

export interface GitResult {
  readonly exitCode: number | null
  readonly stdout: string
}

/** There is more to look at than time or memory allows. */
export class TooMuch extends Error {}

/** Room for some 300,000 names. */
const OUTPUT_BYTES = 24 * 1024 * 1024

export function sandboxedWorkspace(
  ctx: Context,
  session: Session,
  { folder, home }: { folder: string; home: string },
): Workspace {
  return {
    folder,
    home,
    async git(args, cwd, signal) {
      const shell = ctx.get('shell')
      if (!shell) throw new Error('this DSH profile has no shell')
      const spec = shell.resolve({
        command: `git ${args}`,
        workdir: cwd,
        signal,
        stdoutMaxBytes: OUTPUT_BYTES,
        sandboxPolicy: ctx.get('sandboxPolicy')?.resolve({ session }),
      })
      const { exitCode, stdout } = await runShell(shell, spec)
      signal.throwIfAborted()
      if (stdout.truncated) throw new TooMuch('git listed too many files')
      return { exitCode, stdout: stdout.text }
    },
  }
}
