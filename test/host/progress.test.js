// How the no-progress guard fits in with settings, people, restarts and background work.
// guard.test.js plays the stories of what is stuck and what is not.
import { describe, expect, test } from 'vitest'
import { bash, code, complete, gate, goal, say, useGoalHost } from '../rig/stories.js'
import { endsAfter, mark, slow } from '../rig/tasks.js'
import { CHAPTERS } from '../stories/prose.js'

const dsh = useGoalHost()

const idle = say('Continuing.')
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
  test('costs three requests, the last with a nudge', { tags: 'rc8' }, async () => {
    const { chat, status } = await play(times(3, idle))
    await dsh.expectQuiet(chat, 3)
    expect(nudged(chat)).toEqual([3])
    expect(status).toMatch(/3 rounds brought nothing new[^]*\/goal resume/)
    expect(await chat.hostGoal()).toMatchObject({
      phase: 'blocked',
      blockedReason: { code: 'no-progress' },
    })
  })

  test('tells the model, and then the person, what is repeated', { tags: 'rc8' }, async () => {
    const { chat, status } = await play(times(11, bash('cat notes')))
    expect(nudged(chat)).toEqual([9])
    expect(chat.requests[8].added).toMatch(/repeating.*"bash cat notes"/)
    expect(status).toMatch(/repeating.*bash cat notes/)
  })

  test.each([
    ['says something short and new each time', ['One', 'Two', 'Three'].map(say)],
    ['is cut off by the token limit after a few words', times(3, say('So').cutOff())],
  ])('is blocked when the model %s', async (_, replies) => {
    const { chat, status } = await play(replies)
    expect([status, chat.requests.length]).toEqual([expect.stringMatching(/no progress/), 3])
  })

  test('is blocked when its programs only ask for the goal', async () => {
    const replies = [1, 2, 3, 4].flatMap((count) => [
      code(`await tools.goal({ action: 'get' }); return ${count}`),
      idle,
    ])
    expect((await play(replies, { preset: 'code' })).status).toMatch(/no progress[^]*Rounds: 4 /)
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

  test('waits between its polls, and is blocked when they never change', async () => {
    await dsh.settings({ stallRounds: 1 })
    const chat = await dsh.withGoal('build it', ...times(5, bash('sleep 1; false')))
    await chat.until(/^Waiting/)
    expect(await chat.until(/^Blocked/)).toMatch(/polling.*sleep 1; false[^]*Rounds: 1 /)
    expect(chat.requests).toHaveLength(5)
  })

  test('is blocked when a job that takes a while fails the same way each time', async () => {
    await dsh.settings({ stallRounds: 1 })
    const job = bash('sleep 1.2; false', { run_in_background: true })
    const { status } = await play(times(3, job, goal('wait')))
    expect(status).toMatch(/restarting.*sleep 1.2; false/)
  })

  test('gets three fresh rounds when a person resumes it', async () => {
    const { chat } = await play(times(3, idle))
    await chat.script(...times(3, idle)).command('/goal resume')
    await chat.until(/no progress[^]*Rounds: 6 /)
    expect(nudged(chat)).toEqual([3, 6])
  })

  test('is resumed by the agent when a person asks', async () => {
    const { chat } = await play(times(3, idle))
    await chat.script(goal('resume'), say('Trying again.'), complete()).send('try again')
    await chat.until(/^Complete/)
  })

  test('keeps its count through a pause, a chat and kill -9', async () => {
    const chat = await dsh.withGoal('build it', idle, idle, gate(), say('Stuck.'))
    await chat.request(3)
    await chat.command('/pause force')
    await chat.send('how is it going?')
    await endsAfter(chat, 4)
    await dsh.restart({ signal: 'SIGKILL' })

    await chat.script(idle).command('/resume')
    expect(await chat.until(/^Blocked/)).toMatch(/no progress[^]*Rounds: 3 /)
  })
})

describe('a healthy goal is not stopped', () => {
  test.each([
    [
      'by idle rounds between rounds of work',
      ['a', 'b', 'c'].flatMap((name) => [idle, idle, mark(name), idle]),
    ],
    ['by one command whose result changes', times(6, bash('echo x >> log; wc -l < log'), idle)],
    ['by long replies that the token limit cuts off', CHAPTERS.map((text) => say(text).cutOff())],
    [
      'by a wait in the round that would have been its last',
      [idle, idle, goal('wait', { seconds: 1 })],
    ],
  ])('%s', async (_, replies) => {
    const { chat, status } = await play([...replies, complete()])
    expect([status, chat.requests.length]).toEqual([
      expect.stringMatching(/^Complete/),
      replies.length + 1,
    ])
  })

  test('by looking again after each of its own waits', async () => {
    await dsh.settings({ stallRounds: 1 })
    const poll = [bash('cat state'), idle]
    const nap = goal('wait', { seconds: 0.1 })
    const { status } = await play([...poll, nap, ...poll, nap, ...poll, complete()])
    expect(status).toMatch(/^Complete/)
  })

  test('by anything when stallRounds is 0', async () => {
    await dsh.settings({ stallRounds: 0 })
    const { chat, status } = await play([...times(8, idle), complete()])
    expect([status, nudged(chat)]).toEqual([expect.stringMatching(/^Complete/), []])
  })

  test('just after a person has written to it', async () => {
    const third = gate(idle)
    const chat = await dsh.withGoal('build it', idle, idle, third, say('I see.'), complete())
    await third.reached
    await chat.send('The key is in .env.')
    third.release()
    await chat.until(/^Complete/)
  })

  test("by taking note of its subagents' results one by one", async () => {
    const chat = await dsh.chat()
    const verdicts = times(4, 'Fine.').map((text) => gate(say(text)))
    await chat
      .script(
        ...verdicts.map((verdict) => chat.child('review').script(verdict).start()),
        ...times(4, say('Noted.')),
        complete(),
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
      .script(job.call, ...times(6, say('Still building.')), complete())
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
