/** `dsh --profile headless`: run a goal to its end, and report it through the streams and the exit code. */
import type { Context } from '@deepseek-ai/cordis'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { parseCommand } from '../../shared/input/grammar.ts'
import { activeGoal, closingOf, stopOf } from '../../shared/queries/goal.ts'
import { usageLine } from '../../shared/wording/meters.ts'
import { headlineOf } from '../../shared/wording/status.ts'
import { service } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { arrivalOf, isPersons, textOf } from '../messages.ts'

const EXIT = { complete: 0, error: 1, stopped: 3 }

const say = (line: string): void => void process.stderr.write(`${line}\n`)

function headline(controller: SessionController): string {
  const { state } = controller
  const { goal } = state.saved
  const situation = { ...state, ...controller.world() }
  const { texts } = situation
  return goal ? headlineOf(situation, goal) : texts.noGoal
}

class HeadlessRun {
  readonly #ctx: Context
  readonly #controller: SessionController
  /** `plain` until the task turns out to involve a goal. Only then does the run differ from the host's own. */
  #stage: 'plain' | 'goal' | 'over' = 'plain'
  #exitCode = EXIT.stopped
  #misuse: string | undefined
  #release: (() => void) | undefined
  #shown = { rounds: 0, wait: undefined as string | undefined }

  constructor(ctx: Context, controller: SessionController) {
    this.#ctx = ctx
    this.#controller = controller
    const { agent } = controller
    controller.onClose(
      agent.ctx.on('agent/inbox/inserted', ({ message }) => this.#inserted(message)),
    )
    controller.onClose(
      agent.ctx.on('agent/status', ({ status }) => {
        if (status === 'idle' && this.#stage === 'goal' && !controller.closed)
          controller.attempt(() => this.#stayUp(), undefined)
      }),
    )
    controller.onChange(() => this.#changed())
  }

  /** The host sends slash commands to the model, so `/goal` is taken out of the inbox and obeyed here. */
  #inserted(message: UserMessage): void {
    const { agent } = this.#controller
    const input = isPersons(message)
      ? /^\s*\/goal(?=\s|$)(.*)/isu.exec(textOf(message.content))?.[1]
      : undefined
    if (input !== undefined) {
      agent.inbox.replace(message.id, this.#controller.message({ kind: 'wake' }))
      this.#engage()
      const { text } = this.#controller.command(parseCommand('goal', input))
      if (activeGoal(this.#controller.state)) say(text)
      else this.#misuse = text
    } else if (this.#release && agent.inbox.nextTurn.length > 0) this.#release()
    else if (this.#release && arrivalOf(message).kind === 'result')
      agent.followup(this.#controller.message({ kind: 'wake' }))
  }

  #engage(): void {
    this.#stage = 'goal'
    // The host exits 0 on SIGTERM, and 0 must mean that the goal is complete.
    process.once('exit', (code) => {
      if (code === 0) process.exitCode = this.#exitCode
    })
  }

  /** The host exits at the first idle. It does not count maintenance as idle, and a message that is queued then ends it. */
  #stayUp(): void {
    const { agent } = this.#controller
    const { promise, resolve } = Promise.withResolvers<undefined>()
    const release = (this.#release = (): void => {
      this.#release = undefined
      resolve(undefined)
    })
    void agent.runMaintenance((signal) => {
      signal.addEventListener('abort', release)
      return promise
    })
    if (agent.inbox.nextTurn.length > 0) agent.followup(this.#controller.message({ kind: 'wake' }))
  }

  #changed(): void {
    const controller = this.#controller
    const { live } = controller.state
    const goal = activeGoal(controller.state)
    if (this.#stage === 'plain' && goal) this.#engage()
    if (this.#stage !== 'goal') return
    if (goal && goal.rounds !== this.#shown.rounds) say(usageLine(goal, controller.world()))
    if (live.pace.wait && live.pace.wait.kind !== this.#shown.wait) say(headline(controller))
    this.#shown = { rounds: goal?.rounds ?? 0, wait: live.pace.wait?.kind }
    if (goal && controller.closed) this.#interrupted()
    else if (!goal && this.#release) void this.#finish()
  }

  #interrupted(): void {
    if (process.stdout.writableCorked) return
    process.stdout.cork()
    say(this.#controller.world().texts.interruptedRun(this.#controller.agent.id))
  }

  async #finish(): Promise<void> {
    this.#stage = 'over'
    this.#release = undefined
    const controller = this.#controller
    const goal = this.#misuse === undefined ? controller.state.saved.goal : null
    const stop = stopOf(goal)
    const code =
      !stop || (stop.kind === 'blocked' && stop.cause === 'runtime-error')
        ? EXIT.error
        : stop.kind === 'complete'
          ? EXIT.complete
          : EXIT.stopped
    this.#exitCode = code
    say(
      this.#misuse ??
        [
          headline(controller),
          code !== EXIT.complete && stop?.reason,
          goal && usageLine(goal, controller.world()),
        ]
          .filter(Boolean)
          .join('\n'),
    )
    const closing = code === EXIT.error ? '' : goal && (closingOf(goal) || goal.lastReply)
    // With `--json` the host owns stdout. Otherwise it would print the model's last words after ours, so the stream is corked.
    if (!service<{ json?: boolean }>(this.#ctx, 'headlessStartup')?.json) {
      await new Promise((resolve) => process.stdout.write(closing ? `${closing}\n` : '', resolve))
      process.stdout.cork()
    }
    await this.#ctx.sessions
      .flush(controller.agent.session)
      .catch((error: unknown) => controller.fail(error))
    service<(code: number) => void>(this.#ctx, 'appExit')?.(code)
  }
}

export function runHeadless(ctx: Context, controllers: SessionControllers): void {
  controllers.onOpen((controller) => {
    if (service(ctx, 'headlessStartup')) new HeadlessRun(ctx, controller)
  })
}
