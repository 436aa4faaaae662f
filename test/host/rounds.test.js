import { describe, expect, test } from 'vitest'
import {
  bash,
  complete,
  exchange,
  gate,
  goal,
  say,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'

const dsh = useGoalHost()

/** A chat in which the agent was asked to set a goal, and did. */
async function agentsGoal(rounds, ...replies) {
  const chat = await dsh.chat()
  await exchange(
    chat,
    'Keep at it.',
    goal('set', { objective: 'tidy up', max_goal_rounds: rounds }),
    say('On it.'),
    ...replies,
  )
  return chat
}

describe('roundLimitMode', () => {
  test("agent: the agent's number is the limit, and it raises it only when asked", async () => {
    const chat = await agentsGoal(1, goal('resume', { max_goal_rounds: 50 }), ...work())
    expect(await chat.untilBlocked('round-limit')).toContain('Rounds: 1 / 1')
    expect(chat.requests[3].lastResult).toMatch(/^Error.*only when the user asks/)
    expect(await chat.hostGoal()).toMatchObject({
      phase: 'blocked',
      blockedReason: { code: 'round-limit' },
      maxGoalRounds: 1,
    })

    await exchange(
      chat,
      'Take two more.',
      goal('resume', { max_goal_rounds: 3 }),
      say('Going on.'),
      complete(),
    )
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2 / 3')
  })

  test('agent: no number means no limit, whatever roundLimit says', async () => {
    await dsh.settings({ roundLimit: 1 })
    const chat = await agentsGoal(undefined, ...work(), complete())
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2 ·')
  })

  test('agent: edit and resume keep the limit', async () => {
    const chat = await agentsGoal(2, goal('pause', { reason: 'Which room?' }))
    await chat.until(/^Paused/)
    await chat.command('/goal edit tidy the kitchen')
    await exchange(chat, 'Go on.', goal('resume'), say('Going on.'), ...work())
    expect(await chat.untilBlocked('round-limit')).toContain('Rounds: 2 / 2')
  })

  test("unlimited: the agent's number is ignored, and it is told so", async () => {
    await dsh.settings({ roundLimitMode: 'unlimited' })
    const chat = await agentsGoal(1, ...work(), complete())
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2 ·')
    expect(chat.requests[1].lastResult).toContain('ignored')
  })

  test("fixed: roundLimit holds against the agent's number", async () => {
    await dsh.settings({ roundLimitMode: 'fixed', roundLimit: 1 })
    const chat = await agentsGoal(50, ...work())
    await chat.untilBlocked('round-limit')
    await exchange(chat, 'Go on.', goal('resume', { max_goal_rounds: 50 }), say('I may not.'))
    await dsh.expectQuiet(chat, 6)
    expect(await status(chat)).toContain('Rounds: 1 / 1')
  })

  test.each(['agent', 'unlimited', 'fixed'])(
    "a person's --rounds wins over %s",
    async (roundLimitMode) => {
      await dsh.settings({ roundLimitMode, roundLimit: 1 })
      const chat = await dsh.withGoal('--rounds 2 tidy up', ...work(), ...work())
      expect(await chat.untilBlocked('round-limit')).toContain('Rounds: 2 / 2')
    },
  )
})

describe('at the limit', () => {
  test('the last round may finish the goal', async () => {
    const chat = await dsh.withGoal('--rounds 1 tidy up', bash('true'), complete())
    await chat.until(/^Complete/)
  })

  test(
    'resume says how to raise it, and then the same goal and totals go on',
    { tags: 'rc8' },
    async () => {
      const chat = await dsh.withGoal('--rounds 1 tidy up', ...work())
      await chat.untilBlocked('round-limit')
      const { id } = await chat.hostGoal()
      const refusal = await chat.command('/goal resume')
      expect(refusal.kind).toBe('error')

      await chat.command(/\/goal --rounds \d+/.exec(refusal.text)[0])
      await dsh.expectQuiet(chat, 2)
      await chat.script(complete()).command('/goal resume')
      expect(await chat.untilIdle(/^Complete/)).toContain('Rounds: 2 / 2 · Tokens: 440')
      expect(await chat.hostGoal()).toMatchObject({ id })
    },
  )

  test("a subagent's result starts no round past it, and is kept for the next request", async () => {
    const chat = await dsh.chat()
    const finding = gate(say('Found a leak.'))
    await chat
      .script(chat.child('review').script(finding).start(), async () => {
        await finding.reached
        return say('Waiting.')
      })
      .command('/goal --rounds 1 review it')
    await chat.untilBlocked('round-limit')
    finding.release()
    await chat.event((event) => event.data.source?.kind === 'subagent-settled')
    await dsh.expectQuiet(chat, 2)
    expect((await exchange(chat, 'Any news?', say('A leak.'))).added).toContain('Found a leak.')
  })
})

describe("a person's limit cannot be dodged", () => {
  test('by resuming with a higher one, setting the goal anew, or abandoning it first', async () => {
    const chat = await dsh.withGoal('--rounds 1 tidy up', ...work())
    await chat.untilBlocked('round-limit')
    const anew = goal('set', { objective: 'tidy up again', max_goal_rounds: 50 })
    const tries = [
      goal('resume', { max_goal_rounds: 50 }),
      anew,
      goal('abandon', { reason: 'Reset.' }),
    ]
    await exchange(chat, 'Go on.', ...tries)
    await exchange(chat, 'Then start anew.', anew, say('I may not.'))
    await dsh.expectQuiet(chat, 7)
    expect(await status(chat)).toMatch(/Objective: tidy up\nRounds: 1 \/ 1/)
  })

  test('by replacing the goal before the limit: the limit, the check and the usage carry over', async () => {
    const chat = await dsh.withGoal(
      '--rounds 2 --tokens 9k --check false tidy up',
      goal('pause', { reason: 'Which room?' }),
    )
    await chat.until(/^Paused/)
    await exchange(
      chat,
      'The kitchen.',
      goal('set', { objective: 'tidy the kitchen', max_goal_rounds: 50 }),
      say('On it.'),
      ...work(),
    )
    expect(await chat.untilBlocked('round-limit')).toMatch(
      /tidy the kitchen\nRounds: 2 \/ 2 · Tokens: \d{3} \/ 9.*Check: false/s,
    )
  })
})

describe('settings changed while a goal runs', () => {
  test('apply from the next round and keep the count', async () => {
    const round = gate(bash('true'))
    const chat = await dsh.withGoal('tidy up', round, say('One.'), ...work())
    await round.reached
    await dsh.settings({ roundLimitMode: 'fixed', roundLimit: 2 })
    round.release()
    expect(await chat.untilBlocked('round-limit')).toContain('Rounds: 2 / 2')
    expect(chat.requests[2].added).toContain('round 2 of 2')
  })

  test('stop a goal whose limit falls below the rounds used, and never restart it', async () => {
    const round = gate(say('Two.'))
    const chat = await dsh.withGoal('tidy up', ...work(), round)
    await round.reached
    await dsh.settings({ roundLimitMode: 'fixed', roundLimit: 1 })
    round.release()
    expect(await chat.untilBlocked('round-limit')).toContain('Rounds: 2 / 1')

    await dsh.settings({ roundLimitMode: 'unlimited' })
    await dsh.expectQuiet(chat, 3)
    await chat.script(complete()).command('/goal resume')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 3 ·')
  })
})
