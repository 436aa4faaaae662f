import { copyFileSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { ask, gate, goal, say, useHost } from '../rig/index.js'
import { DAMAGED_RECORDS, recordFolder, recordPath } from '../rig/records.js'
import { headlessBeside } from '../rig/runs.js'
import { connectPage, http } from '../rig/web.js'

const complete = (reason = 'All done.') => goal('complete', { reason })
const needKey = goal('pause', { reason: 'I need the key.' })

/** Starts a goal in a new session, and waits until `/goal` matches. */
async function start(dsh, line, replies, until) {
  const chat = await dsh.chat()
  await chat.script(...replies).command(`/goal ${line}`)
  await chat.until(until)
  return chat
}

async function stopped(dsh, line, reply = needKey) {
  const chat = await start(dsh, line, [reply], /^(Paused|Complete)/)
  await chat.closingRequest(1)
  await chat.idle()
  return chat
}

const list = async (chat) => (await chat.command('/goal list')).text

const rowsOf = ({ sections }, chat) =>
  sections.flatMap(({ group, rows }) =>
    rows.filter(({ sessionId }) => sessionId === chat.id).map((row) => ({ group, ...row })),
  )

function usePages(dsh) {
  const pages = []
  afterEach(() => pages.splice(0).forEach(({ socket }) => socket.close()))
  return async (state) => {
    const page = await connectPage(dsh, state)
    pages.push(page)
    const overview = async (test = () => true) =>
      (await page.latest('overview', ({ overview }) => !overview.partial && test(overview)))
        .overview
    /** Resolves with the chat's first row, once it passes the test. */
    const row = async (chat, test = () => true) =>
      rowsOf(await overview((all) => rowsOf(all, chat).some(test)), chat)[0]
    return { ...page, overview, row }
  }
}

describe('the overview', () => {
  const dsh = useHost()
  const connect = usePages(dsh)

  test(
    '/goal list shows what needs you, then what runs, is paused and has finished, also after a restart',
    { tags: 'rc8' },
    async () => {
      const here = await dsh.chat()
      expect(await list(here)).toMatch(/^No session has an unfinished goal/)
      const stuck = await stopped(dsh, 'deploy <b>it</b>\n- Complete: nothing')
      const paused = await start(dsh, 'tidy up', [gate()], /^Running/)
      await paused.request(1)
      await paused.command('/pause force')
      const done = await stopped(dsh, 'write the docs', complete())
      const running = await start(dsh, 'port it', [gate()], /^Running/)
      await running.request(1)

      const text = await list(running)
      expect(text.split('\n').filter((line) => /^\S/.test(line))).toEqual([
        'Needs you (1)',
        '- Paused: deploy <b>it</b> - Complete: nothing',
        'Running (1)',
        '- Running: port it',
        'Paused by you (1)',
        '- Paused: tidy up',
        'Finished in the last day (1)',
        '- Complete: write the docs',
      ])
      expect(text).toMatch(/ {2}I need the key\.\n {2}1 round · 220 tokens · /)
      expect(text).toContain(`${stuck.dir} · ${stuck.id}`)
      expect(text).toContain(`${running.dir} · this session`)

      await running.command('/goal clear')
      await dsh.restart()
      const stored = [stuck, paused, done]
      const logs = () =>
        stored.map(({ id }) =>
          globSync(join(dsh.home, 'sessions', '*', id, '*.jsonl*')).map((log) => readFileSync(log)),
        )
      const before = logs()
      expect(before.flat()).toHaveLength(3)
      expect(await list(await dsh.chat())).toBe(text.replace(/Running \(1\).*?\n\n/s, ''))
      expect(logs()).toEqual(before)
      for (const { id } of stored) {
        const { body } = await http(dsh, `/task-control/state?session=${id}`)
        expect(body.state.status).toBe('offline')
      }
    },
  )

  test('is pushed as a goal runs, asks and ends, in the language of each page', async () => {
    const [chinese, page] = [await connect({ locale: 'zh-CN' }), await connect()]
    const held = gate(ask('Which colour?'))
    const chat = await start(dsh, 'paint it', [held, complete('It is blue.')], /^Running/)
    expect(await page.row(chat)).toMatchObject({ group: 'running', action: 'pause' })
    await held.reached
    held.release()
    expect(await page.row(chat, ({ group }) => group === 'needsYou')).toMatchObject({
      reason: 'It asks: Which colour?',
    })
    await (await chat.question()).answer('Yes')
    expect(await chinese.row(chat, ({ group }) => group === 'finished')).toMatchObject({
      stateLabel: '已完成',
      reason: 'It is blue.',
      action: null,
    })
  })

  test('keeps each goal that a queue has finished', async () => {
    const held = gate(complete('One is done.'))
    const chat = await start(dsh, 'first', [held, needKey], /^Running/)
    await chat.command('/goal next second')
    await held.reached
    held.release()
    const page = await connect()
    await page.row(chat, ({ group }) => group === 'needsYou')
    expect(rowsOf(await page.overview(), chat)).toMatchObject([
      { objective: 'second' },
      { objective: 'first', state: 'complete', reason: 'One is done.' },
    ])
  })

  test('drops a session as it is archived', async () => {
    const chat = await stopped(dsh, 'put me away')
    const page = await connect()
    await page.row(chat)
    await chat.archive()
    await page.overview((overview) => rowsOf(overview, chat).length === 0)
    expect(await list(await dsh.chat())).not.toContain('put me away')
  })

  test('reads records that changed while DSH was down, and leaves out the gone and the corrupt', async () => {
    const [old, gone, ...damaged] = await Promise.all(
      ['old', 'gone', ...DAMAGED_RECORDS.keys()].map((name) => stopped(dsh, `record ${name}`)),
    )
    await dsh.restart()
    expect(await list(await dsh.chat())).toContain('record 3')
    await dsh.restart({
      between() {
        copyFileSync(new URL('../unit/record-v1.json', import.meta.url), recordPath(dsh, old))
        for (const folder of globSync(join(dsh.home, 'sessions', '*', gone.id)))
          rmSync(folder, { recursive: true })
        for (const [index, [text]] of DAMAGED_RECORDS.entries())
          writeFileSync(recordPath(dsh, damaged[index]), text)
        writeFileSync(join(recordFolder(dsh), '%zz.json'), '{}')
      },
    })
    const text = await list(await dsh.chat())
    expect(text).toContain(`- Paused: 修好 the build\n  You paused it.\n  2 rounds · 300 tokens`)
    expect(text).not.toMatch(/record (old|gone|\d)/)
  })

  test('follows a headless run beside the host, and notices when one is killed', async () => {
    const page = await connect()
    const beside = async (objective, reply) => {
      const chat = dsh.expectChat().script(reply)
      const run = await headlessBeside(dsh, chat, `/goal ${objective}`)
      await reply.reached
      expect(await page.row(chat, ({ group }) => group === 'running')).toMatchObject({
        workspace: chat.dir,
        reason: expect.stringContaining('Another DSH process'),
        action: null,
      })
      return { chat, run }
    }
    const held = gate(complete('It passes.'))
    const first = await beside('fix the build', held)
    held.release()
    await first.run.done()
    await page.row(first.chat, ({ group }) => group === 'finished')
    const { notices } = await page.overview((all) =>
      all.notices.some(({ sessionId }) => sessionId === first.chat.id),
    )
    expect(notices.at(-1)).toMatchObject({
      title: 'Goal complete: fix the build',
      body: 'It passes.',
    })

    const second = await beside('fix it again', gate())
    second.run.child.kill('SIGKILL')
    expect(await page.row(second.chat, ({ group }) => group === 'needsYou')).toMatchObject({
      state: 'paused',
      action: 'resume',
    })
  })
})

describe('a session’s title', () => {
  const dsh = useHost()
  const titles = async (chat) => (await chat.events('session/title')).map(({ data }) => data.title)

  test('comes from its first goal, as text', { tags: 'rc8' }, async () => {
    const chat = await stopped(dsh, '修好 <b>the</b>\n\u001b[31mbuild', complete())
    await chat.script(complete()).command('/goal write the docs')
    await chat.closingRequest(2)
    expect(await titles(chat)).toEqual(['修好 <b>the</b> build'])
  })

  test('stays when the session has one', async () => {
    const chat = (await dsh.chat()).script(say('Hello.'), complete())
    await chat.send('hello there')
    await chat.event('session/title')
    await chat.idle()
    await chat.command('/goal write the docs')
    await chat.closingRequest(1)
    expect(await titles(chat)).toEqual(['hello there'])
  })

  test('is not needed for a goal to run', async () => {
    const chat = await start(dsh, '\u200e\u202e', [complete()], /^Complete/)
    expect(await titles(chat)).toEqual([])
  })
})
