import { describe, expect, test } from 'vitest'
import {
  ask,
  bash,
  call,
  code,
  complete,
  exchange,
  gate,
  goal,
  say,
  status,
  useGoalHost,
} from '../rig/stories.js'

const dsh = useGoalHost({ config: { questionTimeoutSeconds: 1 } })

const whichColour = ask('Which colour?', ['Red', 'Blue'])
const never = () => dsh.settings({ questionTimeoutSeconds: -1 })

/** Resolves once a question that was asked after all the others has timed out. */
async function outlastTimeout() {
  await dsh.settings({ questionTimeoutSeconds: 1 })
  await (await dsh.withGoal('ask later', whichColour, gate())).request(2)
}

/** A goal whose question has timed out, and which now waits for the answer. */
async function unanswered(ending = goal('wait')) {
  const chat = await dsh.withGoal('paint it', whichColour, ending)
  const question = await chat.question()
  await chat.request(2)
  await chat.idle()
  return [chat, question]
}

test('a question answered in time reads as it does without a goal', async () => {
  await never()
  const [chat, plain] = [await dsh.withGoal('paint it', whichColour, complete()), await dsh.chat()]
  await plain.script(whichColour, say('Blue it is.')).send('Paint it.')
  const questions = await Promise.all([chat.question(), plain.question()])
  expect(await status(chat)).toMatch(/^Waiting.*your answer/)
  expect(questions[0].questions).toEqual(questions[1].questions)

  for (const question of questions) await question.answer('Blue')
  expect((await chat.request(2)).lastResult).toBe((await plain.request(2)).lastResult)
})

describe('once a question has timed out', () => {
  test(
    'the model is told that silence is no consent, and a late answer wakes it',
    { tags: 'rc8' },
    async () => {
      const [chat, question] = await unanswered()
      expect(chat.requests[1].lastResult).toMatch(/still open.*neither consent nor a skip/)
      await dsh.expectQuiet(chat, 2)
      expect(await status(chat)).toMatch(/^Waiting.*answer/)

      chat.script(complete())
      await question.answer('Blue')
      await chat.until(/^Complete/)
      expect(chat.requests[2].added).toMatch(/Which colour\?.*Blue/s)
    },
  )

  test('a round that does no work is followed by no other', async () => {
    const chat = await dsh.withGoal('paint it', whichColour, say('I asked.'), say('No answer yet.'))
    await chat.request(3)
    await chat.until(/^Waiting.*your answer/)
    await dsh.expectQuiet(chat, 3)
  })

  test('a late answer reaches the round under way', async () => {
    const step = gate(bash('true'))
    const chat = await dsh.withGoal('paint it', whichColour, step, complete())
    const question = await chat.question()
    await step.reached
    await question.answer({ custom: 'Teal, please' })
    step.release()
    expect((await chat.request(3)).added).toContain('Teal, please')
  })

  test('a late answer reaches an agent that paused for it', async () => {
    const [chat, question] = await unanswered(goal('pause', { reason: 'I need the colour.' }))
    chat.script(goal('resume'), say('Thanks.'), complete())
    await question.answer('Blue')
    await chat.until(/^Complete/)
    expect(chat.requests[2].added).toContain('Blue')
  })

  test("a late answer waits with a person's pause", async () => {
    const [chat, question] = await unanswered()
    await chat.command('/goal pause')
    await question.answer('Blue')
    await dsh.expectQuiet(chat, 2)
    await chat.script(complete()).command('/goal resume')
    expect((await chat.request(3)).added).toContain('Blue')
  })

  test('clearing the goal withdraws it', async () => {
    const [chat, question] = await unanswered()
    await chat.command('/goal clear')
    await expect(question.answer('Blue')).rejects.toThrow(/refused the answer/)
  })

  test('a program in code mode cannot take the silence for an answer', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    const program =
      'await tools.ask_user_question({ questions: [{ id: "q", question: "Delete it?" }] }); return "went ahead"'
    chat.script(code(program), gate())
    await chat.command('/goal tidy up')
    const { lastResult } = await chat.request(2)
    expect(lastResult).toContain('still open')
    expect(lastResult).not.toContain('went ahead')
  })
})

test('a question does not time out with -1, under a longer deadline that has begun, or without a running goal', async () => {
  const chats = [(await dsh.chat()).script(whichColour)]
  await chats[0].send('Paint it.')
  const questions = [await chats[0].question()]
  for (const questionTimeoutSeconds of [-1, 2_147_483]) {
    await dsh.settings({ questionTimeoutSeconds })
    chats.push(await dsh.withGoal('paint it', whichColour))
    questions.push(await chats.at(-1).question())
  }
  await outlastTimeout()

  for (const [index, chat] of chats.entries()) {
    expect(chat.requests).toHaveLength(1)
    chat.script(gate())
    await questions[index].answer('Blue')
    expect((await chat.request(2)).lastResult).toContain('Blue')
  }
})

test('Stop during a question pauses the goal, and it stays paused', async () => {
  await never()
  const chat = await dsh.withGoal('paint it', whichColour)
  await chat.question()
  await chat.stop()
  await chat.until(/^Paused.*Stop/)
  await exchange(chat, 'Sorry.', say('No problem.'))
  await dsh.expectQuiet(chat, 2)
})

test("a person's message gets through an open question", async () => {
  await never()
  const chat = await dsh.withGoal('paint it', whichColour, gate())
  await chat.question()
  await chat.steer('Any colour will do.')
  expect((await chat.request(2)).added).toContain('Any colour will do.')
})

test("a malformed question gets the host's own error, and the goal goes on", async () => {
  const malformed = ['Which?', []].map((questions) => call('ask_user_question', { questions }))
  const chat = await dsh.withGoal('paint it', ...malformed, gate())
  expect((await chat.request(3)).results).toEqual(Array(2).fill(expect.stringMatching(/^Error/)))
  expect(await status(chat)).toMatch(/^Running/)
})

test('a preset without the question tool gains none', async () => {
  const chat = (await dsh.chat({ preset: 'minimal' })).script(whichColour, gate())
  await chat.command('/goal paint it')
  const request = await chat.request(2)
  expect(request.tools).not.toContain('ask_user_question')
  expect(request.lastResult).toMatch(/^Error/)
})
