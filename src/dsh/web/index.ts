/** What DSH Web gets beyond commands. */
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-host-webserver'
import { messageOf } from '../../shared/model/text.ts'
import type { SessionControllers } from '../session/controllers.ts'
import type { TaskControl } from '../commands/task-control.ts'
import type { AllGoals } from '../overview/all-goals.ts'
import { warn } from '../warn.ts'
import { serveChannel } from './channel.ts'
import { serveTaskControl } from './routes.ts'

export interface Served {
  readonly controllers: SessionControllers
  readonly goals: AllGoals
  /** Absent when another plugin owns the service and its routes. */
  readonly control: TaskControl | undefined
  /** Installed plugins that conflict with ours. */
  readonly rivals: readonly string[]
}

/** Does nothing in a profile without a web server. A route that cannot be had turns off that route only. */
export function serveWeb(ctx: Context, { controllers, goals, control, rivals }: Served): void {
  const offer = (what: string, serve: (scope: Context) => void): void => {
    ctx.inject(['webServer', 'connection'], (scope) => {
      try {
        serve(scope)
      } catch (error) {
        warn(`${what} is off: ${messageOf(error)}`)
      }
    })
  }
  offer('the goal bar', (scope) => serveChannel(scope, controllers, goals, rivals))
  if (control)
    offer('/task-control', (scope) => serveTaskControl(scope, control, controllers.settings))
}
