import { describe, expect, test } from 'vitest'
import { ask, bash, calls, gate, goal, say, waitForFile } from '../rig/index.js'
import { useBrowser } from './hooks.js'
import { gone, greyed, shows } from './page.js'

const { dsh, open, openGoal } = useBrowser()
const objectiveOf = async (chat) => (await chat.hostGoal()).objective

test('the bar follows a goal from running through a wait and a pause to its completion card', async () => {
  const chat = await dsh.chat({ listed: true })
  const { page, bar, details, button } = await open(chat)
  const child = chat.child('Review the port')
  const [reviewing, working] = [gate(say('Fine.')), gate(say('I await the review.'))]
  child.script(reviewing)
  chat.script(
    goal('complete', { reason: 'too soon' }).usage({ input: 4_000, output: 890 }),
    calls('Ported 14 files.', child.start(), bash('sleep 60', { run_in_background: true })),
    working,
  )
  await greyed(button('Pause task'))
  await page.locator('textarea').pressSequentially('/goal ')
  await page.keyboard.insertText('--rounds 8 --tokens 10k --check "cat ok" port the tests')
  await page.keyboard.press('Enter')
  await shows(
    bar,
    /Running.*port the tests.*Ported 14 files.*Round 1 \/ 8.*Tokens 5,000 \/ 10,000.*Time \d+s/,
  )
  expect(await bar.getByRole('meter', { name: 'Tokens' }).getAttribute('aria-valuenow')).toBe('50')
  expect(await page.getByText('Ongoing Goal').count()).toBe(0)
  await page.getByText('Goal call refused').click()
  await page
    .locator('details[open]')
    .getByText(/too soon.*No such file/s)
    .waitFor()

  working.release()
  await shows(bar, /Waiting for subagents \(Review the port\) since/)
  await button('Details').click()
  await shows(
    details,
    /Subagents.*Review the portrunning.*Background jobs.*sleep 60.*cat ok.*exited 1.*No such file.*Waiting for subagents.*Round 1.*Started/s,
  )

  chat.script(goal('pause', { reason: 'STRIPE_KEY is missing.' }))
  reviewing.release()
  await shows(bar, /PausedNeeds you.*The agent needs you\. STRIPE_KEY is missing/)
  await shows(page.getByRole('article', { name: 'Paused for you' }), 'STRIPE_KEY is missing.')

  chat.write('ok', '')
  chat.script(goal('complete', { reason: 'All 412 tests pass.' }))
  await button('Resume goal').click()
  await shows(
    page.getByRole('article', { name: 'Goal complete' }),
    /All 412 tests pass\..*Rounds: 3 \/ 8.*Tokens: 5,\d{3} \/ 10,000.*Time: \d+s/,
  )
  await gone(bar)
})

test('the bar pauses, resumes, raises a limit and clears, and adds no row to the chat', async () => {
  const { chat, held, page, bar, button } = await openGoal('--rounds 2 ship it', {
    held: gate(bash('true')),
  })
  // A double click must not land its second half on Resume.
  await button('Pause goal').dblclick({ delay: 100 })
  await shows(bar, 'Pausing…')
  held.release()
  await shows(bar, /^Paused.*You paused it/)
  expect(chat.requests).toHaveLength(1)

  chat.script(say('One.'), bash('echo 2'), say('Two.'))
  await button('Resume goal').press('Enter')
  await shows(bar, /Blocked.*round limit/)
  await gone(button('Resume goal'))
  const limit = bar.getByLabel('New round limit')
  expect(await limit.inputValue()).toBe('4')
  await limit.fill('lots')
  await limit.press('Enter')
  await shows(bar.getByRole('alert'), /--rounds needs a whole number.*"lots"/)
  chat.script(gate())
  await limit.fill('5')
  await button('Raise and resume').click()
  await shows(bar, /Running.*Round 3 \/ 5/)

  await button('Clear goal').click()
  await button('Keep').click()
  expect(await objectiveOf(chat)).toBe('ship it')
  await button('Clear goal').click()
  await button('Clear').click()
  await gone(bar)
  expect([await chat.hostGoal(), (await chat.events('command/run')).length]).toEqual([null, 1])

  await chat.command('/goal help')
  await page.getByText(/How to use \/goal.*Any task: \/pause/s).waitFor()
})

test('the editor is multi-line, safe with an IME, and never writes to a goal that replaced its own', async () => {
  const { chat, page, bar, editor, button } = await openGoal('ship it')
  await button('Edit goal').click()
  await editor.fill('first line')
  await editor.press('Shift+Enter')
  const ime = await page.context().newCDPSession(page)
  await ime.send('Input.imeSetComposition', { text: 'ce shi', selectionStart: 6, selectionEnd: 6 })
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

  await page.keyboard.press('Enter')
  await editor.fill('discarded')
  await editor.press('Escape')
  await gone(editor)

  await button('Edit goal').click()
  await editor.fill('meant for the old goal')
  await chat.command('/goal set the next thing')
  await shows(bar, 'the next thing')
  await button('Save').click()
  await shows(bar.getByRole('alert'), 'The goal changed in the meantime')
  expect([await editor.inputValue(), await objectiveOf(chat)]).toEqual([
    'meant for the old goal',
    'the next thing',
  ])
})

test('markup and 100,000 characters without a space stay text and keep a 400 px layout', async () => {
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>'
  const objective = markup + 'x'.repeat(100_000 - markup.length)
  const { chat, held, page, bar, editor, button } = await openGoal(objective, {
    held: gate(goal('pause', { reason: markup + 'y'.repeat(7_000) })),
    viewport: { width: 400, height: 800 },
  })
  held.release()
  await shows(bar, `The agent needs you. ${markup}`)
  await shows(page.getByRole('article'), markup)
  expect((await bar.boundingBox()).height).toBeLessThan(250)
  await button('Details').click()
  expect(await page.locator('.gk img').count()).toBe(0)
  const composer = await page.locator('[data-composer-card]').boundingBox()
  for (const part of [bar, button('Details'), page.getByRole('article'), button('Send message')]) {
    const { x, width } = await part.boundingBox()
    expect(x + width).toBeLessThanOrEqual(composer.x + composer.width)
  }
  await button('Details').click()

  await button('Edit goal').click()
  expect((await editor.inputValue()) === objective).toBe(true)
  await editor.press('!')
  await editor.press('Enter')
  await shows(bar.getByRole('alert'), 'over 100,000 characters')
  expect((await objectiveOf(chat)) === objective).toBe(true)
})

describe('the toolbar', () => {
  /** Starts a tool that logs its name and then runs until the file `go` exists. */
  async function startTools(chat, name) {
    chat.script(
      calls(
        bash(`echo ${name} >> log; test -f go || sleep 60`, { description: `Build ${name}` }),
        bash(`echo after-${name} >> log`),
      ),
    )
    await chat.send('build it')
    await waitForFile(`${chat.dir}/log`, { matching: new RegExp(name) })
  }

  test('pauses a task without a goal, offers rerun, skip and stay paused, and cancels', async () => {
    await dsh.settings({ pauseMode: 'force' })
    const chat = await dsh.chat({ listed: true })
    const { page, header, button } = await open(chat)
    const menu = page.getByRole('dialog', { name: 'How to resume' })
    const pause = async () => {
      await button('Pause task').click()
      await shows(page.getByRole('region', { name: 'Paused task' }), /^Paused.*Build/)
      await button('Resume task').click()
    }
    for (const name of ['Pause task', 'Resume task', 'Cancel task']) await greyed(button(name))

    await startTools(chat, 'one')
    await pause()
    await shows(menu, /partial effects.*Build one.*Held.*after-one/)
    await button('Stay paused').click()
    await page.keyboard.press('Enter')
    await menu.press('Escape')
    await gone(menu)
    await shows(header, 'Paused')
    chat.script(say('Skipped.'))
    await page.keyboard.press('Enter')
    await button('Skip and resume').click()
    await page.getByText('Skipped.', { exact: true }).waitFor()
    expect(chat.read('log')).toBe('one\n')

    await startTools(chat, 'two')
    await button('Cancel task').click()
    await shows(page.getByRole('dialog').getByRole('alert'), /partial effects.*Build two/s)
    await button('OK').click()
    await greyed(button('Resume task'))

    await startTools(chat, 'three')
    await pause()
    chat.write('go', '')
    chat.script(say('Rerun.'))
    await button('Rerun and resume').click()
    await page.getByText('Rerun.', { exact: true }).waitFor()
    expect(chat.read('log')).toBe('one\ntwo\nthree\nthree\nafter-three\n')
    expect(await chat.events('command/run')).toEqual([])
  })

  test('gives way to a question, and the header still shows the state and pauses', async () => {
    const { chat, held, toolbar, header, button } = await openGoal('ship it', {
      held: gate(ask('Which database?')),
    })
    await toolbar.waitFor()
    held.release()
    await gone(toolbar)
    await shows(header.getByRole('status'), 'WaitingNeeds you')
    await button('Pause', header).click()
    await shows(header, 'Paused')
    expect(await chat.hostGoal()).toMatchObject({ phase: 'paused' })
    chat.script(gate())
    await button('Resume', header).click()
    await chat.request(2)
  })
})

test("a Chinese page is Chinese throughout, in the host's dark colours, until the setting says English", async () => {
  const { page, bar, button, openSettings } = await openGoal('--rounds 5 迁移测试', {
    locale: 'zh-CN',
    colorScheme: 'dark',
  })
  await shows(bar, /进行中.*迁移测试.*轮数 1 \/ 5.*用时 \d+秒/)
  const brightness = (property) =>
    bar.evaluate((card, name) => Number(/\d+/.exec(getComputedStyle(card)[name])), property)
  expect([(await brightness('backgroundColor')) < 100, (await brightness('color')) > 200]).toEqual([
    true,
    true,
  ])
  await button('取消任务').click()
  await shows(bar, /已暂停.*你取消了当前回合/)
  const form = await openSettings()
  await form.getByLabel('汇报间隔').fill('0')
  await button('保存').click()
  await shows(form.getByRole('alert'), /应为.*1 到 500/)
  await dsh.settings({ language: 'en' })
  await shows(page.getByRole('region', { name: 'Goal' }), /Paused.*You cancelled the turn.*Round 1/)
})
