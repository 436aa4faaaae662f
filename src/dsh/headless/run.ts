/** `dsh --profile headless`: run a goal to its end, and report it through the streams, the exit code and `--result`. */
import type { Context } from '@deepseek-ai/cordis'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { parseCommand } from '../../shared/input/grammar.ts'
import { readTask, takeResultPath } from '../../shared/input/task.ts'
import type { Command } from '../../shared/model/command.ts'
import { messageOf } from '../../shared/model/text.ts'
import { stopIsSettled } from '../../shared/queries/alerts.ts'
import { activeGoal, openGoal, stopKey } from '../../shared/queries/goal.ts'
import { refusal, type Answer } from '../../shared/wording/replies.ts'
import { EXIT, resultOf } from '../../shared/wording/result.ts'
import {
  answerEnding,
  goalEnding,
  progressText,
  type Ending,
} from '../../shared/wording/run-report.ts'
import type { Situation } from '../../shared/wording/status.ts'
import { obey } from '../commands/obey.ts'
import { service } from '../compat/host.ts'
import { isPersons, textOf } from '../messages.ts'
import type { AllGoals } from '../overview/all-goals.ts'
import { isHeadless, profileOf } from '../restart/ownership.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { KeepAlive } from './keep-alive.ts'
import { startupOf, type RunProcess, type Startup } from './process.ts'
import { ResultFile } from './result-file.ts'

type Stage =
  /** The task has not touched a goal, so the run is the host's own. */
  | { readonly kind: 'plain' }
  | { readonly kind: 'obeying' | 'working' | 'over' }
  /** The command was refused, or set nothing going. */
  | { readonly kind: 'answered'; readonly answer: Answer; readonly verb: Command['verb'] }

class HeadlessRun {
  readonly #ctx: Context
  readonly #controller: SessionController
  readonly #goals: AllGoals
  readonly #process: RunProcess
  readonly #startup: Startup
  readonly #exit: ((code: number) => void) | undefined
  /** How the goal of a reopened session stood before this run. */
  readonly #keyBefore: string
  #stage: Stage = { kind: 'plain' }
  #keepAlive: KeepAlive | undefined
  #result: ResultFile | undefined
  #shown: Situation

  constructor(ctx: Context, controller: SessionController, goals: AllGoals, run: RunProcess) {
    this.#ctx = ctx
    this.#controller = controller
    this.#goals = goals
    this.#process = run
    this.#startup = startupOf(ctx) ?? {}
    this.#exit = service(ctx, 'appExit')
    this.#keyBefore = stopKey(controller.state.saved.goal)
    this.#shown = this.#situation()
    controller.onClose(
      controller.agent.ctx.on('agent/inbox/inserted', ({ message }) => this.#heard(message)),
    )
    controller.onChange(() => this.#changed())
  }

  #situation(): Situation {
    return { ...this.#controller.state, ...this.#controller.world() }
  }

  /** The host would send a slash command to the model, so `/goal` is taken out of the inbox and obeyed here. */
  #heard(message: UserMessage): void {
    if (this.#stage.kind !== 'plain' || !isPersons(message)) return
    const controller = this.#controller
    const task = readTask(textOf(message.content))
    if (task.kind === 'plain') {
      this.#process.code = openGoal(controller.state) ? EXIT.stopped : null
      return
    }
    this.#takeOver('obeying')
    controller.agent.inbox.replace(message.id, controller.message({ kind: 'wake' }))
    const { texts } = controller.world()
    if (task.kind === 'misplaced')
      return this.#answered('invalid', refusal(texts.goalOnLaterLine(task.line)))
    const command = parseCommand('goal', task.input)
    void this.#obey(command)
      .catch((error: unknown) => refusal(texts.faults.plugin(messageOf(error))))
      .then((answer) => this.#answered(command.verb, answer))
  }

  #takeOver(kind: 'obeying' | 'working'): void {
    this.#stage = { kind }
    this.#keepAlive = new KeepAlive(this.#controller)
    this.#process.take(() => this.#exit?.(EXIT.stopped))
    // A second signal, or a shutdown that hangs, ends the process with the session still open.
    process.prependOnceListener('exit', () => void this.#end())
  }

  async #obey(typed: Command): Promise<Answer> {
    if (typed.verb === 'list')
      return { ok: true, text: await this.#goals.list(this.#controller.agent.id) }
    const { command, path } = takeResultPath(typed)
    let file: ResultFile | undefined
    try {
      file = path === undefined ? undefined : new ResultFile(path)
    } catch (error) {
      return refusal(this.#controller.world().texts.resultUnwritable(path ?? '', messageOf(error)))
    }
    // The goal begins before its answer comes back, and a signal may fall between the two.
    this.#result = file
    const answer = await obey(this.#ctx, this.#controller, command)
    if (answer.ok && this.#stage.kind !== 'over') file?.remove()
    if (!answer.ok) this.#result = undefined
    return answer
  }

  #answered(verb: Command['verb'], answer: Answer): void {
    if (this.#stage.kind !== 'obeying') return
    if (answer.ok && this.#touchedGoal()) {
      this.#stage = { kind: 'working' }
      this.#process.say(answer.text)
      this.#begin()
    } else this.#stage = { kind: 'answered', answer, verb }
    this.#controller.actSoon()
  }

  #touchedGoal(): boolean {
    const { state } = this.#controller
    const { goal } = state.saved
    return goal !== null && (activeGoal(state) !== null || stopKey(goal) !== this.#keyBefore)
  }

  #begin(): void {
    const { texts } = this.#controller.world()
    this.#process.say(texts.field(texts.session, this.#controller.agent.id))
  }

  #changed(): void {
    const { state, closed } = this.#controller
    if (this.#stage.kind === 'plain' && this.#touchedGoal()) {
      this.#takeOver('working')
      this.#begin()
    }
    const { kind } = this.#stage
    if (kind === 'plain' || kind === 'over') return
    if (closed) return void this.#end()
    if (kind === 'obeying') return
    if (kind === 'working') {
      const now = this.#situation()
      this.#process.say(progressText(this.#shown, now))
      this.#shown = now
    }
    const atRest = !activeGoal(state) && state.live.upNext === null && stopIsSettled(state)
    if (atRest && this.#keepAlive?.idle) void this.#finish()
  }

  async #finish(): Promise<void> {
    const code = await this.#end()
    await this.#ctx.sessions
      .flush(this.#controller.agent.session)
      .catch((error: unknown) => this.#controller.fail(error))
    this.#exit?.(code)
  }

  #ending(s: Situation): Ending {
    const stage = this.#stage
    const { goal } = s.saved
    if (stage.kind === 'answered') return answerEnding(s, stage.verb, stage.answer)
    if (!goal || (stage.kind === 'obeying' && !this.#touchedGoal()))
      return {
        code: EXIT.stopped,
        stdout: null,
        stderr: goal ? s.texts.runInterrupted : s.texts.noGoal,
      }
    const profile = 'sessionId' in this.#startup ? profileOf(this.#ctx) : null
    return goalEnding(s, goal, { sessionId: this.#controller.agent.id, profile })
  }

  /** Says how the run ended, once. All but the wait for stdout is synchronous, since the process may be exiting. */
  async #end(): Promise<number> {
    if (this.#stage.kind === 'over') return EXIT.stopped
    const s = this.#situation()
    const { goal } = s.saved
    const { agent } = this.#controller
    const ending = this.#ending(s)
    this.#stage = { kind: 'over' }
    let { code } = ending
    this.#process.say(ending.stderr)
    try {
      const place = { sessionId: agent.id, workspace: agent.session.header.cwd ?? null }
      if (goal) this.#result?.write(resultOf(goal, place, s))
    } catch (error) {
      this.#process.say(s.texts.resultUnwritable(this.#result?.path ?? '', messageOf(error)))
      code = EXIT.error
    }
    this.#process.code = code
    await this.#process.endOutput(ending, this.#startup.json === true)
    return code
  }
}

export function runHeadless(
  ctx: Context,
  controllers: SessionControllers,
  goals: AllGoals,
  run: RunProcess,
): void {
  controllers.onOpen((controller) => {
    if (isHeadless(ctx)) new HeadlessRun(ctx, controller, goals, run)
  })
}
