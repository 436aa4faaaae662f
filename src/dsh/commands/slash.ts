/** `/goal`, `/pause`, `/resume` and `/cancel`. */
import type { Context } from '@deepseek-ai/cordis'
import type { CommandDefinition, CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import { setImmediate } from 'node:timers/promises'
import { COMMAND_NAMES } from '../../shared/data/names.ts'
import { parseCommand } from '../../shared/input/grammar.ts'
import type { CommandName } from '../../shared/model/command.ts'
import { refusal, type Answer } from '../../shared/wording/replies.ts'
import type { Texts } from '../../shared/wording/texts/index.ts'
import { TAKES_ATTACHMENTS } from '../compat/host.ts'
import type { AllGoals } from '../overview/all-goals.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import type { LiveSettings } from '../settings/live.ts'
import { obey } from './obey.ts'

/** DSH's page gives the command of this id the Goal icon and title, and the name `/目标`. */
const AS_HOSTS_GOAL = { definitionId: '@deepseek-ai/dsh-command-goal' }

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
    ...(name === 'goal' ? AS_HOSTS_GOAL : {}),
    ...(hint ? { input: { hint, ...(name === 'goal' ? TAKES_ATTACHMENTS : {}) } } : {}),
  }
}

async function obeyTyped(
  ctx: Context,
  controller: SessionController,
  goals: AllGoals,
  name: CommandName,
  { rawInput, attachments }: CommandInvocation,
): Promise<Answer> {
  const { agent } = controller
  const command = parseCommand(name, rawInput)
  if (command.verb === 'list' && attachments.length === 0)
    return { ok: true, text: await goals.list(agent.id) }
  const attached = attachments.length > 0
  if (!('objective' in command))
    return attached && command.verb !== 'invalid'
      ? refusal(controller.world().texts.strayAttachments)
      : obey(ctx, controller, command)
  const attach = (): void => agent.inject(controller.message({ kind: 'attachments' }, attachments))
  // The answer goes out while the log is written. Starting a turn first would keep the host too busy to send it.
  const { sessions } = ctx
  const release = controller.holdTurns()
  try {
    return await obey(ctx, controller, command, attached ? { attach } : {})
  } finally {
    void setImmediate()
      .then(() => sessions.flush(agent.session))
      .then(release, release)
  }
}

/** Registers the commands on an agent, again whenever the language changes, since the menu shows their descriptions. */
function offerCommands(
  controller: SessionController,
  settings: LiveSettings,
  run: (name: CommandName, invocation: CommandInvocation) => Promise<CommandResult>,
): void {
  const commands = controller.agent.ctx.get('commands')
  if (!commands) return
  let offered: Texts['commands'] | undefined
  let disposers: (() => unknown)[] = []
  const withdraw = (): void => disposers.forEach((dispose) => dispose())
  const offer = (): void => {
    const texts = settings.texts()
    if (texts.commands === offered) return
    offered = texts.commands
    withdraw()
    disposers = COMMAND_NAMES.map((name) =>
      commands.register(defineCommand(name, texts, (invocation) => run(name, invocation))),
    )
  }
  offer()
  controller.onClose(settings.onChange(offer))
  controller.onClose(withdraw)
}

/** On each agent, where they come before a preset's or another plugin's commands of the same name. */
export function provideCommands(
  ctx: Context,
  controllers: SessionControllers,
  goals: AllGoals,
  rivals: readonly string[],
): void {
  const { settings } = controllers
  const run = async (
    controller: SessionController,
    name: CommandName,
    invocation: CommandInvocation,
  ): Promise<CommandResult> => {
    const { ok, text, tookObjective } = await obeyTyped(ctx, controller, goals, name, invocation)
    const texts = settings.texts()
    const ignored = tookObjective ? Object.values(settings.ignored(texts)) : []
    return {
      kind: ok ? 'success' : 'error',
      text: [text, ...ignored, ...rivals.map(texts.rival)].join('\n'),
    }
  }
  ctx.effect(() =>
    controllers.onOpen((controller) =>
      offerCommands(controller, settings, (name, invocation) => run(controller, name, invocation)),
    ),
  )
}
