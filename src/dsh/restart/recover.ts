/** Keeps each session's marker, and at boot opens the sessions whose process has gone. The rules decide what happens then. */
import type { Context } from '@deepseek-ai/cordis'
import type { State } from '../../shared/model/state.ts'
import { messageOf } from '../../shared/model/text.ts'
import { activeGoal } from '../../shared/queries/goal.ts'
import { openSession } from '../compat/open-session.ts'
import { afterBoot } from '../profile.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'
import type { Markers } from './markers.ts'
import { isHeadless } from './ownership.ts'

/** How often to look again while another process of this profile runs a goal. It may be the one that we replace. */
const RECHECK_MS = 2_000

/** A restart now would leave something to do: a goal to stop or take up, a queue to go on with, or an alert to send. */
function hasUnfinishedBusiness(state: State): boolean {
  const unsent = state.saved.alerts.some((alert) => !alert.sent)
  return activeGoal(state) !== null || state.live.upNext === 'queue' || unsent
}

/** A disk that refuses the marker refuses the record too, and that is what stops the goal. */
function keepMarker(markers: Markers, controller: SessionController): void {
  const { id } = controller.agent
  let failing = false
  function update(): void {
    const { state } = controller
    try {
      if (state.live.session !== 'open') markers.release(id)
      else if (hasUnfinishedBusiness(state)) markers.keep(id)
      else markers.remove(id)
      failing = false
    } catch (error) {
      if (!failing) warn(`session ${id} may not be found after a restart: ${messageOf(error)}`)
      failing = true
    }
  }
  controller.onChange(update)
  update()
}

export function recoverGoals(ctx: Context, controllers: SessionControllers): void {
  const { markers } = controllers
  const failed = new Set<string>()
  let loaded = true
  let timer: NodeJS.Timeout | undefined

  /** The claim comes first, because opening a session writes to its log. */
  async function recover(sessionId: string): Promise<void> {
    try {
      const { kind } = markers.claim(sessionId)
      if (kind === 'free' || kind === 'elsewhere') return
      if ((await openSession(ctx, sessionId)) === 'gone') markers.remove(sessionId)
    } catch (error) {
      failed.add(sessionId)
      markers.release(sessionId)
      if (loaded)
        warn(`session ${sessionId} could not be opened after the restart: ${messageOf(error)}`)
    }
  }

  const left = (): string[] =>
    markers.unowned().filter((id) => !failed.has(id) && !controllers.get(id))

  async function recoverAll(): Promise<void> {
    for (const sessionId of left()) if (loaded) await recover(sessionId)
    if (loaded && left().length > 0) timer = setTimeout(start, RECHECK_MS).unref()
  }

  function start(): void {
    if (!isHeadless(ctx)) recoverAll().catch((error: unknown) => warn(messageOf(error)))
  }

  controllers.onOpen((controller) => keepMarker(markers, controller))
  ctx.effect(() => () => {
    loaded = false
    clearTimeout(timer)
  })
  afterBoot(ctx, start)
}
