/** A folder to look at, and the way to run git there. */
import type { Context } from '@deepseek-ai/cordis'
import { dirname } from 'node:path'
import { runShell } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import { BaselineFiles } from './baseline-files.ts'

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

export type Place = Pick<Workspace, 'folder' | 'home'>

/** The folder in which the session began, wherever the agent has moved since. */
export const placeOf = ({ agent, folder }: SessionController): Place => ({
  folder: agent.session.header.cwd ?? process.cwd(),
  home: dirname(folder),
})

export const baselinesOf = ({ agent, folder }: SessionController): BaselineFiles =>
  new BaselineFiles(folder, agent.id)

/** The session's workspace, in which git runs under the session's sandbox. */
export function workspaceFor(ctx: Context, controller: SessionController): Workspace {
  const { session } = controller.agent
  return {
    ...placeOf(controller),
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
