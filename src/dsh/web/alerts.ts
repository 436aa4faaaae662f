/** One notification per occasion, however many tabs are open, for the goal of any session. */
import { alertOf } from '../../shared/page/view.ts'
import type { SessionController } from '../session/controller.ts'
import type { Page } from './page.ts'

/** None if the person is looking at the session; else a hidden tab that may notify, by preference one that shows it. */
function chooseMessenger(pages: readonly Page[], sessionId: string): Page | undefined {
  if (pages.some((page) => page.shows(sessionId) && !page.state?.hidden)) return undefined
  const able = pages.filter(({ state }) => state?.hidden && state.notifies)
  return able.find((page) => page.shows(sessionId)) ?? able[0]
}

/** What stood when the session opened is no news. */
export function raiseAlerts(controller: SessionController, pages: ReadonlySet<Page>): void {
  const sessionId = controller.agent.id
  let last = alertOf(controller.state, controller.world())?.key
  controller.onChange(() => {
    const key = alertOf(controller.state, controller.world())?.key
    if (key === last) return
    last = key
    const page = chooseMessenger([...pages], sessionId)
    const alert = alertOf(controller.state, controller.world(page?.state?.locale))
    if (alert) page?.send({ type: 'alert', sessionId, alert })
  })
}
