import { rmSync, writeFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { bash, gate, goal, say, useHost } from '../rig/index.js'
import { markerFolder, recordPath } from '../rig/records.js'
import { connectPage, http } from '../rig/web.js'

const dsh = useHost()

async function connect(state) {
  const page = await connectPage(dsh, state)
  onTestFinished(() => page.socket.close())
  return page
}

/** A goal whose first round is held mid-reply, and a page that shows it. */
async function watchedGoal(objective = 'ship it') {
  const chat = await dsh.chat()
  const held = gate()
  chat.script(held)
  await chat.command(`/goal ${objective}`)
  await held.reached
  const page = await connect({ sessions: [chat.id] })
  const { id: goalId, revision } = (await page.view()).goal
  return {
    chat,
    page,
    held,
    goalId,
    revision,
    act: (action, via = page) => via.ask({ type: 'act', sessionId: chat.id, goalId, action }),
  }
}

describe('views', () => {
  test('are pushed to each page in its own language, and only to pages that show the session', async () => {
    const { chat, page } = await watchedGoal()
    const chinese = await connect({ sessions: [chat.id], locale: 'zh' })
    const elsewhere = await connect()
    await chat.command('/pause force')
    expect((await page.view((view) => view.task === 'paused')).goal.stateLabel).toBe('Paused')
    expect((await chinese.view((view) => view.task === 'paused')).goal.stateLabel).toBe('已暂停')
    await elsewhere.settled()
    expect(elsewhere.frames('view')).toEqual([])
  })

  test('move the clock with no event, and are never sent twice', async () => {
    const { chat, page } = await watchedGoal()
    await page.view((view) => /^[2-9]s/.test(view.goal.meters.time.used))
    await chat.command('/pause force')
    await chat.command('/goal')
    await page.settled()
    await page.settled()
    const frames = ['view', 'setup', 'story']
      .flatMap(page.frames)
      .map((frame) => JSON.stringify(frame))
    expect(new Set(frames).size).toBe(frames.length)
  })
})

describe('an action', () => {
  test("is a person's word, reaches the host's goal, and adds no row to the chat", async () => {
    const { chat, act } = await watchedGoal()
    const before = await chat.events('command/run')
    expect(await act({ verb: 'pause' })).toEqual({ ok: true, text: '' })
    expect(await chat.hostGoal()).toMatchObject({ phase: 'paused' })
    expect(await chat.events('command/run')).toEqual(before)
    expect((await chat.command('/goal')).text).toMatch(/You paused it/)
  })

  test.each([
    { verb: 'pause' },
    { verb: 'cancel' },
    { verb: 'clear' },
    { verb: 'edit', objective: 'x', revision: 0 },
    { verb: 'raise', limits: { rounds: '9' } },
  ])('$verb from a stale view leaves the new goal alone', async (action) => {
    const { chat, act } = await watchedGoal()
    expect((await chat.command('/goal set ship more')).kind).toBe('success')
    const before = await chat.hostGoal()
    expect(await act(action)).toEqual({
      ok: false,
      text: expect.stringMatching(/changed in the meantime/),
    })
    expect(await chat.hostGoal()).toEqual(before)
  })

  test('to edit a goal that has just completed starts no new one', async () => {
    const { chat, act, revision } = await watchedGoal()
    await chat.command('/goal complete')
    expect((await act({ verb: 'edit', objective: 'ship more', revision })).ok).toBe(false)
    expect(await chat.hostGoal()).toMatchObject({ phase: 'complete', objective: 'ship it' })
  })

  test('takes the longest objective whole, and refuses one more character', async () => {
    const { chat, page, goalId, revision, act } = await watchedGoal()
    const objective = '🚀'.repeat(100_000)
    expect((await act({ verb: 'edit', objective, revision })).ok).toBe(true)
    expect(
      (await act({ verb: 'edit', objective: `${objective}!`, revision: revision + 1 })).text,
    ).toMatch(/over 100,000 characters/)
    expect(
      (await page.ask({ type: 'objective', sessionId: chat.id, goalId })).text === objective,
    ).toBe(true)
  })

  test('to drop a queued goal leaves alone the one that has moved up in its place', async () => {
    const { chat, page, act } = await watchedGoal()
    for (const objective of ['write docs', 'cut a release'])
      await chat.command(`/goal next ${objective}`)
    const drop = { verb: 'queue-drop', position: 1, title: 'write docs' }
    expect([(await act(drop)).ok, (await act(drop)).ok]).toEqual([true, false])
    expect((await page.view()).queue).toMatchObject([{ title: 'cut a release' }])
  })

  test('on an unknown session is refused by its id', async () => {
    const page = await connect({ sessions: ['../nobody'] })
    expect((await page.view()).goal).toBeNull()
    expect(
      (
        await page.ask({
          type: 'act',
          sessionId: '../nobody',
          goalId: null,
          action: { verb: 'pause' },
        })
      ).text,
    ).toContain('"../nobody"')
  })
})

describe('a bad frame', () => {
  test.each([
    [{ type: 'shout' }, /type/],
    [{ type: 'act', sessionId: 'a', action: { verb: 'pause' } }, /goalId/],
    [
      { type: 'act', sessionId: 'a', goalId: null, action: { verb: 'set', objective: 'x' } },
      /action\.verb/,
    ],
    [
      {
        type: 'act',
        sessionId: 'a',
        goalId: null,
        action: { verb: 'raise', limits: { check: 'true' } },
      },
      /action\.limits/,
    ],
    [{ type: 'save', values: 3 }, /values/],
  ])("%j is refused with the field's name", async (message, field) => {
    expect(await (await connect()).ask(message)).toEqual({
      ok: false,
      text: expect.stringMatching(field),
    })
  })

  test('that is not JSON is answered, and an oversized one closes that page only', async () => {
    const [page, other] = [await connect(), await connect()]
    page.socket.send('{')
    expect((await page.latest('answer', ({ id }) => id === null)).answer.text).toMatch(/not JSON/)
    page.socket.send('x'.repeat(3_000_001))
    expect(await page.closed).toBe(1009)
    expect((await other.ask({ type: 'save', values: {} })).ok).toBe(true)
  })
})

test('settings are saved all or none, and every page hears of them', async () => {
  await dsh.settings({ stallRounds: 4 })
  const [page, other] = [await connect(), await connect()]
  const refusal = await page.ask({ type: 'save', values: { stallRounds: 5, everyNSteps: 501 } })
  expect(refusal).toMatchObject({
    ok: false,
    problems: { everyNSteps: expect.stringMatching(/1 to 500/) },
  })
  expect((await page.ask({ type: 'save', values: { language: 'zh' } })).ok).toBe(true)
  const { setup } = await other.latest('setup', (frame) => frame.setup.language === 'zh')
  expect(setup.settings).toMatchObject({ stallRounds: 4, everyNSteps: 10 })
})

test('after a crash a session that nothing has opened shows its goal as paused, and resume works', async () => {
  const { chat, act } = await watchedGoal('--rounds 9 ship it')
  const broken = await dsh.chat()
  await dsh.restart({
    signal: 'SIGKILL',
    between() {
      rmSync(markerFolder(dsh), { recursive: true })
      writeFileSync(recordPath(dsh, broken), '{')
    },
  })
  const page = await connect({ sessions: [chat.id] })
  expect(await page.view()).toMatchObject({
    goal: { state: 'paused', meters: { rounds: { limit: '9' } } },
    actions: { resume: true },
  })
  expect((await http(dsh, `/task-control/state?session=${chat.id}`)).body.state.status).toBe(
    'offline',
  )
  chat.script(bash('true'), goal('complete', { reason: 'shipped' }))
  expect((await act({ verb: 'resume' }, page)).ok).toBe(true)
  await page.view((view) => view.goal.state === 'complete')
  expect((await (await connect({ sessions: [broken.id] })).view()).warning).toMatch(/corrupt/)
})

test('reloading the plugin closes its pages and takes its routes away, and both come back', async () => {
  const chat = await dsh.chat()
  chat.script(say('Hello.'))
  await chat.send('hi')
  await chat.idle()
  const page = await connect({ sessions: [chat.id] })
  await dsh.reloadPlugin({
    async between() {
      await page.closed
      await expect(connect()).rejects.toThrow()
      expect((await http(dsh, '/task-control/settings')).body.ok).toBeUndefined()
    },
  })
  expect((await (await connect({ sessions: [chat.id] })).view()).task).toBe('idle')
  expect((await http(dsh, '/task-control/settings')).body.ok).toBe(true)
})
