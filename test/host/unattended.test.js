import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { alerted, alertsOf } from '../rig/alerts.js'
import { fastRetries, gate, goal, httpError, say, useHost } from '../rig/index.js'
import { headlessBeside, secondWeb } from '../rig/runs.js'
import { catchUp, mark, marks, slow } from '../rig/tasks.js'
import { probes } from './probes/index.js'

const complete = goal('complete', { reason: 'Done.' })

describe('after a restart', () => {
  const dsh = useHost({ patch: [probes('alerts')] })

  /** A chat whose goal has reached the last of these replies. */
  async function running(options, ...replies) {
    const chat = await dsh.chat()
    await chat.script(...replies).command(`/goal ${options} build it`)
    await chat.request(replies.length)
    return chat
  }

  test.each(['SIGKILL', 'SIGTERM'])(
    'by %s, only an unattended goal that was running or waiting goes on, with no page open',
    async (signal) => {
      const working = await running('--unattended --tokens 9k', mark('one'), gate())
      const waiting = await running('--unattended', goal('wait', { seconds: 600 }))
      const ordinary = await running('', gate())
      const paused = await running('--unattended', gate())
      const blocked = await running('--unattended --rounds 1', say('Half is done.'))
      await paused.command('/pause force')
      await Promise.all([waiting.until(/^Waiting/), alerted(dsh, blocked)])
      for (const chat of [working, waiting]) chat.script(complete)

      await dsh.restart({ signal })
      await Promise.all([working, waiting, ordinary].map((chat) => alerted(dsh, chat)))
      await catchUp(dsh)
      const all = [working, waiting, ordinary, paused, blocked]
      expect(all.map((chat) => alertsOf(dsh, chat).map(({ event }) => event))).toEqual([
        ['complete'],
        ['complete'],
        ['restarted'],
        [],
        ['blocked'],
      ])
      expect(all.map((chat) => chat.requests.length)).toEqual([3, 2, 1, 1, 1])
      expect(marks(working)).toEqual(['one'])
      expect(await working.until(/^Complete/)).toContain('/ 9,000')
      expect(await ordinary.until(/^Paused/)).toMatch(/restart/)
      expect(await paused.until(/^Paused/)).toMatch(/You paused/)
      expect(readdirSync(join(dsh.home, 'goalkeeper', 'running'))).toEqual([])
    },
  )

  test.each(['SIGKILL', 'SIGTERM'])(
    'by %s, the model is told of a cut call and a lost subagent, and neither runs again',
    { tags: 'rc8' },
    async (signal) => {
      const chat = await dsh.chat()
      const deploy = slow(chat, 'deploy')
      const child = chat.child('audit').script(gate())
      chat.script(child.start(), deploy.call, complete)
      await chat.command('/goal --unattended build it')
      await Promise.all([deploy.started(), child.request(1)])
      await dsh.restart({ signal })
      expect(await alerted(dsh, chat)).toMatchObject([{ event: 'complete' }])
      expect(chat.requests[2].added).toMatch(/restart[^]*deploy/i)
      expect(chat.requests[2].added).toContain('audit')
      expect([marks(chat), child.requests.length]).toEqual([['deploy-start'], 1])
    },
  )

  test("a queued goal is not skipped when the crash loses the host's note of its start", async () => {
    const chat = await dsh.chat()
    const [first, closing] = [gate(complete), gate()]
    await chat.script(first, gate()).closing(closing).command('/goal --unattended paint the door')
    for (const objective of ['oil the hinge', 'fit a lock'])
      await chat.command(`/goal next ${objective}`)
    first.release()
    await closing.reached
    const [logs, olderLogs] = ['sessions', 'older'].map((name) => join(dsh.home, name))
    cpSync(logs, olderLogs, { recursive: true })
    closing.release()
    await chat.request(2)

    chat.script(complete, complete)
    await dsh.restart({
      signal: 'SIGKILL',
      between() {
        rmSync(logs, { recursive: true })
        cpSync(olderLogs, logs, { recursive: true })
      },
    })
    await chat.until(/^Complete[^]*fit a lock/)
    expect((await alerted(dsh, chat, 2)).slice(0, 2)).toMatchObject([
      { event: 'complete', objective: 'paint the door' },
      { event: 'complete', objective: 'oil the hinge' },
    ])
  })

  test('a goal whose session was deleted is forgotten', { tags: 'rc8-long' }, async () => {
    const chat = await running('--unattended', gate())
    const markers = () => readdirSync(join(dsh.home, 'goalkeeper', 'running')).join()
    expect(markers()).toContain(chat.id)
    await dsh.restart({ between: () => rmSync(join(dsh.home, 'sessions'), { recursive: true }) })
    await expect.poll(markers, { timeout: 20_000 }).not.toContain(chat.id)
    expect(dsh.log()).not.toContain('could not be opened')
  })

  test(
    'three restarts in a row without progress stop a goal, and progress resets the count',
    { tags: 'long' },
    async () => {
      const stuck = (await running('--unattended', mark('once'), gate())).always(gate())
      const moving = await running('--unattended', gate())
      for (const count of [1, 2, 3]) {
        moving.script(mark(`step${count}`), gate())
        await dsh.restart({ signal: 'SIGKILL' })
        await moving.request(1 + 2 * count)
        if (count < 3) await stuck.request(2 + count)
      }
      expect(await alerted(dsh, stuck)).toMatchObject([
        { event: 'blocked', reason: expect.stringMatching(/restart/) },
      ])
      expect(stuck.requests).toHaveLength(4)
      await moving.until(/^Running/)
    },
  )

  test('of two processes on one home, one takes each goal', { tags: 'long' }, async () => {
    const chats = []
    for (let count = 0; count < 4; count++) chats.push(await running('--unattended', gate()))
    const replies = chats.map((chat) => {
      const reply = gate(complete)
      chat.script(reply)
      return reply
    })
    let second
    await dsh.restart({ signal: 'SIGKILL', between: () => (second = secondWeb(dsh)) })
    await Promise.all([second.told(/dsh web: http/), ...replies.map(({ reached }) => reached)])
    await catchUp(dsh)
    for (const reply of replies) reply.release()
    for (const chat of chats)
      expect(await alerted(dsh, chat)).toMatchObject([{ event: 'complete' }])
    expect(chats.map((chat) => chat.requests.length)).toEqual([2, 2, 2, 2])
    await second.stop()
  })

  test('a process that starts before the old one has gone takes over once it has', async () => {
    const chat = await running('--unattended', gate())
    const second = secondWeb(dsh)
    await second.told(/dsh web: http/)
    await catchUp(dsh)
    expect(chat.requests).toHaveLength(1)

    chat.script(complete)
    await dsh.restart({ between: () => alerted(dsh, chat) })
    expect(alertsOf(dsh, chat)).toMatchObject([{ event: 'complete' }])
    await second.stop()
  })

  test("a headless run does not wake the web profile's goals", async () => {
    const chat = await running('--unattended', gate())
    async function between() {
      const job = dsh.expectChat().script(mark('one'), complete)
      const run = await headlessBeside(dsh, job, '/goal do the job')
      expect((await run.done()).code).toBe(0)
      expect(chat.requests).toHaveLength(1)
      chat.script(complete)
    }
    await dsh.restart({ signal: 'SIGKILL', between })
    expect(await alerted(dsh, chat)).toMatchObject([{ event: 'complete' }])
  })
})

describe('a spent balance', () => {
  const dsh = useHost({ patch: [probes('alerts', 'clock')], provider: fastRetries(1) })
  const spent = httpError(402, { message: 'Insufficient Balance' })

  /** Moves the clock in steps that are too short to be taken for a sleeping machine. */
  async function pass(chat, minutes) {
    for (let step = 0; step < 2 * minutes; step++) {
      await chat.command('/skip 30')
      await chat.command('/goal')
    }
  }

  test('blocks an ordinary goal at once', async () => {
    const chat = await dsh.chat()
    await chat.script(spent).command('/goal build it')
    expect(await alerted(dsh, chat)).toMatchObject([{ event: 'blocked', cause: 'runtime-error' }])
    expect(chat.requests).toHaveLength(1)
  })

  test('is told of once, and tried every 15 minutes until it clears, if the goal is unattended', async () => {
    const chat = await dsh.chat()
    await chat.script(spent, spent, complete).command('/goal --unattended build it')
    await alerted(dsh, chat)
    await pass(chat, 14)
    expect(chat.requests).toHaveLength(1)
    await pass(chat, 1)
    await chat.request(2)
    await chat.until(/^Waiting/)
    await pass(chat, 15)
    expect(await alerted(dsh, chat, 2)).toMatchObject([
      { event: 'quota', state: 'waiting', reason: expect.stringContaining('Insufficient Balance') },
      { event: 'complete', rounds: 1 },
    ])
  })
})
