/** Waiting out a provider's errors, after the host's own retries. */
import { retryDelayIn } from '../../shared/input/amounts.ts'
import type { Failure } from '../../shared/model/state.ts'
import type { SessionController } from '../session/controller.ts'

interface HostFailure {
  readonly code: string
  readonly message: string
  readonly providerRetryAfterMs?: number
}

/** What the host gives its hook `agent/request-error`. */
interface RequestError {
  readonly failure: HostFailure
  readonly signal: AbortSignal
}

export const failureOf = ({ code, message, providerRetryAfterMs }: HostFailure): Failure => ({
  code,
  message,
  retryAfterMs: providerRetryAfterMs ?? retryDelayIn(message),
})

/** Whether to send a failed request again. It asks the host first, and then waits out what the host gave up on. */
export async function retries(
  controller: SessionController,
  { failure: hosts, signal }: RequestError,
  askHost: () => Promise<{ kind: string } | undefined>,
): Promise<boolean> {
  const failure = failureOf(hosts)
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
