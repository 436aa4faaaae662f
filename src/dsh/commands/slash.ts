/** `/goal`, `/pause`, `/resume` and `/cancel`. */
import type { Context } from '@deepseek-ai/cordis'
import type { CommandDefinition, CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import { parseCommand } from '../../shared/input/grammar.ts'
import type { CommandName } from '../../shared/model/command.ts'
import { refusal, type Answer } from '../../shared/wording/replies.ts'
import type { Texts } from '../../shared/wording/texts/index.ts'
import { TAKES_ATTACHMENTS } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'

import { obey } from './obey.ts'

export const COMMAND_NAMES: readonly CommandName[] = ['goal', 'pause', 'resume', 'cancel']

export function defineCommand(
  name: CommandName,
  texts: Texts,
  handler: CommandDefinition['handler'],
): CommandDefinition {
  const { description, hint } = texts.commands[name]
  return {
    name,
    description,
    handler,
    ...(hint ? { input: { hint, ...(name === 'goal' ? TAKES_ATTACHMENTS : {}) } } : {}),
  }
}

async function obeyTyped(
  ctx: Context,
  controller: SessionController,
  name: CommandName,
  { rawInput, attachments }: CommandInvocation,
): Promise<Answer> {
  const { agent } = controller
  const command = parseCommand(name, rawInput)
  if (attachments.length === 0 || command.verb === 'invalid') return obey(ctx, controller, command)
  if (!('objective' in command)) return refusal(controller.world().texts.strayAttachments)
  return obey(ctx, controller, command, {
    attach: () => agent.inject(controller.message({ kind: 'attachments' }, attachments)),
  })
}

/** Registered on each agent, where they come before a preset's or another plugin's commands of the same name. */
export function provideCommands(
  ctx: Context,
  controllers: SessionControllers,
  rivals: readonly string[],
): void {
  const run = async (
    controller: SessionController,
    name: CommandName,
    invocation: CommandInvocation,
  ): Promise<CommandResult> => {
    const { ok, text } = await obeyTyped(ctx, controller, name, invocation)
    return {
      kind: ok ? 'success' : 'error',
      text: [text, ...rivals.map(controller.world().texts.rival)].join('\n'),
    }
  }
  ctx.effect(() =>
    controllers.onOpen((controller) => {
      const commands = controller.agent.ctx.get('commands')
      for (const name of commands ? COMMAND_NAMES : []) {
        const dispose = commands?.register(
          defineCommand(name, controller.world().texts, (invocation) =>
            run(controller, name, invocation),
          ),
        )
        controller.onClose(() => dispose?.())
      }
    }),
  )
}
