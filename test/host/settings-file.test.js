// Settings and the profile's patch file, which holds them: the defaults, what some keys do, and a save that fails.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { complete, gate, say, useGoalHost } from '../rig/stories.js'
import { connectPage, http } from '../rig/web.js'

const dsh = useGoalHost({ config: { tokenLimit: 9_000 } })

const postSettings = (body) =>
  http(dsh, '/task-control/settings', { method: 'POST', body: JSON.stringify(body) })

/** Gives a file of DSH's home other text until the test ends. */
function rewrite(name, change) {
  const path = join(dsh.home, name)
  const before = readFileSync(path, 'utf8')
  writeFileSync(path, change(before))
  onTestFinished(() => writeFileSync(path, before))
  return path
}

async function expectSavesRefused(cause) {
  const page = await connectPage(dsh)
  onTestFinished(() => page.socket.close())
  expect(await page.ask({ type: 'save', values: { tokenLimit: 5 } })).toEqual({
    ok: false,
    text: expect.stringMatching(cause),
  })
  expect(await postSettings({ defaultMode: 'force' })).toEqual({
    status: 500,
    body: { ok: false, error: expect.stringMatching(cause) },
  })
  expect((await http(dsh, '/task-control/settings')).body.settings.defaultMode).toBe('safe')

  const chat = await dsh.withGoal('tidy up', complete())
  expect(await chat.untilIdle(/^Complete/)).toContain(' / 9,000')
}

test('every key that the file leaves out has its default', async () => {
  expect(await dsh.storedSettings()).toEqual({
    tokenLimit: 9_000,
    roundLimitMode: 'agent',
    roundLimit: 256,
    timeLimitMinutes: 0,
    costLimit: 0,
    prices: {},
    currency: 'USD',
    review: false,
    reviewModel: '',
    unattended: false,
    stallRounds: 3,
    questionTimeoutSeconds: 120,
    checkInMinutes: 30,
    checkTimeoutSeconds: 600,
    pauseMode: 'safe',
    safeReasoning: 'wait',
    progressReports: true,
    everyNSteps: 10,
    maxReportsPerTurn: 0,
    reportNudges: 2,
    progressPrompt: '',
    showPromptInChat: false,
    mainAgentOnly: true,
    language: 'auto',
  })
})

test('the settings turn switches on for new goals, and none turns them off for one', async () => {
  await dsh.settings({ unattended: true, review: true })
  const chat = (await dsh.chat()).always(gate())
  const { text } = await chat.command('/goal tidy up')
  expect(text).toContain('Reviewed before completion')
  expect(text).toContain('Goes on after a restart')
  expect((await chat.command('/goal --review none --unattended none')).text).toBe(
    'Options changed.\nToken limit: 9,000',
  )
})

test.each([
  ['their own price', { cacheWrite: 3 }, '$3.00'],
  ['the price of input, if they have none', {}, '$1.00'],
])('cache writes cost %s', async (_, extra, cost) => {
  const price = { input: 1, cacheRead: 0, output: 0, ...extra }
  await dsh.settings({ prices: { 'deepseek-flash': price } })
  const reply = complete().usage({ input: 0, output: 1, cacheWrite: 1_000_000 })
  const chat = await dsh.withGoal('tidy up', reply)
  expect(await chat.untilIdle(/^Complete/)).toContain(`Cost: ${cost}`)
})

test.each([
  [0, 1],
  [1, 2],
])(
  'with reportNudges %i, a turn of nothing but reports ends at request %i',
  async (nudges, count) => {
    await dsh.settings({ everyNSteps: 1, reportNudges: nudges })
    const chat = (await dsh.chat()).always(say('Done: the parser\nNext: lint it\nBlockers: none'))
    await chat.send('build it')
    await chat.event('turn/end')
    expect(chat.requests).toHaveLength(count)
  },
)

test('the route takes no notifyCommand', async () => {
  expect(await postSettings({ notifyCommand: 'true' })).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('notifyCommand') },
  })
})

test('while the file cannot be parsed, a save names it and leaves it alone, and goals run as before', async () => {
  const broken = '- id: goalkeeper\n  config: { tokenLimit: [\n'
  const path = rewrite('profiles/web/cordis.patch.yml', () => broken)
  await expectSavesRefused(/failed to parse.*cordis\.patch\.yml/)
  expect(readFileSync(path, 'utf8')).toBe(broken)
})

test("while the home's own patch sets the config, a save is refused and changes nothing", async () => {
  const row = { id: 'goalkeeper', config: { tokenLimit: 9_000 } }
  rewrite('cordis.patch.yml', (rows) => JSON.stringify([...JSON.parse(rows), row]))
  await expectSavesRefused(/overrid/)
})
