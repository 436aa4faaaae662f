/** Running the person's check command where they set it, under the session's sandbox. */
import type { Context } from '@deepseek-ai/cordis'
import { clipStart, messageOf } from '../../shared/model/text.ts'
import type { CheckFinding, Inquiry } from '../../shared/model/verification.ts'
import { runShell, workspaceOf } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'

/** Per stream, so that a flood on one leaves the end of the other in view. */
const STREAM_TAIL = 2_000

export async function runCheck(
  ctx: Context,
  controller: SessionController,
  { command, folder }: Extract<Inquiry, { verifier: 'check' }>,
  signal: AbortSignal,
): Promise<CheckFinding> {
  const { session } = controller.agent
  const workdir = folder ?? session.header.cwd
  const ranIn = workdir === workspaceOf(ctx, session) ? null : (workdir ?? null)
  try {
    const shell = ctx.get('shell')
    if (!shell) throw new Error('this DSH profile has no shell')
    const spec = shell.resolve({
      command,
      workdir,
      signal,
      sandboxPolicy: ctx.get('sandboxPolicy')?.resolve({ session }),
    })
    // `resolve` caps the timeout at what the model may ask for. This one is the person's.
    const result = await runShell(shell, {
      ...spec,
      timeoutMs: Math.ceil(controller.settings.checkTimeoutSeconds * 1_000),
    })
    const streams = [result.stdout.text.trim(), result.stderr.text.trim()].filter(Boolean)
    const output = streams
      .map((text) => (streams.length > 1 ? clipStart(text, STREAM_TAIL - 1) : text))
      .join('\n')
    return {
      verifier: 'check',
      ranIn,
      output,
      exitCode: result.exitCode,
      ended: result.timedOut ? 'timed-out' : 'exited',
    }
  } catch (error) {
    return {
      verifier: 'check',
      ranIn,
      output: messageOf(error),
      exitCode: null,
      ended: 'failed-to-start',
    }
  }
}
