import { describe, expect, test } from 'vitest'
import {
  bash,
  call,
  calls,
  complete,
  exchange,
  gate,
  goal,
  job,
  say,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'

const dsh = useGoalHost()

const gapBefore = (chat, request) => chat.requests[request - 1].at - chat.requests[request - 2].at

/** A goal that has delegated to a child whose reply is held, and now waits. */
async function delegated(ending = say('Waiting for the review.')) {
  const chat = await dsh.chat()
  const finding = gate(say('Found a leak.'))
  await chat
    .script(chat.child('code review').script(finding).start(), ending)
    .command('/goal review it')
  await Promise.all([finding.reached, chat.until(/^Waiting/)])
  return [chat, finding]
}

describe('a subagent', () => {
  test.each([
    ['ends its round', undefined],
    ['calls wait', goal('wait')],
  ])('costs three parent requests when the model %s', async (_, ending) => {
    const [chat, finding] = await delegated(ending)
    expect(await status(chat)).toMatch(/^Waiting.*code review.*since/)
    expect(await chat.hostGoal()).toMatchObject({ phase: 'active' })
    await dsh.expectQuiet(chat, 2)

    chat.script(complete())
    finding.release()
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2')
    expect(chat.requests[2].added).toContain('Found a leak.')
    await dsh.expectQuiet(chat, 3)
  })

  test('starts a round with each result, while others still run', { tags: 'rc8' }, async () => {
    const chat = await dsh.chat()
    const [lint, docs] = [gate(say('Lint is clean.')), gate(say('Docs are stale.'))]
    const both = calls(
      chat.child('lint').script(lint).start(),
      chat.child('docs').script(docs).start(),
    )
    chat.script(both, say('Waiting.'), say('One to go.'), complete())
    await chat.command('/goal review it')
    await chat.until(/^Waiting/)
    lint.release()
    expect((await chat.request(3)).added).toContain('Lint is clean.')
    expect(await chat.until(/^Waiting/)).toMatch(/^Waiting.*\(docs\)/)
    await dsh.expectQuiet(chat, 3)
    docs.release()
    expect(await chat.until(/^Complete/)).toContain('Rounds: 3')
  })

  test("lets a person's message through, and the wait then goes on", async () => {
    const [chat] = await delegated()
    await exchange(chat, 'How is it going?', say('The review is running.'))
    await dsh.expectQuiet(chat, 3)
    expect(await status(chat)).toMatch(/^Waiting.*Rounds: 1 /s)
  })

  test('is still awaited after a pause and a resume', async () => {
    const [chat] = await delegated()
    await chat.command('/goal pause')
    await chat.command('/goal resume')
    await dsh.expectQuiet(chat, 2)
    expect(await status(chat)).toMatch(/^Waiting.*code review/)
  })

  test('that never ends gets check-ins at doubling intervals, and idle ones block the goal', async () => {
    const [chat] = await delegated()
    chat.always(say('Still waiting.'))
    await dsh.settings({ checkInMinutes: 0.002 })
    await chat.untilBlocked('no-progress')
    expect(chat.requests.slice(2).map((request) => request.added)).toEqual(
      Array(3).fill(expect.stringContaining('Check-in')),
    )
    expect(gapBefore(chat, 4)).toBeGreaterThanOrEqual(240)
    expect(gapBefore(chat, 5)).toBeGreaterThanOrEqual(480)
  })
})

describe('a background job', () => {
  test.each([
    ['calls wait', [goal('wait')]],
    ['does nothing for a round', [say('Started.'), say('Still running.')]],
  ])('costs no request until it exits when the model %s', async (_, replies) => {
    const chat = await dsh.withGoal('build it', job('go'), ...replies)
    expect(await chat.until(/^Waiting/)).toMatch(/^Waiting.*touch started/)
    await dsh.expectQuiet(chat, 1 + replies.length)

    chat.script(complete()).write('go', '')
    await chat.until(/^Complete/)
    expect(chat.requests.at(-1).added).toMatch(/job .*finished/)
    await dsh.expectQuiet(chat, 2 + replies.length)
  })

  test('alone, as a dev server, holds neither rounds nor completion', async () => {
    const chat = await dsh.withGoal('build it', job('go'), say('Serving.'), ...work(), complete())
    expect(await chat.until(/^Complete/)).toContain('Rounds: 3')
    chat.write('go', '')
  })

  test(
    'wakes the goal every time, although the host stops waking after three',
    { tags: 'rc8' },
    async () => {
      const files = ['a', 'b', 'c', 'd', 'e']
      const chat = await dsh.withGoal(
        'build it',
        ...files.flatMap((file) => [job(file), goal('wait')]),
        complete(),
      )
      for (const [index, file] of files.entries()) {
        await chat.until(new RegExp(`^Waiting.*Rounds: ${index + 1} `, 's'))
        chat.write(file, '')
      }
      await chat.until(/^Complete/)
      expect(chat.requests.at(-1).added).toMatch(/job .*finished/)
    },
  )

  test('that ends while the model is streaming wait does not leave the goal asleep', async () => {
    const late = gate(goal('wait', { seconds: 600 }))
    const chat = await dsh.withGoal('build it', job('go'), late, complete())
    await late.reached
    chat.write('go', '')
    await chat.event(
      (event) => event.type.includes('inbox') && JSON.stringify(event.data).includes('tool-jobs'),
    )
    late.release()
    await chat.until(/^Complete/)
  })

  test('that never ends gets check-ins, which are no stall while the model calls wait', async () => {
    await dsh.settings({ checkInMinutes: 0.001, stallRounds: 2 })
    const chat = await dsh.withGoal(
      'build it',
      job('go'),
      goal('wait'),
      goal('wait'),
      goal('wait'),
      goal('wait'),
      complete(),
    )
    await chat.until(/^Complete/)
    expect(chat.requests[5].added).toContain('Check-in')
    expect(gapBefore(chat, 6)).toBeGreaterThanOrEqual(480)
    chat.write('go', '')
  })
})

describe("the agent's wait", () => {
  const tenMinutes = goal('wait', { seconds: 600, reason: 'the remote build' })

  test('makes no request, says what it is for, and a message wakes it', async () => {
    const chat = await dsh.withGoal('ship it', tenMinutes)
    expect(await chat.until(/^Waiting/)).toMatch(/^Waiting.*the remote build/)
    await dsh.expectQuiet(chat, 1)
    await exchange(chat, 'The build is green.', say('Good.'), complete())
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2')
  })

  test('ends when the time is up, and each one in a row without progress sleeps twice as long at least', async () => {
    const blink = goal('wait', { seconds: 0.01 })
    await dsh.settings({ stallRounds: 1 })
    const chat = await dsh.withGoal('ship it', blink, blink, complete())
    await chat.until(/^Complete/)
    expect(gapBefore(chat, 2)).toBeGreaterThanOrEqual(1_000)
    expect(gapBefore(chat, 3)).toBeGreaterThanOrEqual(2_000)
  })

  test('loses its timer to a pause', async () => {
    const nap = goal('wait', { seconds: 1 })
    const chat = await dsh.chat()
    await chat.always(nap).command('/goal ship it')
    await chat.until(/^Waiting/)
    await chat.command('/goal pause')
    await chat.idle()
    const requests = chat.requests.length

    await (await dsh.withGoal('sleep longer', nap, complete())).until(/^Complete/)
    await dsh.expectQuiet(chat, requests)
    expect(await status(chat)).toMatch(/^Paused/)
  })

  test('is not taken up again on resume', async () => {
    const chat = await dsh.withGoal('ship it', tenMinutes, complete())
    await chat.until(/^Waiting/)
    await chat.command('/goal pause')
    await chat.command('/goal resume')
    await chat.until(/^Complete/)
  })

  test('ends when the goal is reworded', async () => {
    const chat = await dsh.withGoal('ship it', tenMinutes, complete())
    await chat.until(/^Waiting/)
    await chat.command('/goal edit ship it without the build')
    await chat.until(/^Complete/)
  })

  test('is refused with no time and nothing running', async () => {
    const chat = await dsh.withGoal('ship it', goal('wait'), complete())
    expect((await chat.request(2)).lastResult).toMatch(/^Error.*Nothing is running.*seconds/)
  })
})

describe('plan mode', () => {
  test('holds a new goal, says so, and the goal starts when it ends', { tags: 'rc8' }, async () => {
    const chat = await dsh.chat()
    await chat.command('/plan')
    expect((await chat.command('/goal ship it')).text).toContain('Plan mode')
    expect(await status(chat)).toMatch(/^Waiting.*plan mode/)
    await exchange(chat, 'What is the plan?', say('Build, then ship.'))
    await dsh.expectQuiet(chat, 1)

    await chat.script(complete()).command('/plan off')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1')
  })

  test('entered during a round lets that round end and holds the next', async () => {
    const round = gate(say('One.'))
    const chat = await dsh.withGoal('ship it', round)
    await round.reached
    await chat.command('/plan')
    round.release()
    await chat.until(/^Waiting.*plan mode/)
    await dsh.expectQuiet(chat, 1)
    await chat.script(complete()).command('/plan off')
    await chat.until(/^Complete/)
  })

  test('ends when the person approves the plan', async () => {
    const chat = await dsh.chat()
    await chat.command('/plan')
    await chat.command('/goal ship it')
    await chat
      .script(
        call('exit_plan_mode', { plan: '# Ship\nBuild, then ship.' }),
        say('Approved.'),
        complete(),
      )
      .send('Plan it.')
    await (await chat.question()).answer('Approve')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1')
  })

  test("keeps a subagent's result from starting a round", async () => {
    const [chat, finding] = await delegated()
    await chat.command('/plan')
    finding.release()
    await chat.event((event) => event.data.source?.kind === 'subagent-settled')
    await dsh.expectQuiet(chat, 2)
    await chat.script(complete()).command('/plan off')
    await chat.until(/^Complete/)
  })
})

test('an open approval is shown as a wait, and never times out', async () => {
  await dsh.settings({ questionTimeoutSeconds: 1 })
  const chat = await dsh.withGoal(
    'ship it',
    bash('echo shipped', { sandbox_permissions: 'danger-full-access', justification: 'To ship.' }),
  )
  const approval = await chat.approval()
  await (
    await dsh.withGoal('outlast the timeout', goal('wait', { seconds: 1.2 }), complete())
  ).until(/^Complete/)
  expect(await status(chat)).toMatch(/^Waiting.*approval/)

  chat.script(complete())
  await approval.reject()
  expect(await chat.until(/^Complete/)).toContain('Rounds: 1')
})
