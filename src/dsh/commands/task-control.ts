/** The `taskControl` service: pause, resume and cancel for other plugins. It carries a person's authority. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { z } from 'zod'
import type { Command } from '../../shared/model/command.ts'
import type { HeldCall } from '../../shared/model/hold.ts'
import { initialState } from '../../shared/model/state.ts'
import { allHeldCalls, heldCalls, pausedTask, pauseOf } from '../../shared/queries/holds.ts'
import { clip } from '../../shared/model/text.ts'
import type { SessionControllers } from '../session/controllers.ts'

export type TaskResult =
  | { readonly ok: true; readonly text: string }
  /** `needConfirmation`: call `resume` again with a `choice`. */
  | { readonly ok: false; readonly error: string; readonly needConfirmation?: true }

export interface TaskCall {
  readonly name: string
  /** The model's arguments, as JSON text. */
  readonly arguments: string
  readonly callId: string
}

export interface TaskState {
  /** `offline`: the session is not open in this process. */
  readonly status: 'idle' | 'running' | 'offline'
  readonly paused: boolean
  readonly forced: boolean
  /** The last call that was cut short. */
  readonly interruptedTool: TaskCall | null
  /** Calls that never started, or null when there are none. */
  readonly deferredTools: readonly TaskCall[] | null
}

/** Each method answers at once, and a good answer comes after the change is stored. */
export interface TaskControl {
  pause(
    sessionId: string,
    options?: { mode?: 'safe' | 'force'; reason?: 'wait' | 'stop' },
  ): TaskResult
  resume(sessionId: string, options?: { confirm?: boolean; choice?: 'rerun' | 'skip' }): TaskResult
  cancel(sessionId: string): TaskResult
  state(sessionId: string): TaskState
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    taskControl: TaskControl
  }
}

const pauseOptions = z.lazy(() =>
  z
    .strictObject({
      mode: z.enum(['safe', 'force']).optional(),
      reason: z.enum(['wait', 'stop']).optional(),
    })
    .transform(({ mode, reason }): Command => ({
      verb: 'pause',
      mode: mode === 'force' ? mode : (reason ?? mode),
    })),
)
const resumeOptions = z.lazy(() =>
  z
    .strictObject({ confirm: z.boolean().optional(), choice: z.enum(['rerun', 'skip']).optional() })
    .transform(({ confirm, choice }): Command => ({
      verb: 'resume',
      choice: choice ?? (confirm ? 'rerun' : undefined),
    })),
)
const cancelOptions = z.lazy(() => z.unknown().transform((): Command => ({ verb: 'cancel' })))

export function taskControl(ctx: Context, controllers: SessionControllers): TaskControl {
  const obey =
    (schema: z.ZodType<Command>) =>
    (sessionId: string, options?: object): TaskResult => {
      const texts = controllers.settings.texts()
      const command = schema.safeParse(options ?? {})
      if (!command.success) return { ok: false, error: z.prettifyError(command.error) }
      const controller = controllers.get(sessionId)
      if (!controller)
        return {
          ok: false,
          error: ctx.agents.get(sessionId as Agent['id'])
            ? texts.subagentSession
            : texts.noSession(clip(String(sessionId), 100)),
        }
      const { ok, text, needsChoice } = controller.command(command.data)
      return ok
        ? { ok, text }
        : { ok, error: text, ...(needsChoice ? { needConfirmation: true } : {}) }
    }
  return {
    pause: obey(pauseOptions),
    resume: obey(resumeOptions),
    cancel: obey(cancelOptions),
    state(sessionId) {
      const state = initialState(controllers.record(String(sessionId)), Date.now())
      const task = pausedTask(state)
      const pause = task && pauseOf(state, task)
      const held = task ? heldCalls(state, task) : allHeldCalls(state)
      const open = controllers.get(sessionId)
      const calls = (...states: HeldCall['state'][]): TaskCall[] =>
        held
          .filter((call) => states.includes(call.state))
          .map(({ id, name, args }) => ({ name, arguments: args, callId: id }))
      const deferred = calls('held', 'planned')
      return {
        status: ctx.agents.get(sessionId as Agent['id'])?.status ?? 'offline',
        paused: pause !== null,
        forced: pause?.mode === 'force',
        interruptedTool: (open ? calls('cut') : calls('cut', 'running')).at(-1) ?? null,
        deferredTools: deferred.length > 0 ? deferred : null,
      }
    },
  }
}
