// Nothing that was typed is lost, and nothing is shown as current while the host is away.
import { expect, test } from 'vitest'
import { ask, gate, goal, say } from '../rig/index.js'
import { useBrowser } from './hooks.js'
import { gone, greyed, outliveRestart, shows } from './page.js'

const { dsh, open, openGoal } = useBrowser()
const objectiveOf = async (chat) => (await chat.hostGoal()).objective

test('the editor opens at the end, is multi-line and is safe with an IME', async () => {
  const { chat, page, editor, button } = await openGoal('ship it')
  await button('Edit goal').click()
  await editor.waitFor()
  await page.keyboard.type(' now')
  expect(await editor.inputValue()).toBe('ship it now')
  await editor.fill('first line')
  await editor.press('Shift+Enter')
  const ime = await page.context().newCDPSession(page)
  await ime.send('Input.imeSetComposition', {
    text: 'ce shi',
    selectionStart: 6,
    selectionEnd: 6,
  })
  for (const [key, code] of [
    ['Enter', 13],
    ['Escape', 27],
  ])
    await ime.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      windowsVirtualKeyCode: code,
    })
  await ime.send('Input.insertText', { text: '测试' })
  // Safari ends the composition first, and marks its Enter by the key code alone.
  await ime.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  })
  expect([await editor.inputValue(), await objectiveOf(chat)]).toEqual([
    'first line\n测试',
    'ship it',
  ])
  await editor.press('Enter')
  await gone(editor)
  expect(await objectiveOf(chat)).toBe('first line\n测试')
})

test("a draft outlives Escape, another session, a reload and the goal's end", async () => {
  const other = (await dsh.chat({ listed: true })).script(say('Hello.'))
  await other.send('a chat of its own')
  const { chat, page, bar, editor, button, inChat, switchTo } = await openGoal('ship it')
  await button('Edit goal').click()
  await editor.fill('ship it today')
  await editor.press('Escape')
  await gone(editor)
  await page.getByText('Not saved: ship it today').waitFor()
  await button('Keep editing').click()

  await switchTo(other)
  await inChat('Hello.').waitFor()
  expect(await editor.count()).toBe(0)
  await page.reload()
  expect(await editor.inputValue()).toBe('ship it today')

  await chat.command('/goal complete')
  await page.getByText('The goal ended while you were editing it.').waitFor()
  chat.always(gate())
  await button('Start as a new goal').click()
  await shows(bar, /Running.*ship it today/)
  await gone(editor)
})

test("two tabs follow one goal, and a save over the other's change is refused until it is meant", async () => {
  const first = await openGoal('ship it')
  await first.bar.waitFor()
  const second = await open(first.chat, { context: first.context })
  for (const [{ button, editor }, text] of [
    [first, 'ship it today'],
    [second, 'ship it well'],
  ]) {
    await button('Edit goal').click()
    await editor.fill(text)
  }
  await first.editor.press('Enter')
  await second.page.getByText(/changed while you were editing it.*ship it today/).waitFor()
  await second.editor.press('Enter')
  await second.page.locator('.gk').getByRole('alert').waitFor()
  expect([await objectiveOf(first.chat), await second.editor.inputValue()]).toEqual([
    'ship it today',
    'ship it well',
  ])
  await second.button('Replace it with mine').click()
  await shows(first.bar, 'ship it well')
})

test('a reload after a restart brings the page back, and it says that an open question was closed', async () => {
  await dsh.settings({ questionTimeoutSeconds: 1 })
  const { page, bar, inChat, errors } = await openGoal('ship it', {
    replies: [ask('Which database?')],
  })
  await inChat('Question for you').waitFor()
  await dsh.restart()
  await page.reload()
  // DSH's page may have thrown as it went white.
  errors.length = 0
  await inChat('This question closed without an answer').waitFor()
  await inChat('Which database?').waitFor()
  await shows(bar, 'DSH was restarted')
})

test(
  'while the host is dead every part says so, for as long as it lasts, and then that DSH restarted',
  { tags: 'rc8-long' },
  async () => {
    let attempts = 0
    const asked = []
    const prepare = async (tab) => {
      tab.on(
        'request',
        (request) => /goalkeeper|task-control/.test(request.url()) && asked.push(request.url()),
      )
      tab.on('websocket', (socket) => {
        if (!socket.url().includes('goalkeeper')) return
        attempts++
        socket.on('framesent', ({ payload }) => asked.push(payload))
      })
      await tab.clock.install()
      await outliveRestart(tab)
    }
    const { chat, page, bar, header, editor, button, card, openSettings } = await openGoal(
      'ship it',
      { prepare },
    )
    await button('Edit goal').click()
    await editor.fill('ship it today')
    const settings = await openSettings()
    await settings.getByLabel('Token budget').fill('500k')
    // State is pushed, so the page has nothing to ask however long it is left.
    asked.length = 0
    await page.clock.fastForward(10_000)
    await page.evaluate(() => new Promise(requestAnimationFrame))
    expect(asked).toEqual([])
    await dsh.restart({
      signal: 'SIGKILL',
      async between() {
        await shows(settings.getByRole('status'), 'Not connected to DSH')
        await greyed(button('Save', settings))
        await page.keyboard.press('Escape')
        // With a host that is there, the bar would have given way to DSH's own by the seventh attempt.
        const skipWait = () => page.clock.fastForward(30_000).then(() => attempts)
        await expect.poll(skipWait, { timeout: 60_000 }).toBeGreaterThanOrEqual(7)
        await page.getByText('Not connected to DSH').waitFor()
        await shows(bar, /^Offline.*Last heard: Running/)
        await shows(header, /^Offline$/)
        for (const name of ['Pause task', 'Pause goal', 'Save']) await greyed(button(name))
        expect(await page.getByText('Ongoing Goal').count()).toBe(0)
      },
    })
    await page.clock.fastForward(30_000)
    await shows(bar, /PausedNeeds you.*DSH was restarted/)
    await editor.press('Enter')
    await gone(editor)
    chat.script(goal('complete', { reason: 'Shipped.' }))
    await button('Resume goal').click()
    await shows(card('Goal complete'), 'Shipped.')
    expect(chat.requests[1].text).toContain('ship it today')
    await openSettings()
    expect(await settings.getByLabel('Token budget').inputValue()).toBe('500k')
  },
)
