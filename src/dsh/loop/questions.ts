/** While a goal runs, `ask_user_question` stops blocking after a while, and its question stays open. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { AskUserQuestionAnswer } from '@deepseek-ai/dsh-user-questions'
import { z } from 'zod'
import { lateAnswer, QUESTION_OPEN } from '../../shared/wording/prompts.ts'
import { questionMustYield } from '../../shared/rules/waits.ts'
import { activeGoal, openGoal } from '../../shared/model/state.ts'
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

const openText = [{ type: 'text' as const, text: QUESTION_OPEN }]

function count(controller: SessionController, asking: number, unanswered: number): void {
  const { live } = controller.state
  controller.send('questionsChanged', {
    asking: live.asking + asking,
    unanswered: live.unanswered + unanswered,
  })
}

/** Takes the answer to the model when it comes, and withdraws the question if its goal ends first. */
async function awaitLateAnswer(
  controller: SessionController,
  questions: Questions,
  asked: Promise<AskUserQuestionAnswer>,
  withdraw: AbortController,
): Promise<void> {
  const { agent } = controller
  const goalId = controller.state.saved.goal?.id
  void controller
    .until((state) => openGoal(state)?.id !== goalId, withdraw.signal)
    .then(() => withdraw.abort())
  const answer = await asked.catch(() => undefined)
  withdraw.abort()
  controller.attempt(() => {
    if (answer)
      agent.steer(
        controller.message(
          lateAnswer(
            questions.map(({ question }) => question),
            answer.answers,
          ),
        ),
      )
    count(controller, 0, -1)
  }, undefined)
}

/** The answer, or undefined once the tool call should stop waiting for it. */
async function askFor(
  ctx: Context,
  controller: SessionController,
  questions: Questions,
  turnSignal: AbortSignal,
): Promise<AskUserQuestionAnswer | undefined> {
  const withdraw = new AbortController()
  const patience = new AbortController()
  const seconds = controller.world().settings.questionTimeoutSeconds
  const timer = seconds < 0 ? undefined : setTimeout(() => patience.abort(), seconds * 1_000)
  const asked = ctx.userQuestions.ask({
    questions,
    agent: controller.agent,
    signal: withdraw.signal,
  })
  count(controller, 1, 0)
  let late = false
  try {
    const answer = await Promise.race([
      asked,
      controller.until(questionMustYield, AbortSignal.any([turnSignal, patience.signal])),
    ])
    if (answer) return answer
    if (turnSignal.aborted) {
      withdraw.abort()
      return await asked
    }
    late = true
    void awaitLateAnswer(controller, questions, asked, withdraw)
    return undefined
  } finally {
    clearTimeout(timer)
    patience.abort()
    count(controller, -1, late ? 1 : 0)
  }
}

export function timeQuestions(ctx: Context, controllers: SessionControllers): void {
  const timedOut = new WeakSet<ToolExecution>()

  // The host's tool is not called: an answer that came after it had returned would be lost.
  ctx.on('tools/execute', async (exec, next): Promise<ToolExecutionResult> => {
    const controller =
      exec.name === 'ask_user_question' && ctx.tools.get(exec.name, exec.agent)
        ? controllers.get(exec.agent?.id)
        : undefined
    const args =
      controller && activeGoal(controller.state)
        ? questionArgs.safeParse(exec.arguments).data
        : undefined
    if (!controller || !args) return next()
    const answer = await askFor(ctx, controller, args.questions, exec.signal)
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
