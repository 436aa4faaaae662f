import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { gate, goal, headless, useHost } from '../rig/index.js'
import { mark, marks } from '../rig/tasks.js'
import { probes } from './probes/index.js'

describe('a headless goal that is interrupted', () => {
  const dsh = useHost()

  test.each([
    ['SIGINT', 'a reply', gate(), 130],
    ['SIGTERM', 'a reply', gate(), 3],
    ['SIGTERM', 'a wait', goal('wait', { seconds: 600 }), 3],
  ])(
    'by %s during %s does not exit 0, and goes on in DSH Web',
    async (signal, during, last, exitCode) => {
      const running = await headless('/goal --tokens 5k --check "cat log" fix the build', {
        script: (chat) => chat.script(mark('one'), last),
      })
      await (during === 'a wait' ? running.told(/Waiting/) : last.reached)
      running.child.kill(signal)
      const { code, stdout, stderr } = await running.done
      expect([code, stdout.trim(), stderr]).toEqual([
        exitCode,
        '',
        expect.stringContaining(running.chat.id),
      ])

      for (const folder of ['sessions', 'goalkeeper'])
        cpSync(join(running.home, folder), join(dsh.home, folder), { recursive: true })
      const chat = dsh.model.bind(dsh.expectChat(), running.chat.id)
      expect((await chat.command('/goal')).text).toMatch(
        /^Paused[^]*Tokens: [12][12]0 \/ 5,000[^]*Check: cat log/,
      )
      await chat.script(goal('complete', { reason: 'The build is green.' })).command('/goal resume')
      await chat.until(/^Complete/)
      expect(marks(running.chat)).toEqual(['one'])
    },
  )
})

test.each([
  ['/goal fix the build', 3],
  ['fix the build', 0],
])('SIGTERM while the host boots ends %j with %i', { tags: 'rc8' }, async (task, code) => {
  const { done } = await headless(task, {
    patch: [probes('early-signal')],
    script: (chat) => chat.always(gate()),
  })
  expect((await done).code).toBe(code)
})
