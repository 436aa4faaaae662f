/** Scheduled reminders: hearing of those that the agent sets, and deleting those whose goal has ended unfinished. */
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { messageOf, oneLine } from '../../shared/model/text.ts'
import { orphanedReminders } from '../../shared/queries/work.ts'
import { onUntyped, service } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'

/** DSH 0.2's service `schedule`. `list` gives only the reminders that are still to come. */
interface Schedule {
  list(request: { sessionId: string }): Promise<readonly { id: string }[]>
  delete(request: { sessionId: string; id: string }): Promise<unknown>
}

const created = z.lazy(() => z.object({ id: z.string(), title: z.string() }))

export function followReminders(ctx: Context, controllers: SessionControllers): void {
  const schedule = service<Schedule>(ctx, 'schedule')
  if (!schedule) return

  const update = async (controller: SessionController, doomed: string[] = []): Promise<void> => {
    const sessionId = controller.agent.id
    const known = controller.state.saved.reminders.map(({ id }) => id)
    if (known.length === 0) return
    try {
      for (const id of doomed) await schedule.delete({ sessionId, id })
      const coming = new Set((await schedule.list({ sessionId })).map(({ id }) => id))
      const ids = known.filter((id) => !coming.has(id))
      if (ids.length > 0 && !controller.closed) controller.tell({ type: 'remindersGone', ids })
    } catch (error) {
      // One that stays wakes nobody, and is tried again when the session next opens.
      warn(`session ${sessionId}: its reminders could not be updated: ${messageOf(error)}`)
    }
  }

  ctx.effect(() =>
    controllers.onOpen((controller) => {
      const tried = new Set<string>()
      controller.align('reminders', () => {
        const doomed = orphanedReminders(controller.state).filter((id) => !tried.has(id))
        for (const id of doomed) tried.add(id)
        if (doomed.length > 0) void update(controller, doomed)
      })
      controller.actSoon()
      void update(controller)
    }),
  )

  onUntyped(ctx, 'schedule/changed', () => {
    for (const controller of controllers.all()) void update(controller)
  })

  ctx.on('tools/result', ({ agent, name }, result) => {
    const reminder =
      name === 'schedule_create' && !result.isError && created.safeParse(result.value).data
    if (reminder)
      controllers
        .get(agent?.id)
        ?.tell({ type: 'reminderSet', id: reminder.id, label: oneLine(reminder.title, 80) })
    return undefined
  })
}
