/** Making the inquiries that the completion gate asks for. */
import type { Context } from '@deepseek-ai/cordis'
import type { Claim, Finding, Inquiry } from '../../shared/model/verification.ts'
import { inquiryMustStop } from '../../shared/queries/verification.ts'
import type { SessionController } from '../session/controller.ts'
import { runCheck } from './check.ts'
import { compareProtected } from './protect.ts'
import { review } from './review.ts'

function find(
  ctx: Context,
  controller: SessionController,
  { inquiry, claim }: { inquiry: Inquiry; claim: Claim },
  signal: AbortSignal,
): Promise<Finding> {
  switch (inquiry.verifier) {
    case 'check':
      return runCheck(ctx, controller, inquiry, signal)
    case 'protect':
      return compareProtected(controller, inquiry, signal)
    case 'review':
      return review(ctx, controller, claim, signal)
  }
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
    const finding = await find(ctx, controller, { inquiry, claim }, signal)
    return signal.aborted ? null : finding
  } finally {
    stopper.abort()
  }
}
