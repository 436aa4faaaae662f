/** Obeying a typed command: it gathers what the host knows that bears on the command's options, and hands both to the rules. */
import type { Context } from '@deepseek-ai/cordis'
import type { Command, Options } from '../../shared/model/command.ts'
import type { Surroundings } from '../../shared/model/events.ts'
import { refusal, type Answer } from '../../shared/wording/replies.ts'
import { modelOf, workspaceOf } from '../compat/host.ts'
import type { Sender, SessionController } from '../session/controller.ts'
import { WorkspaceDefaults } from './defaults.ts'

export const defaultsOf = ({ folder, agent }: SessionController): WorkspaceDefaults =>
  new WorkspaceDefaults(folder, agent.session.header.cwd ?? '')

export function surroundingsOf(
  ctx: Context,
  { agent }: SessionController,
  defaults: Options,
  typed?: Options | null,
): Surroundings {
  return {
    folder: workspaceOf(ctx, agent.session) ?? null,
    model: typed?.cost ? modelOf(ctx, agent) : null,
    defaults,
    baseline: null,
  }
}

export async function obey(
  ctx: Context,
  controller: SessionController,
  command: Command,
  from: Sender = {},
): Promise<Answer> {
  const file = defaultsOf(controller)
  const typed = 'options' in command ? command.options : undefined
  const readsDefaults = 'objective' in command || (command.verb === 'defaults' && typed !== null)
  const defaults = readsDefaults ? file.get() : {}
  if (!defaults) return refusal(controller.world(from.locale).texts.defaultsUnreadable(file.path))
  const surroundings = surroundingsOf(ctx, controller, defaults, typed)
  const answer = controller.command(command, {
    ...from,
    surroundings,
    keepDefaults: (options) => file.set(options),
  })
  await ctx.sessions.flush(controller.agent.session)
  return answer
}
