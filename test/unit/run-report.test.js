import { expect, test } from 'vitest'
import { alertOf, resultOf } from '../../src/shared/wording/result.ts'
import { answerEnding, goalEnding } from '../../src/shared/wording/run-report.ts'
import { COMPLETE, goal, Sim, started } from './sim.js'

const PLACE = { sessionId: 's', workspace: '/w' }
const situation = (sim) => ({ ...sim.state, ...sim.world })
const ending = (sim, profile = 'ci') =>
  goalEnding(situation(sim), sim.goal, { sessionId: 's', profile })
const calling = (call) => (sim) => sim.turn({ calls: [call] })

test.each([
  ['complete', 'complete', 0, calling(COMPLETE)],
  ['paused', 'needs-person', 3, calling(goal('pause', { reason: 'a key' }))],
  ['abandoned', 'abandoned', 3, calling(goal('abandon', { reason: 'no' }))],
  ['paused', 'interrupted', 3, () => {}],
  ['paused', 'restarted', 3, (sim) => sim.crash()],
  ['blocked', 'round-limit', 3, (sim) => sim.turn()],
  ['blocked', 'runtime-error', 1, (sim) => sim.send('fault', { fault: 'plugin', reason: 'x' })],
])('a goal that is %s with %s exits %i and says why', (state, cause, code, act) => {
  for (const locale of ['en', 'zh']) {
    const sim = Object.assign(started('--rounds 1 ship it'), { locale })
    act(sim)
    expect(resultOf(sim.goal, PLACE, sim.world)).toMatchObject({
      state,
      cause,
      reason: expect.stringMatching(/\S/),
    })
    expect(ending(sim).code).toBe(code)
    expect(ending(sim).stderr.includes('--session-id s "/goal resume')).toBe(code !== 0)
  }
})

test('the line that is printed raises every spent limit, and works', () => {
  const sim = started('--rounds 1 --tokens 50 ship it')
  sim.turn()
  sim.turn()
  const [, line] = /"(.*)"$/.exec(ending(sim).stderr)
  expect(line).toMatch(/--rounds \d+ --tokens \d+k$/)
  expect(ending(sim, null).stderr).toContain(`open session s in DSH Web and type: ${line}`)
  expect([sim.command(line).ok, sim.cause]).toEqual([true, 'active'])
})

test('a run that ends between two goals of a queue does not exit 0', () => {
  const sim = started()
  sim.command('/goal next write docs')
  sim.bareStep(COMPLETE)
  expect(ending(sim)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('/goal next start'),
  })
})

test('a command that only answers exits 0 only with no unfinished goal', () => {
  const code = (sim, verb) => answerEnding(situation(sim), verb, { ok: true, text: 'x' }).code
  expect([code(new Sim(), 'help'), code(new Sim(), 'status'), code(started(), 'help')]).toEqual([
    0, 1, 3,
  ])
})

test('an alert describes its own goal after the next has started', () => {
  const sim = started()
  sim.command('/goal next write docs')
  sim.turn({ calls: [COMPLETE] })
  expect(sim.goal.objective).toBe('write docs')
  expect(alertOf(situation(sim), sim.state.saved.alerts[0], PLACE)).toMatchObject({
    event: 'complete',
    objective: 'ship it',
    closingMessage: 'Closing message.',
  })
})
