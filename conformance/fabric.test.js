import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { loadFabric } from './entries.js'
import { FabricHost } from './host/host.ts'
import { Storage } from './host/storage.ts'
import { Timers } from './host/timers.ts'
import { readStatus } from './run.js'

const { manifest, plugin, url } = await loadFabric()
const KEY = 'goalkeeper.1'
const error = (pattern) => ({ kind: 'error', text: expect.stringMatching(pattern) })

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

/** An active host, on which each of `inputs` has been typed with success. */
async function start({ entry = plugin, ...options } = {}, ...inputs) {
  const host = new FabricHost(manifest, entry, options)
  const app = {
    host,
    storage: host.storage,
    goal: (input) => host.command('goal', input),
    status: async () => readStatus((await app.goal('')).text),
    async must(...lines) {
      for (const line of lines) expect(await app.goal(line)).toMatchObject({ kind: 'success' })
    },
    async exchange(text = 'Done.', scope = undefined) {
      await host.message('message.received', 'Go on.', scope)
      await host.message('message.sent', text, scope)
    },
    /** What another host finds in a copy of the storage, as after a crash. */
    async stored() {
      const storage = new Storage()
      for (const [key, value] of host.storage.raw) storage.raw.set(key, value)
      return (await start({ storage })).status()
    },
    stop: () => host.deactivate(),
  }
  await host.activate()
  onTestFinished(() => (host.commands.length > 0 ? app.stop() : undefined))
  await app.must(...inputs)
  return app
}

function seeded(...values) {
  const storage = new Storage()
  values.forEach((value, index) =>
    storage.raw.set(`goalkeeper.${index + 1}`, JSON.stringify(value)),
  )
  return storage
}

describe('activation', () => {
  test('does nothing at import', async () => {
    const globals = Reflect.ownKeys(globalThis)
    const spies = [
      vi.spyOn(Intl, 'Collator'),
      vi.spyOn(globalThis, 'fetch'),
      vi.spyOn(console, 'log'),
      vi.spyOn(console, 'warn'),
    ]
    const timers = new Timers()
    const fresh = await timers.run(() => import(`${url}?fresh`))
    expect(await timers.close()).toBe(0)
    expect(fresh.default).not.toBe(plugin)
    expect([Object.keys(fresh), Reflect.ownKeys(globalThis)]).toEqual([['default'], globals])
    expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([])
  })

  test.each([[['storage']], [['storage', 'messages']]])(
    'publishes and subscribes nothing without %s',
    async (without) => {
      const { host, stop } = await start({ without })
      expect([host.commands, host.subscriptions]).toEqual([[], 0])
      await stop()
    },
  )

  test.each([
    ['lacks', { without: ['messages'] }],
    ['denies', { deny: ['messages.observe.read'] }],
  ])(
    'keeps the goal, and says that it counts no rounds, on a host that %s messages',
    async (_how, options) => {
      const app = await start(options)
      for (const input of ['ship it', '', 'status'])
        expect((await app.goal(input)).text).toContain('no rounds are counted')
      expect(await app.stored()).toMatchObject({ objective: 'ship it' })
    },
  )

  test('does not throw when the host refuses the command, and still unsubscribes', async () => {
    const [disposers, unsubscribe] = [[], vi.fn()]
    plugin.activate({
      scope: { add: (dispose) => disposers.push(dispose) },
      protocols: { client: () => ({ subscribe: () => unsubscribe }) },
      extensions: {
        publish: () => {
          throw new Error('The name is taken.')
        },
      },
    })
    await Promise.all(disposers.map((dispose) => dispose()))
    expect(unsubscribe).toHaveBeenCalledOnce()
  })

  test.each([true, false])(
    'leaves nothing behind after 100 activations (sync storage: %s)',
    async (sync) => {
      const app = await start({ sync }, 'ship it')
      for (let round = 0; round < 100; round++) {
        await app.stop()
        await app.host.activate()
        await app.must('resume')
        await app.exchange(`Reply ${round}.`)
      }
      expect([app.host.commands, app.host.subscriptions, [...app.storage.raw.keys()]]).toEqual([
        ['goal'],
        1,
        [KEY],
      ])
      expect(await app.status()).toMatchObject({ rounds: 100, reply: 'Reply 99.' })
      // Most of this is the goal's timeline, which is full at 200 entries.
      expect(app.storage.bytes).toBeLessThan(20_000)
    },
  )

  test('writes nothing until something changes', async () => {
    const app = await start({}, '', 'help', 'history')
    await app.exchange()
    await app.stop()
    expect(app.storage.writes).toBe(0)
  })

  test('stores the time used at deactivation, and does not count the time that the host was down', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const app = await start({}, '--time 1h ship it')
    vi.advanceTimersByTime(600_000)
    await app.stop()
    vi.advanceTimersByTime(86_400_000)
    await app.host.activate()
    expect((await app.goal('')).text).toMatch(/^Paused.*Time: 10m \/ 1h/s)
  })
})

describe('the command', () => {
  test('names no command but /goal', async () => {
    const app = await start()
    for (const input of [
      'help',
      '--rounds 1 ship it',
      'pause',
      'pause',
      '',
      'resume',
      'fail red',
      'pause',
      'abandon no',
      'clear',
    ]) {
      expect((await app.goal(input)).text).not.toMatch(/\/(pause|resume|cancel)/)
    }
  })

  test('speaks Chinese on a Chinese system', async () => {
    vi.spyOn(Intl.Collator.prototype, 'resolvedOptions').mockReturnValue({ locale: 'zh-CN' })
    const app = await start({ entry: (await import(`${url}?chinese`)).default })
    expect((await app.goal('ship it')).text).toContain('目标')
  })

  test('takes 20,000 characters and refuses one more', async () => {
    const app = await start({}, '🎯'.repeat(20_000))
    expect(await app.goal(`set ${'🎯'.repeat(20_001)}`)).toEqual(error(/over 20,000 characters/))
  })

  test('answers input that is not text with the usage', async () => {
    expect(await (await start()).goal(42)).toEqual(error(/How to use \/goal/))
  })

  test('takes concurrent commands and messages in order, losing none', async () => {
    const app = await start()
    const starts = await Promise.all(['first', 'second', 'third'].map(app.goal))
    expect(starts.map(({ kind }) => kind)).toEqual(['success', 'error', 'error'])
    const busy = Array.from({ length: 20 }, (_, index) => [
      app.host.message('message.received', 'Go on.'),
      app.goal(`--rounds ${100 + index}`),
      app.host.message('message.sent', `Reply ${index}.`),
    ])
    await Promise.all(busy.flat())
    expect(await app.stored()).toMatchObject({
      objective: 'first',
      rounds: 20,
      roundLimit: 119,
      reply: 'Reply 19.',
    })
  })

  test('finishes a command that deactivation overtakes', async () => {
    const app = await start()
    const [reply] = await Promise.all([app.goal('ship it'), app.stop()])
    expect([reply.kind, (await app.stored()).objective]).toEqual(['success', 'ship it'])
  })
})

describe('storage that refuses', () => {
  const writeFaults = [
    ['PERMISSION_NOT_GRANTED', ({ host }) => host.denied.add('storage.local.write')],
    [
      'QUOTA_EXCEEDED',
      ({ storage }) => (storage.quota = { ...storage.quota, bytes: storage.bytes }),
    ],
    ['STORAGE_UNAVAILABLE', ({ storage }) => storage.fail('set')],
  ]
  const mend = ({ host, storage }) => {
    host.denied.clear()
    storage.heal()
    storage.quota = new Storage().quota
  }

  describe.each([true, false])('(sync: %s)', (sync) => {
    test.each(writeFaults)(
      'names %s, keeps the saved goal, and works again once mended',
      async (code, spoil) => {
        const app = await start({ sync }, 'ship it')
        spoil(app)
        for (const input of ['set another', 'edit ship it today', 'pause', 'complete']) {
          expect(await app.goal(input)).toEqual(error(new RegExp(`Nothing changed.*${code}`)))
        }
        expect(await app.status()).toMatchObject({ state: 'running', objective: 'ship it' })
        expect(await app.stored()).toMatchObject({ objective: 'ship it' })
        mend(app)
        await app.must('set another')
        expect(await app.stored()).toMatchObject({ objective: 'another' })
      },
    )
  })

  test.each([
    ['PERMISSION_NOT_GRANTED', ({ host }) => host.denied.add('storage.local.read')],
    ['STORAGE_UNAVAILABLE', ({ storage }) => storage.fail('get')],
  ])('writes nothing over a goal that it cannot read for %s', async (code, spoil) => {
    const app = await start({ storage: (await start({}, 'ship it')).storage })
    spoil(app)
    for (const input of ['', 'set another', 'clear'])
      expect(await app.goal(input)).toEqual(error(new RegExp(`could not be loaded.*${code}`)))
    await app.exchange()
    expect(app.storage.writes).toBe(1)
    mend(app)
    expect(await app.status()).toMatchObject({ objective: 'ship it' })
  })

  test("says so when the host's answer has no value", async () => {
    const app = await start({ storage: Object.assign(new Storage(), { get() {} }) })
    expect(await app.goal('ship it')).toEqual(error(/did not answer with \{ value \}/))
  })

  test('keeps a round that it could not store, and stores it with the next write', async () => {
    const app = await start({}, 'ship it')
    app.storage.fail('set')
    await app.exchange()
    expect([(await app.status()).rounds, (await app.stored()).rounds]).toEqual([1, 0])
    app.storage.heal()
    await app.exchange()
    expect((await app.stored()).rounds).toBe(2)
  })

  test('stores at deactivation a stop that it could not store before', async () => {
    const app = await start({}, '--rounds 1 ship it')
    app.storage.fail('set')
    await app.exchange()
    app.storage.heal()
    await app.stop()
    expect(await app.stored()).toMatchObject({ state: 'blocked', rounds: 1 })
  })

  test('is not asked anything while commands.invoke is denied', async () => {
    const app = await start({ deny: ['commands.invoke'] })
    await expect(app.goal('ship it')).rejects.toMatchObject({ code: 'PERMISSION_NOT_GRANTED' })
    expect(app.storage.writes).toBe(0)
  })
})

describe('an unreadable record', () => {
  test.each([
    ['text', 'oops', /is corrupt/],
    ['a record with parts missing', { version: 1, goal: { objective: 'ship it' } }, /is corrupt/],
    ['a newer record', { version: 99, goals: [] }, /from a newer dsh-goalkeeper/],
    [
      'a newer record that fills most of the quota',
      { version: 99, goals: 'x'.repeat(240_000) },
      /from a newer dsh-goalkeeper/,
    ],
  ])(
    'is reported, left untouched and no bar to a new goal, if it is %s',
    async (_what, value, problem) => {
      const app = await start({ storage: seeded(value) })
      const { text } = await app.goal('')
      expect(text).toMatch(problem)
      expect(text).toContain(KEY)
      await app.must('start again')
      expect(await app.stored()).toMatchObject({ objective: 'start again' })
      expect((await app.goal('')).text).not.toMatch(problem)
      expect(app.storage.raw.get(KEY)).toBe(JSON.stringify(value))
    },
  )

  test("that the host itself cannot parse gives the host's error and is not overwritten", async () => {
    const app = await start()
    app.storage.raw.set(KEY, '{"version":')
    expect(await app.goal('start again')).toEqual(error(/could not be loaded.*not JSON/))
    expect(app.storage.writes).toBe(0)
  })

  test('under every key gives an error', async () => {
    const app = await start({ storage: seeded(...Array(8).fill('oops')) })
    expect(await app.goal('start again')).toEqual(error(/all 8 stored records are unreadable/))
  })
})

describe('the quota of 256 KiB', () => {
  for (const [what, character, tags] of [
    ['control characters', '\u0001', []],
    ['Chinese', '目', []],
    ['lone surrogates', '\ud800', 'long'],
    ['emoji', '🎯', 'long'],
    ['backslashes', '\\', 'long'],
  ])
    test(`holds the largest goal and the latest history, all in ${what}`, { tags }, async () => {
      const app = await start({ sync: true })
      const text = (length) => character.repeat(length)
      const scope = `session:${text(240)}`
      for (let goal = 1; goal <= 8; goal++) {
        await app.must(`set #${goal}${text(19_998)}`)
        for (let stop = 0; stop < 21; stop++) await app.must(`fail ${text(9_000)}`, 'resume')
      }
      for (let round = 0; round < 100; round++) await app.exchange(text(10_000), scope)
      await app.must(`fail ${text(9_000)}`)
      expect(await app.stored()).toMatchObject({
        objective: `#8${text(19_998)}`,
        rounds: 100,
        state: 'blocked',
      })
      await app.must('set small')
      expect((await app.goal('history')).text).toContain('Replaced: #8')
    })

  test.each([0, 150_000])(
    'drops the oldest history first, beside %i bytes of unreadable record',
    async (bytes) => {
      const app = await start({
        sync: true,
        storage: bytes ? seeded('x'.repeat(bytes)) : undefined,
      })
      for (let goal = 1; goal <= 50; goal++)
        await app.must(`set #${goal} ${'\u0001'.repeat(1_000)}`)
      const kept = [...(await app.goal('history')).text.matchAll(/#(\d+)/g)].map(([, number]) =>
        Number(number),
      )
      expect(kept[0]).toBeGreaterThan(1)
      expect(kept).toEqual(Array.from({ length: 51 - kept[0] }, (_, index) => kept[0] + index))
      expect(app.storage.bytes).toBeGreaterThan(230 * 1024)
    },
  )
})

describe('messages', () => {
  test('cost one write each at most, and none when they do not count', async () => {
    const app = await start({ storage: seeded('oops') }, '--rounds 3 ship it')
    const cost = async (...message) => {
      const before = app.storage.writes
      await app.host.message(...message)
      return app.storage.writes - before
    }
    for (let round = 0; round < 3; round++) {
      expect(await cost('message.received', 'Go on.')).toBeLessThanOrEqual(1)
      expect(await cost('message.sent', 'Other.', 'session:other')).toBe(0)
      expect(await cost('message.sent', 'Done.')).toBe(1)
    }
    expect(await cost('message.sent', 'After the limit.')).toBe(0)
  })

  test('that are malformed are ignored, and bind the goal to nothing', async () => {
    const app = await start({}, 'ship it')
    const good = app.host.messages.next('message.sent', 'Bad.', 'session:bad')
    const changes = [
      { eventType: 'other' },
      { scope: undefined },
      { scope: 'workspace:1' },
      { scope: `session:${'x'.repeat(500)}` },
      ...[undefined, '1', -1, 1.5, NaN].map((sequence) => ({ sequence })),
      ...[null, {}, { kind: 'message.edited', content: [] }].map((payload) => ({ payload })),
      ...['text', [null], [{ type: 'text', text: 7 }]].map((content) => ({
        payload: { kind: 'message.sent', content },
      })),
    ]
    for (const event of [
      undefined,
      null,
      7,
      'text',
      [],
      {},
      ...changes.map((change) => ({ ...good, ...change })),
    ])
      await app.host.emit(event)
    expect(app.storage.writes).toBe(1)
    await app.exchange('Good.')
    expect(await app.status()).toMatchObject({ rounds: 1, reply: 'Good.' })
  })

  test('that are repeated or late count once', async () => {
    const app = await start({}, 'ship it')
    const [ask, reply, askAgain, replyAgain] = ['One?', 'One.', 'Two?', 'Two.'].map((text, index) =>
      app.host.messages.next(index % 2 ? 'message.sent' : 'message.received', text),
    )
    for (const event of [ask, reply, reply, ask, reply, askAgain, replyAgain, reply])
      await app.host.emit(event)
    expect(await app.status()).toMatchObject({ rounds: 2, reply: 'Two.' })
  })

  test('count a reply whose question went missing, and not a question whose reply did', async () => {
    const app = await start({}, 'ship it')
    await app.exchange()
    app.host.messages.next('message.received', 'Lost.')
    await app.host.message('message.sent', 'Found.')
    await app.host.message('message.received', 'Unanswered.')
    expect(await app.status()).toMatchObject({ rounds: 2, reply: 'Found.' })
  })

  test('count replies in a row as one round, and keep the last that has text', async () => {
    const app = await start({}, 'ship it')
    await app.exchange('Looking.')
    await app.host.message('message.sent', [
      { type: 'text', text: 'Found ' },
      { type: 'image' },
      { type: 'text', text: 'it.' },
    ])
    await app.host.message('message.sent', [{ type: 'image' }])
    expect(await app.status()).toMatchObject({ rounds: 1, reply: 'Found it.' })
  })

  test('count only in the first conversation after the goal is set, until the next goal', async () => {
    const app = await start()
    await app.exchange('Before.', 'session:b')
    await app.must('ship it')
    await app.exchange('Ours.', 'session:a')
    await app.exchange('Theirs.', 'session:b')
    expect(await app.status()).toMatchObject({ rounds: 1, reply: 'Ours.' })
    await app.must('set another')
    await app.exchange('Now ours.', 'session:b')
    expect(await app.status()).toMatchObject({ rounds: 1, reply: 'Now ours.' })
  })

  test('count neither during a pause nor after the time is up', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const app = await start({}, '--time 1h ship it', 'pause')
    await app.exchange()
    await app.must('resume')
    vi.advanceTimersByTime(7_200_000)
    await app.exchange()
    expect(await app.stored()).toMatchObject({
      rounds: 0,
      state: 'blocked',
      why: expect.stringContaining('used up its time'),
    })
  })
})
