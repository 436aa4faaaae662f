import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { gate, goal, say, useHost } from '../rig/index.js'
import { catchUp, mark } from '../rig/tasks.js'

const dsh = useHost()
const complete = goal('complete', { reason: 'Done.' })
const text = async (chat, line) => (await chat.command(line)).text

/** A chat whose first goal is held in its first reply, with more goals queued. */
async function queued(reply, first, ...later) {
  const chat = await dsh.chat()
  const held = gate(reply)
  await chat.script(held).command(`/goal ${first}`)
  for (const input of later)
    expect((await chat.command(`/goal next ${input}`)).kind).toBe('success')
  await held.reached
  return { chat, release: held.release }
}

describe('the queue', () => {
  test(
    'runs its goals in order, each unseen until it starts and with its own usage',
    { tags: 'rc8' },
    async () => {
      const { chat, release } = await queued(
        complete,
        'paint the door',
        'oil the hinge',
        'fit a lock',
      )
      chat.script(mark('oil'), complete, complete)
      release()
      const status = await chat.until(/^Complete[^]*fit a lock[^]*Tokens: 220 /)

      expect(status).toMatch(/Rounds: 1\b/)
      const seen = (request) =>
        ['door', 'hinge', 'fit a lock'].filter((word) => request.text.includes(word))
      expect(chat.requests.map((request) => seen(request).length)).toEqual([1, 2, 2, 3])
      expect(chat.closings.map((request) => seen(request).length)).toEqual([1, 2, 3])
      expect(await text(chat, '/goal history')).toMatch(/door[^]*hinge[^]*lock/)
      expect(await chat.hostGoal()).toMatchObject({ objective: 'fit a lock', phase: 'complete' })
    },
  )

  test("gives a goal the current one's options, except those that it has itself", async () => {
    const { chat, release } = await queued(
      complete,
      '--rounds 7 --tokens 9k --check true paint the door',
      '--rounds 3 oil the hinge',
    )
    chat.script(gate())
    release()
    expect(await chat.until(/Objective: oil/)).toMatch(/ \/ 3\b[^]* \/ 9,000[^]*Check: true/)
  })

  test.each([
    ['a limit', say('Half is done.'), /^Blocked/, '/goal resume --rounds 5'],
    ["the agent's pause", goal('pause', { reason: 'I need you.' }), /^Paused/, '/goal resume'],
  ])('does not pass %s', async (_, reply, stopped, resume) => {
    const { chat, release } = await queued(reply, '--rounds 1 paint the door', 'oil the hinge')
    release()
    await chat.until(stopped)
    expect((await chat.command('/goal next start')).kind).toBe('error')
    await catchUp(dsh)
    expect(chat.requests).toHaveLength(1)

    await chat.command('/goal --rounds 4')
    await chat.script(complete, complete).command(resume)
    await chat.until(/^Complete[^]*oil the hinge/)
  })

  test.each(['clear', 'abandon too hard'])(
    'waits after /goal %s until it is started',
    async (end) => {
      const { chat, release } = await queued(say('Working.'), 'paint the door', 'oil the hinge')
      expect(await text(chat, `/goal ${end}`)).toContain('/goal next start')
      release()
      await catchUp(dsh)
      expect(chat.requests).toHaveLength(1)

      await chat.script(complete).command('/goal next start')
      await chat.until(/^Complete[^]*oil the hinge/)
    },
  )

  test('is listed and shortened, and a bad position changes nothing', async () => {
    const { chat } = await queued(complete, 'paint', 'oil it', 'fit it', 'sand it')
    expect(await text(chat, '/goal')).toMatch(/queue.*3|3.*queue/i)
    for (const position of ['4', '0', 'last'])
      expect(await chat.command(`/goal next drop ${position}`)).toMatchObject({
        kind: 'error',
        text: expect.stringContaining(position),
      })
    expect(await text(chat, '/goal next drop 2')).toContain('fit it')
    expect(await text(chat, '/goal next')).toMatch(/1\. oil it[^]*\n2\. sand it/)
    await chat.command('/goal next drop all')
    expect(await text(chat, '/goal next')).not.toMatch(/oil|sand/)
  })

  test('holds 100 goals', async () => {
    const hundred = Array.from({ length: 100 }, (_, n) => `task ${n}`)
    const { chat } = await queued(complete, 'paint', ...hundred)
    expect(await chat.command('/goal next one more')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('100'),
    })
  })

  test('is no verb when there is nothing to follow', async () => {
    const chat = await dsh.chat()
    await chat.script(gate()).command('/goal next quarter needs a plan')
    expect((await chat.hostGoal()).objective).toBe('next quarter needs a plan')
  })

  test('outlives a crash, and a fork gets none', async () => {
    const needsYou = goal('pause', { reason: 'I need you.' })
    const { chat, release } = await queued(needsYou, 'paint the door', 'oil the hinge')
    release()
    await chat.event('turn/end')
    const fork = await chat.fork()
    expect(await text(fork, '/goal next')).not.toContain('hinge')

    await dsh.restart({ signal: 'SIGKILL' })
    await chat.script(complete, complete).command('/goal resume')
    await chat.until(/^Complete[^]*oil the hinge/)
  })
})

describe("a workspace's defaults", () => {
  async function sibling(chat) {
    const { sessionId } = await dsh.api.createSession({ cwd: chat.dir })
    return dsh.model.bind(dsh.expectChat(), sessionId).always(gate())
  }

  test(
    'stand between typed options and the settings, in that workspace alone',
    { tags: 'rc8' },
    async () => {
      await dsh.settings({ tokenLimit: 9_000, timeLimitMinutes: 90 })
      const chat = await dsh.chat()
      expect(await text(chat, '/goal defaults --rounds 5 --tokens 7k')).toMatch(/5[^]*7,000/)
      await chat.command('/goal defaults --check "npm test"')

      const [near, far] = [await sibling(chat), (await dsh.chat()).always(gate())]
      for (const other of [near, far]) await other.command('/goal --rounds 3 build it')
      expect(await text(near, '/goal')).toMatch(/ \/ 3\b[^]* \/ 7,000[^]* \/ 1h30m[^]*npm test/)
      expect(await text(far, '/goal')).toMatch(/ \/ 3\b[^]* \/ 9,000[^]* \/ 1h30m/)
      expect(await text(far, '/goal')).not.toContain('npm test')
      expect(readdirSync(chat.dir)).toEqual([])
    },
  )

  test('outlive a crash and a bad value, until they are removed', async () => {
    const chat = (await dsh.chat()).always(gate())
    await chat.command('/goal defaults --check "npm test"')
    await dsh.restart({ signal: 'SIGKILL' })
    const later = await sibling(chat)
    for (const bad of ['--rounds many', '--cost 5'])
      expect((await later.command(`/goal defaults --check other ${bad}`)).kind).toBe('error')
    expect(await text(later, '/goal defaults')).toContain('npm test')

    await later.command('/goal defaults none')
    expect(await text(later, '/goal build it')).not.toContain('npm test')
  })

  test('hold for a goal that the agent sets', async () => {
    const chat = await dsh.chat()
    await chat.command('/goal defaults --tokens 7k --check "npm test"')
    await chat
      .script(goal('set', { objective: 'build it' }))
      .always(gate())
      .send('make it a goal')
    await chat.until(/^Running[^]* \/ 7,000[^]*npm test/)
  })
})
