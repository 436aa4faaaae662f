/** `/goal`, `/pause`, `/resume` and `/cancel`. */
import type { Context } from '@deepseek-ai/cordis'
import type { CommandDefinition, CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import { refused, type Reply } from '../shared/draft.ts'
import { parseCommand, type CommandName } from '../shared/grammar.ts'
import * as prompts from '../shared/prompts.ts'
import type { Texts } from '../shared/texts/index.ts'
import { TAKES_ATTACHMENTS } from './compat.ts'
import type { Keeper } from './keeper.ts'
import type { Keepers } from './keepers.ts'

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

function obey(
  keeper: Keeper,
  name: CommandName,
  { rawInput, attachments }: CommandInvocation,
): Reply {
  const { agent } = keeper
  const command = parseCommand(name, rawInput)
  if (attachments.length === 0 || command.verb === 'invalid') return keeper.command(command)
  if (!('objective' in command)) return refused(keeper.world().texts.strayAttachments)
  return keeper.command(command, {
    attach: () => agent.inject(keeper.message(prompts.attachments, attachments)),
  })
}

/** Registered on each agent, where they come before a preset's or another plugin's commands of the same name. */
export function provideCommands(ctx: Context, keepers: Keepers, rivals: readonly string[]): void {
  const run = async (
    keeper: Keeper,
    name: CommandName,
    invocation: CommandInvocation,
  ): Promise<CommandResult> => {
    const { ok, text } = obey(keeper, name, invocation)
    await ctx.sessions.flush(keeper.agent.session)
    return {
      kind: ok ? 'success' : 'error',
      text: [text, ...rivals.map(keeper.world().texts.rival)].join('\n'),
    }
  }
  ctx.effect(() =>
    keepers.onOpen((keeper) => {
      const commands = keeper.agent.ctx.get('commands')
      for (const name of commands ? COMMAND_NAMES : []) {
        const dispose = commands?.register(
          defineCommand(name, keeper.world().texts, (invocation) => run(keeper, name, invocation)),
        )
        keeper.onClose(() => dispose?.())
      }
    }),
  )
}
