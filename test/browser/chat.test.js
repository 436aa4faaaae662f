// What the chat shows with nothing unfolded.
import { describe, expect, test } from 'vitest'
import {
  ask,
  bash,
  calls,
  fastRetries,
  gate,
  goal,
  httpError,
  say,
  waitForFile,
} from '../rig/index.js'
import { untilFile } from '../rig/stories.js'
import { useBrowser } from './hooks.js'
import { gone, greyed, inSight, shows } from './page.js'

const { dsh, openGoal, openBegun } = useBrowser()

const RISKY = { sandbox_permissions: 'danger-full-access', justification: 'It writes outside.' }
const flow = (page) => page.locator('[data-conversation-scroll]')

/** Pauses a plain task while the model is writing these calls. */
async function hold(chat, ...made) {
  const reply = gate(calls(...made))
  await chat.script(reply).send('build it')
  await reply.reached
  await chat.command('/pause')
  reply.release()
  await chat.idle()
}

test("a goal's whole story is in sight, also after a reload and after the goal is cleared", async () => {
  await dsh.settings(fastRetries(0), 'llm-deepseek')
  await dsh.settings({
    everyNSteps: 2,
    progressPrompt: 'Report on step {{step}}.',
    showPromptInChat: true,
  })
  const { chat, held, page, bar, details, button, card, inChat, type } = await openGoal(
    '--rounds 2 --check "cat ok" port the tests',
    {
      replies: [
        bash('echo 1'),
        calls('Doing: porting. Next: the check.', goal('complete', { reason: 'too soon' })),
      ],
      held: gate(say('One round is done.')),
    },
  )
  await dsh.settings({ progressReports: false })
  await type('/goal --rounds lots')
  await inChat(/--rounds needs a whole number/).waitFor()
  chat.script(
    httpError(503, { message: 'The upstream is down', retryAfter: 1 }),
    bash('echo 3'),
    say('Two rounds are done.'),
  )
  held.release()
  await shows(card('Goal blocked'), /round limit.*cat ok.*exited 1/s)
  await shows(bar, /Blocked.*cat ok.*exited 1.*New round limit/)

  chat.write('ok', '')
  chat
    .script(goal('complete', { reason: 'All **412** tests pass.' }))
    .closing(say('The port is finished.'))
  await button('Raise and resume').click()
  const story = [
    'Goal round: 1 / 2',
    /Completion refused, the check failed\s+cat: ok: No such file/,
    'Report on step 2.',
    'Doing: porting. Next: the check.',
    /\/goal --rounds lots\s+--rounds needs a whole number/,
    'Goal round: 2 / 2',
    /Provider error\s+.*The upstream is down/,
    'Goal blocked',
    /Options changed\s+Round limit: 4/,
    'Resumed',
    'Goal round: 3 / 4',
    'The port is finished.',
    /Goal complete.*All 412 tests pass\..*cat ok last run passed.*Rounds: 3 \/ 4.*Tokens: [\d,]+.*Time: \d+s/s,
  ]
  async function expectStory() {
    await shows(card('Goal complete'), 'last run passed')
    await inChat('Completed in').waitFor()
    // innerText leaves out whatever is folded or hidden.
    const inOrder = new RegExp(story.map((part) => part.source ?? part).join('[^]*'), 's')
    await expect.poll(() => flow(page).innerText(), { timeout: 10_000 }).toMatch(inOrder)
    await expect.poll(() => inChat('Doing: porting.').count(), { timeout: 10_000 }).toBe(1)
    expect([await inChat('Worked for').count(), await inChat('Completed in').count()]).toEqual([
      2, 1,
    ])
    expect(await flow(page).innerText()).not.toMatch(/\*\*|round-limit/)
    await inSight(inChat('The port is finished.'))
    await inSight(card('Goal complete'))
  }
  await expectStory()
  await page.reload()
  await expectStory()

  await shows(bar, /^Complete.*port the tests/)
  await button('Dismiss').click()
  await gone(bar)
  await chat.command('/goal clear')
  await inChat(/Goal cleared/).waitFor()
  await button('Timeline').click()
  await shows(
    details,
    /port the tests.*completed it.*Round limit: 4.*upstream is down.*the check failed.*No such file.*Started/s,
  )
})

test(
  "the agent's pause and its giving up end in a message and a card, and the outcome leaves with the next message",
  { tags: 'rc8' },
  async () => {
    const { chat, held, bar, button, card, inChat, type } = await openGoal('ship it', {
      held: gate(goal('pause', { reason: 'STRIPE_KEY is missing.' })),
    })
    chat.closing(say('Please give me the key.'))
    held.release()
    await shows(card('Paused for you'), 'STRIPE_KEY is missing.')
    await inChat('Please give me the key.').waitFor()
    await shows(bar, /PausedNeeds you.*The agent needs you\. STRIPE_KEY is missing/)

    chat.script(goal('abandon', { reason: 'There is no key.' })).closing(say('I have given up.'))
    await button('Resume goal').click()
    await shows(card('Goal abandoned'), 'There is no key.')
    await inChat('I have given up.').waitFor()
    await shows(bar, /^Abandoned/)
    await type('/goal help')
    await inChat(/How to use \/goal.*\/pause/s).waitFor()
    chat.script(say('You are welcome.'))
    await chat.send('thanks')
    await gone(bar)
  },
)

test('a turn that ends in a wait is not called completed, and what a command brings about stands under it', async () => {
  const { chat, held, page, button, card, inChat } = await openGoal('ship it', {
    held: gate(goal('wait', { seconds: 600, reason: 'CI is running' })),
  })
  held.release()
  await inChat('Worked for').waitFor()
  await chat.command('/goal --rounds 9')
  await button('Pause goal').click()
  await inChat('You paused it').waitFor()
  await chat.command('/goal abandon CI is gone')
  await shows(
    flow(page),
    /CI is running.*\/goal --rounds 9.*You paused it.*\/goal abandon CI is gone.*Goal abandoned.*CI is gone.*Timeline/s,
  )
  expect(await card('Goal abandoned').count()).toBe(1)
  expect(await inChat('Options changed').count()).toBe(1)
  expect(await inChat('Completed in').count()).toBe(0)
})

describe('a held call', () => {
  test('shows as held, running, ran, failed or rejected, with its whole command on the approval too', async () => {
    const { chat, page, button, heldCall, inChat, type } = await openBegun()
    const long = `echo ${'long '.repeat(30)}the-end > outside`
    await hold(
      chat,
      bash(long, RISKY),
      bash(`${untilFile('go')}; echo built-$((6*7))`),
      bash('echo broken-$((1+1)); exit 3'),
    )
    for (const text of [long, 'built-', 'broken-'])
      await shows(heldCall(text), /^Held, not run yet/)
    await shows(
      page.getByRole('region', { name: 'Paused task' }),
      'A new message would drop the 3 held calls',
    )
    expect(await page.getByRole('button', { name: /^Resume/ }).count()).toBe(1)

    chat.script(say('Two of them ran.'))
    await type('/resume')
    await shows(page.getByRole('group', { name: 'Approval details' }), long)
    await shows(heldCall(long), /^Waiting for you/)
    // The calls that wait their turn stand under it, and so under the resume.
    await shows(flow(page), /\/resume.*Waiting for you.*Held.*built-.*Held.*broken-/s)
    await button('Reject').click()
    await shows(heldCall(long), /^Rejected, not run.*outside$/)
    await shows(heldCall('built-'), /^Running/)
    chat.write('go', '')
    await shows(heldCall('built-'), /^Ran.*built-42/s)
    await shows(heldCall('broken-'), /^Failed.*broken-2/s)
    await inChat('Two of them ran.').waitFor()

    await inChat('Worked for').first().click()
    expect(await page.locator('[data-chat-call-id]').count()).toBe(3)
    expect(
      await page
        .locator('[data-chat-call-id], [data-chat-group-key]')
        .evaluateAll((rows) => rows.filter((row) => row.checkVisibility()).length),
    ).toBe(0)
  })

  test(
    'has its command in sight beside its approval, wherever the chat is scrolled',
    { tags: 'rc8' },
    async () => {
      const { chat, page, button } = await openBegun()
      await hold(chat, 'A line.\n\n'.repeat(60), bash('echo outside', RISKY))
      await chat.script(say('It was rejected.')).command('/resume')
      await button('Reject').waitFor()
      await flow(page).evaluate((scroller) => scroller.scrollTo(0, 0))
      const command = page
        .locator('[role=group]:not([data-chat-flow-kind] *)')
        .getByText('echo outside')
      await inSight(command)
      await button('Reject').click()
      await gone(command)
    },
  )

  test('that only awaited approval is not said to have had effects, and the bar makes room for the choice', async () => {
    const { chat, held, page, bar, button, heldCall } = await openGoal('ship it', {
      held: gate(bash('echo outside', RISKY)),
    })
    held.release()
    await button('Reject').waitFor()
    await chat.command('/pause force')
    await shows(heldCall('echo outside'), /^Held, not run yet/)
    await chat.command('/goal edit ship it today')
    await shows(bar, 'ship it today')
    await button('Resume goal').click()
    await shows(
      page.getByRole('dialog'),
      /^Rerun or skip this call\?Held, not run yet.*echo outside/,
    )
    await shows(bar, /^Pausedship it today$/)
    await button('Stay paused').click()
    await shows(bar, 'You paused it')
  })

  test('that was cut asks for rerun or skip in a panel that covers nothing, and a cancel says what it cut', async () => {
    await dsh.settings({ pauseMode: 'force' })
    const { chat, page, composer, header, button, heldCall, inChat, type } = await openBegun()
    const panel = page.getByRole('dialog', { name: 'How to resume' })
    async function startTools(name) {
      const first = bash(
        `echo ${name} >> log; test -f go || sleep 60 # and a comment that ends here`,
        { description: `Build ${name}` },
      )
      await chat
        .script(
          calls(
            first,
            bash(`echo after-${name} >> log`),
            ...(name === 'one' ? [ask('Which database?')] : []),
          ),
        )
        .send('build it')
      await waitForFile(`${chat.dir}/log`, { matching: new RegExp(name) })
    }
    for (const name of ['Pause task', 'Resume task', 'Cancel task']) await greyed(button(name))

    await startTools('one')
    await type('/pause')
    await shows(header, 'Paused')
    await inChat(/interrupted.*Build one/is)
      .first()
      .waitFor()
    await button('Resume task').click()
    await shows(
      panel,
      /^Rerun or skip these 3 calls\?.*partial effects.*Build one.*ends here.*Held.*after-one.*Held.*ask_user_questionWhich database\?Stay/,
    )
    for (const part of [panel, composer]) await inSight(part)
    await panel.press('Escape')
    await gone(panel)
    chat.script(say('Skipped them.'))
    await page.keyboard.press('Enter')
    await button('Skip and resume').click()
    await inChat('Skipped them.').waitFor()
    await shows(heldCall('after-one'), /^Skipped/)
    expect(chat.read('log')).toBe('one\n')

    await startTools('two')
    await button('Cancel task').click()
    await shows(page.getByRole('dialog').getByRole('alert'), /partial effects.*Build two/s)
    await inSight(composer)
    await button('OK').click()
    await greyed(button('Resume task'))

    await startTools('three')
    await button('Pause task').click()
    await greyed(button('Resume task'), false)
    await button('Resume task').click()
    chat.write('go', '')
    chat.script(say('Ran them again.'))
    await button('Rerun and resume').click()
    await inChat('Ran them again.').waitFor()
    await shows(heldCall('after-three'), /^Ran/)
    expect(chat.read('log')).toBe('one\ntwo\nthree\nthree\nafter-three\n')
    expect(await chat.events('command/run')).toHaveLength(1)
  })
})

test('a question that has timed out hides no approval, its late answer is in the chat, and a pause leaves both open', async () => {
  await dsh.settings({ questionTimeoutSeconds: 1 })
  const { chat, held, page, header, toolbar, button, inChat } = await openGoal('ship it', {
    held: gate(ask('Which database?', ['Postgres', 'SQLite'])),
  })
  await toolbar.waitFor()
  expect(await header.getByRole('button').count()).toBe(0)
  const next = gate(bash('echo outside', RISKY))
  chat.script(next)
  held.release()
  await next.reached
  await page.getByText('Postgres', { exact: true }).waitFor()
  await inChat('Question for you').waitFor()
  expect(await page.locator('[data-chat-call-id]').first().isVisible()).toBe(false)

  next.release()
  await shows(page.getByRole('group', { name: 'Approval details' }), 'echo outside')
  await button('Pause task', header).click()
  await shows(header.getByRole('status'), /^PausedNeeds you$/)
  await button('Reject').click()
  await (await chat.question()).answer('Postgres')
  await inChat('Which database? Postgres').waitFor()
  await shows(header.getByRole('status'), /^Paused$/)

  await dsh.settings({ questionTimeoutSeconds: -1 })
  chat.script(ask('Which port?'))
  await button('Resume goal').click()
  await shows(header.getByRole('status'), /^WaitingNeeds you$/)
  await button('Pause task', header).click()
  await shows(header.getByRole('status'), /^PausedNeeds you$/)
  await inChat('Which port?').waitFor()
})

test('a turn that ends on a report alone is nudged on, in a row that can be seen', async () => {
  const { chat, page } = await openBegun()
  await dsh.settings({ everyNSteps: 2 })
  chat.script(bash('true'), say('Done: parser\nNext: lint\nBlockers: none'), say('Built.'))
  await chat.send('build it')
  await shows(flow(page), /Completed in.*Next: lint.*Carry on.*Built\./s)
})

test("a plain task's question leaves the buttons in the header, and a reply finds someone who has scrolled up", async () => {
  const { chat, page, header, toolbar, button, inChat, type } = await openBegun()
  await chat.script(calls('A line.\n\n'.repeat(60), ask('Which database?'))).send('build it')
  await gone(toolbar)
  await button('Cancel task', header).click()
  await toolbar.waitFor()
  await gone(header)

  await page.mouse.move(700, 300)
  await page.mouse.wheel(0, -5_000)
  await inSight(inChat('Hello.'))
  await type('/pause hard')
  await inSight(inChat(/"hard"/))
})

test(
  'a held call is said to be dropped by a new message, in Chinese in a Chinese page',
  { tags: 'rc8-long' },
  async () => {
    const { chat, page, heldCall } = await openBegun({ locale: 'zh-CN' })
    await hold(chat, bash('echo one'))
    await shows(heldCall('echo one'), /^已搁置/)
    await shows(page.getByRole('region', { name: '已暂停的任务' }), '发送新消息会丢弃 1 个')
    await chat.script(say('好的。')).send('go on')
    await shows(heldCall('echo one'), /^已丢弃/)
    expect(await flow(page).innerText()).not.toMatch(/Not run|Error/)
  },
)
