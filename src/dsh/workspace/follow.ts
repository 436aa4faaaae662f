/** Saying which files a goal has changed, at each of its stops. */
import type { SessionControllers } from '../session/controllers.ts'

export function followWorkspaces(controllers: SessionControllers): void {
  controllers.onOpen((controller) =>
    controller.align('workspace', () => {
      const { goal } = controller.state.saved
      if (goal?.changedFiles === 'pending')
        controller.tell({
          type: 'filesCompared',
          goalId: goal.id,
          files: { unknown: 'no-baseline' },
        })
    }),
  )
}
