/** While a goal runs, `ask_user_question` stops blocking after a while, and its question stays open. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { AskUserQuestionAnswer } from '@deepseek-ai/dsh-user-questions'
import { z } from 'zod'
import { lateAnswer, QUESTION_OPEN } from '../shared/prompts.ts'
import { questionMustYield } from '../shared/rules/waits.ts'
import { activeGoal, openGoal } from '../shared/state.ts'
import type { Keeper } from './keeper.ts'
import type { Keepers } from './keepers.ts'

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

function count(keeper: Keeper, asking: number, unanswered: number): void {
  const { live } = keeper.state
  keeper.send('questionsChanged', {
    asking: live.asking + asking,
    unanswered: live.unanswered + unanswered,
  })
}

/** Takes the answer to the model when it comes, and withdraws the question if its goal ends first. */
async function awaitLateAnswer(
  keeper: Keeper,
  questions: Questions,
  asked: Promise<AskUserQuestionAnswer>,
  withdraw: AbortController,
): Promise<void> {
  const { agent } = keeper
  const goalId = keeper.state.saved.goal?.id
  void keeper
    .until((state) => openGoal(state)?.id !== goalId, withdraw.signal)
    .then(() => withdraw.abort())
  const answer = await asked.catch(() => undefined)
  withdraw.abort()
  keeper.attempt(() => {
    if (answer)
      agent.steer(
        keeper.message(
          lateAnswer(
            questions.map(({ question }) => question),
            answer.answers,
          ),
        ),
      )
    count(keeper, 0, -1)
  }, undefined)
}

/** The answer, or undefined once the tool call should stop waiting for it. */
async function askFor(
  ctx: Context,
  keeper: Keeper,
  questions: Questions,
  turnSignal: AbortSignal,
): Promise<AskUserQuestionAnswer | undefined> {
  const withdraw = new AbortController()
  const patience = new AbortController()
  const seconds = keeper.world().settings.questionTimeoutSeconds
  const timer = seconds < 0 ? undefined : setTimeout(() => patience.abort(), seconds * 1_000)
  const asked = ctx.userQuestions.ask({ questions, agent: keeper.agent, signal: withdraw.signal })
  count(keeper, 1, 0)
  let late = false
  try {
    const answer = await Promise.race([
      asked,
      keeper.until(questionMustYield, AbortSignal.any([turnSignal, patience.signal])),
    ])
    if (answer) return answer
    if (turnSignal.aborted) {
      withdraw.abort()
      return await asked
    }
    late = true
    void awaitLateAnswer(keeper, questions, asked, withdraw)
    return undefined
  } finally {
    clearTimeout(timer)
    patience.abort()
    count(keeper, -1, late ? 1 : 0)
  }
}

export function timeQuestions(ctx: Context, keepers: Keepers): void {
  const timedOut = new WeakSet<ToolExecution>()

  // The host's tool is not called: an answer that came after it had returned would be lost.
  ctx.on('tools/execute', async (exec, next): Promise<ToolExecutionResult> => {
    const keeper =
      exec.name === 'ask_user_question' && ctx.tools.get(exec.name, exec.agent)
        ? keepers.get(exec.agent?.id)
        : undefined
    const args =
      keeper && activeGoal(keeper.state) ? questionArgs.safeParse(exec.arguments).data : undefined
    if (!keeper || !args) return next()
    const answer = await askFor(ctx, keeper, args.questions, exec.signal)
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
