import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { alerted, alertsOf, logged } from '../rig/alerts.js'
import { ask, bash, gate, goal, httpError, say, useHost } from '../rig/index.js'
import { pipeline } from '../rig/runs.js'
import { catchUp, mark } from '../rig/tasks.js'
import { probes } from './probes/index.js'

const complete = goal('complete', { reason: 'The build is green.' })
const LOG = 'cat >> "$DSH_HOME/command.log"'

describe('an alert', () => {
  const dsh = useHost({ patch: [probes('alerts')], config: { notifyCommand: LOG } })
  const events = (chat) => alertsOf(dsh, chat).map(({ event }) => event)

  test(
    'reaches other plugins, the notifier and the command, with the objective as text',
    { tags: 'rc8' },
    async () => {
      const objective = 'fix "$(touch pwned)" `touch pwned`; <b>修复</b>\nand more'
      const chat = await dsh.chat()
      chat.script(mark('one'), say('One.'), complete).closing(say('All is well.'))
      await chat.command(`/goal --check 'cat log' ${objective}`)

      const [alert] = await alerted(dsh, chat, 1, 'command.log')
      expect(alert).toMatchObject({
        event: 'complete',
        sessionId: chat.id,
        workspace: chat.dir,
        objective,
        state: 'complete',
        reason: 'The build is green.',
        closingMessage: 'All is well.',
        rounds: 2,
        tokens: 440,
        check: { command: 'cat log', passed: true },
      })
      expect(alertsOf(dsh, chat)).toEqual([alert])
      expect(logged(dsh.home, 'pushes.log').at(-1)).toMatchObject({
        title: expect.stringMatching(/^Goal complete: fix "\$\(touch/),
        content: expect.stringContaining('All is well.'),
        sourceName: 'dsh-goalkeeper',
      })
      for (const folder of [chat.dir, join(dsh.home, '..')])
        expect(existsSync(join(folder, 'pwned'))).toBe(false)
    },
  )

  test.each([
    ['paused', '', goal('pause', { reason: 'I need the key.' }), /I need the key/],
    ['abandoned', '', goal('abandon', { reason: 'It is too hard.' }), /too hard/],
    ['blocked', '--rounds 1', say('Half is done.'), /round limit/],
    ['blocked', '', httpError(401, { message: 'Bad key.' }), /Bad key/],
  ])('says why a goal is %s (%#)', async (event, options, reply, reason) => {
    const chat = await dsh.chat()
    await chat.script(reply).command(`/goal ${options} build it`)
    expect(await alerted(dsh, chat)).toMatchObject([
      { event, state: event, reason: expect.stringMatching(reason) },
    ])
  })

  test('is raised for each question and each approval', async () => {
    const chat = await dsh.chat()
    const risky = { sandbox_permissions: 'danger-full-access', justification: 'To deploy.' }
    chat.script(ask('Which colour?'), ask('Which size?'), bash('true', risky), complete)
    await chat.command('/goal build it')
    for (const count of [1, 2]) {
      await alerted(dsh, chat, count)
      await (await chat.question()).answer('Yes')
    }
    await alerted(dsh, chat, 3)
    await (await chat.approval()).reject()
    expect(await alerted(dsh, chat, 4)).toMatchObject([
      { event: 'question', state: 'waiting', reason: expect.stringMatching(/Which colour/) },
      { event: 'question', reason: expect.stringMatching(/Which size/) },
      { event: 'approval', reason: expect.stringMatching(/deploy|bash/) },
      { event: 'complete' },
    ])
  })

  test("is not raised for a round or for the person's own command", async () => {
    const chat = await dsh.chat()
    await chat.script(mark('one'), say('One.')).always(gate()).command('/goal build it')
    await chat.request(3)
    for (const line of ['pause force', 'resume', 'fail no', 'abandon no', 'complete', 'clear'])
      expect((await chat.command(`/goal ${line}`)).kind).toBe('success')
    await catchUp(dsh)
    expect(events(chat)).toEqual([])
  })

  test('gets past a listener and a notifier that throw, which are logged', async () => {
    const chat = await dsh.chat()
    await chat.script(complete).command('/goal [throw] build it')
    await alerted(dsh, chat, 1, 'command.log')
    expect(events(chat)).toEqual(['complete'])
    await expect.poll(() => dsh.log()).toMatch(/The listener broke/)
    await expect.poll(() => dsh.log()).toMatch(/The notifier broke/)
  })

  test('is neither repeated nor lost by a reload or a crash, with no page open', async () => {
    const [told, untold, running] = [await dsh.chat(), await dsh.chat(), await dsh.chat()]
    await told.script(goal('pause', { reason: 'I need you.' })).command('/goal build it')
    await alerted(dsh, told)
    await dsh.reloadPlugin()
    const [closing, work] = [gate(), gate()]
    await untold.script(complete).closing(closing).command('/goal build it')
    await running.script(work).command('/goal build it')
    await Promise.all([closing.reached, work.reached])
    expect(events(untold)).toEqual([])

    await dsh.restart({ signal: 'SIGKILL' })
    expect(await alerted(dsh, untold)).toMatchObject([{ closingMessage: 'The build is green.' }])
    expect(await alerted(dsh, running)).toMatchObject([{ state: 'paused', cause: 'restarted' }])

    await dsh.restart()
    for (const chat of [told, untold, running]) await chat.command('/goal')
    await catchUp(dsh)
    expect([told, untold, running].map(events)).toEqual([['paused'], ['complete'], ['restarted']])
    expect(running.requests).toHaveLength(1)
  })
})

describe('notifyCommand in a headless run', () => {
  async function run(notifyCommand) {
    const { chat, home, run } = await pipeline({ config: { notifyCommand } })
    chat.script(complete)
    return { home, ...(await run('/goal build it')) }
  }

  test('has finished when the run ends, and prints nothing into its output', async () => {
    const { home, code, stdout } = await run(`sleep 1; echo noise; ${LOG}`)
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Closing message.\n' })
    expect(logged(home, 'command.log')).toMatchObject([{ event: 'complete' }])
  })

  test('is logged when it fails, and leaves the exit code alone', async () => {
    const { code, stderr } = await run('echo no network >&2; exit 7')
    expect([code, stderr]).toEqual([0, expect.stringMatching(/notifyCommand.*7: no network/)])
  })

  test('is ended when it hangs, with what it started', async () => {
    const { home, code, stderr } = await run('sleep 60 & echo $! > "$DSH_HOME/pid"; wait')
    expect([code, stderr]).toEqual([0, expect.stringMatching(/notifyCommand.*ended after 10 s/)])
    const pid = Number(readFileSync(join(home, 'pid'), 'utf8'))
    await expect.poll(() => isRunning(pid)).toBe(false)
  })
})

/** A process that has ended but that nobody has reaped yet does not count. */
function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' })
  return /^[^Z\s]/.test(stdout.trim())
}
