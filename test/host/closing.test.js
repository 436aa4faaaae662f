// After the agent pauses, completes or abandons a goal, it gets one request for its closing message.
import { expect, test } from 'vitest'
import {
  calls,
  code,
  complete,
  gate,
  goal,
  httpError,
  say,
  status,
  useGoalHost,
} from '../rig/stories.js'
import { mark, marks } from '../rig/tasks.js'

const dsh = useGoalHost()

const lastReply = async (chat) =>
  (await chat.events('assistant/message')).at(-1).data.message.content

async function closingWith(reply, ending = complete('Tests pass.'), input = 'build it') {
  const chat = (await dsh.chat()).script(ending).closing(reply)
  await chat.command(`/goal ${input}`)
  await chat.closingRequest(1)
  return chat
}

test.each([
  ['complete', /^Complete/, /what was done/],
  ['pause', /^Paused/, /what you need from them/],
  ['abandon', /^Abandoned/, /why the objective cannot be met/],
])(
  '%s takes two requests, both charged, and ends on an ordinary message',
  { tags: 'rc8' },
  async (action, state, asked) => {
    const chat = await closingWith(say('Here is how it ended.'), goal(action, { reason: 'why' }))
    await dsh.expectQuiet(chat, 1)
    expect(chat.closings.map(({ added }) => added)).toEqual([expect.stringMatching(asked)])
    expect(chat.closings[0].tools).toEqual(chat.requests[0].tools)
    expect(await lastReply(chat)).toEqual([{ type: 'text', text: 'Here is how it ended.' }])
    expect(await chat.until(state)).toContain('Tokens: 220')
  },
)

test('a program in code mode that completes gets the closing request too', async () => {
  const chat = await dsh.chat({ preset: 'code' })
  await chat
    .script(code("await tools.goal({ action: 'complete', reason: 'done' })"))
    .command('/goal build it')
  await chat.closingRequest(1)
  await dsh.expectQuiet(chat, 1)
})

test('no tool runs with the closing message, and no further request follows', async () => {
  const chat = await closingWith(calls('Done.', mark('deploy'), goal('set', { objective: 'more' })))
  await dsh.expectQuiet(chat, 1)
  expect([marks(chat), chat.closings.length]).toEqual([[], 1])
  expect(await status(chat)).toMatch(/^Complete[^]*Objective: build it/)
})

test.each([
  ['fails', httpError(503)],
  ['is empty', say('')],
])(
  "if the closing request %s it is not repeated, and the goal's state and reason stand",
  async (_, reply) => {
    const chat = await closingWith(reply)
    await dsh.expectQuiet(chat, 1)
    expect(chat.closings).toHaveLength(1)
    expect(await status(chat)).toMatch(/^Complete[^]*Reason: Tests pass\./)
  },
)

test('a pause cuts the closing request, and resuming asks for the message again', async () => {
  const held = gate(say('Almost'))
  const chat = await closingWith(held)
  await chat.command('/pause force')
  await held.aborted
  await dsh.expectQuiet(chat, 1)
  expect(chat.closings).toHaveLength(1)
  await chat.closing(say('All done.')).command('/resume')
  await chat.closingRequest(2)
  await dsh.expectQuiet(chat, 1)
  expect(await status(chat)).toMatch(/^Complete[^]*Latest reply: All done\./)
})

test('the reply that crosses a budget may complete, and still gets its closing message', async () => {
  const chat = await closingWith(say('Done.'), complete(), '--tokens 50 build it')
  await dsh.expectQuiet(chat, 1)
  expect(await status(chat)).toMatch(/^Complete[^]*Tokens: 220 \/ 50/)
})
