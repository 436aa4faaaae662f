/** Looking at the workspace when the no-progress guard is about to nudge or block. */
import type { Context } from '@deepseek-ai/cordis'
import { dirname } from 'node:path'
import { wantsLook } from '../../shared/guard/patience.ts'
import { activeGoal } from '../../shared/queries/goal.ts'
import type { SessionController } from '../session/controller.ts'
import { fingerprintWorkspace } from '../workspace/fingerprint.ts'
import { sandboxedWorkspace } from '../workspace/workspace.ts'

export async function lookAtWorkspace(
  ctx: Context,
  controller: SessionController,
  signal: AbortSignal,
): Promise<void> {
  const goal = activeGoal(controller.state)
  const { session } = controller.agent
  const folder = session.header.cwd
  if (!goal || folder === undefined || !wantsLook(goal.guard, controller.settings.stallRounds))
    return
  const workspace = sandboxedWorkspace(ctx, session, { folder, home: dirname(controller.folder) })
  controller.tell({
    type: 'workspaceSeen',
    fingerprint: await fingerprintWorkspace(workspace, goal.startedAt, signal),
  })
}
