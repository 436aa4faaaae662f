/** Hands each alert that the rules have raised to other plugins, to dsh-notifier and to `notifyCommand`. */
import type { Context } from '@deepseek-ai/cordis'
import { setTimeout as delay } from 'node:timers/promises'
import { PACKAGE } from '../../shared/data/names.ts'
import { clip, messageOf } from '../../shared/model/text.ts'
import { readyAlerts } from '../../shared/queries/alerts.ts'
import { alertOf, type GoalAlert } from '../../shared/wording/result.ts'
import { lines, titleOf } from '../../shared/wording/status.ts'
import type { Texts } from '../../shared/wording/texts/index.ts'
import { service } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'
import { runCommand } from './command.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'goalkeeper/alert'(alert: GoalAlert): void
  }
}

/** The part of dsh-notifier's service that we use. */
interface Notifier {
  push(
    message: { title: string; content: string; level: 'active' | 'timeSensitive' },
    options: { sourceName: string },
  ): Promise<unknown>
}

/** A phone shows no more, and dsh-notifier would split it into several messages. */
const PUSH_LENGTH = 1_000
/** How long an unloading plugin waits for deliveries under way. DSH allows a shutdown 5 s in all. */
const GRACE_MS = 3_000

function push(notifier: Notifier, alert: GoalAlert, texts: Texts): Promise<unknown> {
  const { event, state, reason, closingMessage, workspace } = alert
  const complete = state === 'complete'
  const said = complete
    ? closingMessage
    : lines(reason, closingMessage !== reason && closingMessage)
  return notifier.push(
    {
      title: texts.field(texts.alertTitles[event], titleOf(alert, 60)),
      content: lines(clip(said, PUSH_LENGTH), workspace),
      level: complete ? 'active' : 'timeSensitive',
    },
    { sourceName: PACKAGE },
  )
}

export function deliverAlerts(ctx: Context, controllers: SessionControllers): void {
  const underWay = new Set<Promise<unknown>>()

  /** Starts a delivery at once. Its failure is logged, and touches neither the goal nor the other deliveries. */
  function start(name: string, deliver: () => Promise<unknown>): void {
    const delivery = (async () => deliver())()
      .catch((error: unknown) => {
        const errors: unknown[] = error instanceof AggregateError ? error.errors : [error]
        warn(`${name} failed: ${errors.map(messageOf).join('; ')}`)
      })
      .finally(() => underWay.delete(delivery))
    underWay.add(delivery)
  }

  function flush(controller: SessionController): void {
    const { state, agent } = controller
    // What is left when a session closes stays in its record, for the next time that it opens.
    const ready = state.live.session === 'open' ? readyAlerts(state) : []
    if (ready.length === 0) return
    const situation = { ...state, ...controller.world() }
    const { notifyCommand } = situation.settings
    const notifier = service<Notifier>(ctx, 'notifier')
    const place = { sessionId: agent.id, workspace: agent.session.header.cwd ?? null }
    for (const alert of ready.flatMap((stored) => alertOf(situation, stored, place) ?? [])) {
      const json = JSON.stringify(alert)
      if (notifyCommand) start('notifyCommand', () => runCommand(notifyCommand, `${json}\n`))
      if (notifier) start('the notifier', () => push(notifier, alert, situation.texts))
      // Listeners get a copy, since the alert shares its lists with the state.
      start('a listener of goalkeeper/alert', () =>
        ctx.parallel('goalkeeper/alert', JSON.parse(json) as GoalAlert),
      )
    }
    controller.send({ type: 'alertsSent', ids: ready.map(({ id }) => id) })
  }

  controllers.onOpen((controller) => {
    controller.onChange(() => flush(controller))
    controller.actSoon()
  })
  ctx.effect(() => async () => {
    await Promise.race([Promise.all(underWay), delay(GRACE_MS, undefined, { ref: false })])
  })
}
