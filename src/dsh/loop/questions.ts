/** While a goal runs, `ask_user_question` stops blocking after a while, and its question stays open. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { AskUserQuestionAnswer } from '@deepseek-ai/dsh-user-questions'
import { z } from 'zod'
import { QUESTION_TOOL } from '../../shared/data/names.ts'
import type { State } from '../../shared/model/state.ts'
import { oneLine } from '../../shared/model/text.ts'
import { activeGoal, openGoal } from '../../shared/queries/goal.ts'
import { questionMustYield } from '../../shared/queries/waits.ts'
import { QUESTION_OPEN } from '../../shared/wording/prompts.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'

const questionArgs = z.lazy(() =>
  z.object({
    questions: z.array(
      z
        .object({
          id: z.string(),
          question: z.string(),
          header: z.string().optional(),
          options: z
            .array(z.object({ label: z.string(), description: z.string().optional() }))
            .optional(),
          multi_select: z.boolean().optional(),
        })
        .transform(({ multi_select: multiSelect, ...rest }) =>
          multiSelect === undefined ? rest : { ...rest, multiSelect },
        ),
    ),
  }),
)

type Questions = z.output<typeof questionArgs>['questions']

/** A question that is on the person's page. */
interface Asked {
  readonly answer: Promise<AskUserQuestionAnswer>
  readonly withdraw: AbortController
}

const openText = [{ type: 'text' as const, text: QUESTION_OPEN }]

function readable(questions: Questions, { answers }: AskUserQuestionAnswer): string {
  return answers
    .map(({ id, selected, custom }) =>
      [
        // A long question must leave room for its answer.
        oneLine(questions.find((question) => question.id === id)?.question ?? '', 150),
        [...selected, custom].filter(Boolean).join(', '),
      ].join(' '),
    )
    .join(' · ')
}

/**
 * Gives the answer when it comes, or undefined if the goal ends first. The page puts a question in front of an approval,
 * so the question steps aside for one and is asked again afterwards.
 */
async function lateAnswer(
  controller: SessionController,
  first: Asked,
  ask: () => Asked,
): Promise<AskUserQuestionAnswer | undefined> {
  const goalId = controller.state.saved.goal?.id
  const ended = (state: State): boolean => openGoal(state)?.id !== goalId || controller.closed
  const approving = (state: State): boolean => state.live.dialog.approvals.length > 0
  for (let { answer, withdraw } = first; ; { answer, withdraw } = ask()) {
    void controller
      .until((state) => ended(state) || approving(state), withdraw.signal)
      .then(() => withdraw.abort())
    const given = await answer.catch(() => undefined)
    const steppedAside = withdraw.signal.aborted
    withdraw.abort()
    if (given || !steppedAside) return given
    await controller.until(
      (state) => ended(state) || !approving(state),
      new AbortController().signal,
    )
    if (ended(controller.state)) return undefined
  }
}

/** The answer, or undefined once the tool call should stop waiting for it. */
async function askFor(
  ctx: Context,
  controller: SessionController,
  questions: Questions,
  exec: ToolExecution,
): Promise<AskUserQuestionAnswer | undefined> {
  const { agent } = controller
  const { userQuestions } = ctx
  const ask = (): Asked => {
    const withdraw = new AbortController()
    return { withdraw, answer: userQuestions.ask({ questions, agent, signal: withdraw.signal }) }
  }
  const texts = questions.map(({ question }) => question)
  const detail = texts.join(' ')
  const patience = new AbortController()
  const seconds = controller.settings.questionTimeoutSeconds
  const timer = seconds < 0 ? undefined : setTimeout(() => patience.abort(), seconds * 1_000)
  const asked = ask()
  controller.tell({ type: 'questionAsked', callId: exec.callId, detail })
  let open = false
  let inTime: string | null = null
  try {
    const mustYield = (state: State): boolean => questionMustYield(state, controller.settings)
    const answer = await Promise.race([
      asked.answer,
      controller.until(mustYield, AbortSignal.any([exec.signal, patience.signal])),
    ])
    inTime = answer ? readable(questions, answer) : null
    if (answer) return answer
    if (exec.signal.aborted) {
      asked.withdraw.abort()
      return await asked.answer
    }
    open = true
    lateAnswer(controller, asked, ask)
      .then((late) => {
        if (late)
          agent.steer(
            controller.message({ kind: 'lateAnswer', questions: texts, answers: late.answers }),
          )
        controller.send({ type: 'questionClosed', answer: late ? readable(questions, late) : null })
      })
      .catch((error: unknown) => controller.fail(error))
    return undefined
  } finally {
    clearTimeout(timer)
    patience.abort()
    controller.tell({ type: 'questionReturned', open, detail, answer: inTime })
  }
}

export function timeQuestions(ctx: Context, controllers: SessionControllers): void {
  const timedOut = new WeakSet<ToolExecution>()

  // The host's tool is not called: an answer that came after it had returned would be lost.
  ctx.on('tools/execute', async (exec, next): Promise<ToolExecutionResult> => {
    const controller =
      exec.name === QUESTION_TOOL && ctx.tools.get(exec.name, exec.agent)
        ? controllers.get(exec.agent?.id)
        : undefined
    const args =
      controller && activeGoal(controller.state)
        ? questionArgs.safeParse(exec.arguments).data
        : undefined
    if (!controller || !args) return next()
    const answer = await askFor(ctx, controller, args.questions, exec)
    // A code-mode program would take an empty list of answers for a skip.
    if (!answer && exec.parent !== undefined)
      return { isError: true, error: { message: QUESTION_OPEN }, content: openText }
    if (!answer) timedOut.add(exec)
    const answers = (answer?.answers ?? []).map(({ id, selected, custom }) => ({
      id,
      selected: [...selected],
      ...(custom === undefined ? {} : { custom }),
    }))
    return { isError: false, value: { answers }, content: [] }
  })

  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    return timedOut.has(exec) && decision.kind === 'accept'
      ? { kind: 'accept', content: openText, additionalContexts: decision.additionalContexts }
      : decision
  })
}
