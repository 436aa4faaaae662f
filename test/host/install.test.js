import { describe, expect, test } from 'vitest'
import {
  complete,
  exchange,
  gate,
  gitUrl,
  goal,
  natively,
  say,
  startHost,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'

test('it installs from a git URL with no approval step, and completes a goal of several rounds', async ({
  onTestFinished,
}) => {
  const dsh = await startHost({ plugin: await gitUrl() })
  onTestFinished(() => dsh.stop())
  const chat = (await dsh.chat()).script(...work(), complete())
  await chat.command('/goal tidy up')
  expect(await chat.until(/^Complete/)).toContain('Rounds: 2')
})

describe('on a host that had goals before', { tags: 'rc8' }, () => {
  const dsh = useGoalHost({ plugin: false })

  test('a native goal carries on once the tarball is installed, and goes back to native DSH when it is removed', async () => {
    const round = gate()
    const chat = await dsh.withGoal('tidy up', ...work(), round)
    await round.reached
    await chat.stop()
    await chat.idle()
    const { id, maxGoalRounds } = await chat.hostGoal()

    await dsh.restart({ between: () => dsh.plugin('add') })
    expect(await status(chat)).toMatch(
      new RegExp(`^Paused.*tidy up\nRounds: 2 / ${maxGoalRounds} `, 's'),
    )
    await dsh.expectQuiet(chat, 3)
    await chat.script(...work(), goal('pause', { reason: 'Which room?' })).command('/goal resume')
    expect(await chat.until(/Which room/)).toContain('Rounds: 4 /')
    await chat.command('/goal edit tidy the kitchen')
    const given = await dsh.withGoal('prove P = NP', goal('abandon', { reason: 'Out of reach.' }))
    await given.until(/^Abandoned/)

    await dsh.restart({ between: () => dsh.plugin('remove') })
    expect(await status(given)).toMatch(/Status: blocked.*Out of reach.*prove P = NP/s)
    expect(await status(chat)).toMatch(/Status: paused.*tidy the kitchen/s)
    await chat.script(...natively('complete')).command('/goal resume')
    await chat.until(/Status: complete/)
    expect(await chat.hostGoal()).toMatchObject({ id })
    expect((await exchange(given, 'Hi.', say('Hello.'))).tools).not.toContain('goal')
  }, 120_000)
})
