// A session is opened in DSH Web while a headless run works on its goal.
import { statSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { gate, goal, useHost } from '../rig/index.js'
import { recordPath } from '../rig/records.js'
import { headlessBeside } from '../rig/runs.js'
import { mark } from '../rig/tasks.js'

/** Runs `look` while the headless goal is in a request, and expects the goal to complete untouched. */
async function duringRun(dsh, look) {
  const last = gate(goal('complete', { reason: 'Done.' }))
  const chat = dsh.expectChat().script(mark('one'), last)
  const run = await headlessBeside(dsh, chat, '/goal build it')
  await last.reached
  await look(chat, run)
  last.release()
  expect(await run.done()).toMatchObject({ code: 0, stdout: 'Closing message.\n' })
  expect(chat.requests).toHaveLength(2)
}

describe('on a DSH that locks sessions', () => {
  const dsh = useHost({ host: '0.2.1' })

  test('the host refuses to open it', () =>
    duringRun(dsh, (chat) => expect(chat.command('/pause')).rejects.toThrow(/already owned/)))
})

describe('on a DSH that does not', () => {
  const dsh = useHost({ host: 'rc.8' })

  test('the goal is shown as running elsewhere, and cannot be changed', () =>
    duringRun(dsh, async (chat, run) => {
      // A stopped process writes nothing, so any write would be the web host's.
      run.child.kill('SIGSTOP')
      try {
        const written = () => statSync(recordPath(dsh, chat)).mtimeMs
        const warning = expect.stringMatching(/Another DSH process[^]*corrupt/)
        const status = await chat.command('/goal')
        const before = written()
        expect(status.text).toMatch(/^Running/)
        expect(status.text).toEqual(warning)
        for (const line of ['/pause', '/cancel', '/goal clear', '/goal --rounds 1'])
          expect(await chat.command(line)).toMatchObject({ kind: 'error', text: warning })
        expect(written()).toBe(before)
      } finally {
        run.child.kill('SIGCONT')
      }
    }))
})
