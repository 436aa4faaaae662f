// The bounds on a review: how long it runs, how much it is given, and how often it may fail.
import { expect, test } from 'vitest'
import { ask, bash, call, complete, gate, goal, say, useGoalHost } from '../rig/stories.js'

const dsh = useGoalHost()

const verdict = (evidence, met) =>
  call('structured_output', {
    requirements: [{ requirement: 'Has a lexer', evidence, met }],
    verdict: met ? 'pass' : 'fail',
  })

/** A reviewer's script, and the claim that calls it up. The rig knows it by the marker in the claim. */
function reviewer(chat, reply) {
  const child = chat.child('reviewer').always(reply)
  return Object.assign(child, { claim: complete(`It is built. ${child.marker}`) })
}

test(
  'a reviewer that goes in circles is ended after 150 steps, and that is no pass',
  { tags: 'long' },
  async () => {
    const chat = await dsh.chat({ files: { 'lexer.js': 'the lexer' } })
    const judge = reviewer(chat, call('read', { file_path: 'lexer.js' }))
    await chat.script(judge.claim, gate()).command('/goal --review build a lexer')
    expect((await chat.request(2, { timeout: 55_000 })).lastResult).toMatch(/^Error.*no verdict/s)
    expect(judge.requests).toHaveLength(150)
  },
)

test('a reviewer gets the last 30 messages, and both ends of a long one', async () => {
  const chat = await dsh.chat()
  const judge = reviewer(chat, verdict('lexer.js', true))
  const working = gate(bash('true'))
  await chat.script(working, judge.claim).command('/goal --review build a lexer')
  await working.reached
  for (let count = 1; count <= 30; count++) await chat.steer(`Note ${count}.`)
  await chat.steer(`The start. ${'x'.repeat(50_000)} The end.`)
  working.release()

  const [line] = /^The user's later messages.*/m.exec((await judge.request(1)).text)
  const messages = JSON.parse(line.slice(line.indexOf('[')))
  expect([messages.length, messages[0]]).toEqual([30, 'Note 2.'])
  expect(messages.at(-1)).toMatch(/^The start\..*The end\.$/s)
  expect(messages.at(-1).length).toBeLessThan(4_100)
})

test("a reviewer gets the person's answers to the agent's questions", async () => {
  const chat = await dsh.chat()
  const judge = reviewer(chat, verdict('lexer.js', true))
  await chat
    .script(ask('Delete the csv?', ['Keep', 'Delete']), judge.claim)
    .command('/goal --review build a lexer')
  await (await chat.question()).answer('Keep')
  expect((await judge.request(1)).text).toContain('["Delete the csv? Keep"]')
})

test('a pass that gives no evidence is no pass', async () => {
  const chat = await dsh.chat()
  const judge = reviewer(chat, verdict(' ', true))
  await chat.script(judge.claim, gate()).command('/goal --review build a lexer')
  expect((await chat.request(2)).lastResult).toMatch(/^Error.*no verdict/s)
})

test('after three failed reviews only a person resumes the goal, and it then gets three more', async () => {
  const chat = await dsh.chat()
  const claims = () => [1, 2, 3].map((n) => reviewer(chat, verdict(`Gap ${n}`, false)).claim)
  await chat.script(...claims()).command('/goal --review build a lexer')
  await chat.untilIdle(/^Paused.*failed 3 times/)

  await chat.script(goal('resume'), say('I may not.')).send('Go on.')
  expect((await chat.request(5)).lastResult).toContain('Only the user')
  await chat.idle()

  await chat.script(...claims()).command('/goal resume')
  await chat.untilIdle(/^Paused/)
  expect(chat.children.map((judge) => judge.requests.length)).toEqual([1, 1, 1, 1, 1, 1])
})
