import { describe, expect, onTestFinished, test } from 'vitest'
import { complete, gate, goal, say, startHost, status, useGoalHost } from '../rig/stories.js'
import { connectPage } from '../rig/web.js'

const HAN = /\p{Script=Han}/u

// On rc.8 the row's config is not the stored settings, and a bad one stops the boot.
test(
  "a bad row config is told at load, with the key's range or our name for the key",
  { tags: 'rc8' },
  async () => {
    const config = {
      everyNSteps: 0,
      enabled: true,
      prompt: 'Report.',
      prices: { flash: { input: 1, output: -2, cacheRead: 0 } },
    }
    const told = await startHost({ config }).then(
      (dsh) => dsh.stop().then(() => dsh.log()),
      (error) => error.message,
    )
    expect(told).toContain('everyNSteps must be a whole number from 1 to 500')
    expect(told).toContain('enabled is not a setting; dsh-goalkeeper calls it progressReports')
    expect(told).toContain('prompt is not a setting; dsh-goalkeeper calls it progressPrompt')
    expect(told).toContain('(see flash → output)')
  },
)

describe('on a host with a row config', () => {
  const dsh = useGoalHost({
    config: { roundLimitMode: 'fixed', roundLimit: 7 },
  })

  const newGoalStatus = async () => status(await dsh.withGoal('tidy up', gate()))

  test(
    'the config applies, and a saved setting goes on top without a restart',
    { tags: 'rc8' },
    async () => {
      expect(await newGoalStatus()).toContain(' / 7 ')
      await dsh.settings({ roundLimit: 3 })
      expect(await newGoalStatus()).toContain(' / 3 ')
    },
  )

  test(
    'the page, the socket and the settings API neither show nor take notifyCommand',
    { tags: 'rc8' },
    async () => {
      const page = await connectPage(dsh)
      onTestFinished(() => page.socket.close())
      expect((await page.latest('setup')).setup.settings).not.toHaveProperty('notifyCommand')
      expect(await page.ask({ type: 'save', values: { notifyCommand: 'true' } })).toMatchObject({
        ok: false,
        problems: { notifyCommand: expect.stringContaining('can be set only in') },
      })
      await expect(dsh.settings({ notifyCommand: 'true' })).rejects.toThrow(/notifyCommand/)
      expect(await dsh.storedSettings()).not.toHaveProperty('notifyCommand')
    },
  )

  test('default budgets apply to new goals only', async () => {
    const old = await dsh.withGoal('tidy up', gate())
    await dsh.settings({ tokenLimit: 900, timeLimitMinutes: 90 })
    expect(await newGoalStatus()).toMatch(/Tokens: 0 \/ 900 · Time: \S+ \/ 1h ?30m/)
    expect(await status(old)).toMatch(/Tokens: 0 \/ 10,000,000 · Time: \S+\n/)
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
      .filter(({ kind }) => kind === 'plugin:goalkeeper')
    expect(rows.map(({ summary }) => summary)).toContain('目标轮次：1 / 7')
    for (const { summary } of rows) expect(summary).toMatch(HAN)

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

  test("a bad stored value gives way to its default, and the log and each new goal's reply say so", async () => {
    await dsh.settings({ roundLimit: -4, stallRounds: ['lots'], tokenLimit: 900 })
    await dsh.restart()
    const chat = (await dsh.chat()).script(gate())
    expect((await chat.command('/goal tidy up')).text).toMatch(
      /ignored.*roundLimit must be.*\n.*ignored.*stallRounds must be/,
    )
    expect(await status(chat)).toMatch(/ \/ 256 · Tokens: 0 \/ 900/)
    expect(await status(chat)).not.toContain('ignored')
    expect(dsh.log()).toMatch(/roundLimit must be.*stallRounds must be/s)

    await dsh.settings({ roundLimit: 4, stallRounds: 2 })
    expect((await chat.script(gate()).command('/goal set tidy more')).text).not.toContain('ignored')
  })

  test("with our row switched off DSH's own goals run, and ours do once it is back", async () => {
    await dsh.reloadPlugin({
      async between() {
        const chat = (await dsh.chat()).script(say('Working.'), gate())
        await chat.command('/goal tidy up')
        expect((await chat.request(2)).tools).toContain('update_goal')
        await chat.command('/goal clear')
      },
    })
    const chat = await dsh.withGoal('tidy up', say('Working.'), gate())
    expect((await chat.request(2)).tools).not.toContain('update_goal')
    const sources = (await chat.events('user/message')).map(({ data }) => data.source.kind)
    expect(sources).not.toContain('goal')
  })

  test("with the whole plugin switched off DSH's own goals run too", async () => {
    const enable = (enabled) =>
      dsh.api.call('pluginManager/setBundleEnabled', { name: 'dsh-goalkeeper', enabled })
    await enable(false)
    onTestFinished(() => enable(true))
    const chat = (await dsh.chat()).script(say('Working.'), gate())
    await chat.command('/goal tidy up')
    expect((await chat.request(2)).tools).toContain('update_goal')
    await chat.command('/goal clear')
  })
})
