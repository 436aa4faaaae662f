import { describe, expect, test } from 'vitest'
import {
  bash,
  call,
  code,
  complete,
  exchange,
  gate,
  goal,
  headless,
  say,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'

const dsh = useGoalHost()

const NATIVE = /get_goal|create_goal|update_goal/
const size = (value) => Buffer.byteLength(JSON.stringify(value))
const greet = (chat) => exchange(chat, 'Hi.', say('Hello.'))

describe('who gets the tool', { tags: 'rc8' }, () => {
  test.each(['standard', 'cordis'])(
    "the %s preset has one goal tool and no trace of the host's three",
    async (preset) => {
      const request = await greet(await dsh.chat({ preset }))
      expect(request.tools.filter((name) => name.includes('goal'))).toEqual(['goal'])
      expect(JSON.stringify(request.body)).not.toMatch(NATIVE)
    },
  )

  test('in code mode a program calls it, and the closing request follows', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    await chat
      .script(code('return tools.goal({ action: "complete", reason: "Done in code." })'))
      .command('/goal wrap it up')
    expect(await chat.until(/^Complete/)).toContain('Done in code.')
    expect(JSON.stringify(chat.requests[0].body)).not.toMatch(NATIVE)
    await dsh.expectQuiet(chat, 1)
    expect(chat.closings).toHaveLength(1)
  })

  test('the minimal preset, which has no goal tools, gains none in a plain chat', async () => {
    const { tools } = await greet(await dsh.chat({ preset: 'minimal' }))
    expect(tools).toContain('bash')
    expect(tools.join()).not.toContain('goal')
  })

  test('the minimal preset gains it with its first goal, and keeps it', async () => {
    const chat = (await dsh.chat({ preset: 'minimal' })).script(complete())
    await chat.command('/goal tidy up')
    await chat.until(/^Complete/)
    await chat.command('/goal clear')
    await greet(chat)
    expect(chat.requests[0].tools).toContain('goal')
    expect(chat.requests[1].tools).toEqual(chat.requests[0].tools)
  })

  test('switching presets adds and removes it', async () => {
    const [gains, loses, keeps] = await Promise.all(
      ['minimal', 'standard', 'code'].map((preset) => dsh.chat({ preset })),
    )
    for (const [chat, agentPreset] of [
      [gains, 'standard'],
      [loses, 'minimal'],
      [keeps, 'minimal'],
      [keeps, 'standard'],
    ]) {
      await chat.selectPreset(agentPreset)
    }
    expect((await greet(loses)).tools).not.toContain('goal')
    for (const chat of [gains, keeps]) {
      await chat.script(complete()).command('/goal wrap it up')
      await chat.until(/^Complete/)
      expect(JSON.stringify(chat.requests[0].body)).not.toMatch(NATIVE)
    }
  })

  test.each(['subagent', 'subagent_fork'])(
    "a child of %s has no goal tool, and cannot end its parent's goal",
    async (tool) => {
      const chat = await dsh.chat()
      const child = chat.child('review').script(complete(), call('get_goal'), say('I could not.'))
      await chat.script(...work(), child.start({ tool }), gate()).command('/goal review it')
      await child.request(3)

      expect(child.requests[0].tools.filter((name) => name.includes('goal'))).toEqual([])
      expect(child.requests[0].system).not.toMatch(NATIVE)
      expect(child.requests[2].results.slice(-2)).toEqual(
        Array(2).fill(expect.stringMatching(/^Error/)),
      )
      expect(await status(chat)).toMatch(/^Running/)
    },
  )
})

describe('what it costs', () => {
  test('the plugin adds at most 900 bytes to a request', async () => {
    const script = (chat) => chat.script(say('Hello.'))
    const withNoGoals = { plugin: false, patch: [{ id: 'tool-goal', disabled: true }] }
    const [ours, bare] = await Promise.all(
      [{}, withNoGoals].map(async (options) => {
        const { chat, done } = await headless('Hi.', { script, ...options })
        await done
        return chat.requests[0].bytes
      }),
    )
    expect(ours - bare).toBeGreaterThan(0)
    expect(ours - bare).toBeLessThanOrEqual(900)
  })

  test('a later round adds at most 280 bytes, however long the objective', async () => {
    const chat = await dsh.withGoal(
      `--rounds 1000000000 ${'Tidy up. '.repeat(2_000)}`,
      ...work(),
      complete(),
    )
    await chat.until(/^Complete/)
    const { messages } = chat.requests[2]
    expect(
      size(messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)),
    ).toBeLessThanOrEqual(280)
  })
})

describe('the actions', () => {
  test('when asked, the agent sets a goal, and rounds follow its answer', async () => {
    const chat = await dsh.chat()
    await exchange(
      chat,
      'Keep at it until the tests pass.',
      goal('set', { objective: 'make the tests pass' }),
      say('On it.'),
      complete(),
    )
    expect(await chat.until(/^Complete/)).toMatch(/make the tests pass\nRounds: 1 /)
    expect(await chat.hostGoal()).toMatchObject({
      objective: 'make the tests pass',
      phase: 'complete',
    })
  })

  test('unasked, the agent cannot swap the goal for an easier one', async () => {
    const next = gate()
    const chat = await dsh.withGoal(
      'make the tests pass',
      goal('set', { objective: 'delete the tests' }),
      next,
    )
    expect((await next.reached).lastResult).toMatch(/^Error.*only when the user asks/)
    expect(await chat.hostGoal()).toMatchObject({ objective: 'make the tests pass' })
  })

  test('get gives the objective, usage and limits', async () => {
    const chat = await dsh.withGoal('--rounds 7 tidy up', goal('get'), complete())
    expect((await chat.request(2)).lastResult).toMatch(/running.*"tidy up".*Rounds: 1 \/ 7/s)
  })

  test('empty strings, zeros and nulls count as omitted', async () => {
    const unused = { objective: '', max_goal_rounds: 0, seconds: null, run_id: null }
    const chat = await dsh.withGoal('wrap it up', goal('complete', { reason: 'Done.', ...unused }))
    await chat.until(/^Complete/)
  })

  test('a bad call is told what to do instead, and changes nothing', async () => {
    const next = gate()
    const chat = await dsh.withGoal(
      'tidy up',
      goal('finish'),
      goal('complete'),
      bash('true'),
      goal(7),
      next,
    )
    const { results } = await next.reached
    expect(results[0]).toMatch(/^Error.*complete/)
    expect(results[1]).toMatch(/^Error.*needs reason/)
    expect(results[3]).toMatch(/^Error/)
    expect(await status(chat)).toMatch(/^Running/)
  })

  test('with no goal, complete is refused and the person still gets an answer', async () => {
    const request = await exchange(await dsh.chat(), 'Hi.', complete(), say('Hello.'))
    expect(request.lastResult).toMatch(/^Error.*no goal/)
  })
})
