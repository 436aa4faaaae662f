import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  bash,
  calls,
  complete,
  exchange,
  gate,
  goal,
  say,
  status,
  untilFile,
  useGoalHost,
  waitForFile,
  work,
} from '../rig/stories.js'

const dsh = useGoalHost()

test('a goal runs round after round until the model completes it', { tags: 'rc8' }, async () => {
  const chat = await dsh.chat()
  chat.script(
    bash('echo 1 >> log'),
    say('One.'),
    bash('echo 2 >> log'),
    say('Two.'),
    complete('The log has both lines.'),
  )

  const reply = await chat.command('/goal write two lines')
  const text = await chat.until(/^Complete/)

  expect(reply).toEqual({
    kind: 'success',
    text: expect.stringMatching(/^Goal started: write two lines\n.*10,000,000/),
  })
  expect(text).toContain('The log has both lines.')
  expect(text).toContain('Rounds: 3')
  expect(chat.read('log')).toBe('1\n2\n')
  expect(await chat.hostGoal()).toMatchObject({ objective: 'write two lines', phase: 'complete' })
  await dsh.expectQuiet(chat, 5)
})

describe('the agent stops a goal', { tags: 'rc8' }, () => {
  test('completing takes two requests, the second for the closing message', async () => {
    const chat = await dsh.withGoal('say nothing', complete())
    await chat.until(/^Complete/)
    await dsh.expectQuiet(chat, 1)
    expect(chat.closings).toHaveLength(1)
  })

  test('a model that lacks a key stops in two requests, and goes on once it has it', async () => {
    const chat = await dsh.withGoal('deploy', goal('pause', { reason: 'I need DEPLOY_KEY.' }))
    expect(await chat.until(/^Paused/)).toMatch(/agent.*I need DEPLOY_KEY\..*\/goal resume/s)
    expect(await chat.hostGoal()).toMatchObject({ phase: 'paused' })
    await dsh.expectQuiet(chat, 1)
    expect(chat.closings).toHaveLength(1)

    await exchange(chat, 'The key is in .env now.', goal('resume'), say('Thanks.'), complete())
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2')
  })

  test('an abandoned goal gets no more rounds, is not shown as complete, and a person can resume it', async () => {
    const chat = await dsh.withGoal('prove P = NP', goal('abandon', { reason: 'Out of reach.' }))
    const text = await chat.until(/^Abandoned/)
    expect(text).toContain('Out of reach.')
    expect(text).not.toMatch(/complete/i)
    expect(await chat.hostGoal()).toMatchObject({
      phase: 'blocked',
      blockedReason: { code: 'abandoned', message: 'Out of reach.' },
    })
    await dsh.expectQuiet(chat, 1)

    await chat.script(complete()).command('/goal resume')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2')
  })

  test('calls that follow complete in the same reply do not run', async () => {
    const chat = await dsh.withGoal('wrap it up', calls(complete(), bash('touch late')))
    await chat.until(/^Complete/)
    await dsh.expectQuiet(chat, 1)
    expect(() => chat.read('late')).toThrow(/ENOENT/)
  })

  test('a finished goal is not prompted again, even when it ends on a progress-report step', async () => {
    await dsh.settings({ everyNSteps: 2 })
    const chat = await dsh.withGoal(
      'wrap it up',
      bash('true'),
      bash('echo'),
      calls('Done: all. Next: tell the user.', complete()),
    )
    await chat.until(/^Complete/)
    await dsh.expectQuiet(chat, 3)
    expect((await exchange(chat, 'Thanks!', say('Welcome.'))).added).toBe('Thanks!')
    await dsh.expectQuiet(chat, 4)
  })

  test("in a person's turn, the agent still answers after completing", async () => {
    const chat = await dsh.withGoal('deploy', goal('pause', { reason: 'Is it live?' }))
    await chat.until(/^Paused/)
    await exchange(chat, 'Yes, it is live.', complete())
    expect((await chat.closingRequest(2)).lastResult).toBe('Goal complete.')
  })
})

describe('a person writes during a goal', () => {
  test('a message goes before the next round and uses none', async () => {
    const round = gate(say('Round one.'))
    const chat = await dsh.withGoal(
      '--rounds 2 tidy up',
      round,
      say('It is noon.'),
      say('It is sunny.'),
      complete(),
    )
    await round.reached
    await chat.send('What time is it?')
    await chat.send('And the weather?')
    round.release()

    expect(await chat.until(/^Complete/)).toContain('Rounds: 2 / 2')
    expect(chat.requests.slice(1).map((request) => request.added)).toEqual([
      'What time is it?',
      'And the weather?',
      expect.stringContaining('round 2 of 2'),
    ])
  })

  test('steering reaches the running round and does not pause', async () => {
    const round = gate(bash('true'))
    const chat = await dsh.withGoal('tidy up', round, say('Noted.'), complete())
    await round.reached
    await chat.steer('Leave the docs alone.')
    round.release()

    expect(await chat.until(/^Complete/)).toContain('Rounds: 2')
    expect(chat.requests[1].added).toContain('Leave the docs alone.')
  })

  test('steering that lands while the model completes is still answered', async () => {
    const last = gate(complete())
    const chat = await dsh.withGoal('tidy up', last, say('You are welcome.'))
    await last.reached
    await chat.steer('Thanks for this.')
    last.release()
    expect((await chat.request(2)).added).toContain('Thanks for this.')
    await dsh.expectQuiet(chat, 2)
  })

  test('a goal set during a chat turn starts when that turn ends', async () => {
    const answer = gate(say('Hello.'))
    const chat = (await dsh.chat()).script(answer, complete())
    await chat.send('Hi.')
    await answer.reached
    await chat.command('/goal tidy up')
    answer.release()
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1')
  })
})

describe('a person stops a goal', () => {
  test(
    'Stop during streaming pauses it, and it stays paused through a chat',
    { tags: 'rc8' },
    async () => {
      const round = gate()
      const chat = await dsh.withGoal('tidy up', round)
      await round.reached
      await chat.stop()
      expect(await chat.until(/^Paused/)).toContain('Stop')
      expect(await chat.hostGoal()).toMatchObject({ phase: 'paused' })

      await exchange(chat, 'Where are we?', say('Halfway.'))
      await dsh.expectQuiet(chat, 2)
      expect(await status(chat)).toMatch(/^Paused/)
      await chat.script(complete()).command('/goal resume')
      await chat.until(/^Complete/)
    },
  )

  test('Stop during a tool pauses it, and resuming does not run the tool again', async () => {
    const chat = await dsh.withGoal('tidy up', bash(`echo ran >> log; ${untilFile('never')}`))
    await waitForFile(join(chat.dir, 'started'))
    await chat.stop()
    await chat.until(/^Paused/)
    await dsh.expectQuiet(chat, 1)

    await chat.script(complete()).command('/goal resume')
    await chat.until(/^Complete/)
    expect(chat.read('log')).toBe('ran\n')
  })

  test('a paused goal stays paused when a child ends and the model tries to resume, replace or complete it', async () => {
    const chat = await dsh.chat()
    const finding = gate(say('Found a leak.'))
    const review = chat.child('review').script(finding)
    await chat.script(review.start(), say('Waiting.')).command('/goal review it')
    await Promise.all([finding.reached, chat.until(/^Waiting/)])
    await chat.command('/goal pause')
    finding.release()
    await chat.event((event) => event.data.source?.kind === 'subagent-settled')
    await dsh.expectQuiet(chat, 2)

    const tries = [goal('resume'), goal('set', { objective: 'review it anew' }), complete()]
    const request = await exchange(chat, 'Please go on.', ...tries, say('Type /goal resume.'))
    expect(request.text).toContain('Found a leak.')
    expect(request.results.slice(-3)).toEqual(
      Array(3).fill(expect.stringContaining('Only the user')),
    )
    await dsh.expectQuiet(chat, 6)
    expect(await chat.hostGoal()).toMatchObject({ objective: 'review it', phase: 'paused' })
  })

  test("the agent cannot lift a person's pause by abandoning the goal and resuming it", async () => {
    const round = gate()
    const chat = await dsh.withGoal('tidy up', round)
    await round.reached
    await chat.stop()
    await chat.until(/^Paused/)
    const tries = [
      goal('abandon', { reason: 'Starting over.' }),
      goal('resume'),
      goal('set', { objective: 'tidy up anew' }),
    ]
    await exchange(chat, 'Hm.', ...tries, say('No luck.'))
    await dsh.expectQuiet(chat, 5)
    expect((await chat.hostGoal()).phase).not.toBe('active')
  })

  test('a pause that lands while the model streams complete wins', async () => {
    const last = gate(complete())
    const chat = await dsh.withGoal('tidy up', last)
    await last.reached
    await chat.command('/goal pause')
    last.release()
    await dsh.expectQuiet(chat, 1)
    expect(await status(chat)).toMatch(/^Paused/)
  })

  test('a round cut by a pause is finished on resume without using another', async () => {
    const round = gate(bash('echo once >> log'))
    const chat = await dsh.withGoal('--rounds 2 tidy up', ...work(), round)
    await round.reached
    await chat.command('/goal pause')
    round.release()
    await dsh.expectQuiet(chat, 3)

    await chat.script(complete()).command('/goal resume')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2 / 2')
    expect(chat.read('log')).toBe('once\n')
  })

  test.each(['clear', 'complete', 'fail it broke', 'abandon no longer needed'])(
    '/goal %s ends the round under way',
    async (verb) => {
      const round = gate(bash('touch late'))
      const chat = await dsh.withGoal('tidy up', round)
      await round.reached
      await chat.command(`/goal ${verb}`)
      round.release()
      await dsh.expectQuiet(chat, 1)
      expect(() => chat.read('late')).toThrow(/ENOENT/)
      expect((await exchange(chat, 'Hi.', say('Hello.'))).added).toContain('do not carry on')
    },
  )
})
