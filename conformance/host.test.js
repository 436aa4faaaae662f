import { describe, expect, it } from 'vitest'
import { manifest } from './fixtures.js'
import { CONTRACTS } from './host/contracts.ts'
import { FabricHost } from './host/host.ts'
import { Storage } from './host/storage.ts'

const ok = { execute: () => ({ kind: 'success', text: 'ok' }) }
const publish = (context, name = 'goal', handler = ok) =>
  context.extensions.publish(CONTRACTS.commands, name, handler)
const subscribe = (context, listener = () => {}, scope = 'session:*') =>
  context.protocols.client(CONTRACTS.messages).subscribe(listener, { scope })
const storageOf = (context) => context.protocols.client(CONTRACTS.storage)
const executing = (execute) => (context) => context.scope.add(publish(context, 'goal', { execute }))
const coded = (code) => expect.objectContaining({ code })

/** A well-behaved entry: it keeps the last thing that it was told or overheard. */
const notes = {
  activate(context) {
    const storage = storageOf(context)
    if (!storage) return
    const execute = async ({ rawInput }) => {
      try {
        if (rawInput) await storage.set({ key: 'note', value: rawInput })
        return { kind: 'success', text: (await storage.get({ key: 'note' })).value ?? 'nothing' }
      } catch (error) {
        return { kind: 'error', text: error.code }
      }
    }
    context.scope.add(publish(context, 'goal', { execute }))
    if (!context.protocols.client(CONTRACTS.messages)) return
    context.scope.add(
      subscribe(context, (event) => execute({ rawInput: event.payload.content[0].text })),
    )
  },
}

async function start(plugin, options, change) {
  const host = new FabricHost(manifest(change), plugin, options)
  await host.activate()
  return host
}

/** The context of an entry that does nothing by itself, and its host. */
async function lend(options) {
  let context
  const host = await start({ activate: (given) => (context = given) }, options)
  return { host, context }
}

describe('a good entry', () => {
  it.each([true, false])(
    'keeps its data over repeated activations (sync storage: %s)',
    async (sync) => {
      const host = await start(notes, { sync })
      expect(await host.command('goal')).toEqual({ kind: 'success', text: 'nothing' })
      for (let round = 0; round < 100; round++) {
        await host.message('message.sent', `reply ${round}`)
        await host.deactivate()
        await host.activate()
        expect((await host.command('goal')).text).toBe(`reply ${round}`)
      }
      expect([host.commands, host.subscriptions, host.storage.writes]).toEqual([['goal'], 1, 100])
      await host.deactivate()
    },
  )

  it('finds a record seeded in storage that it shares with another host', async () => {
    const storage = new Storage()
    storage.raw.set('note', '"seeded"')
    expect((await (await start(notes, { storage })).command('goal')).text).toBe('seeded')
    expect(storage.writes).toBe(0)
  })

  it('may clean up in deactivate or on the signal, beside timers that are not its own', async () => {
    let dispose, reason
    const host = await start({
      activate(context) {
        dispose = publish(context)
        const timer = setInterval(() => {}, 60_000)
        context.scope.signal.addEventListener('abort', () => clearInterval(timer))
        return new Promise((resolve) => setTimeout(resolve))
      },
      deactivate(given) {
        reason = given
        dispose()
      },
    })
    const foreign = setInterval(() => {}, 60_000)
    await host.deactivate('reload').finally(() => clearInterval(foreign))
    expect(reason).toBe('reload')
  })

  it('may finish a command that is under way at deactivation', async () => {
    const host = await start(notes)
    const [reply] = await Promise.all([host.command('goal', 'late'), host.deactivate()])
    expect(reply).toEqual({ kind: 'success', text: 'late' })
  })
})

describe('the host', () => {
  it('says so when it is driven out of order', async () => {
    const host = await start(notes)
    await expect(host.activate()).rejects.toThrow('already active')
    await expect(host.command('pause')).rejects.toThrow('No command "pause" is published')
    await host.deactivate()
    await expect(host.command('goal')).rejects.toThrow('not active')
  })
})

describe('negotiation', () => {
  it('gives no client for an optional capability that the host lacks, though the agreement is truthy', async () => {
    const { context } = await lend({ without: ['storage'] })
    expect(storageOf(context)).toBeUndefined()
    expect(context.protocols.agreement(CONTRACTS.storage)).toBeTruthy()
    expect(await start(notes, { without: ['messages'] })).toMatchObject({
      commands: ['goal'],
      subscriptions: 0,
    })
  })

  it.each([
    [
      'LocalStorage is required, and this host lacks it',
      (m) => delete m.requires.contracts[1].optional,
    ],
    [
      'commands.dsh/v2 Command is required',
      (m) => (m.requires.contracts[0].apiVersion = 'commands.dsh/v2'),
    ],
    [
      'MessageObserver is optional but has no fallback',
      (m) => delete m.requires.contracts[2].fallback,
    ],
    ['this host runs v1alpha1, not v2', (m) => (m.facets.host.apiVersion = 'v2')],
    ['id: is missing', (m) => delete m.id],
  ])('refuses a plugin with: %s', async (problem, change) => {
    await expect(start(notes, { without: ['storage'] }, change)).rejects.toThrow(problem)
  })
})

describe('a denied permission', () => {
  it.each([
    ['storage.local.read', 'get'],
    ['storage.local.write', 'set'],
    ['storage.local.write', 'delete'],
  ])('%s refuses %s', async (permission, operation) => {
    const { host, context } = await lend({ deny: [permission] })
    await expect(storageOf(context)[operation]({ key: 'a', value: 1 })).rejects.toEqual(
      coded('PERMISSION_NOT_GRANTED'),
    )
    await host.deactivate()
  })

  it('commands.invoke refuses the command', async () => {
    const host = await start(notes, { deny: ['commands.invoke'] })
    await expect(host.command('goal')).rejects.toEqual(coded('PERMISSION_NOT_GRANTED'))
  })

  it('messages.observe.read refuses a new listener and silences an old one', async () => {
    const { host, context } = await lend()
    const heard = []
    subscribe(context, (event) => heard.push(event))
    host.denied.add('messages.observe.read')
    await host.message('message.sent', 'secret')
    expect(heard).toEqual([])
    expect(() => subscribe(context)).toThrow(coded('PERMISSION_NOT_GRANTED'))
  })
})

describe('storage', () => {
  it('answers at once or with a promise, as the host was told', async () => {
    expect(storageOf((await lend({ sync: true })).context).get({ key: 'a' })).toEqual({
      value: null,
    })
    await expect(storageOf((await lend()).context).get({ key: 'a' })).resolves.toEqual({
      value: null,
    })
  })

  it('keeps copies, and forgets a deleted key', () => {
    const storage = new Storage()
    const value = { list: [1] }
    storage.set('a', value)
    value.list.push(2)
    expect(storage.get('a')).toEqual({ value: { list: [1] } })
    storage.delete('a')
    expect([storage.get('a'), storage.writes]).toEqual([{ value: null }, 2])
  })

  it.each(['', 'k'.repeat(129), 7])('refuses the key %j', (key) => {
    expect(() => new Storage().set(key, 1)).toThrow(coded('INVALID_KEY'))
  })

  const cycle = {}
  cycle.self = cycle
  const values = [
    undefined,
    { a: undefined },
    NaN,
    Infinity,
    1n,
    () => {},
    new Date(0),
    new Map(),
    cycle,
  ]
  it.each(values)('refuses the value %o', (value) => {
    expect(() => new Storage().set('a', value)).toThrow(coded('INVALID_VALUE'))
  })

  it('holds 256 keys of 128 characters and no more', () => {
    const storage = new Storage()
    for (let key = 0; key < 256; key++) storage.set(String(key).padStart(128), key)
    expect(() => storage.set('more', 1)).toThrow(coded('QUOTA_EXCEEDED'))
    storage.set('0'.padStart(128), 'replaced')
  })

  it('holds 256 KiB of UTF-8, and keeps the old value when a write is over', () => {
    const storage = new Storage()
    const full = 'a'.repeat(256 * 1024 - 'k""'.length)
    storage.set('k', full)
    expect(() => storage.set('k', `é${full.slice(1)}`)).toThrow(coded('QUOTA_EXCEEDED'))
    expect([storage.get('k').value, storage.bytes]).toEqual([full, 256 * 1024])
  })

  it('fails as often as it was told to, or until healed', () => {
    const storage = new Storage()
    storage.fail('set', 'QUOTA_EXCEEDED', 1)
    storage.fail('get')
    expect(() => storage.set('a', 1)).toThrow(coded('QUOTA_EXCEEDED'))
    storage.set('a', 2)
    expect(() => storage.get('a')).toThrow(coded('STORAGE_UNAVAILABLE'))
    storage.heal()
    expect(storage.get('a')).toEqual({ value: 2 })
  })

  it('is unavailable for a key whose text is not JSON', () => {
    const storage = new Storage()
    storage.raw.set('a', '{"cut')
    expect(() => storage.get('a')).toThrow(coded('STORAGE_UNAVAILABLE'))
  })
})

describe('messages', () => {
  it('are numbered within their scope and reach only its listeners, while a malformed event reaches all', async () => {
    const { host, context } = await lend()
    const heard = []
    const dispose = subscribe(context, (event) => heard.push(event), 'session:a')
    await host.message('message.received', 'hello', 'session:a')
    await host.message('message.received', 'elsewhere', 'session:b')
    await host.message('message.sent', [{ type: 'image' }], 'session:a')
    await host.emit(null)
    dispose()
    await host.message('message.sent', 'unheard', 'session:a')
    expect(heard).toMatchObject([
      {
        scope: 'session:a',
        sequence: 1,
        payload: { kind: 'message.received', content: [{ type: 'text', text: 'hello' }] },
      },
      {
        eventVersion: '0.15',
        sequence: 2,
        payload: { kind: 'message.sent', content: [{ type: 'image' }] },
      },
      null,
    ])
  })
})

describe('a broken entry', () => {
  const boom = () => {
    throw new Error('boom')
  }
  const caught = (use) => (context) =>
    Promise.resolve(context)
      .then(use)
      .catch(() => {})

  it.each([
    ['is a function', Object.assign(() => {}, notes)],
    ['is undefined', undefined],
    ['is { start: true }', { start: true }],
  ])('fails when its default export %s', (problem, plugin) => {
    expect(() => new FabricHost(manifest(), plugin)).toThrow(`default export ${problem}`)
  })

  it.each([
    ['activate threw Error: boom', boom],
    ['activate threw Error: boom', async () => boom()],
    [
      'undeclared capability tools.dsh/v1 Tool',
      (c) => c.protocols.client({ apiVersion: 'tools.dsh/v1', kind: 'Tool' }),
    ],
    ['undeclared capability storage.dsh', caught(storageOf), (m) => m.requires.contracts.splice(1)],
    ['undeclared capability commands.dsh', publish, (m) => m.requires.contracts.shift()],
    [
      'LocalStorage, which this host does not take',
      (c) => c.extensions.publish(CONTRACTS.storage, 'goal', ok),
    ],
    ['undeclared command "pause"', (c) => publish(c, 'pause')],
    [
      'full id "dev.goalkeeper.dsh.goal". Publish its last part, "goal"',
      (c) => publish(c, 'dev.goalkeeper.dsh.goal'),
    ],
    ['publishes "goal" twice', (c) => [publish(c), publish(c)]],
    ['has no execute function', (c) => publish(c, 'goal', () => {})],
    ['not a function', (c) => c.scope.add(undefined)],
    ['undeclared event messages.observe', subscribe, (m) => delete m.subscriptions],
    ['subscribe(listener, {scope})', (c) => subscribe(c, () => {}, null)],
    ['undeclared permission messages.observe.read on *', caught((c) => subscribe(c, boom, '*'))],
    [
      'undeclared permission storage.local.read',
      caught((c) => storageOf(c).get({ key: 'a' })),
      (m) => m.permissions.splice(1),
    ],
  ])('fails to activate with: %s', async (problem, activate, change) => {
    const host = new FabricHost(manifest(change), { activate })
    await expect(host.activate()).rejects.toMatchObject({
      problems: [expect.stringContaining(problem)],
    })
    expect(host.commands).toEqual([])
  })

  it('fails when a call never ends', async () => {
    await expect(start({ activate: () => new Promise(() => {}) }, { patience: 1 })).rejects.toThrow(
      'activate did not finish',
    )
  })

  it.each([
    undefined,
    'ok',
    { kind: 'ok', text: '' },
    { kind: 'success' },
    { kind: 'error', text: '', code: 1 },
  ])('fails when its command returns %j', async (result) => {
    const host = await start({ activate: executing(() => result) })
    await expect(host.command('goal')).rejects.toThrow('The command "goal" returned')
  })

  it('fails when its command throws or has no permission declared', async () => {
    await expect((await start({ activate: executing(boom) })).command('goal')).rejects.toThrow(
      '"goal" threw Error: boom',
    )
    const host = await start(notes, {}, (m) => m.permissions.shift())
    await expect(host.command('goal')).rejects.toThrow('undeclared permission commands.invoke')
  })

  it('fails when its listener rejects a malformed event', async () => {
    const host = await start({
      activate: (context) => subscribe(context, async (event) => event.payload.kind),
    })
    await expect(host.emit({})).rejects.toThrow('A message listener threw TypeError')
  })

  it.each([
    ['left the command "goal" published', { activate: publish }],
    ['left a message listener subscribed', { activate: subscribe }],
    ['left a timer running', { activate: () => setInterval(boom, 60_000) }],
    [
      'left a timer running',
      {
        activate: (c) =>
          storageOf(c)
            .get({ key: 'a' })
            .then(() => setTimeout(boom, 60_000).unref()),
      },
    ],
    ['deactivate threw Error: boom', { activate() {}, deactivate: boom }],
    ['A disposer threw Error: boom', { activate: (c) => c.scope.add(boom) }],
  ])('fails to deactivate with: %s', async (problem, plugin) => {
    await expect((await start(plugin)).deactivate()).rejects.toMatchObject({
      problems: [expect.stringContaining(problem)],
    })
  })

  it.each([
    ['published a command', publish],
    ['subscribed to messages', subscribe],
    ['added a disposer', (c) => c.scope.add(boom)],
    ['used storage', (c) => storageOf(c).set({ key: 'a', value: 1 })],
  ])('fails when it has %s after deactivation', async (action, use) => {
    const { host, context } = await lend({ sync: true })
    await host.deactivate()
    expect(() => use(context)).toThrow(`${action} after deactivation`)
    await expect(host.activate()).rejects.toThrow(`${action} after deactivation`)
  })
})
