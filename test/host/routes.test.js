import { describe, expect, onTestFinished, test } from 'vitest'
import { bash, calls, say, useHost, waitForFile } from '../rig/index.js'
import { connectPage, http } from '../rig/web.js'

const dsh = useHost({
  patch: [{ id: 'connection', config: { trustedHosts: ['any.test', 'one.test:8080'] } }],
})
const DEFAULTS = { ok: true, settings: { defaultMode: 'safe', safeReasoning: 'wait' } }
const settings = (options) => http(dsh, '/task-control/settings', options)
const post = (body, headers) => settings({ method: 'POST', body, headers })

describe('/task-control/state', () => {
  test('names the interrupted and the held calls of a paused task', async () => {
    const chat = await dsh.chat()
    chat.script(calls(bash('touch started; sleep 60'), bash('echo later')))
    await chat.send('build it')
    await waitForFile(`${chat.dir}/started`)
    await chat.command('/pause force')
    await chat.idle()
    const { status, body } = await http(dsh, `/task-control/state?session=${chat.id}`)
    expect([status, body]).toMatchObject([
      200,
      { ok: true, state: { status: 'idle', paused: true, forced: true } },
    ])
    expect(body.state.interruptedTool).toMatchObject({
      name: 'bash',
      arguments: expect.stringContaining('sleep 60'),
    })
    expect(body.state.deferredTools).toMatchObject([
      { name: 'bash', arguments: expect.stringContaining('echo later') },
    ])
  })

  test('calls an unknown session offline, and wants an id', async () => {
    expect((await http(dsh, '/task-control/state?session=..%2Fnobody')).body.state).toMatchObject({
      status: 'offline',
      paused: false,
    })
    expect(await http(dsh, '/task-control/state?session=')).toEqual({
      status: 400,
      body: { ok: false, error: expect.stringContaining('?session=') },
    })
  })
})

describe('/task-control/settings', () => {
  test('merges what is posted, and a bare /pause then follows it', async () => {
    await dsh.settings({ safeReasoning: 'stop' })
    expect((await post('{"defaultMode":"force"}')).body).toEqual({
      ok: true,
      settings: { defaultMode: 'force', safeReasoning: 'stop' },
    })
    expect((await post('')).body.settings).toEqual({ defaultMode: 'force', safeReasoning: 'stop' })
    const chat = await dsh.chat()
    chat.script(bash('touch started; sleep 60'), say('unreached'))
    await chat.send('build it')
    await waitForFile(`${chat.dir}/started`)
    expect((await chat.command('/pause')).text).toMatch(/interrupted/)
  })

  test.each([
    ['malformed JSON', '{"defaultMode":', 400, /not JSON/],
    [
      'a bad value beside a good one',
      '{"defaultMode":"force","safeReasoning":"later"}',
      400,
      /safeReasoning.*"wait"\|"stop"/,
    ],
    ['an unknown key', '{"defaultmode":"force"}', 400, /defaultmode/],
    ['a list', '[]', 400, /expected object/],
    ['an oversized body', `{"defaultMode":"force"${' '.repeat(100_000)}}`, 413, /over 16384 bytes/],
  ])('refuses %s by name and saves nothing', async (_, body, status, error) => {
    expect(await post(body, { connection: 'keep-alive' })).toEqual({
      status,
      body: { ok: false, error: expect.stringMatching(error) },
    })
    expect((await settings()).body).toEqual(DEFAULTS)
  })

  test('is not saved for a foreign Origin', async () => {
    expect((await post('{"defaultMode":"force"}', { origin: 'http://other.test' })).status).toBe(
      403,
    )
    expect((await settings()).body).toEqual(DEFAULTS)
  })
})

test('other paths and methods are refused', async () => {
  expect((await http(dsh, '/task-control/pause')).status).toBe(404)
  expect((await http(dsh, '/task-control/state?session=a', { method: 'POST' })).status).toBe(405)
  expect((await settings({ method: 'DELETE' })).status).toBe(405)
})

describe("our routes and the channel answer exactly whom the host's own API answers", () => {
  const passes = ({ status }) => status !== 403
  const native = (method, headers) =>
    http(dsh, `/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ type: 'client-request', rpcId: '1', method, payload: {} }),
    })

  test.each([
    [{}, 'everything'],
    [{ host: 'localhost:1', origin: 'http://localhost:1' }, 'everything'],
    [{ host: '[::1]:1' }, 'everything'],
    [{ host: 'ANY.test:9', origin: 'https://any.test:9' }, 'sessions'],
    [{ host: 'one.test:8080' }, 'sessions'],
    [{ host: 'one.test:8081' }, 'nothing'],
    [{ host: 'other.test', origin: 'http://other.test' }, 'nothing'],
    [{ host: '127.0.0.1.other.test' }, 'nothing'],
    [{ host: 'not a host' }, 'nothing'],
    [{ origin: 'http://other.test' }, 'nothing'],
    [{ origin: 'http://127.0.0.1:1' }, 'nothing'],
    [{ origin: 'null' }, 'nothing'],
    [{ 'sec-fetch-site': 'cross-site' }, 'nothing'],
  ])('%j gets %s', async (headers, gets) => {
    const expected = [gets !== 'nothing', gets === 'everything']
    expect(
      [await native('session.list', headers), await native('settings.describe', headers)].map(
        passes,
      ),
    ).toEqual(expected)
    expect(
      [
        await http(dsh, '/task-control/state?session=a', { headers }),
        await settings({ headers }),
      ].map(passes),
    ).toEqual(expected)
    if (gets === 'nothing') return expect(connectPage(dsh, { headers })).rejects.toThrow(/403/)
    const page = await connectPage(dsh, { headers })
    onTestFinished(() => page.socket.close())
    const { setup } = await page.latest('setup')
    expect([setup.settings !== null, (await page.ask({ type: 'save', values: {} })).ok]).toEqual([
      expected[1],
      expected[1],
    ])
  })
})
