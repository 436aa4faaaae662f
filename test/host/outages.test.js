import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  bash,
  contextOverflow,
  dropConnection,
  fastRetries,
  goal,
  httpError,
  say,
  startHost,
} from '../rig/index.js'
import { catchUp, endsAfter, mark, marks } from '../rig/tasks.js'

// The first back-off is a real five seconds, so these tests share one host at the same time.
let dsh
beforeAll(async () => {
  dsh = await startHost({ provider: fastRetries(1) })
})
afterAll(() => dsh?.stop())

const complete = goal('complete', { reason: 'Built.' })

/** A failure for the request and for the host's one retry. */
const outage = (failure) => [failure, failure]

/** A goal in its first round, which has run one command and now sits out a ten-minute Retry-After. */
async function backingOff() {
  const chat = (await dsh.chat()).script(mark('one'), httpError(429, { retryAfter: 600 }))
  await chat.command('/goal build it')
  await chat.until(/^Waiting/)
  return chat
}

describe.concurrent('a provider error', () => {
  test.each([
    ['429', httpError(429)],
    ['503', httpError(503)],
    ['a dropped connection', dropConnection()],
  ])(
    "such as %s that outlasts the host's retries is waited out, using no round",
    async (_, failure) => {
      const chat = (await dsh.chat()).script(mark('one'), ...outage(failure), complete)
      await chat.command('/goal --rounds 1 build it')
      expect(await chat.untilIdle(/^Complete/)).toContain('Rounds: 1 / 1 · Tokens: 330 ')

      const [, , failed, retried] = chat.requests
      expect(retried.at - failed.at).toBeGreaterThan(4_900)
      expect(retried.messages).toEqual(failed.messages)
      expect(marks(chat)).toEqual(['one'])
    },
  )

  test(
    'is waited out when it ends the compaction of an overflow',
    { tags: 'rc8-long' },
    async () => {
      const chat = await dsh.chat()
      chat.summary(() => (chat.compactions.length === 1 ? httpError(429) : say('Work was done.')))
      chat.script(bash('seq 500'), bash('true'), contextOverflow(), contextOverflow(), complete)
      await chat.command('/goal --rounds 1 build it')
      await chat.until(/^Waiting for the model provider .*429/)
      await chat.until(/^Complete/)
      expect(chat.requests.at(-1).text).toMatch(/Work was done\.[^]*build it/)
    },
  )

  test('that goes on is waited out for twice as long', async () => {
    const chat = (await dsh.chat()).always(httpError(500))
    await chat.command('/goal build it')
    await chat.request(3)
    await chat.until(/^Waiting.*goes on in (10|[6-9])s/)
    await chat.command('/pause')
  })

  test('is shown as a wait that honours Retry-After', { tags: 'rc8' }, async () => {
    const chat = await backingOff()
    expect((await chat.command('/goal')).text).toMatch(
      /^Waiting for the model provider .*429.* since .*goes on in (10m|9m\d+s)/,
    )
  })

  test.each([401, 402, 400])(
    'such as %i blocks at once with its cause, and a person can resume',
    async (code) => {
      const chat = (await dsh.chat()).script(httpError(code, { message: 'Your account says no.' }))
      await chat.command('/goal build it')
      expect(await chat.untilBlocked('runtime-error')).toMatch(
        /Your account says no\.[^]*\/goal resume/,
      )
      expect(chat.requests).toHaveLength(1)

      await chat.script(complete).command('/goal resume')
      await chat.until(/^Complete/)
    },
  )

  test('that asks for more than six hours blocks the goal', async () => {
    const chat = (await dsh.chat()).always(httpError(429, { retryAfter: 7 * 3_600 }))
    await chat.command('/goal build it')
    await chat.untilBlocked('runtime-error')
  })

  test('without a goal ends the turn as it does without the plugin', async () => {
    const chat = (await dsh.chat()).script(...outage(httpError(503)))
    await chat.send('hello')
    expect((await chat.event('turn/end')).data.reason.kind).toBe('error')
  })

  test("in a subagent is the parent's to deal with", async () => {
    const chat = await dsh.chat()
    await chat
      .script(chat.child('review').always(httpError(401)).start({ background: false }), complete)
      .always(complete)
      .command('/goal build it')
    await chat.until(/^Complete/)
  })
})

describe.concurrent('a back-off', () => {
  test.each([
    ['/pause', (chat) => chat.command('/pause')],
    ['/cancel', (chat) => chat.command('/cancel')],
    ['Stop', (chat) => chat.stop()],
  ])('is ended by %s, and resuming tries again at once', async (_, interrupt) => {
    const chat = await backingOff()
    await interrupt(chat)
    await chat.idle()
    await catchUp(dsh)
    expect([(await chat.command('/goal')).text, chat.requests.length]).toEqual([
      expect.stringMatching(/^Paused/),
      2,
    ])

    await chat.script(complete).command('/resume')
    await chat.until(/^Complete/)
    expect(marks(chat)).toEqual(['one'])
  })

  test.each(['send', 'steer'])(
    'lets a message (%s) through at once, and the round goes on after it',
    async (write) => {
      const chat = await backingOff()
      await chat.script(say('It is back.'), complete)[write]('is the provider back?')
      expect((await chat.request(3)).added).toContain('is the provider back?')
      expect(await chat.until(/^Complete/)).toContain('Rounds: 1 ')
    },
  )

  test('does not hold up a goal that replaces its own', async () => {
    const chat = await backingOff()
    await chat.script(complete).command('/goal set build something else')
    expect(await chat.until(/^Complete/)).toContain('something else')
  })

  test('ends when the time budget does, with no wrap-up', async () => {
    const chat = await backingOff()
    await chat.command('/goal --time 1s')
    await chat.untilBlocked('time-limit')
    await endsAfter(chat, 2)
    expect(chat.requests).toHaveLength(2)
  })
})
