/** Running the person's check command in the session's workspace, under its sandbox. */
import type { Context } from '@deepseek-ai/cordis'
import { checkMustStop, type CheckResult } from '../../shared/rules/gate.ts'
import { clipStart, messageOf } from '../../shared/model/text.ts'
import { runShell, workspaceOf } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'

/** Per stream, so that a flood on one leaves the end of the other in view. */
const STREAM_TAIL = 2_000

export async function runCheck(
  ctx: Context,
  controller: SessionController,
  command: string,
  turnSignal: AbortSignal,
): Promise<CheckResult> {
  const { session } = controller.agent
  const { goal } = controller.state.saved
  const stopper = new AbortController()
  const signal = AbortSignal.any([turnSignal, stopper.signal])
  void controller.until((state) => checkMustStop(state, goal), signal).then(() => stopper.abort())
  try {
    const shell = ctx.get('shell')
    if (!shell) throw new Error('this DSH profile has no shell')
    const spec = shell.resolve({
      command,
      workdir: workspaceOf(ctx, session),
      signal,
      sandboxPolicy: ctx.get('sandboxPolicy')?.resolve({ session }),
    })
    // `resolve` caps the timeout at what the model may ask for. This one is the person's.
    const result = await runShell(shell, {
      ...spec,
      timeoutMs: Math.ceil(controller.world().settings.checkTimeoutSeconds * 1_000),
    })
    const streams = [result.stdout.text.trim(), result.stderr.text.trim()].filter(Boolean)
    const output = streams
      .map((text) => (streams.length > 1 ? clipStart(text, STREAM_TAIL - 1) : text))
      .join('\n')
    return {
      command,
      output,
      exitCode: result.exitCode,
      ended: signal.aborted ? 'interrupted' : result.timedOut ? 'timed-out' : 'exited',
    }
  } catch (error) {
    return {
      command,
      output: messageOf(error),
      exitCode: null,
      ended: signal.aborted ? 'interrupted' : 'failed-to-start',
    }
  } finally {
    stopper.abort()
  }
}
