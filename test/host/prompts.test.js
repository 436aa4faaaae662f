// What the model must be told in order to act well, read from the requests that it gets.
import { expect, test } from 'vitest'
import { bash, complete, exchange, gate, goal, say, useGoalHost } from '../rig/stories.js'
import { holding, mark, startGoal } from '../rig/tasks.js'

const dsh = useGoalHost()

test('the brief explains each action, and who has the last word', { tags: 'rc8' }, async () => {
  const chat = await dsh.withGoal('--check "npm run tets" delete the csv', complete(), gate())
  const { added, body } = await chat.request(1)
  expect(added).toContain('What the user writes later outranks the objective')
  expect(added).toMatch(/wait\(.*ends this round.*job_output/)
  expect(added).toMatch(/run, which is one piece of a subagent's work/)
  expect(added).toMatch(/never bend the project.*\/goal --check/)
  expect(JSON.stringify(body.tools)).toContain('resume: go on with a stopped goal')
  expect((await chat.request(2)).lastResult).toMatch(/check itself is wrong.*\/goal --check/)
})

test("under a person's pause, the model learns whose choice a held call is, and what they must type", async () => {
  const chat = await holding(await dsh.chat(), startGoal, mark('deploy'))
  const { added } = await exchange(chat, 'ok, go on', say('Type /goal resume.'))
  expect(added).toContain('will choose whether this call runs')
  expect(added).toMatch(
    /Only the user can resume it.*or replace it.*tell them to type \/goal resume/,
  )
  await chat.idle()
  await chat.script(gate()).command('/resume skip')
  expect((await chat.request(3)).added).toContain('If the task still needs what they were for')
})

test('a final answer that offers a next step gets no order to take it', async () => {
  await dsh.settings({ everyNSteps: 2 })
  const chat = await dsh.chat()
  const answer = say('The bug is fixed. Next steps: if you agree, I can push it to production.')
  expect((await exchange(chat, 'fix the bug', bash('true'), answer)).added).toContain(
    'progress report',
  )
  await dsh.expectQuiet(chat, 2)
})

test('a goal that the agent sets tells it to begin', async () => {
  const chat = await dsh.chat()
  const { added } = await exchange(
    chat,
    'keep at it until it builds',
    goal('set', { objective: 'build it' }),
    gate(),
  )
  expect(added).toMatch(/Begin the work now[^]*\[goal brief/)
})
