/** Obeying a typed command: it gathers what the host knows that bears on the command's options, and hands both to the rules. */
import type { Context } from '@deepseek-ai/cordis'
import type { Command, ObjectiveCommand, Options } from '../../shared/model/command.ts'
import type { Surroundings } from '../../shared/model/events.ts'
import { refusal, type Answer } from '../../shared/wording/replies.ts'
import type { FileProblem, ProtectProblem } from '../../shared/wording/texts/verifiers.ts'
import { modelOf, workspaceOf } from '../compat/host.ts'
import { DSH, type Sender, type SessionController } from '../session/controller.ts'
import { withBaseline } from '../verifiers/protect.ts'
import { protectFiles } from '../workspace/protected-files.ts'
import { placeOf } from '../workspace/workspace.ts'
import { WorkspaceDefaults } from './defaults.ts'
import { readObjective } from './objective-file.ts'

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

/** The command with its `--file` read into the objective, or why that failed. */
async function withFileRead(
  controller: SessionController,
  command: ObjectiveCommand,
  path: string,
): Promise<ObjectiveCommand | FileProblem> {
  const text = await readObjective(placeOf(controller).folder, path, DSH.maxObjective)
  if (typeof text !== 'string') return text
  const options = { ...command.options }
  delete options.file
  return { ...command, options, objective: [text, command.objective].filter(Boolean).join('\n\n') }
}

/** Defaults get a baseline when a goal starts with them, but a glob that matches nothing is refused now. */
async function withProtection(
  controller: SessionController,
  command: Command,
  surroundings: Surroundings,
): Promise<Surroundings | ProtectProblem> {
  if (command.verb !== 'defaults')
    return withBaseline(controller, { type: 'commandGiven', command }, surroundings)
  const globs = command.options?.protect ?? []
  return (await protectFiles(placeOf(controller), globs, () => undefined)) ?? surroundings
}

export async function obey(
  ctx: Context,
  controller: SessionController,
  command: Command,
  from: Sender = {},
): Promise<Answer> {
  const { texts } = controller.world(from.locale)
  if ('objective' in command && command.options.file !== undefined) {
    const read = await withFileRead(controller, command, command.options.file)
    if ('problem' in read) return refusal(texts.cannotReadFile(command.options.file, read))
    return obey(ctx, controller, read, from)
  }
  const file = defaultsOf(controller)
  const typed = 'options' in command ? command.options : undefined
  const readsDefaults = 'objective' in command || (command.verb === 'defaults' && typed !== null)
  const defaults = readsDefaults ? file.get() : {}
  if (!defaults) return refusal(texts.defaultsUnreadable(file.path))
  const around = surroundingsOf(ctx, controller, defaults, typed)
  const protects = typed?.protect ?? defaults.protect
  const surroundings = protects ? await withProtection(controller, command, around) : around
  if ('problem' in surroundings) return refusal(texts.cannotProtect(surroundings, !typed?.protect))
  const answer = controller.command(command, {
    ...from,
    surroundings,
    keepDefaults: (options) => file.set(options),
  })
  // A new goal is whole in our record. For any other change the host's log would win after a crash.
  if (answer.tookObjective !== 'started') await ctx.sessions.flush(controller.agent.session)
  return answer
}
