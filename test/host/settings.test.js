import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { complete, gate, goal, startHost, status, useGoalHost } from '../rig/stories.js'

const HAN = /\p{Script=Han}/u

test("a bad value in the row's config fails at load, naming the key and its range", async () => {
  const boot = startHost({ config: { everyNSteps: 0 } }).then(async (dsh) => {
    await dsh.stop()
    throw new Error(dsh.log())
  })
  await expect(boot).rejects.toThrow(/everyNSteps must be a whole number from 1 to 500/)
})

describe('on a host with a row config', () => {
  const dsh = useGoalHost({ config: { roundLimitMode: 'fixed', roundLimit: 7 } })

  const newGoalStatus = async () => status(await dsh.withGoal('tidy up', gate()))

  test('the config applies, and a saved setting goes on top without a restart', async () => {
    expect(await newGoalStatus()).toContain(' / 7 ')
    await dsh.settings({ roundLimit: 3 })
    expect(await newGoalStatus()).toContain(' / 3 ')
  })

  test('a bad value is not saved, and the refusal names the key and its range', async () => {
    await expect(dsh.settings({ roundLimit: 3, questionTimeoutSeconds: 0 })).rejects.toThrow(
      /questionTimeoutSeconds must be -1, or .* 1 to 2,147,483/,
    )
    expect(await newGoalStatus()).toContain(' / 7 ')
  })

  test('default budgets apply to new goals only', async () => {
    const old = await dsh.withGoal('tidy up', gate())
    await dsh.settings({ tokenLimit: 900, timeLimitMinutes: 90 })
    expect(await newGoalStatus()).toMatch(/Tokens: 0 \/ 900 · Time: \S+ \/ 1h ?30m/)
    expect(await status(old)).toMatch(/Tokens: 0 · Time: \S+\n/)
  })

  test("in Chinese, people read Chinese and the model's text stays as it is", async () => {
    await dsh.settings({ language: 'zh' })
    const chat = (await dsh.chat()).script(goal('get'), goal('pause', { reason: 'I need a key.' }))
    expect((await chat.command('/goal tidy up')).text).toMatch(HAN)
    expect(await chat.until('I need a key.', { command: '/goal 状态' })).toMatch(/^已暂停/)
    expect((await chat.command('/goal --rounds many')).text).toMatch(HAN)
    expect(chat.requests[1].text).not.toMatch(HAN)
    const rows = (await chat.events('user/message'))
      .map(({ data }) => data.source)
      .filter(({ plugin }) => plugin === 'goalkeeper')
    expect(rows.map(({ summary }) => summary)).toEqual(['目标说明', '目标轮次：1 / 7'])

    await chat.script(complete()).command('/goal 继续')
    await chat.until(/^已完成/)
  })

  test("auto follows the host's locale, and a chosen language wins", async () => {
    const chat = await dsh.chat()
    expect(await status(chat)).not.toMatch(HAN)
    await dsh.settings({ preference: 'zh' }, 'locale')
    expect(await status(chat)).toMatch(HAN)
    await dsh.settings({ language: 'en' })
    expect(await status(chat)).not.toMatch(HAN)
  })

  test('a bad stored value is logged and replaced, and stops neither the boot nor the other settings', async () => {
    const stored = 'goalkeeper:\n  roundLimit: -4\n  stallRounds: [lots]\n  tokenLimit: 900\n'
    await dsh.restart({ between: () => writeFileSync(join(dsh.home, 'settings.yaml'), stored) })
    expect(await newGoalStatus()).toMatch(/ \/ 7 · Tokens: 0 \/ 900/)
    expect(dsh.log()).toMatch(/roundLimit must be.*stallRounds must be/s)

    await dsh.settings({ tokenLimit: 800 })
    expect(await newGoalStatus()).toContain('Tokens: 0 / 800')
  })
})
