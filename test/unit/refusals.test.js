import { expect, test } from 'vitest'
import { COMPLETE, goal, Sim, started } from './sim.js'

const PAUSE = goal('pause', { reason: 'need a key' })
const running = () => started()

/** A session whose goal has been through these steps. */
const after =
  (...steps) =>
  () => {
    const sim = started()
    for (const step of steps) step(sim)
    return sim
  }
const calling = (call) => (sim) => sim.step(call)

test.each([
  ['set with no objective', () => new Sim(), goal('set', { objective: '' }), /needs objective/],
  [
    'set with too long an objective',
    running,
    goal('set', { objective: 'x'.repeat(100_001) }),
    /over 100000 characters/,
  ],
  ['resume of a running goal', running, goal('resume'), /already running/],
  [
    'wait under a stopped goal',
    after(calling(PAUSE)),
    goal('wait', { seconds: 5 }),
    /needs a running goal/,
  ],
  ['ack with no id', running, goal('ack'), /needs run_id/],
  ['ack of an unknown run', running, goal('ack', { run_id: 'nobody' }), /no run "nobody"/],
  [
    'ack of a run that has not ended',
    after((sim) => sim.startRun('review')),
    goal('ack', { run_id: 'review' }),
    /still going/,
  ],
  ['resume of a complete goal', after(calling(COMPLETE)), goal('resume'), /already complete/],
  [
    'complete of a stopped goal that was reworded since',
    after(calling(PAUSE), (sim) => sim.command('/goal edit ship more')),
    COMPLETE,
    /resume first/,
  ],
  [
    'pause of a blocked goal',
    after((sim) => sim.command('/goal fail broken')),
    PAUSE,
    /already stopped/,
  ],
])('%s is refused, says why, and changes nothing', (_, arrange, call, why) => {
  const sim = arrange()
  const standing = () => [sim.goal?.objective, sim.goal?.status]
  const before = standing()
  expect(sim.asked(call)).toEqual({ kind: 'refused', text: expect.stringMatching(why) })
  expect(standing()).toEqual(before)
})

test('a goal call from outside a turn is refused', () => {
  const sim = started()
  expect(sim.callGoal(COMPLETE.args)).toEqual({
    kind: 'refused',
    text: expect.stringMatching(/inside a running turn/),
  })
  expect(sim.cause).toBe('active')
})
