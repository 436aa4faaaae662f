import { describe, expect, test } from 'vitest'
import {
  ask,
  bash,
  calls,
  contextOverflow,
  gate,
  goal,
  httpError,
  say,
  useHost,
} from '../rig/index.js'
import { catchUp, endsAfter, mark, marks, slow } from '../rig/tasks.js'

const dsh = useHost()

const complete = goal('complete', { reason: 'Built.' })
const costing = (tokens, reply) => reply.usage({ input: tokens, output: 0 })
const wrapUp = costing(10, say('The parser is done; the docs are left.'))
const status = async (chat) => (await chat.command('/goal')).text
const secondsIn = (text) => Number(/Time: (\d+)s/.exec(text)[1])

/** Resolves once another goal has run for this long. */
async function passTime(seconds) {
  const clock = (await dsh.chat({ name: 'clock' })).script(goal('wait', { seconds }), complete)
  await clock.command('/goal let time pass')
  await clock.until(/^Complete/)
}

/** A goal that has spent 1,210 of its 1,000 tokens. */
async function spent() {
  const chat = (await dsh.chat()).script(
    costing(600, mark('one')),
    costing(600, mark('two')),
    wrapUp,
  )
  await chat.command('/goal --tokens 1k build it')
  await chat.until(/^Blocked/)
  return chat
}

describe('token usage', () => {
  test('leaves out cache reads, which are shown apart, in the status and in history', async () => {
    const chat = (await dsh.chat()).script(
      mark('one').usage({ input: 1_000, cacheRead: 100_000, output: 500 }),
      complete,
    )
    await chat.command('/goal --tokens 2k build it')
    const usage = 'Tokens: 1,720 / 2,000 (plus 100,000 cache reads)'
    expect(await chat.untilIdle(/^Complete/)).toContain(usage)
    expect((await chat.command('/goal history')).text).toContain(usage)
  })

  test('is unknown, not zero, when the provider reports none', { tags: 'rc8' }, async () => {
    const second = gate(complete)
    const chat = (await dsh.chat()).script(mark('one').usage(null), second)
    await chat.command('/goal build it')
    await second.reached
    expect(await status(chat)).toContain('Tokens: unknown')
    second.release()
    expect(await chat.untilIdle(/^Complete/)).toMatch(
      /Tokens: ≥ 220 .*\(1 request reported no usage\)/,
    )
  })

  test('includes subagents at any depth, and compaction', { tags: 'rc8' }, async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    review.script(
      costing(
        20,
        review
          .child('lint')
          .script(costing(300, say('Clean.')))
          .start({ background: false }),
      ),
      costing(20, say('Fine.')),
    )
    chat.summary(costing(5_000, say('Reviewed.')))
    chat.script(
      costing(1, bash('seq 500')),
      costing(1, review.start({ background: false })),
      contextOverflow(),
      costing(1, complete),
    )
    await chat.command('/goal get it reviewed')
    expect(await chat.untilIdle(/^Complete/)).toContain('Tokens: 5,453 ')
  })

  test('leaves out chat from before the goal and while it is stopped', async () => {
    const chat = (await dsh.chat()).script(
      say('Hello.'),
      costing(7, goal('pause', { reason: 'I need a key.' })),
      say('The API key.'),
    )
    await chat.send('hello')
    await endsAfter(chat, 1)
    await chat.command('/goal build it')
    await chat.untilIdle(/^Paused/)
    await chat.send('which key?')
    await endsAfter(chat, 3)
    expect(await status(chat)).toContain('Tokens: 117 ')
  })
})

describe('a spent token budget', () => {
  test('gives one wrap-up, blocks, and says how to go on', { tags: 'rc8' }, async () => {
    const chat = await spent()
    expect(chat.requests[2].added).toContain('token budget is spent')
    expect(await status(chat)).toMatch(
      /token budget[^]*the docs are left[^]*Tokens: 1,210 \/ 1,000[^]*\/goal --tokens \d/,
    )
    expect(await chat.hostGoal()).toMatchObject({
      phase: 'blocked',
      blockedReason: { code: 'token-limit' },
    })
    await catchUp(dsh)
    expect(chat.requests).toHaveLength(3)
  })

  test.each([
    ['bash', mark('late')],
    ['goal complete', complete],
    ['goal wait', goal('wait', { seconds: 1 })],
  ])('runs no tool in the wrap-up, not even %s', async (_, late) => {
    const chat = (await dsh.chat()).script(costing(2_000, say('Thinking.')), late)
    await chat.command('/goal --tokens 1k build it')
    await chat.untilBlocked('token-limit')
    await catchUp(dsh)
    expect([chat.requests.length, marks(chat)]).toEqual([2, []])
  })

  test('is raised in place with the line that the refusal offers, and the totals go on', async () => {
    const chat = await spent()
    const { id } = await chat.hostGoal()
    const refusal = await chat.command('/goal resume')
    expect(refusal.kind).toBe('error')

    await chat.command(/\/goal --tokens \w+/.exec(refusal.text)[0])
    expect(await status(chat)).toMatch(/^Blocked/)
    await chat.script(costing(90, complete)).command('/goal resume')
    expect(await chat.untilIdle(/^Complete/)).toContain('Tokens: 1,410 / 3,000')
    expect(await chat.hostGoal()).toMatchObject({ id })
  })

  test('cannot be dodged by the agent, even when asked', async () => {
    const chat = await spent()
    chat.script(
      goal('resume'),
      goal('set', { objective: 'anew' }),
      goal('abandon', { reason: 'No.' }),
    )
    await chat.send('keep going')
    const refused = (await endsAfter(chat, 6)).results.slice(-2)
    await chat.script(goal('set', { objective: 'anew' }), say('No.')).send('then start anew')
    expect([...refused, (await endsAfter(chat, 8)).lastResult]).toEqual(
      Array(3).fill(expect.stringContaining('only the user can raise it')),
    )
  })

  test('does not spoil a completion in the reply that crosses it', async () => {
    const chat = (await dsh.chat()).script(costing(2_000, complete))
    await chat.command('/goal --tokens 1k build it')
    await chat.until(/^Complete/)
  })

  test('that is lowered in mid-round is caught at the next step', async () => {
    const reply = gate(mark('one'))
    const chat = (await dsh.chat()).script(reply, wrapUp)
    await chat.command('/goal build it')
    await reply.reached
    await chat.command('/goal --tokens 100')
    reply.release()
    await chat.untilBlocked('token-limit')
    expect(chat.requests).toHaveLength(2)
  })

  test('that is raised during the wrap-up lets the goal go on', async () => {
    const lastWords = gate(wrapUp)
    const chat = (await dsh.chat()).script(costing(2_000, mark('one')), lastWords, complete)
    await chat.command('/goal --tokens 1k build it')
    await lastWords.reached
    await chat.command('/goal --tokens none')
    lastWords.release()
    await chat.until(/^Complete/)
  })

  test('blocks as such when the wrap-up request fails', async () => {
    const chat = (await dsh.chat()).script(costing(2_000, mark('one')), httpError(400))
    await chat.command('/goal --tokens 1k build it')
    await chat.untilBlocked('token-limit')
  })

  test('does not swallow a message that was queued behind the wrap-up', async () => {
    const lastWords = gate(wrapUp)
    const chat = (await dsh.chat()).script(
      costing(2_000, mark('one')),
      lastWords,
      mark('asked-for'),
      say('Here.'),
    )
    await chat.command('/goal --tokens 1k build it')
    await lastWords.reached
    await chat.send('show me something')
    lastWords.release()
    await endsAfter(chat, 4)
    expect(marks(chat)).toEqual(['one', 'asked-for'])
  })

  test('is overrun by at most the requests in flight and one wrap-up, with several subagents running', async () => {
    const chat = await dsh.chat()
    const replies = ['a', 'b', 'c'].map((name) => gate(costing(1_000, mark(name))))
    const children = replies.map((reply, index) =>
      chat.child(`part ${index}`).script(reply, costing(1, say('Part done.'))),
    )
    await chat
      .script(
        costing(1, calls(...children.map((child) => child.start()))),
        costing(1, say('Waiting.')),
        wrapUp,
      )
      .command('/goal --tokens 1k build it')
    await Promise.all([...replies.map((reply) => reply.reached), chat.until(/^Waiting/)])
    for (const reply of replies) reply.release()

    await chat.until(/^Blocked[^]*Tokens: 3,012 /)
    await chat.waitFor(
      () => marks(chat).length === 3,
      () => 'the commands.',
    )
    await catchUp(dsh)
    expect([chat, ...children].map((agent) => agent.requests.length)).toEqual([3, 1, 1, 1])

    await chat.command('/goal --tokens 1m')
    await catchUp(dsh)
    expect(
      children.map((child) => child.requests.length),
      'raising alone resumes nothing',
    ).toEqual([1, 1, 1])
    await chat.always(complete).command('/goal resume')
    await chat.until(/^Complete/)
    expect(children.map((child) => child.requests.length)).toEqual([2, 2, 2])
  })

  test.each([1, 2])('cuts a foreground subagent at depth %i at its next step', async (depth) => {
    const chat = await dsh.chat()
    const spender = chat.child('spender').always(costing(600, mark('spent')))
    const top =
      depth === 1 ? spender : chat.child('review').script(spender.start({ background: false }))
    await chat
      .script(top.start({ background: false }), wrapUp)
      .command('/goal --tokens 1k build it')

    expect(await chat.untilBlocked('token-limit')).toMatch(/Rounds: 1 /)
    await catchUp(dsh)
    expect([chat.requests.length, spender.requests.length]).toEqual([2, 2])
  })
})

describe('a time budget', () => {
  test.each([
    ["the agent's own wait", () => [goal('wait', { seconds: 600 })]],
    [
      'a wait for a subagent',
      (chat) => [chat.child('review').script(gate()).start(), say('Waiting.')],
    ],
    ['an open question', () => [ask('Which?')]],
  ])('runs out during %s', async (_, replies) => {
    const chat = await dsh.chat()
    await chat.script(...replies(chat), wrapUp).command('/goal build it')
    await chat.until(/^Waiting/)
    await chat.command('/goal --time 1s')
    expect(await chat.untilBlocked('time-limit')).toMatch(/\/goal --time \d/)
    expect(chat.requests.at(-1).added).toContain('time budget is spent')
  })

  test('runs out during an approval that nobody gives', async () => {
    const chat = (await dsh.chat()).script(
      bash('true', { sandbox_permissions: 'danger-full-access', justification: 'To deploy.' }),
      wrapUp,
    )
    await chat.command('/goal build it')
    await chat.approval()
    await chat.command('/goal --time 1s')
    await chat.untilBlocked('time-limit')
  })

  test('lets a running tool finish, and then wraps up', { tags: 'rc8' }, async () => {
    const chat = await dsh.chat()
    const build = slow(chat, 'build')
    await chat.script(build.call, wrapUp).command('/goal build it')
    await build.started()
    await chat.command('/goal --time 1s')
    await chat.until(/Time: [1-9]\d*s/)
    await build.finish()
    await chat.untilBlocked('time-limit')
    expect(chat.requests[1].added).toMatch(/build-end[^]*budget is spent/)
  })
})

describe('limits', () => {
  test('from the settings apply to new goals, and options overrule them', async () => {
    await dsh.settings({ tokenLimit: 5_000, timeLimitMinutes: 90 })
    const chat = (await dsh.chat()).always(gate())
    expect((await chat.command('/goal build it')).text).toContain(
      'Token limit: 5,000 · Time limit: 1h30m',
    )
    await dsh.settings({ tokenLimit: 1 })
    expect(await status(chat)).toContain('/ 5,000')
    expect((await chat.command('/goal set --tokens none --time 2h build more')).text).toMatch(
      /\nTime limit: 2h$/,
    )
  })

  test('that are negative, zero, huge or misspelt are refused by name and change nothing', async () => {
    const chat = (await dsh.chat()).script(gate())
    await chat.command('/goal --tokens 5k --time 1h build it')
    const slips = [
      '--tokens -5',
      '--tokens 0',
      '--tokens 1e99',
      '--tokens 99999999999999999999',
      '--tokens 5kk',
      '--tokens 0.5',
      '--tokens',
      '--token 9k',
      '--time -1h',
      '--time 0s',
      '--time 99999999h',
      '--time 90',
      '--time 2hh',
      '--tiem 2h',
    ]
    for (const slip of slips) {
      expect(await chat.command(`/goal --rounds 9 ${slip}`)).toEqual({
        kind: 'error',
        text: expect.stringContaining(slip.split(' ')[0]),
      })
    }
    expect(await status(chat)).toMatch(/Rounds: 1 · Tokens: 0 \/ 5,000 · Time: \w+ \/ 1h\n/)
  })

  test('and usage survive kill -9, and time that is paused or down is not charged', async () => {
    const blocked = await spent()
    const running = (await dsh.chat()).script(costing(700, goal('wait', { seconds: 600 })))
    await running.command('/goal --tokens 5k --time 1h build it')
    await running.until(/^Waiting/)
    await passTime(1)
    const before = secondsIn(await status(running))
    await running.command('/goal --rounds 9')
    const latest = secondsIn(await status(running))

    await dsh.restart({ signal: 'SIGKILL' })
    await status(running)
    await passTime(2)

    const after = await status(running)
    expect(after).toMatch(/^Paused[^]*Rounds: 1 \/ 9 · Tokens: 700 \/ 5,000 · Time: \w+ \/ 1h/)
    expect(secondsIn(after)).toBeGreaterThanOrEqual(before)
    expect(secondsIn(after)).toBeLessThanOrEqual(latest + 1)
    expect(await status(blocked)).toMatch(/token budget[^]*Tokens: 1,210 \/ 1,000/)
    expect((await blocked.command('/resume')).kind).toBe('error')
  })
})
