/** Looking at the workspace when the no-progress guard is about to nudge or block. */
import type { Context } from '@deepseek-ai/cordis'
import { wantsLook } from '../../shared/guard/patience.ts'
import { activeGoal } from '../../shared/queries/goal.ts'
import type { SessionController } from '../session/controller.ts'
import { fingerprintWorkspace } from '../workspace/fingerprint.ts'
import { workspaceFor } from '../workspace/workspace.ts'

export async function lookAtWorkspace(
  ctx: Context,
  controller: SessionController,
  signal: AbortSignal,
): Promise<void> {
  const goal = activeGoal(controller.state)
  if (!goal || !wantsLook(goal.guard, controller.settings.stallRounds)) return
  const workspace = workspaceFor(ctx, controller)
  const fingerprint = await fingerprintWorkspace(workspace, goal.startedAt, signal)
  if (!signal.aborted) controller.tell({ type: 'workspaceSeen', fingerprint })
}
