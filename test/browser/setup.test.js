// How the plugin sits in DSH: its settings, the slash menu, the Plugins page, and its own failures.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { en } from '../../src/client/texts/en.ts'
import { SETTINGS } from '../../src/shared/data/settings.ts'
import { builtPackage, gate } from '../rig/index.js'
import { useBrowser } from './hooks.js'
import { gone, greyed, partsOf, shows, stylesOf } from './page.js'

const { dsh, openGoal, openBegun } = useBrowser()
const CHANNEL = /goalkeeper\/channel/
const nativeBar = (page) => page.getByText('Ongoing Goal')

/** Makes the tab load our bundle with some text replaced. DSH may serve it joined to others. */
const withBundle = (tab, ...changes) =>
  tab.route(/\/plugins\/.*goalkeeper/, async (route) => {
    const source = await (await route.fetch()).text()
    const start = source.indexOf('window.__ModuleLoader__.load({id:"dsh-goalkeeper"')
    const end = source.indexOf('return module.exports}});', start)
    const ours = changes.reduce(
      (text, change) => text.replaceAll(...change),
      source.slice(start, end),
    )
    await route.fulfill({
      contentType: 'text/javascript; charset=utf-8',
      body: source.slice(0, start) + ours + source.slice(end),
    })
  })

test('the bundle is at most 80 KB and asks only for what every host lends', async () => {
  const bundle = readFileSync(join(await builtPackage(), 'lib/client.js'))
  expect(bundle.length).toBeLessThanOrEqual(80_000)
  expect(new Set(String(bundle).match(/(?<=require\(")[^"]*/g))).toEqual(
    new Set(['react', '@deepseek-ai/dsh-client-ui-primitives']),
  )
})

test(
  'the settings page has every key, saves all or nothing, keeps its draft, and applies without a restart',
  { tags: 'rc8' },
  async () => {
    await dsh.settings({ everyNSteps: 1, progressPrompt: 'Report on step {{step}}.' })
    const { page, bar, button, inChat, openSettings } = await openGoal('ship it')
    await bar.waitFor()
    expect(await inChat(/Report on step|goalkeeper-report/).count()).toBe(0)

    const form = await openSettings()
    const keys = Object.keys(SETTINGS).filter((key) => key !== 'notifyCommand')
    for (const key of keys) await form.getByText(en.settings[key][0], { exact: true }).waitFor()
    const before = await dsh.storedSettings()
    await form.getByRole('button', { name: /^Round limit/ }).click()
    await page.getByRole('menuitem', { name: 'Fixed' }).click()
    await form.getByRole('switch', { name: 'Show the prompt in the chat' }).click()
    await form.getByLabel('Fixed number of rounds').fill('0')
    await form.getByLabel('Token budget').fill('500k')
    await button('Add a model').click()
    const price = { 'Model id': 'flash', Input: '0.3', 'Cache read': '0.03', Output: 'lots' }
    for (const [label, value] of Object.entries(price))
      await form.getByLabel(label, { exact: true }).fill(value)
    await button('Save').click()
    await shows(form.getByRole('status'), 'Nothing was saved')
    await shows(form.getByRole('alert'), /^Fixed number of rounds must be a whole number from 1/)
    await shows(form.getByRole('alert'), /^Prices must be.*flash → output/)
    expect(await dsh.storedSettings()).toEqual(before)

    await page.keyboard.press('Escape')
    await gone(form)
    await openSettings()
    await form.getByLabel('Output', { exact: true }).fill('1.2')
    await form.getByLabel('Fixed number of rounds').fill('12')
    await dsh.settings({ stallRounds: 7, tokenLimit: 900 })
    await page.keyboard.press('Enter')
    await shows(form.getByRole('alert'), 'Token budget was changed elsewhere, to 900')
    await button('Save').click()
    await shows(form.getByRole('status'), 'Saved.')
    expect(await dsh.storedSettings()).toEqual({
      ...before,
      roundLimitMode: 'fixed',
      roundLimit: 12,
      tokenLimit: 500_000,
      prices: { flash: { input: 0.3, cacheRead: 0.03, output: 1.2 } },
      showPromptInChat: true,
      stallRounds: 7,
    })
    await shows(bar, 'Round 1 / 12')
    await inChat('Report on step 1.').waitFor()

    await button('Use defaults').click()
    await button('Remove this model').click()
    await button('Save').click()
    await gone(inChat('Report on step 1.'))
    const after = await dsh.storedSettings()
    expect([after.roundLimitMode, after.everyNSteps, after.prices]).toEqual(['agent', 10, {}])
  },
)

test("the slash menu and the settings tab follow the page's language at once, and /目标 is /goal", async () => {
  const { chat, page, composer, openSettings } = await openBegun()
  const option = (name) => page.getByRole('option', { name })
  await composer.pressSequentially('/')
  await option(/^Goal/).locator('svg').waitFor()
  await option(/^pause Pause the task/).waitFor()
  await composer.press('Backspace')
  await openSettings()

  await dsh.settings({ preference: 'zh' }, 'locale')
  await page.getByRole('dialog').getByRole('button', { name: '目标', exact: true }).waitFor()
  await page.keyboard.press('Escape')
  // DSH fetches the new texts meanwhile, and does not redraw a menu that is open.
  const reopenedMenu = async () => {
    if (await composer.textContent()) await composer.press('Backspace')
    await gone(option(/^目标/))
    await composer.pressSequentially('/')
    await option(/^目标/).locator('svg').waitFor()
    return page.getByRole('listbox').textContent()
  }
  await expect.poll(reopenedMenu).not.toMatch(/Pause the|Go on with|End the/)
  for (const name of [/^pause 暂停任务/, /^resume 继续/, /^cancel 立即结束/])
    await option(name).waitFor()
  chat.script(gate())
  await page.keyboard.insertText('目标 整理文档')
  await page.keyboard.press('Enter')
  await shows(partsOf(page, 'zh').bar, /进行中.*整理文档/)
})

test("our entry on the Plugins page has a name, an icon and the settings, and either switch gives DSH's goals back", async () => {
  await dsh.settings({ roundLimit: -4 })
  const { chat, page, bar, button, switchTo } = await openGoal('ship it')
  await bar.waitFor()
  await button('Plugins').click()
  const lookOf = async (field) => [
    await stylesOf(field, 'backgroundColor', 'border', 'borderRadius', 'fontSize'),
    (await field.boundingBox()).width,
  ]
  await page.getByText('Shell', { exact: true }).click()
  const shellField = await lookOf(page.getByLabel('Command timeout (ms)'))
  await page
    .getByRole('button', { name: /plugins/i })
    .last()
    .click()
  await page.getByText('Goalkeeper', { exact: true }).first().click()
  await page.getByText('Hand the agent a goal and walk away').first().waitFor()
  await page.locator('img[src^="data:image/svg+xml"]').first().waitFor()
  const form = page.getByRole('group', { name: 'Goals', exact: true })
  expect(await lookOf(form.getByLabel('Token budget'))).toEqual(shellField)
  const warning = form.getByText(/ignored.*Fixed number of rounds must be/)
  await warning.waitFor()
  await button('Save').click()
  await gone(warning)
  expect((await dsh.storedSettings()).roundLimit).toBe(256)

  const switches = page.getByRole('switch', { name: /Goalkeeper/ })
  expect(await switches.count()).toBe(2)
  // DSH frees a switch before it has read the new state. A click in between repeats the last one.
  const turn = async (toggle, checked) => {
    await toggle.click()
    await toggle.and(page.getByRole('switch', { checked })).waitFor()
  }
  for (const toggle of [switches.last(), switches.first()]) {
    await turn(toggle, false)
    await gone(form)
    const native = (await dsh.chat()).script(gate())
    await expect
      .poll(async () => (await native.command('/goal')).text)
      .toMatch(/No goal is currently set/)
    expect((await native.command('/goal tidy up')).text).toMatch(/Goal created/)
    expect((await native.request(1)).tools).toContain('update_goal')
    await native.command('/goal clear')
    await turn(toggle, true)
    await form.waitFor()
  }

  await dsh.settings({ preference: 'zh' }, 'locale')
  await page.getByText('把目标交给智能体即可离开').first().waitFor()
  await page.getByText('目标守护', { exact: true }).first().waitFor()
  await dsh.settings({ preference: 'en' }, 'locale')
  await switchTo(chat)
  await shows(bar, /^Paused.*The plugin was switched off or reloaded/)
})

test("in a page whose address is dsh-app:, as in DSH Desktop, the bar reaches the host by DSH's transport", async () => {
  const prepare = async (tab) => {
    await tab.addInitScript(
      () => (window.__DSH_TRANSPORT__ = { streamBaseUrl: `${location.origin}/` }),
    )
    // Chromium cannot load such a page, so only our bundle is told that it is in one.
    await withBundle(
      tab,
      ['document.baseURI', '"dsh-app://app/"'],
      ['"use strict";', '"use strict";window.toldDesktop=true;'],
    )
  }
  const { page, bar } = await openGoal('ship it', { prepare })
  await shows(bar, /Running.*ship it/)
  expect(await page.evaluate(() => window.toldDesktop)).toBe(true)
})

describe('when something of ours fails', () => {
  test(
    'without the channel, the native bar and the slash commands still work',
    { tags: 'rc8-long' },
    async () => {
      const { chat, page, toolbar, inChat, type } = await openGoal('ship it', {
        native: true,
        prepare: (tab) => tab.routeWebSocket(CHANNEL, (socket) => socket.close()),
      })
      await nativeBar(page).waitFor()
      await page.getByRole('button', { name: 'Pause goal' }).click()
      await chat.until(/^Paused/)
      await type('/goal clear')
      await inChat(/Goal cleared/).waitFor()
      expect(await toolbar.count()).toBe(0)
    },
  )

  test('a throw in the bar brings back the native one, and the toolbar carries on', async () => {
    const spoilMeters = (tab) =>
      tab.routeWebSocket(CHANNEL, (socket) => {
        socket
          .connectToServer()
          .onMessage((frame) => socket.send(frame.replace('"meters":', '"lost":')))
      })
    const { chat, page, button, errors } = await openGoal('ship it', { prepare: spoilMeters })
    await greyed(button('Pause task'), false)
    await nativeBar(page).waitFor()
    await button('Pause task').click()
    await chat.until(/You paused it/)
    for (const error of errors.splice(0)) expect(error).toMatch(/undefined or null/)
  })

  test('missing services and a slot that refuses us take away those parts only', async () => {
    const logged = []
    const prepare = (tab) => {
      tab.on('console', (message) => logged.push(message.text()))
      return withBundle(
        tab,
        ['["locale"]', '["absent"]'],
        ['"uiConversation"', '"absent"'],
        ['"conversation.input.right",id:', '"conversation.input.right",key:'],
      )
    }
    const { bar, toolbar, button } = await openGoal('ship it', { prepare })
    await button('Pause goal').click()
    await shows(bar, 'You paused it')
    expect(await toolbar.count()).toBe(0)
    expect(logged).toContainEqual(
      expect.stringContaining('dsh-goalkeeper: conversation.input.right is off'),
    )
  })
})
