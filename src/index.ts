/** The Cordis entry: it wires DSH's seams to the shared rules. */
import type { Context } from '@deepseek-ai/cordis'
import { provideCommands } from './dsh/commands.ts'
import { runHeadless } from './dsh/headless.ts'
import { followJobs } from './dsh/jobs.ts'
import { Keepers } from './dsh/keepers.ts'
import { driveLoop } from './dsh/loop.ts'
import { followPlanMode } from './dsh/plan.ts'
import { afterBoot, explainAbsence, findRivals, RIVAL_CONTROL } from './dsh/presence.ts'
import { timeQuestions } from './dsh/questions.ts'
import { askForReports } from './dsh/reports.ts'
import { LiveSettings } from './dsh/settings.ts'
import { watchSubagents } from './dsh/subagents.ts'
import { taskControl } from './dsh/task-control.ts'
import { provideTool } from './dsh/tool.ts'
import { watchUsage } from './dsh/usage.ts'
import { warn } from './dsh/warn.ts'
import { serveWeb } from './dsh/web/index.ts'
import { NAME, RIVAL_DRIVER } from './shared/data/names.ts'
import type { Settings } from './shared/settings.ts'
import type { Texts } from './shared/texts/index.ts'

export { Config } from './dsh/settings.ts'
export type { TaskCall, TaskControl, TaskResult, TaskState } from './dsh/task-control.ts'
export type { Settings }

export const name = NAME

/** Not exported as `inject`: a row that waits for a missing service stops DSH booting. */
const ESSENTIAL = ['agents', 'sessions', 'goals', 'tools', 'commands']

/** Each missing service turns off one feature. */
const OPTIONAL = {
  jobs: 'waiting for background jobs',
  userQuestions: 'the question timeout',
  shell: '--check',
  settings: 'live settings',
}

function keepGoals(ctx: Context, settings: LiveSettings, rivals: readonly string[]): void {
  const keepers = new Keepers(ctx, settings)
  keepers.start()
  provideTool(ctx, keepers)
  driveLoop(ctx, keepers)
  askForReports(ctx, keepers)
  provideCommands(ctx, keepers, rivals)
  watchSubagents(ctx, keepers)
  watchUsage(ctx, keepers)
  followPlanMode(ctx, keepers)
  runHeadless(ctx, keepers)
  ctx.inject(['jobs'], (scope) => followJobs(scope, keepers))
  ctx.inject(['userQuestions'], (scope) => timeQuestions(scope, keepers))
  const control = rivals.includes(RIVAL_CONTROL) ? undefined : taskControl(ctx, keepers)
  if (control) ctx.provide('taskControl', control)
  serveWeb(ctx, { keepers, control, rivals })
}

export function apply(ctx: Context, config: Partial<Settings> = {}): void {
  const settings = new LiveSettings(ctx, config)
  const rivals = findRivals(ctx)
  if (!rivals.includes(RIVAL_DRIVER))
    ctx.inject(ESSENTIAL, (scope) => keepGoals(scope, settings, rivals))

  afterBoot(ctx, () => {
    // Finding the language takes some milliseconds, which a boot with nothing to say does not spend.
    const texts = (): Texts => settings.texts()
    const missing = ESSENTIAL.filter((service) => !ctx.get(service))
    if (rivals.includes(RIVAL_DRIVER))
      return explainAbsence(ctx, texts(), rivals.map(texts().rival).join('\n'))
    if (missing.length > 0)
      return explainAbsence(ctx, texts(), texts().hostLacks(missing.join(', ')))
    for (const rival of rivals) warn(texts().rival(rival))
    for (const [service, feature] of Object.entries(OPTIONAL))
      if (!ctx.get(service)) warn(`${feature} is off, because this DSH has no ${service} service`)
  })
}
