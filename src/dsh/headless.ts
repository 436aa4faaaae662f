/** `dsh --profile headless`: run a goal to its end, and report it through the streams and the exit code. */
import type { Context } from '@deepseek-ai/cordis'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { parseCommand } from '../shared/grammar.ts'
import { wake } from '../shared/prompts.ts'
import { activeGoal } from '../shared/state.ts'
import { shownAs, usageLine, whyText } from '../shared/status.ts'
import { service } from './compat.ts'
import type { Keeper } from './keeper.ts'
import type { Keepers } from './keepers.ts'
import { arrivalOf, isPersons, textOf } from './messages.ts'

const EXIT = { complete: 0, error: 1, stopped: 3 }

const say = (line: string): void => void process.stderr.write(`${line}\n`)

function headline(keeper: Keeper): string {
  const { state } = keeper
  const { goal } = state.saved
  const situation = { ...state, ...keeper.world() }
  const { texts } = situation
  return goal
    ? texts.headline(texts.states[shownAs(goal.stop, state)], whyText(situation, goal))
    : texts.noGoal
}

class HeadlessRun {
  readonly #ctx: Context
  readonly #keeper: Keeper
  /** `plain` until the task turns out to involve a goal. Only then does the run differ from the host's own. */
  #stage: 'plain' | 'goal' | 'over' = 'plain'
  #exitCode = EXIT.stopped
  #misuse: string | undefined
  #release: (() => void) | undefined
  #shown = { rounds: 0, wait: undefined as string | undefined }

  constructor(ctx: Context, keeper: Keeper) {
    this.#ctx = ctx
    this.#keeper = keeper
    const { agent } = keeper
    keeper.onClose(agent.ctx.on('agent/inbox/inserted', ({ message }) => this.#inserted(message)))
    keeper.onClose(
      agent.ctx.on('agent/status', ({ status }) => {
        if (status === 'idle' && this.#stage === 'goal' && !keeper.state.live.closed)
          keeper.attempt(() => this.#stayUp(), undefined)
      }),
    )
    keeper.onChange(() => this.#changed())
  }

  /** The host sends slash commands to the model, so `/goal` is taken out of the inbox and obeyed here. */
  #inserted(message: UserMessage): void {
    const { agent } = this.#keeper
    const input = isPersons(message)
      ? /^\s*\/goal(?=\s|$)(.*)/isu.exec(textOf(message.content))?.[1]
      : undefined
    if (input !== undefined) {
      agent.inbox.replace(message.id, this.#keeper.message(wake))
      this.#engage()
      const { text } = this.#keeper.command(parseCommand('goal', input))
      if (activeGoal(this.#keeper.state)) say(text)
      else this.#misuse = text
    } else if (this.#release && agent.inbox.nextTurn.length > 0) this.#release()
    else if (this.#release && arrivalOf(message).kind === 'result')
      agent.followup(this.#keeper.message(wake))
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
    const { agent } = this.#keeper
    const { promise, resolve } = Promise.withResolvers<undefined>()
    const release = (this.#release = (): void => {
      this.#release = undefined
      resolve(undefined)
    })
    void agent.runMaintenance((signal) => {
      signal.addEventListener('abort', release)
      return promise
    })
    if (agent.inbox.nextTurn.length > 0) agent.followup(this.#keeper.message(wake))
  }

  #changed(): void {
    const keeper = this.#keeper
    const { live } = keeper.state
    const goal = activeGoal(keeper.state)
    if (this.#stage === 'plain' && goal) this.#engage()
    if (this.#stage !== 'goal') return
    if (goal && goal.rounds !== this.#shown.rounds) say(usageLine(goal, keeper.world()))
    if (live.wait && live.wait.kind !== this.#shown.wait) say(headline(keeper))
    this.#shown = { rounds: goal?.rounds ?? 0, wait: live.wait?.kind }
    if (goal && live.closed) this.#interrupted()
    else if (!goal && this.#release) void this.#finish()
  }

  #interrupted(): void {
    if (process.stdout.writableCorked) return
    process.stdout.cork()
    say(this.#keeper.world().texts.interruptedRun(this.#keeper.agent.id))
  }

  async #finish(): Promise<void> {
    this.#stage = 'over'
    this.#release = undefined
    const keeper = this.#keeper
    const goal = this.#misuse === undefined ? keeper.state.saved.goal : null
    const stop = goal?.stop
    const code =
      !stop || stop.cause === 'runtime-error'
        ? EXIT.error
        : stop.cause === 'complete'
          ? EXIT.complete
          : EXIT.stopped
    this.#exitCode = code
    say(
      this.#misuse ??
        [
          headline(keeper),
          code !== EXIT.complete && stop?.reason,
          goal && usageLine(goal, keeper.world()),
        ]
          .filter(Boolean)
          .join('\n'),
    )
    const closing = code === EXIT.error ? '' : stop?.reason || goal?.lastReply
    // With `--json` the host owns stdout. Otherwise it would print the model's last words after ours, so the stream is corked.
    if (!service<{ json?: boolean }>(this.#ctx, 'headlessStartup')?.json) {
      await new Promise((resolve) => process.stdout.write(closing ? `${closing}\n` : '', resolve))
      process.stdout.cork()
    }
    await this.#ctx.sessions
      .flush(keeper.agent.session)
      .catch((error: unknown) => keeper.fail(error))
    service<(code: number) => void>(this.#ctx, 'appExit')?.(code)
  }
}

export function runHeadless(ctx: Context, keepers: Keepers): void {
  keepers.onOpen((keeper) => {
    if (service(ctx, 'headlessStartup')) new HeadlessRun(ctx, keeper)
  })
}
