/** Waiting out a provider's errors, after the host's own retries. */
import { retryDelayIn } from '../../shared/input/amounts.ts'
import type { SessionController } from '../session/controller.ts'

/** What the host gives its hook `agent/request-error`. */
interface RequestError {
  readonly failure: { code: string; message: string; providerRetryAfterMs?: number }
  readonly signal: AbortSignal
}

/** Whether to send a failed request again. It asks the host first, and then waits out what the host gave up on. */
export async function retries(
  controller: SessionController,
  { failure: { code, message, providerRetryAfterMs }, signal }: RequestError,
  askHost: () => Promise<{ kind: string } | undefined>,
): Promise<boolean> {
  const failure = { code, message, retryAfterMs: providerRetryAfterMs ?? retryDelayIn(message) }
  const ask = (hostGaveUp: boolean): string =>
    controller.attempt(
      () => controller.send({ type: 'requestFailed', failure, hostGaveUp }),
      'host',
    )
  if (ask(false) === 'give-up') return false
  if ((await askHost())?.kind === 'retry') return true
  if (signal.aborted || ask(true) !== 'retry') return false
  await controller.until(({ live }) => live.pace.outage?.until == null, signal)
  return !signal.aborted && !controller.closed
}
