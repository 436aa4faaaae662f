// These need `--json` and `--session-id`, which DSH has from 0.2 on.
import { describe, expect, test } from 'vitest'
import { calls, gate, goal, httpError, say } from '../rig/index.js'
import { pipeline } from '../rig/runs.js'
import { mark, marks } from '../rig/tasks.js'

const complete = goal('complete', { reason: 'The build is green.' })

const onCurrentHost = () => pipeline({ host: '0.2.1' })

describe('a later headless run', () => {
  test('goes on with a goal that stopped at its limit, by the command that was printed', async () => {
    const { chat, run } = await onCurrentHost()
    chat.script(mark('one'), say('Half is done.'))
    const first = await run("/goal --rounds 1 --check 'grep two log' build it")
    const [, id, line] = /dsh --profile headless --session-id (\S+) "(.*)"/.exec(first.stderr)
    expect([first.code, id, line]).toEqual([3, chat.id, '/goal resume --rounds 2'])

    const again = (task) => run('--session-id', id, task)
    expect(await again('/goal')).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/^Blocked/),
    })
    expect(await again('/goal resume')).toMatchObject({ code: 1, stdout: '' })

    chat.script(complete, mark('two'), complete)
    expect(await again(`${line} --result result.json`)).toMatchObject({
      code: 0,
      stdout: 'Closing message.\n',
    })
    expect(JSON.parse(chat.read('result.json'))).toMatchObject({ rounds: 2, tokens: 660 })
    expect(marks(chat)).toEqual(['one', 'two'])
  })

  test.each(['SIGTERM', 'SIGKILL'])(
    'goes on after %s only when it is told to, although the goal is unattended',
    async (signal) => {
      const { chat, start, run } = await onCurrentHost()
      chat.script(mark('one'), gate())
      const first = start('/goal --unattended build it')
      await chat.request(2)
      first.child.kill(signal)
      expect((await first.done()).stderr).toContain(chat.id)

      expect((await run('--session-id', chat.id, '/goal history')).code).toBe(3)
      expect(chat.requests).toHaveLength(2)
      chat.script(complete)
      expect((await run('--session-id', chat.id, '/goal resume --rounds 50')).code).toBe(0)
      expect(marks(chat)).toEqual(['one'])
    },
  )

  test('does not exit 0 for a chat message that leaves the goal unfinished', async () => {
    const { chat, run } = await onCurrentHost()
    chat.script(goal('pause', { reason: 'Which colour?' }))
    await run('/goal paint it')
    expect(await run('/goal list')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/paint it[^]*Which colour/),
    })
    chat.script(say('I am still waiting for the colour.'))
    expect(await run('--session-id', chat.id, 'how is it going?')).toMatchObject({
      code: 3,
      stdout: 'I am still waiting for the colour.\n',
    })

    chat.script(goal('resume'), say('Going on.'), mark('red'), complete)
    expect((await run('--session-id', chat.id, 'red')).code).toBe(0)
    expect(marks(chat)).toEqual(['red'])
  })

  test('works through the queue, and exits 0 only after its last goal', async () => {
    const { chat, run } = await onCurrentHost()
    chat.script(goal('pause', { reason: 'I need you.' }))
    await run('/goal paint the door')
    expect((await run('--session-id', chat.id, '/goal next oil the hinge')).code).toBe(3)
    chat.script(complete, mark('oil'), complete)
    const { code, stderr } = await run('--session-id', chat.id, '/goal resume')
    expect([code, marks(chat)]).toEqual([0, ['oil']])
    expect(stderr).toContain('Goal started: oil the hinge')
  })
})

describe('with --json', () => {
  async function events(task, script) {
    const { chat, run } = await onCurrentHost()
    script?.(chat)
    const { code, stdout } = await run('--json', task)
    const all = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
    return {
      code,
      last: all.at(-1),
      ends: all.filter(({ type }) => /final|error/.test(type)).length,
    }
  }

  const aside = calls('Let me finish.', complete)

  test.each([
    ['the closing message', say('All is well.'), 'All is well.'],
    ['the reason if the closing request fails', httpError(400), 'The build is green.'],
  ])('the final event holds %s', async (_, closing, text) => {
    expect(await events('/goal build it', (chat) => chat.script(aside).closing(closing))).toEqual({
      code: 0,
      last: { type: 'final', text },
      ends: 1,
    })
  })

  test('bad usage ends in an error event', async () => {
    expect(await events('/goal --rounds many build it')).toEqual({
      code: 1,
      last: { type: 'error', message: expect.stringContaining('many') },
      ends: 1,
    })
  })
})
