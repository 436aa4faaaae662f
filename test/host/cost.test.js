import { expect, test } from 'vitest'
import { alerted } from '../rig/alerts.js'
import { gate, say, useHost } from '../rig/index.js'
import { catchUp, mark } from '../rig/tasks.js'
import { probes } from './probes/index.js'

const dsh = useHost({ patch: [probes('alerts', 'subagent-model')] })

const FLASH = { input: 1, cacheRead: 0.1, output: 4 }
const PRO = { input: 10, cacheRead: 2, output: 30 }
const OWN_PRICES = { 'deepseek-flash': FLASH, 'deepseek-v4-flash': FLASH }
const PRICES = { ...OWN_PRICES, 'deepseek-v4-pro': PRO }

const USAGE = { input: 3_000, cacheRead: 50_000, output: 500 }
const costOf = ({ body }) =>
  Object.entries(USAGE).reduce((sum, [kind, count]) => sum + count * PRICES[body.model][kind], 0) /
  1e6

/** A goal whose agent waits for a subagent that never ends. */
async function delegating(options) {
  const chat = await dsh.chat()
  let step = 0
  const child = chat.child('digger').always(() => mark(`step${++step}`).usage(USAGE))
  chat.script(child.start().usage(USAGE)).always(say('Waiting.').usage(USAGE))
  await chat.command(`/goal ${options} dig`)
  return { chat, child }
}

test(
  'a goal stops at its cost limit, with each request priced by its own model',
  { tags: 'rc8' },
  async () => {
    await dsh.settings({ prices: PRICES })
    const { chat, child } = await delegating('--cost $0.50')
    const [alert] = await alerted(dsh, chat)
    await catchUp(dsh)

    const requests = [...chat.requests, ...child.requests]
    const total = requests.reduce((sum, request) => sum + costOf(request), 0)
    expect(new Set(requests.map(({ body }) => body.model)).size).toBe(2)
    expect(child.requests).toHaveLength(4)
    expect(alert).toMatchObject({ cause: 'cost-limit', cost: expect.closeTo(total, 8) })
    expect(await chat.until(/^Blocked/)).toContain(`$${Number(total.toFixed(3))} / $0.50`)

    expect((await chat.command('/goal resume')).kind).toBe('error')
    await chat.command('/goal resume --cost 0.7')
    await child.request(5)
    await alerted(dsh, chat, 2)
  },
)

test('a model with no price blocks a goal that has a cost limit, until it has one', async () => {
  await dsh.settings({ prices: OWN_PRICES })
  const { chat, child } = await delegating('--cost 0.3')
  expect(await chat.until(/^Blocked/)).toMatch(
    /deepseek-v4-pro[^]*prices|prices[^]*deepseek-v4-pro/,
  )
  expect((await chat.command('/goal resume')).kind).toBe('error')
  expect(child.requests).toHaveLength(1)

  await dsh.settings({ prices: PRICES })
  await chat.command('/goal resume')
  await child.request(2)
  await alerted(dsh, chat, 2)
})

test.each([
  [{}, '--cost 5', /prices[^]*deepseek-|deepseek-[^]*prices/],
  [{ prices: PRICES }, '--cost 30元', /currency[^]*CNY|CNY[^]*currency/],
  [{ prices: PRICES, currency: 'CNY' }, '--cost $5', /currency/],
])(
  'a cost that cannot be counted is refused with the setting to add (%#)',
  async (settings, option, named) => {
    await dsh.settings(settings)
    const chat = await dsh.chat()
    expect(await chat.command(`/goal ${option} dig`)).toMatchObject({
      kind: 'error',
      text: expect.stringMatching(named),
    })
    expect(await chat.hostGoal()).toBeNull()
  },
)

test('with prices set, money shows beside tokens, and costLimit is the default', async () => {
  await dsh.settings({ prices: PRICES, currency: 'CNY', costLimit: 30 })
  const chat = await dsh.chat()
  await chat.script(mark('one').usage(USAGE), gate()).command('/goal dig')
  await chat.request(2)
  expect((await chat.command('/goal')).text).toContain('¥0.01 / ¥30.00')
})
