// The agent sheds nothing, and a chat beside a stopped goal is a task of its own.
import { describe, expect, test } from 'vitest'
import {
  bash,
  call,
  calls,
  complete,
  exchange,
  gate,
  goal,
  say,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'
import { endsAfter, holding, mark, marks, startGoal } from '../rig/tasks.js'

const dsh = useGoalHost({ reminders: true })

const PAUSE = goal('pause', { reason: 'Which region?' })

describe('the agent', { tags: 'rc8' }, () => {
  test('cannot drop a limit by completing and setting the goal again', async () => {
    const chat = await dsh.withGoal('--rounds 1 --check true build it', ...work())
    await chat.until(/round limit/)
    await exchange(chat, 'status?', calls(complete(), goal('set', { objective: 'build it' })))
    expect((await chat.closingRequest(1)).lastResult).toContain('only the user can raise it')
    await dsh.expectQuiet(chat, 3)
  })

  test('keeps the options and the usage in a goal that it sets as it completes one', async () => {
    const chat = await dsh.withGoal('--tokens 9k --check true build it', PAUSE)
    await chat.closingRequest(1)
    await exchange(
      chat,
      'finish, and then tidy up',
      calls(complete(), goal('set', { objective: 'tidy up' })),
      gate(),
    )
    expect(await status(chat)).toMatch(/Objective: tidy up\n.*Tokens: 330 \/ 9,000.*\nCheck: true/)
  })

  test('is charged for the whole of a chat turn in which it completes a stopped goal', async () => {
    const chat = await dsh.withGoal('--tokens 5k build it', PAUSE)
    await chat.closingRequest(1)
    await exchange(chat, 'eu-west', bash('true').usage({ input: 40_000, output: 0 }), complete())
    await chat.closingRequest(2)
    await chat.until(/^Complete[^]*Tokens: 40,440 \/ 5,000/)
  })

  test('cannot resume its own pause on a reminder, once the person has cancelled a chat turn', async () => {
    const chat = await dsh.withGoal('build it', PAUSE)
    await chat.closingRequest(1)
    await exchange(chat, 'remind me', chat.remind('Look at the build.', 2), gate())
    await chat.command('/cancel')
    await chat.event(
      (event) =>
        event.type === 'user/message' && JSON.stringify(event.data).includes('Look at the build.'),
    )
    await dsh.expectQuiet(chat, 3)
    expect(await status(chat)).toMatch(/^Paused\. You cancelled[^]*Which region\?/)
  })
})

describe('a chat that is paused beside a stopped goal', { tags: 'rc8-long' }, () => {
  const chatting = (chat) => chat.send('and what about the docs?')

  /** Pauses a chat turn in mid-reply, so that no call is held. */
  async function cutShort(chat) {
    await chat.idle()
    const reply = gate()
    await chatting(chat.script(reply))
    await reply.reached
    await chat.command('/pause force')
    await chat.idle()
  }

  test('and holds no call does not restart the cancelled goal with /resume', async () => {
    const chat = await dsh.withGoal('build it', gate())
    await chat.request(1)
    await chat.command('/cancel')
    await cutShort(chat)
    await chat.script(say('Fine.')).command('/resume')
    await endsAfter(chat, 3)
    await dsh.expectQuiet(chat, 3)
    expect(await status(chat)).toMatch(/^Paused\. You cancelled/)
  })

  test('and holds no call says that it is paused, beside a goal at its limit', async () => {
    const chat = await dsh.withGoal('--rounds 1 build it', ...work())
    await chat.until(/round limit/)
    await cutShort(chat)
    expect(await status(chat)).toMatch(/^Blocked[^]*paused[^]*\/resume/)
    await chat.script(say('Fine.')).command('/resume')
    await endsAfter(chat, 4)
  })

  test('goes on alone with /resume, and the cancelled goal only with /goal resume', async () => {
    const chat = await dsh.withGoal('build it', gate())
    await chat.request(1)
    await chat.command('/cancel')
    await chat.idle()
    await holding(chat, chatting, mark('docs'))
    expect((await chat.script(say('Fine.')).command('/resume')).text).toMatch(
      /^Resumed[^]*The goal is paused/,
    )
    await endsAfter(chat, 3)
    await dsh.expectQuiet(chat, 3)
    expect([marks(chat), await status(chat)]).toEqual([
      ['docs'],
      expect.stringMatching(/^Paused\. You cancelled/),
    ])
    await chat.script(gate()).command('/goal resume')
    expect((await chat.request(4)).added).toContain('Goal round 2')
  })

  test("leaves the goal's own held calls for the goal", async () => {
    const chat = await holding(await dsh.chat(), startGoal, mark('deploy'))
    await holding(chat, chatting, mark('docs'))
    await chat.script(say('Fine.')).command('/resume')
    await endsAfter(chat, 3)
    expect(marks(chat)).toEqual(['docs'])
    expect((await chat.command('/goal resume')).text).toMatch(/Still paused[^]*Write deploy/)
    await chat.script(gate()).command('/goal resume rerun')
    await chat.request(4)
    expect(marks(chat)).toEqual(['docs', 'deploy'])
  })

  test('says that it is paused, and resumes, although the goal is at its limit', async () => {
    const chat = await dsh.withGoal('--rounds 1 build it', ...work())
    await chat.until(/round limit/)
    await holding(chat, chatting, mark('docs'))
    expect(await status(chat)).toMatch(
      /^Blocked[^]*The chat beside the goal is paused[^]*Go on with \/resume\./,
    )
    await chat.script(say('Fine.')).command('/resume')
    await endsAfter(chat, 4)
    expect([marks(chat), await status(chat)]).toEqual([['docs'], expect.stringMatching(/^Blocked/)])
  })
})

test.each([
  ['running', gate()],
  ['waiting', goal('wait', { seconds: 600 })],
])(
  'archiving the session of a %s goal stops it, and says why',
  { tags: 'rc8-long' },
  async (_, reply) => {
    const chat = (await dsh.chat({ listed: true })).script(reply)
    await chat.command('/goal build it')
    await chat.request(1)
    await chat.archive()
    await chat.until('The session was archived.')
    reply.release?.()
    await dsh.expectQuiet(chat, 1)
    expect(await status(chat)).toContain('The session was archived.')
  },
)

test(
  'a held call does not run unasked after the person has chatted without the plugin',
  { tags: 'rc8-long' },
  async () => {
    const chat = await holding(await dsh.chat(), (idle) => idle.send('build it'), mark('deploy'))
    await dsh.reloadPlugin({
      async between() {
        await exchange(chat, 'never mind the deploy', say('All right.'))
        await chat.idle()
      },
    })
    expect(await chat.command('/resume')).toEqual({
      kind: 'error',
      text: expect.stringMatching(/Still paused[^]*Write deploy/),
    })
    expect(marks(chat)).toEqual([])
  },
)

test('the check runs where the person set it, wherever the agent has moved', async () => {
  const chat = await dsh.chat({
    files: { 'test.sh': 'echo broken; exit 1', 'pkg/test.sh': 'exit 0' },
  })
  await chat
    .script(call('working_directory', { cd: 'pkg' }), bash('sh test.sh && pwd'), complete(), gate())
    .command('/goal --check "sh test.sh" fix it')
  const { results } = await chat.request(4)
  expect(results[1]).toContain('/pkg')
  expect(results[2]).toMatch(/exited 1[^]*where the user set it[^]*broken/)
  expect(await status(chat)).toMatch(/^Running[^]*last run exited 1/)
})
