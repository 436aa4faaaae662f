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

describe(
  "our routes and the channel answer exactly whom the host's own API answers",
  { tags: 'rc8' },
  () => {
    const passes = ({ status }) => status !== 401 && status !== 403
    /** The host judges the request before it reads the body. Its versions spell a method in two ways, and it knows one. */
    async function natively(group, method, headers) {
      const options = {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: '{}',
      }
      const answers = await Promise.all(
        ['.', '/'].map((mark) => http(dsh, `/api/${group}${mark}${method}`, options)),
      )
      return answers.every(passes)
    }

    async function expectSameAnswers(headers) {
      const [sessions, setting] = [
        await natively('session', 'list', headers),
        await natively('settings', 'update', headers),
      ]
      const ours = [
        await http(dsh, '/task-control/state?session=a', { headers }),
        await settings({ headers }),
      ]
      expect(ours.map(passes)).toEqual([sessions, setting])
      if (!sessions) {
        await expect(connectPage(dsh, { headers })).rejects.toThrow(/40[13]/)
        return false
      }
      const page = await connectPage(dsh, { headers })
      onTestFinished(() => page.socket.close())
      const { setup } = await page.latest('setup')
      const saved = await page.ask({ type: 'save', values: {} })
      expect([setup.settings !== null, saved.ok]).toEqual([setting, setting])
      return true
    }

    test.each([
      [{}, true],
      [{ host: 'localhost:1', origin: 'http://localhost:1' }, true],
      [{ host: '[::1]:1' }, true],
      [{ host: 'ANY.test:9', origin: 'https://any.test:9' }, true],
      [{ host: 'one.test:8080' }, true],
      [{ host: 'one.test:8081' }, false],
      [{ host: 'other.test', origin: 'http://other.test' }, false],
      [{ host: '127.0.0.1.other.test' }, false],
      [{ host: 'not a host' }, false],
      [{ origin: 'http://other.test' }, false],
      [{ origin: 'http://127.0.0.1:1' }, false],
      [{ origin: 'null' }, false],
      [{ 'sec-fetch-site': 'cross-site' }, false],
    ])('%j is let in: %s', async (headers, admitted) => {
      expect(await expectSameAnswers(headers)).toBe(admitted)
    })

    test('someone who has not logged in', () => expectSameAnswers({ cookie: '' }))
  },
)

test('a trusted host that has logged in reads and changes settings', async () => {
  const headers = { host: 'one.test:8080' }
  await dsh.settings({})
  expect((await post('{"defaultMode":"force"}', headers)).body.settings.defaultMode).toBe('force')
  const page = await connectPage(dsh, { headers })
  onTestFinished(() => page.socket.close())
  expect((await page.latest('setup')).setup.settings).toMatchObject({ pauseMode: 'force' })
})
