/** The Cordis entry: it wires DSH's seams to the shared rules. */
import type { Context } from '@deepseek-ai/cordis'
import { deliverAlerts } from './dsh/alerts/deliver.ts'
import { provideCommands } from './dsh/commands/slash.ts'
import { taskControl } from './dsh/commands/task-control.ts'
import { provideTool } from './dsh/commands/tool.ts'
import { RunProcess } from './dsh/headless/process.ts'
import { runHeadless } from './dsh/headless/run.ts'
import { guardCalls } from './dsh/loop/calls.ts'
import { driveLoop } from './dsh/loop/hooks.ts'
import { followPlanMode } from './dsh/loop/plan.ts'
import { timeQuestions } from './dsh/loop/questions.ts'
import { watchUsage } from './dsh/loop/usage.ts'
import { AllGoals } from './dsh/overview/all-goals.ts'
import { titleSessions } from './dsh/overview/titles.ts'
import { afterBoot, explainAbsence, findRivals, RIVAL_CONTROL } from './dsh/profile.ts'
import { recoverGoals } from './dsh/restart/recover.ts'
import { SessionControllers } from './dsh/session/controllers.ts'
import { LiveSettings } from './dsh/settings/live.ts'
import { followJobs } from './dsh/subagents/jobs.ts'
import { followReminders } from './dsh/subagents/reminders.ts'
import { watchSubagents } from './dsh/subagents/runs.ts'
import { followStarters } from './dsh/subagents/starters.ts'
import { warn } from './dsh/warn.ts'
import { serveWeb } from './dsh/web/index.ts'
import { followWorkspaces } from './dsh/workspace/follow.ts'
import { NAME, RIVAL_DRIVER } from './shared/data/names.ts'
import type { Settings } from './shared/model/settings.ts'
import type { Texts } from './shared/wording/texts/index.ts'

export { Config } from './dsh/settings/config.ts'
export type { TaskCall, TaskControl, TaskResult, TaskState } from './dsh/commands/task-control.ts'
export type { GoalAlert, GoalResult } from './shared/wording/result.ts'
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

function keepGoals(
  ctx: Context,
  settings: LiveSettings,
  rivals: readonly string[],
  run: RunProcess,
): void {
  const controllers = new SessionControllers(ctx, settings)
  controllers.start()
  provideTool(ctx, controllers)
  driveLoop(ctx, controllers)
  guardCalls(ctx, controllers)
  followWorkspaces(controllers)
  const goals = new AllGoals(ctx, controllers)
  provideCommands(ctx, controllers, goals, rivals)
  const currentStarter = followStarters(ctx)
  watchSubagents(ctx, controllers, currentStarter)
  watchUsage(ctx, controllers)
  followPlanMode(ctx, controllers)
  titleSessions(ctx, controllers)
  recoverGoals(ctx, controllers)
  deliverAlerts(ctx, controllers)
  runHeadless(ctx, controllers, goals, run)
  ctx.inject(['jobs'], (scope) => followJobs(scope, controllers, currentStarter))
  ctx.inject(['schedule'], (scope) => followReminders(scope, controllers))
  ctx.inject(['userQuestions'], (scope) => timeQuestions(scope, controllers))
  const control = rivals.includes(RIVAL_CONTROL) ? undefined : taskControl(ctx, controllers)
  if (control) ctx.provide('taskControl', control)
  serveWeb(ctx, { controllers, goals, control, rivals })
}

export function apply(ctx: Context, config: Partial<Settings> = {}): void {
  const settings = new LiveSettings(ctx, config)
  const rivals = findRivals(ctx)
  const run = new RunProcess(ctx)
  if (!rivals.includes(RIVAL_DRIVER))
    ctx.inject(ESSENTIAL, (scope) => keepGoals(scope, settings, rivals, run))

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
