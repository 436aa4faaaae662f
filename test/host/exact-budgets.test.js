// Budgets hold against a provider that misbehaves, and every limit says whose it is.
import { describe, expect, test } from 'vitest'
import {
  call,
  complete,
  exchange,
  fastRetries,
  gate,
  goal,
  httpError,
  say,
  silence,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'

const dsh = useGoalHost({ provider: fastRetries(5) })

describe('time', { tags: 'rc8' }, () => {
  test('ends a check that is still running', async () => {
    const chat = await dsh.withGoal('--check "sleep 40" build it', complete(), say('Out of time.'))
    await chat.until('Your check is running.')
    await chat.command('/goal --time 1s')
    expect(await chat.until(/^Blocked/, { timeout: 10_000 })).toContain('used up its time')
    expect(chat.requests[1].added).toMatch(/was stopped before it finished[^]*time budget is spent/)
  })

  test('ends a request to which the provider says nothing, and only the wrap-up follows', async () => {
    const chat = await dsh.withGoal('build it', silence, say('Out of time.'))
    await chat.request(1)
    await chat.command('/goal --time 1s')
    await chat.until(/^Blocked/, { timeout: 10_000 })
    expect(chat.requests[1].added).toContain('time budget is spent')
    await dsh.expectQuiet(chat, 2)
  })
})

describe('a provider that misbehaves', { tags: 'rc8' }, () => {
  test('with empty replies is not asked for ever, and its usage is never shown as zero', async () => {
    const chat = (await dsh.chat()).always(say('').usage({ input: 50_000, output: 0 }))
    await chat.command('/goal --tokens 60k build it')
    // Where the host passes an empty reply's usage on, the budget stops it sooner.
    expect(await chat.until(/^Blocked/)).toMatch(/Tokens: (150,000|unknown) \/ 60,000/)
    await chat.idle()
    expect(chat.requests.length).toBeLessThanOrEqual(4)
  })

  test.each([
    [
      'a 429 that speaks of a usage limit and says when to retry',
      httpError(429, { retryAfter: 1, message: 'Usage limit reached' }),
    ],
    [
      'a reply that ends for lack of resources',
      say('Half a').endingWith('insufficient_system_resource'),
    ],
  ])('with %s is tried again in the same round', async (_, failure) => {
    const chat = await dsh.withGoal('build it', failure)
    expect(await chat.until(/^Waiting for the model provider/)).toContain('Rounds: 1')
  })

  test('with broken JSON in a call is asked again', async () => {
    const chat = await dsh.withGoal('build it', call('bash', '{"command": "ls'), complete())
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1')
  })
})

describe('a limit', () => {
  test(
    'of ten million tokens applies by default, and the start reply says how to lift it',
    { tags: 'rc8' },
    async () => {
      const chat = (await dsh.chat()).script(
        say('Thinking.').usage({ input: 10_000_000, output: 0 }),
        say('Out of tokens.'),
      )
      expect((await chat.command('/goal build it')).text).toMatch(
        /Token limit: 10,000,000\n.*--tokens none/,
      )
      expect(await chat.until(/^Blocked/)).toContain('That limit comes from the settings.')
      expect((await chat.script(gate()).command('/goal resume --tokens none')).text).toContain(
        'Goal resumed.',
      )
    },
  )

  test('that the person named in chat is taken by the tool', { tags: 'rc8' }, async () => {
    const chat = await dsh.chat()
    const set = goal('set', { objective: 'build it', max_minutes: 30, max_tokens: 200_000 })
    const { lastResult } = await exchange(
      chat,
      'keep going, but at most 30 minutes and 200k tokens',
      set,
      gate(),
    )
    expect(lastResult).toContain('Begin the work now')
    expect(await status(chat)).toMatch(/Tokens: \d+ \/ 200,000 · Time: \w+ \/ 30m/)
  })

  test('that stops a goal says who set it', async () => {
    const chat = await dsh.chat()
    await exchange(
      chat,
      'keep going',
      goal('set', { objective: 'build it', max_goal_rounds: 1 }),
      say('Set.'),
      ...work(),
    )
    expect(await chat.until(/^Blocked/)).toContain('The agent set that limit.')
    await chat.script(...work()).command('/goal resume --rounds 2')
    await chat.until(/^Blocked.*You set that limit\./)
  })
})

test('a reply that changes or drops an option says so', { tags: 'rc8' }, async () => {
  const chat = await dsh.withGoal('--check make --time 1h build it', gate())
  chat.always(gate())
  expect((await chat.command('/goal edit --rounds 50 build more')).text).toMatch(
    /Options changed\.\nRound limit: 50/,
  )
  expect((await chat.command('/goal set other work')).text).toContain(
    'no longer apply: --rounds, --time, --check',
  )
})
