import { describe, expect, test } from 'vitest'
import { bash, code, gate, goal, say, useHost } from '../rig/index.js'
import { catchUp, endsAfter, mark, slow } from '../rig/tasks.js'

const dsh = useHost()

const complete = goal('complete', { reason: 'Built.' })
const idle = say('Continuing.')
const essay = (topic) => say(`On ${topic}: ${'a long and thoughtful sentence. '.repeat(20)}`)
const times = (count, ...replies) => Array.from({ length: count }, () => replies).flat()

/** The numbers of the requests that carried the nudge. */
const nudged = (chat) =>
  chat.requests.flatMap((request, index) =>
    request.added.includes('made no progress') ? [index + 1] : [],
  )

async function play(replies, options) {
  const chat = (await dsh.chat(options)).script(...replies)
  await chat.command('/goal build it')
  return { chat, status: await chat.until(/^(Blocked|Complete)/) }
}

describe('a goal that makes no progress', () => {
  test(
    'costs three requests, the last with a nudge, and says how to go on',
    { tags: 'rc8' },
    async () => {
      const { chat, status } = await play(times(3, idle))
      await catchUp(dsh)
      expect([chat.requests.length, nudged(chat)]).toEqual([3, [3]])
      expect(status).toMatch(/no-progress[^]*Rounds: 3 [^]*\/goal resume/)
      expect(await chat.hostGoal()).toMatchObject({
        phase: 'blocked',
        blockedReason: { code: 'no-progress' },
      })
    },
  )

  test.each([
    ['says something short and new each time', ['One', 'Two', 'Three'].map(say), 3],
    ['only asks for the goal', times(3, goal('get'), idle), 3],
    ['asks for the goal without end', times(9, goal('get')), 3],
    ['makes refused goal calls without end', times(9, goal('ack', { run_id: 'none' })), 3],
    ['repeats one long text', times(4, essay('parsers')), 4],
    [
      'alternates two long texts',
      [...times(2, essay('parsers'), essay('lexers')), essay('parsers')],
      5,
    ],
    ['repeats a command and its result', times(4, bash('echo same'), idle), 4],
    ['is cut off by the token limit after a few words', times(3, say('So').cutOff()), 3],
  ])('is blocked when the model %s', async (_, replies, rounds) => {
    const { chat, status } = await play(replies)
    expect(status).toMatch(new RegExp(`no-progress[^]*Rounds: ${rounds} `))
    expect(chat.requests).toHaveLength(replies.length)
  })

  test('is blocked when its programs only ask for the goal', async () => {
    const replies = [1, 2, 3].flatMap((count) => [
      code(`await tools.goal({ action: 'get' }); return ${count}`),
      idle,
    ])
    expect((await play(replies, { preset: 'code' })).status).toMatch(/no-progress[^]*Rounds: 3 /)
  })

  test.each([
    [1, []],
    [2, [2]],
    [5, [5]],
  ])('is blocked after stallRounds %i', async (stallRounds, nudges) => {
    await dsh.settings({ stallRounds })
    const { chat } = await play(times(stallRounds, idle))
    expect([chat.requests.length, nudged(chat)]).toEqual([stallRounds, nudges])
  })

  test('gets three fresh rounds when a person resumes it', async () => {
    const { chat } = await play(times(3, idle))
    await chat.script(...times(3, idle)).command('/goal resume')
    await chat.until(/no-progress[^]*Rounds: 6 /)
    expect(nudged(chat)).toEqual([3, 6])
  })

  test('is resumed by the agent when a person asks', async () => {
    const { chat } = await play(times(3, idle))
    await chat.script(goal('resume'), say('Trying again.'), complete).send('try again')
    await chat.until(/^Complete/)
  })

  test('keeps its count through a pause, a chat and kill -9', async () => {
    const chat = (await dsh.chat()).script(idle, idle, gate(), say('Stuck.'))
    await chat.command('/goal build it')
    await chat.request(3)
    await chat.command('/pause force')
    await chat.send('how is it going?')
    await endsAfter(chat, 4)
    await dsh.restart({ signal: 'SIGKILL' })

    await chat.script(idle).command('/resume')
    expect(await chat.until(/^Blocked/)).toMatch(/no-progress[^]*Rounds: 3 /)
  })
})

describe('a healthy goal is not stopped', () => {
  test.each([
    [
      'by idle rounds between rounds of work',
      ['a', 'b', 'c'].flatMap((name) => [idle, idle, mark(name), idle]),
    ],
    ['by long new prose in each round', ['a', 'b', 'c', 'd', 'e'].map(essay)],
    ['by one command whose result changes', times(5, bash('echo x >> log; wc -l < log'), idle)],
    [
      'by a long reply that the token limit cuts off',
      ['a', 'b', 'c', 'd'].map((topic) => essay(topic).cutOff()),
    ],
    [
      'by a wait in the round that would have been its last',
      [idle, idle, goal('wait', { seconds: 1 })],
    ],
  ])('%s', async (_, replies) => {
    const { chat, status } = await play([...replies, complete])
    expect([status, chat.requests.length]).toEqual([
      expect.stringMatching(/^Complete/),
      replies.length + 1,
    ])
  })

  test('by anything when stallRounds is 0', async () => {
    await dsh.settings({ stallRounds: 0 })
    const { chat, status } = await play([...times(8, idle), complete])
    expect([status, nudged(chat)]).toEqual([expect.stringMatching(/^Complete/), []])
  })

  test("by taking note of its subagents' results one by one", async () => {
    const chat = await dsh.chat()
    const verdicts = ['a', 'b', 'c', 'd'].map((name) => gate(say(`${name} is fine.`)))
    await chat
      .script(
        ...verdicts.map((verdict) => chat.child('review').script(verdict).start()),
        ...times(4, say('Noted.')),
        complete,
      )
      .command('/goal review')
    for (const [index, verdict] of verdicts.entries()) {
      await chat.request(5 + index)
      await chat.until(/^Waiting/)
      verdict.release()
    }
    await chat.until(/^Complete/)
  })

  test("by a person's questions while it waits for a job", async () => {
    const chat = await dsh.chat()
    const job = slow(chat, 'job', { run_in_background: true })
    await chat
      .script(job.call, ...times(6, say('Still building.')), complete)
      .command('/goal build it')
    await chat.until(/^Waiting/)
    for (const count of [4, 5, 6, 7]) {
      await chat.send('done yet?')
      await endsAfter(chat, count)
    }
    await job.finish()
    await chat.until(/^Complete/)
  })
})
