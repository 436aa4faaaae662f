import { expect, test } from 'vitest'
import { calls, gate, goal, say, useHost } from '../rig/index.js'
import { endsAfter, mark, marks, slow } from '../rig/tasks.js'
import { probes } from './probes/index.js'

const dsh = useHost({ patch: [probes('control')] })

const AT_REST = {
  status: 'idle',
  paused: false,
  forced: false,
  interruptedTool: null,
  deferredTools: null,
}
const toolCall = (part) => ({
  name: 'bash',
  arguments: expect.stringContaining(part),
  callId: expect.any(String),
})

let operator

/** Calls a method of `taskControl` from another plugin. */
async function control(...methodAndArguments) {
  operator ??= await dsh.chat()
  return JSON.parse((await operator.command(`/control ${JSON.stringify(methodAndArguments)}`)).text)
}

async function building() {
  const chat = await dsh.chat()
  const build = slow(chat, 'build')
  await chat.script(calls(build.call, mark('deploy')), say('Built.')).send('build it')
  await build.started()
  return { chat, build }
}

test(
  'another plugin pauses a task, sees what is held, and resumes it',
  { tags: 'rc8' },
  async () => {
    const { chat, build } = await building()
    expect(await control('state', chat.id)).toEqual({ ...AT_REST, status: 'running' })

    expect(await control('pause', chat.id)).toEqual({
      ok: true,
      text: expect.stringContaining('Paused'),
    })
    await build.finish()
    await chat.idle()
    expect(await control('state', chat.id)).toEqual({
      ...AT_REST,
      paused: true,
      deferredTools: [toolCall('deploy')],
    })

    expect(await control('resume', chat.id)).toMatchObject({ ok: true })
    await endsAfter(chat, 2)
    expect(await control('state', chat.id)).toEqual(AT_REST)
    expect(marks(chat)).toEqual(['build-start', 'build-end', 'deploy'])
  },
)

test.each([
  [{ confirm: true }, true],
  [{ choice: 'rerun' }, true],
  [{ choice: 'skip' }, false],
  [{ confirm: true, choice: 'skip' }, false],
])('a force pause needs confirmation, and %j gives it', async (options, reruns) => {
  const { chat, build } = await building()
  await control('pause', chat.id, { mode: 'force' })
  await chat.idle()
  expect(await control('state', chat.id)).toEqual({
    status: 'idle',
    paused: true,
    forced: true,
    interruptedTool: toolCall('build'),
    deferredTools: [toolCall('deploy')],
  })
  expect(await control('resume', chat.id, { confirm: false })).toEqual({
    ok: false,
    needConfirmation: true,
    error: expect.stringContaining('Run build'),
  })

  expect(await control('resume', chat.id, options)).toMatchObject({ ok: true })
  if (reruns) await build.finish()
  await endsAfter(chat, 2)
  expect(marks(chat).includes('deploy')).toBe(reruns)
})

test("the reason stop cuts the reply, and the pause is a person's", async () => {
  const reply = gate()
  const chat = (await dsh.chat()).script(reply, goal('resume'), say('Only you can.'))
  await chat.command('/goal build it')
  await reply.reached
  await control('pause', chat.id, { mode: 'safe', reason: 'stop' })
  await reply.aborted

  await chat.send('go on')
  expect((await endsAfter(chat, 3)).lastResult).toContain('Only the user can resume')
})

test('cancel names the interrupted tool and leaves nothing held', async () => {
  const { chat } = await building()
  expect(await control('cancel', chat.id)).toEqual({
    ok: true,
    text: expect.stringContaining('Run build'),
  })
  await chat.idle()
  expect(await control('state', chat.id)).toEqual(AT_REST)
})

test.each(['pause', 'resume', 'cancel'])(
  '%s refuses an unknown session by name, and one with nothing to do',
  async (method) => {
    expect(await control(method, 'no-such-session')).toEqual({
      ok: false,
      error: expect.stringContaining('no-such-session'),
    })
    expect(await control(method, null)).toMatchObject({ ok: false })
    expect(await control(method, (await dsh.chat()).id)).toEqual({
      ok: false,
      error: expect.stringMatching(/^Nothing is/),
    })
  },
)

test.each(['no-such-session', '', null, 'x'.repeat(5_000)])(
  'the state of an unknown session is offline (%#)',
  async (id) => {
    expect(await control('state', id)).toEqual({ ...AT_REST, status: 'offline' })
  },
)

test('bad options are refused by name, and the task runs on', async () => {
  const { chat } = await building()
  for (const [method, options, name] of [
    ['pause', { mode: 'hard' }, 'mode'],
    ['pause', { mod: 'force' }, 'mod'],
    ['resume', { choice: 1 }, 'choice'],
  ]) {
    expect(await control(method, chat.id, options)).toEqual({
      ok: false,
      error: expect.stringContaining(name),
    })
  }
  expect(await control('state', chat.id)).toEqual({ ...AT_REST, status: 'running' })
})

test('a subagent cannot be paused apart from its parent', async () => {
  const chat = await dsh.chat()
  const review = chat.child('review').script(gate())
  await chat.script(review.start({ background: false })).send('get it reviewed')
  await review.request(1)
  expect(await control('pause', review.id)).toEqual({
    ok: false,
    error: expect.stringContaining('parent'),
  })
})

test('the pause of a session that is not open is known after kill -9, and the service is back after a reload', async () => {
  const { chat } = await building()
  await control('pause', chat.id)
  await dsh.restart({ signal: 'SIGKILL' })
  await dsh.reloadPlugin()
  await operator.waitFor(
    () => control('state', chat.id).catch(() => false),
    () => 'the service.',
  )
  expect(await control('state', chat.id)).toEqual({
    status: 'offline',
    paused: true,
    forced: false,
    interruptedTool: toolCall('build'),
    deferredTools: [toolCall('deploy')],
  })
})
