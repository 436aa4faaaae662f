/** What else is in the profile: plugins that conflict with ours, and services that it lacks. */
import type { Context } from '@deepseek-ai/cordis'
import { COMMAND_NAMES, RIVAL_DRIVER } from '../shared/data/names.ts'
import { messageOf } from '../shared/model/text.ts'
import type { Texts } from '../shared/wording/texts/index.ts'
import { defineCommand } from './commands/slash.ts'
import { loaderOf } from './compat/host.ts'
import { warn } from './warn.ts'

/** It provides `taskControl`, and a second provider would stop the boot. */
export const RIVAL_CONTROL = 'dsh-task-control'
const RIVALS = [
  RIVAL_DRIVER,
  RIVAL_CONTROL,
  'dsh-goal-ops',
  'dsh-goal-quiescence',
  'dsh-step-pause',
]

export function findRivals(ctx: Context): string[] {
  const loaded = [...(loaderOf(ctx)?.entries() ?? [])].filter(
    (entry) => RIVALS.includes(entry.options.name ?? '') && !entry.disabled,
  )
  return RIVALS.filter((name) => loaded.some((entry) => entry.options.name === name))
}

/** Runs once every row has loaded. */
export function afterBoot(ctx: Context, job: () => void): void {
  let loaded = true
  ctx.effect(() => () => void (loaded = false))
  // The host reports a failed boot itself.
  loaderOf(ctx)
    ?.await()
    .then(
      () => loaded && job(),
      () => undefined,
    )
    .catch((error: unknown) => warn(messageOf(error)))
}

/** With the plugin off, its commands say why, where no other plugin has taken their names. */
export function explainAbsence(ctx: Context, texts: Texts, text: string): void {
  warn(text)
  ctx.inject(['commands'], ({ commands }) => {
    for (const name of COMMAND_NAMES) {
      try {
        commands.register(defineCommand(name, texts, () => ({ kind: 'error', text })))
      } catch {
        /* The name is taken, and stays with its owner. */
      }
    }
  })
}
