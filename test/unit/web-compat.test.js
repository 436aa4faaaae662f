// DSH 0.2 cannot be installed beside rc.8, so its branches run against stand-ins written from its source.
import { describe, expect, test } from 'vitest'
import { channelUrl, isFrom, toolCallOf, withRowKinds } from '../../src/client/compat.ts'
import { rejectionOf } from '../../src/dsh/compat/web.ts'

const withServices = (services) => ({ get: (name) => services[name] })
const local = { headers: { host: '127.0.0.1:3080' } }
const signedIn = { headers: { host: 'dsh.test', cookie: 'session=1' } }
const statusFor = ({ headers }) => (headers.cookie ? undefined : 401)

describe('the fence', () => {
  test("is the host's `requestRejection` on 0.2, which also wants its cookie", () => {
    const ctx = withServices({ connection: { requestRejection: statusFor } })
    expect([rejectionOf(ctx, local), rejectionOf(ctx, signedIn)]).toEqual([401, undefined])
  })

  test("is the host's `admit` wherever there is one", () => {
    const admit = (request) =>
      statusFor(request) ? { rejection: statusFor(request) } : { peer: {} }
    const ctx = withServices({ connection: { admit, requestRejection: () => 403 } })
    expect([rejectionOf(ctx, local), rejectionOf(ctx, signedIn)]).toEqual([401, undefined])
  })

  test('is loopback only when the host lends no fence and names no trusted hosts', () => {
    const ctx = withServices({ connection: {} })
    expect([local, signedIn, { headers: {} }].map((request) => rejectionOf(ctx, request))).toEqual([
      undefined,
      403,
      403,
    ])
  })
})

describe('the page', () => {
  test('finds the channel under a path prefix and behind https', () => {
    expect(channelUrl('http://127.0.0.1:3080/?tab=1')).toBe(
      'ws://127.0.0.1:3080/goalkeeper/channel',
    )
    expect(channelUrl('https://dsh.test/team/a/')).toBe('wss://dsh.test/team/a/goalkeeper/channel')
  })

  test('reads a goal call in each phase of 0.2', () => {
    const argsRaw = '{"action":"complete","reason":"all green"}'
    expect(toolCallOf({ phase: 'preparing', callId: 'a', name: 'goal' })).toMatchObject({
      state: 'running',
      action: '',
    })
    expect(
      toolCallOf({ phase: 'start', callId: 'a', name: 'goal', argsRaw, args: {} }),
    ).toMatchObject({ state: 'running', action: 'complete' })
    const result = {
      kind: 'tool-result',
      call: { name: 'goal', argsRaw },
      content: [{ type: 'text', text: 'Done.' }],
      isError: false,
      meta: { usage: 'Rounds: 2' },
    }
    expect(toolCallOf(result)).toEqual({
      state: 'done',
      action: 'complete',
      objective: '',
      reason: 'all green',
      result: 'Done.',
      usage: 'Rounds: 2',
    })
    expect(toolCallOf({ ...result, call: null, isError: true })).toMatchObject({
      state: 'refused',
      action: '',
    })
  })

  test.each(['{"action":', 'null', '[1]', '{"action":{},"reason":7}'])(
    'reads the arguments %s as empty',
    (argsRaw) => {
      expect(toolCallOf({ argsRaw })).toMatchObject({ action: '', reason: '' })
    },
  )

  test("knows a plugin's message by either form of its source", () => {
    const sources = [
      { kind: 'plugin', plugin: 'ours' },
      { kind: 'plugin:ours' },
      { kind: 'plugin:other' },
      { kind: 'user', plugin: 'ours' },
      null,
    ]
    expect(sources.map((source) => isFrom('ours', source))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ])
  })

  test('adds its row kind through `uiConversation` on 0.2, where the host shows no context rows to hide', () => {
    const services = { slots: {}, uiConversation: { events: { register() {} } } }
    const host = {
      ...withServices(services),
      inject: (names, use) => names.every((name) => services[name]) && use(host),
    }
    const uses = []
    withRowKinds(host, (_, kinds, showsContext) => uses.push([kinds, showsContext]))
    expect(uses).toEqual([[services.uiConversation.events, false]])
  })
})
