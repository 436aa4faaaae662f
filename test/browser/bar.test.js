// The goal bar, its details and its forms.
import { expect, test } from 'vitest'
import { bash, call, calls, gate, goal, say, waitForFile } from '../rig/index.js'
import { useBrowser } from './hooks.js'
import { gone, greyed, inSight, shows, stylesOf } from './page.js'

const { dsh, open, openGoal, openBegun } = useBrowser()
const objectiveOf = async (chat) => (await chat.hostGoal()).objective

test(
  "the bar follows a goal through its check and a wait, in the browser's time zone",
  { tags: 'rc8' },
  async () => {
    const chat = await dsh.chat({ listed: true })
    const { page, bar, details, header, toolbar, composer, button, inChat } = await open(chat)
    const child = chat.child('Review the port')
    const [reviewing, working] = [gate(say('Fine.')), gate(say('I await the review.'))]
    child.script(reviewing)
    chat.script(
      goal('complete', { reason: 'too soon' }).usage({ input: 4_000, output: 890 }),
      calls('Ported 14 files.', child.start(), bash('sleep 60', { run_in_background: true })),
      working,
    )
    await composer.waitFor()
    const check = 'until [ -e go ]; do sleep 0.05; done; cat ok'
    await chat.command(`/goal --rounds 8 --tokens 10k --check "${check}" port the tests`)
    await shows(bar, /^Verifying.*Your check is running\./)
    await shows(header, /^Verifying$/)
    chat.write('go', '')
    await shows(
      bar,
      /Running.*port the tests.*Ported 14 files.*Round 1 \/ 8.*Tokens 5,000 \/ 10,000.*Time \d+s/,
    )
    expect(await bar.getByRole('meter', { name: 'Tokens' }).getAttribute('aria-valuenow')).toBe(
      '50',
    )
    expect(await page.getByText('Ongoing Goal').count()).toBe(0)
    await toolbar.waitFor()
    expect(await page.getByRole('button', { name: /^Pause/ }).count()).toBe(2)

    working.release()
    await shows(bar, /Waiting for subagents \(Review the port\) since/)
    await inChat('Waiting for subagents').waitFor()
    await button('Details').click()
    await shows(
      details,
      /Subagents.*Review the portrunningBackground jobs.*sleep 60.*cat ok.*exited 1.*No such file.*Waiting for subagents Review the port.*the check failed.*Round 1.*Started/s,
    )
    const waitedAt = await details.locator('time').first().innerText()
    await shows(bar, new RegExp(`since \\d\\d-\\d\\d ${waitedAt.slice(0, 5)}`))

    await chat.command('/goal --check "true"')
    await shows(details, /Check true not run yet/)
    expect(await bar.innerText()).not.toContain('exited 1')
    await button('Details').click()
    await gone(details)
    expect(await bar.innerText()).not.toContain('exited 1')
  },
)

test(
  'the bar pauses, resumes, raises every spent limit and clears, and types no command',
  { tags: 'rc8-long' },
  async () => {
    const { chat, held, bar, button, inChat } = await openGoal('--rounds 2 --tokens 5k ship it', {
      held: gate(bash('true')),
    })
    // A double click must not land its second half on Resume.
    await button('Pause goal').dblclick({ delay: 100 })
    await shows(bar, 'Pausing…')
    held.release()
    await shows(bar, /^Paused.*You paused it/)
    await inChat(/Paused.*You paused it/).waitFor()
    expect(chat.requests).toHaveLength(1)

    chat
      .script(say('One.'), bash('echo 2').usage({ input: 6_000, output: 0 }))
      .always(say('Out of tokens.'))
    await button('Resume goal').press('Enter')
    await shows(bar, /Blocked.*token budget/)
    await gone(button('Resume goal'))
    const [rounds, tokens] = [bar.getByLabel('New round limit'), bar.getByLabel('New token limit')]
    await tokens.fill('lots')
    await tokens.press('Enter')
    await shows(bar.getByRole('alert'), /--tokens needs a whole number.*"lots"/)
    await tokens.fill('1k')
    await tokens.press('Enter')
    await shows(bar.getByRole('alert'), /must be above the [\d,]+ that the goal has used/)
    await shows(bar, /Tokens [\d,]+ \/ 5,000/)
    chat.script(gate())
    await tokens.fill('50k')
    await rounds.fill('5')
    await button('Raise and resume').click()
    await shows(bar, /Running.*Round \d \/ 5.*\/ 50,000/)

    await button('Clear goal').click()
    await button('Keep').click()
    expect(await objectiveOf(chat)).toBe('ship it')
    await button('Clear goal').click()
    await button('Clear').click()
    await gone(bar)
    expect([await chat.hostGoal(), (await chat.events('command/run')).length]).toEqual([null, 1])
  },
)

test('a chat that is paused beside a blocked goal says so, and the toolbar goes on with it alone', async () => {
  const { chat, held, page, bar, button, inChat } = await openGoal('--rounds 1 ship it', {
    held: gate(say('One.')),
  })
  held.release()
  await shows(bar, 'Blocked')
  const reply = gate(bash('echo aside'))
  await chat.script(reply, say('Answered aside.')).send('status?')
  await reply.reached
  await button('Pause task').click()
  const paused = page.getByRole('region', { name: 'Paused task' })
  await shows(paused, /^Pausing…The reply or tool under way is finishing\.$/)
  reply.release()
  await shows(paused, /^Paused/)
  await button('Resume task').click()
  await inChat('Answered aside.').waitFor()
  await shows(bar, /^Blocked/)
})

test('the details have the options and the queue, and money shows once there are prices', async () => {
  await dsh.settings({ prices: { 'deepseek-flash': { input: 1_000, cacheRead: 0, output: 0 } } })
  const { chat, held, bar, details, button } = await openGoal('--cost 0.05 --unattended ship it', {
    held: gate(bash('true')),
  })
  for (const objective of ['write the docs', 'cut a release'])
    await chat.command(`/goal next ${objective}`)
  await shows(bar, '2 queued')
  await button('Details').click()
  await shows(details, /Queue1write the docs2cut a release.*Goes on after a restart/)
  await button('Remove from the queue: write the docs').click()
  await shows(details, /Queue1cut a release/)

  chat.always(say('Out of money.'))
  held.release()
  await shows(bar, /Blocked.*Cost \$0\.\d+ \/ \$0\.05/)
  chat.script(gate())
  await bar.getByLabel('New cost limit').fill('$5')
  await button('Raise and resume').click()
  await shows(bar, /Running.*\/ \$5/)
})

test('long text and markup stay text, say that there is more, and fit 1366×650 and 400 px', async () => {
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>'
  const objective = `${markup}${'x'.repeat(100_000 - markup.length - 7)}the-end`
  const questions = [1, 2, 3, 4, 5].map((number) => `${number}. Question ${number}?`).join('\n')
  const todos = [{ content: 'Port it', status: 'in_progress' }]
  const { chat, held, page, bar, details, header, editor, button, card } = await openGoal(
    objective,
    {
      replies: [call('todo_write', { todos })],
      held: gate(goal('pause', { reason: `${markup}\n${questions}` })),
    },
  )
  await page.setViewportSize({ width: 1366, height: 650 })
  held.release()
  await shows(bar, `The agent needs you. ${markup}`)
  await shows(card('Paused for you'), /<img src=x.*Question 5/s)
  await button('Show all', bar).click()
  await inSight(bar.getByText('Question 5?').locator('..'))
  const surface = ['backgroundColor', 'borderRadius', 'boxShadow', 'width']
  const todoCard = page.locator('section', { hasText: 'To-dos' }).last()
  expect(await stylesOf(bar, ...surface)).toEqual(await stylesOf(todoCard, ...surface))

  await button('Details').click()
  await shows(details, 'the-end')
  await button('Show all', details).first().click()
  await inSight(bar)
  expect(await page.locator('.gk img').count()).toBe(0)

  await page.setViewportSize({ width: 400, height: 650 })
  for (const part of [bar, header, button('Details'), button('Send message')]) await inSight(part)
  expect(await header.innerText()).toMatch(/^Paused/)
  const title = page.getByRole('navigation', { name: /hierarchy/i })
  await expect.poll(async () => (await title.boundingBox()).width).toBeGreaterThan(90)
  expect((await button('Resume task').boundingBox()).width).toBeGreaterThanOrEqual(32)
  await button('Details').click()

  await button('Edit goal').click()
  expect((await editor.inputValue()) === objective).toBe(true)
  await editor.press('!')
  await editor.press('Enter')
  await shows(page.getByRole('alert'), 'over 100,000 characters')
  expect((await objectiveOf(chat)) === objective).toBe(true)

  await chat.command('/goal clear')
  await chat.command('/goal history 1')
  const reply = page.locator('.gk-reply', { hasText: 'the-end' })
  await button('Show all', reply).click()
  await shows(reply, /x{1000}the-end.*Show less/s)
})

test("the welcome screen and a subagent's page have no task buttons", async () => {
  const { chat, page, toolbar, composer, inChat } = await openBegun()
  await toolbar.waitFor()
  const child = chat.child('Review the port').script(gate(say('Reading the port.')))
  await chat.script(child.start(), say('It has started.')).send('review it')
  await greyed(page.getByRole('button', { name: 'Resume task' }))
  await page.getByRole('button', { name: /1 subagent/ }).click()
  await page
    .getByRole('treeitem', { name: /Review the port/ })
    .last()
    .click()
  await inChat('Reading the port.').waitFor()
  await gone(toolbar)

  await page
    .getByRole('button', { name: /^New session$/i })
    .last()
    .click()
  await gone(inChat('Reading the port.'))
  await composer.waitFor()
  expect(await toolbar.count()).toBe(0)
})

test('what a cancel said of the paused goal goes away when the goal goes on', async () => {
  const chat = await dsh.chat({ listed: true })
  chat.script(bash('touch started; sleep 200'), gate())
  await chat.command('/goal ship it')
  await waitForFile(`${chat.dir}/started`)
  const { page, button } = await open(chat)
  await button('Cancel task').click()
  const notice = page.getByRole('dialog').getByRole('alert')
  await shows(notice, /The goal is paused/)
  await chat.command('/goal resume')
  await gone(notice)
})

test("the Clear button says which of the agent's reminders went with the goal", async () => {
  // The host sends its answer and the view without the goal in either order. Here the answer is first.
  const answerFirst = (tab) =>
    tab.routeWebSocket(/goalkeeper\/channel/, (socket) => {
      const answered = Promise.withResolvers()
      socket.connectToServer().onMessage(async (frame) => {
        const { view, answer } = JSON.parse(frame)
        if (view?.goal === null) await answered.promise
        socket.send(frame)
        if (answer?.text) answered.resolve()
      })
    })
  const { page, bar, button } = await openGoal('ship it', {
    replies: [
      call('schedule_create', { title: 'Look at CI', prompt: 'Look.', every_seconds: 600 }),
    ],
    prepare: answerFirst,
    held: gate(bash('true')),
  })
  await button('Cancel task').click()
  await shows(bar, /^Paused/)
  await button('Clear goal').click()
  await button('Clear').click()
  await gone(bar)
  await shows(page.getByRole('dialog').getByRole('alert'), 'now deleted: Look at CI')
})

test('the details name the protected files and the review, and say why each refused', async () => {
  const { chat, held, bar, details, button, inChat } = await openGoal(
    '--protect spec.txt --review build a lexer',
    {
      files: { 'spec.txt': 'A lexer.' },
      replies: [bash('echo Nothing. > spec.txt')],
      held: gate(goal('complete', { reason: 'The spec asks for nothing.' })),
    },
  )
  const requirements = [{ requirement: 'Has a lexer', evidence: 'No lexer.js', met: false }]
  const judging = gate(call('structured_output', { requirements, verdict: 'fail' }))
  const reviewer = chat.child('reviewer').script(judging)
  chat.script(
    bash('printf "A lexer." > spec.txt'),
    goal('complete', { reason: reviewer.marker }),
    gate(),
  )
  await button('Details').click()
  await shows(details, 'Protected: spec.txt · Reviewed before completion')
  held.release()
  await shows(bar, /^Verifying.*A reviewer is going through the work/)
  judging.release()
  await shows(
    details,
    /Last review failed.*No lexer\.js.*the review failed.*protected files differ.*spec\.txt/s,
  )
  await shows(bar, /^Running/)
  for (const refusal of ['protected files differ', 'the review failed'])
    await inChat(refusal).waitFor()
})

test('an ended goal keeps its round limit when the setting is lowered, and tokens that nobody reported are unknown', async () => {
  await dsh.settings({ roundLimitMode: 'fixed', roundLimit: 8 })
  const { chat, held, bar, button, card, inChat, type } = await openGoal('ship it', {
    replies: [bash('echo 1'), say('One.'), bash('echo 2'), say('Two.')].map((reply) =>
      reply.usage(null),
    ),
    held: gate(goal('complete', { reason: 'Shipped.' })),
  })
  await shows(bar, /Round 3 \/ 8.*Tokens unknown/)
  held.release()
  await chat.untilIdle(/^Complete/)
  await dsh.settings({ roundLimit: 2 })
  await type('/goal history')
  await inChat(/1 goal in this session.*Rounds: 3 \/ 8/s).waitFor()
  await shows(card('Goal complete'), 'Rounds: 3 / 8')
  await button('Details').click()
  await shows(bar, 'Round 3 / 8')
})

test("a button's tooltip leaves with the pointer, also when the button changed under it", async () => {
  const { chat, page, button } = await openGoal('ship it')
  await button('Pause goal').hover()
  await shows(page.getByRole('tooltip'), 'Pause goal')
  await chat.command('/pause force')
  await button('Resume goal').waitFor()
  await page.mouse.move(700, 100)
  await gone(page.getByRole('tooltip'))
})

test("a Chinese page is Chinese throughout, in the host's dark colours, until the setting says English", async () => {
  const chat = await dsh.chat({ listed: true })
  chat.script(chat.child('审阅').script(gate()).start(), gate())
  await chat.command('/goal --rounds 5 迁移测试')
  const { page, bar, button, inChat } = await open(chat, { locale: 'zh-CN', colorScheme: 'dark' })
  await shows(bar, /进行中.*迁移测试.*轮数 1 \/ 5.*用时 \d+秒/)
  await button('详情').click()
  await shows(bar, /子智能体.*审阅运行中/)
  const brightness = (locator, property) =>
    locator.evaluate((box, name) => Number(/\d+/.exec(getComputedStyle(box)[name])), property)
  expect(await brightness(bar, 'backgroundColor')).toBeLessThan(100)
  expect(await brightness(bar, 'color')).toBeGreaterThan(200)
  await button('取消任务').click()
  await shows(bar, /已暂停.*你取消了当前回合/)
  await chat.command('/goal')
  // Grey 110 on white, and grey 150 on the dark page, have a contrast of over 4.5 to 1.
  const reply = inChat('/goal 继续')
  expect(await brightness(reply, 'color')).toBeGreaterThan(150)
  await page.emulateMedia({ colorScheme: 'light' })
  await expect.poll(() => brightness(reply, 'color')).toBeLessThan(110)
  await dsh.settings({ language: 'en' })
  await shows(page.getByRole('region', { name: 'Goal' }), /Paused.*You cancelled the turn.*Round 1/)
})
