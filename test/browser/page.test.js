import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { SETTINGS } from '../../src/shared/data/settings.ts'
import { bash, builtPackage, goal, say } from '../rig/index.js'
import { useBrowser } from './hooks.js'
import { gone, greyed, setHidden, shows } from './page.js'

const { dsh, open, openGoal } = useBrowser()
const CHANNEL = /goalkeeper\/channel/
const nativeBar = (page) => page.getByText('Ongoing Goal')
const stored = async () =>
  (await dsh.api('settings.describe')).namespaces.find(({ ns }) => ns === 'goalkeeper').value

/** Records notifications in `window.notified` instead of showing them. The person says yes when asked. */
const recordNotifications = (page) =>
  page.addInitScript(() => {
    window.notified = []
    window.Notification = class {
      static get permission() {
        return localStorage.permission ?? 'default'
      }

      static requestPermission = async () => (localStorage.permission = 'granted')

      constructor(title, { body }) {
        window.notified.push(`${title}: ${body}`)
      }
    }
  })

test('the bundle is at most 60 KB and asks the host for React alone', async () => {
  const bundle = readFileSync(join(await builtPackage(), 'lib/client.js'))
  expect(bundle.length).toBeLessThanOrEqual(60_000)
  expect(new Set(String(bundle).match(/require\("[^"]*"\)/g))).toEqual(
    new Set(['require("react")']),
  )
})

test('the settings page has every key, saves nothing while one is bad, and applies without a restart', async () => {
  await dsh.settings({ everyNSteps: 1, progressPrompt: 'Report on step {{step}}.' })
  const { page, bar, button, openSettings } = await openGoal('ship it')
  const prompt = page.locator('summary', { hasText: 'Report on step 1.' })
  await page.getByText('Goal brief').waitFor()
  expect(await page.getByText(/Report on step|goalkeeper-report/).count()).toBe(0)

  const form = await openSettings()
  expect(
    await form.locator('[name]').evaluateAll((fields) => fields.map(({ name }) => name)),
  ).toEqual(Object.keys(SETTINGS))
  const before = await stored()
  await form.getByLabel('Round limit').selectOption('Fixed')
  await form.getByRole('switch', { name: 'Show the prompt in the chat' }).check()
  await form.getByLabel('Fixed number of rounds').fill('0')
  await form.getByLabel('Token budget').fill('')
  await button('Save').click()
  await shows(form.getByRole('status'), 'Nothing was saved')
  const errorBeside = (label) => form.getByLabel(label).locator('..').getByRole('alert')
  await shows(errorBeside('Fixed number of rounds'), 'from 1 to 1,000,000,000')
  await shows(errorBeside('Token budget'), 'a whole number from 0')
  expect(await stored()).toEqual(before)

  await form.getByLabel('Token budget').fill('200,000')
  await form.getByLabel('Fixed number of rounds').fill('12')
  await dsh.settings({ stallRounds: 7 })
  await page.keyboard.press('Enter')
  await shows(form.getByRole('status'), 'Saved.')
  expect(await stored()).toEqual({
    ...before,
    roundLimitMode: 'fixed',
    roundLimit: 12,
    tokenLimit: 200_000,
    showPromptInChat: true,
    stallRounds: 7,
  })
  await shows(bar, 'Round 1 / 12')
  await prompt.waitFor()

  await button('Use defaults').click()
  await button('Save').click()
  await gone(prompt)
  expect(await stored()).toMatchObject({
    roundLimitMode: 'agent',
    everyNSteps: 10,
    progressPrompt: '',
  })
})

test('five tabs follow one goal, and five rounds and a stop make one notification', async () => {
  const first = await openGoal('--rounds 5 ship it', { prepare: recordNotifications })
  const form = await first.openSettings()
  await first.button('Allow').click()
  await shows(form, 'Allowed')
  const tabs = [first]
  while (tabs.length < 5) {
    tabs.push(await open(first.chat, { context: first.context, prepare: recordNotifications }))
    // While it loads, the host's page clears the stored choice of session, which all tabs share.
    await tabs.at(-1).bar.waitFor()
  }
  await tabs[4].button('Pause task').click()
  for (const { bar, page } of tabs) {
    await shows(bar, 'Pausing…')
    await setHidden(page, true)
  }
  await tabs[3].button('Resume task').click()
  await shows(first.bar, 'Running')
  first.chat.script(
    ...[2, 3, 4, 5].flatMap((round) => [bash(`echo ${round}`), say(`Did part ${round}.`)]),
  )
  first.held.release()
  for (const { bar } of tabs) await shows(bar, /Blocked.*Round 5 \/ 5/)
  const notified = await Promise.all(tabs.map(({ page }) => page.evaluate(() => window.notified)))
  expect(notified.flat()).toEqual(['Blocked · ship it: It reached its round limit (round-limit).'])
})

test('after a crash of the host the same page shows the goal paused, keeps a draft, and resumes', async () => {
  const { chat, page, bar, editor, button } = await openGoal('ship it')
  await button('Edit goal').click()
  await editor.fill('ship it today')
  await dsh.restart({
    signal: 'SIGKILL',
    async between() {
      await page.getByText('Not connected to DSH').waitFor()
      await greyed(button('Pause task'))
    },
  })
  await shows(bar, /Paused.*The session was reopened/)
  await editor.press('Enter')
  await gone(editor)
  chat.script(goal('complete', { reason: 'Shipped.' }))
  await button('Resume goal').click()
  await shows(page.getByRole('article', { name: 'Goal complete' }), 'Shipped.')
  expect(chat.requests[1].text).toContain('ship it today')
})

describe('when something of ours fails', () => {
  test('without the channel, the native bar and the slash commands still work', async () => {
    const { chat, page, toolbar } = await openGoal('ship it', {
      prepare: (tab) => tab.routeWebSocket(CHANNEL, (socket) => socket.close()),
    })
    await nativeBar(page).waitFor()
    await page.getByRole('button', { name: 'Pause goal' }).click()
    await chat.until(/You paused it/)
    await page.locator('textarea').pressSequentially('/goal clear')
    await page.keyboard.press('Enter')
    await page.getByText(/Goal cleared/).waitFor()
    expect(await toolbar.count()).toBe(0)
  })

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
    for (const error of errors.splice(0)) expect(error).toMatch(/rounds/)
  })

  test('missing services and a slot that refuses us take away those parts only', async () => {
    const changes = [
      ['["locale"]', '["absent"]'],
      ['"conversationEvents"', '"absent"'],
      ['"conversation.input.right",id:', '"conversation.input.right",key:'],
    ]
    const logged = []
    const prepare = (tab) => {
      tab.on('console', (message) => logged.push(message.text()))
      return tab.route(/dsh-goalkeeper\/client\.js/, async (route) => {
        const source = await (await route.fetch()).text()
        await route.fulfill({
          contentType: 'text/javascript; charset=utf-8',
          body: changes.reduce((text, change) => text.replaceAll(...change), source),
        })
      })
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
