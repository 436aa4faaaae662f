/** Making the inquiries that the completion gate asks for. */
import type { Context } from '@deepseek-ai/cordis'
import type { Claim, Finding, Inquiry } from '../../shared/model/verification.ts'
import { inquiryMustStop } from '../../shared/queries/verification.ts'
import type { SessionController } from '../session/controller.ts'
import { runCheck } from './check.ts'

function find(
  ctx: Context,
  controller: SessionController,
  inquiry: Inquiry,
  signal: AbortSignal,
): Promise<Finding> {
  if (inquiry.verifier === 'check') return runCheck(ctx, controller, inquiry, signal)
  throw new Error(`--${inquiry.verifier} is not built`)
}

/** Gives null if the inquiry was stopped. */
export async function inquire(
  ctx: Context,
  controller: SessionController,
  { inquiry, claim }: { inquiry: Inquiry; claim: Claim },
  turnSignal: AbortSignal,
): Promise<Finding | null> {
  const stopper = new AbortController()
  const signal = AbortSignal.any([turnSignal, stopper.signal])
  void controller
    .until((state) => inquiryMustStop(state, controller.settings, claim), signal)
    .then(() => stopper.abort())
  try {
    const finding = await find(ctx, controller, inquiry, signal)
    return signal.aborted ? null : finding
  } finally {
    stopper.abort()
  }
}
