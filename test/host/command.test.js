import { describe, expect, test } from 'vitest'
import { bash, complete, gate, goal, job, say, status, useGoalHost, work } from '../rig/stories.js'

const dsh = useGoalHost()

const needsKey = goal('pause', { reason: 'I need a key.' })

async function pausedGoal(input) {
  const chat = await dsh.withGoal(input, needsKey)
  await chat.until(/^Paused/)
  await chat.idle()
  return chat
}

test('with no goal, asking about it costs no request and says how to start one', async () => {
  const chat = await dsh.chat()
  expect(await status(chat)).toMatch(/no goal.*\/goal <objective>/s)
  expect((await chat.command('/goal help')).text).toMatch(/--rounds.*--check/s)
  expect((await chat.command('/goal history')).text).toContain('no goal')
  expect(await chat.command('/goal edit the README')).toEqual({
    kind: 'error',
    text: expect.stringContaining('/goal set edit the README'),
  })
  expect(await chat.command('/goal --round 5 tidy up')).toEqual({
    kind: 'error',
    text: expect.stringContaining('--round.'),
  })
  expect(await chat.hostGoal()).toBeNull()
  await dsh.expectQuiet(chat, 0)
})

test(
  'the status gives the state, reason, objective, usage, limits and what to type next',
  { tags: 'rc8' },
  async () => {
    const chat = await pausedGoal(
      '--rounds 40 --tokens 500k --time 2h --check "npm test" ship it with --force',
    )
    const lines = (await status(chat)).split('\n')
    expect(lines).toEqual([
      expect.stringMatching(/^Paused/),
      'Reason: I need a key.',
      'Objective: ship it with --force',
      expect.stringMatching(/^Rounds: 1 \/ 40 · Tokens: 220 \/ 500(k|,000) · Time: \S+ \/ 2h$/),
      'Check: npm test',
      expect.stringMatching(/^Files: /),
      'Latest reply: Closing message.',
      expect.stringContaining('/goal resume'),
    ])
  },
)

describe('an objective', () => {
  test("is kept exactly, in the host's goal, the status and the brief", async () => {
    const objective =
      'Fix <b>this</b> & "that" 🎉\n\n\t- keep\u3000the  spacing\n</objective> $& {{step}} \\n'
    const chat = await pausedGoal(objective)
    expect(await chat.hostGoal()).toMatchObject({ objective })
    expect(await status(chat)).toContain(objective)
    expect(chat.requests[0].added).toContain(JSON.stringify(objective))
  })

  test('may have 100,000 characters, and one more is refused at once', async () => {
    const longest = '目🎉'.repeat(50_000)
    const chat = await pausedGoal(longest)
    expect(chat.requests[0].added.includes(longest)).toBe(true)

    const reply = await chat.command(`/goal set ${longest}!`)
    expect(reply.kind).toBe('error')
    expect(reply.text.length).toBeLessThan(300)
    expect((await chat.hostGoal()).objective === longest).toBe(true)
  })

  test('may begin with a verb', async () => {
    const chat = await pausedGoal('complete the migration')
    expect(await chat.hostGoal()).toMatchObject({ objective: 'complete the migration' })
  })
})

describe('replacing a goal', () => {
  test('no slip replaces an unfinished goal, and the line that the error offers does', async () => {
    const chat = await pausedGoal('ship it')
    expect(await chat.command('/goal puase')).toEqual({
      kind: 'error',
      text: expect.stringContaining('/goal pause'),
    })
    const { text } = await chat.command('/goal set up the database')
    expect(await chat.hostGoal()).toMatchObject({ objective: 'ship it', phase: 'paused' })

    const reply = await chat.script(complete()).command(/\/goal set .*/.exec(text)[0])
    expect(reply.text).toMatch(/set up the database.*ship it/s)
    expect(await chat.until(/^Complete/)).toMatch(/Objective: set up the database\nRounds: 1 /)
  })

  test('what the model was streaming for the old goal does not end the new one', async () => {
    const [stale, fresh] = [gate(complete('The old one is done.')), gate()]
    const chat = await dsh.withGoal('paint it red', stale, fresh)
    await stale.reached
    await chat.command('/goal set paint it blue')
    stale.release()

    expect((await fresh.reached).added).toContain('"paint it blue"')
    expect(await status(chat)).toMatch(/^Running.*paint it blue\nRounds: 1 /s)
  })

  test('bare text follows an abandoned goal, and edit follows a complete one', async () => {
    const chat = await pausedGoal('first')
    await chat.command('/goal abandon not needed')
    await chat.script(complete()).command('/goal second')
    await chat.until(/^Complete/)
    await chat.script(needsKey).command('/goal edit third')
    expect(await chat.until(/^Paused/)).toMatch(/third\nRounds: 1 /)
    expect((await chat.command('/goal history')).text).toMatch(
      /Abandoned: first.*Complete: second.*third/s,
    )
  })
})

describe('changing a goal', () => {
  test('edit keeps progress, shows the old wording and leaves a stopped goal stopped', async () => {
    const chat = await pausedGoal('paint it red')
    const { id } = await chat.hostGoal()
    expect((await chat.command('/goal edit paint it blue')).text).toMatch(
      /paint it blue.*paint it red/s,
    )
    expect(await chat.hostGoal()).toMatchObject({ id, objective: 'paint it blue', phase: 'paused' })
    expect(await status(chat)).toContain('Rounds: 1 · Tokens: 220')
    await dsh.expectQuiet(chat, 1)
  })

  test('options change in place, and one bad option changes none', async () => {
    const chat = await pausedGoal('--rounds 5 --time 1h ship it')
    expect(await chat.command('/goal --rounds 9 --tokens lots')).toEqual({
      kind: 'error',
      text: expect.stringMatching(/--tokens.*lots/),
    })
    expect(await chat.hostGoal()).toMatchObject({ maxGoalRounds: 5 })
    await chat.command('/goal --rounds\u30009 --time none --check “make test”')
    expect(await status(chat)).toMatch(/Rounds: 1 \/ 9 .* Time: \S+\nCheck: make test/)
    expect(await chat.hostGoal()).toMatchObject({ objective: 'ship it', maxGoalRounds: 9 })
  })

  test('--tokens takes each way of writing an amount', async () => {
    const chat = await pausedGoal('ship it')
    for (const [typed, shown] of [
      ['500k', '500,000'],
      ['1.5m', '1,500,000'],
      ['200,000', '200,000'],
      ['50万', '500,000'],
    ]) {
      expect((await chat.command(`/goal --tokens ${typed}`)).text.split('\n')).toContain(
        `Token limit: ${shown}`,
      )
    }
  })

  test("fail and abandon block the host's goal from any unfinished state", async () => {
    const chat = await pausedGoal('ship it')
    await chat.command('/goal fail the build is red')
    expect(await chat.hostGoal()).toMatchObject({
      phase: 'blocked',
      blockedReason: { code: 'user-reported', message: 'the build is red' },
    })
    await chat.command('/goal 放弃 不需要了')
    expect(await chat.hostGoal()).toMatchObject({
      phase: 'blocked',
      blockedReason: { code: 'abandoned', message: '不需要了' },
    })
    await dsh.expectQuiet(chat, 1)
  })

  test("a person's complete is accepted past a subagent, a job and a failing check, and names what still runs", async () => {
    const chat = await dsh.chat()
    const finding = gate(say('Found a leak.'))
    const audit = chat.child('security audit').script(finding)
    await chat
      .script(audit.start(), job('go'), say('Waiting.'))
      .command('/goal --check false ship it')
    await chat.until(/^Waiting/)

    expect(await chat.command('/goal complete')).toEqual({
      kind: 'success',
      text: expect.stringMatching(/security audit.*Jobs still running/s),
    })
    expect(await chat.hostGoal()).toMatchObject({ phase: 'complete' })
    finding.release()
    chat.write('go', '')
    await chat.event(
      ({ data }) =>
        data.source?.kind === 'subagent-settled' || /tool-jobs/.test(JSON.stringify(data.source)),
      { nth: 2 },
    )
    await dsh.expectQuiet(chat, 3)
  })
})

test(
  "history keeps a cleared goal, with its usage and each stop's who and why",
  { tags: 'rc8' },
  async () => {
    const chat = await dsh.withGoal('ship it', ...work(), needsKey)
    await chat.untilIdle(/^Paused/)
    const round = gate(bash('true'))
    await chat.script(round).command('/goal resume')
    await round.reached
    await chat.stop()
    await chat.until(/Stop/)
    await chat.command('/goal fail too slow')
    await chat.command('/goal clear')

    expect(await chat.hostGoal()).toBeNull()
    expect((await chat.command('/goal history')).text).toMatch(
      /Cleared: ship it.*Rounds: 3 · Tokens: \D*440.*agent.*I need a key\..*You pressed Stop.*You .*too slow/s,
    )
  },
)

test('each session has a goal of its own', async () => {
  const [one, two] = await Promise.all([pausedGoal('one'), pausedGoal('two')])
  await one.command('/goal clear')
  expect(await status(two)).toMatch(/^Paused.*Objective: two/s)
})
