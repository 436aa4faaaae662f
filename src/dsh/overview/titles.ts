/** DSH titles a session from its first chat message, and a session that began with `/goal` has none. */
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { messageOf } from '../../shared/model/text.ts'
import { sessionTitleOf } from '../../shared/page/overview-row.ts'
import { allGoals } from '../../shared/queries/goal.ts'
import { service } from '../compat/host.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'

interface Titles {
  get(session: Session): unknown
  rename(session: Session, title: string): unknown
}

export function titleSessions(ctx: Context, controllers: SessionControllers): void {
  controllers.onOpen((controller) => {
    const { session } = controller.agent
    const stop = controller.onChange(() => {
      const title = sessionTitleOf(allGoals(controller.state))
      if (title === null || controller.state.live.session !== 'open') return
      stop()
      const titles = service<Titles>(ctx, 'sessionTitle')
      try {
        if (titles && !titles.get(session)) titles.rename(session, title)
      } catch (error) {
        // The goal needs no title, so it goes on.
        warn(`session ${session.id} got no title: ${messageOf(error)}`)
      }
    })
  })
}
