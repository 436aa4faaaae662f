// A crash as a goal starts can lose the last write of our record, or that of the host's log.
import { expect, test } from 'vitest'
import { started } from './sim.js'

const hostGoal = (sim, objective) => ({
  id: 'host-1',
  objective,
  phase: 'active',
  armed: false,
  block: null,
  maxRounds: null,
  rounds: 0,
  updatedAt: sim.now + 1,
})

const roundLimit = (sim) => sim.goal?.options.limits.rounds.person

test("a record that lacks the id of the host's goal finds it again, and keeps its limits", () => {
  const sim = started('--rounds 7 ship it')
  sim.send('goalLinked', { hostId: 'host-1' })
  expect(sim.disk.goal.hostId).toBeNull()
  sim.crash({ host: hostGoal(sim, 'ship it'), loggedGoals: ['host-1'] })
  expect([sim.goal.hostId, roundLimit(sim), sim.state.saved.history]).toEqual(['host-1', 7, []])
})

test("a goal that was made later without the plugin is not taken for the record's", () => {
  const sim = started('--rounds 7 ship it')
  sim.crash({ host: hostGoal(sim, 'something else'), loggedGoals: ['host-1'] })
  expect([sim.goal.objective, roundLimit(sim)]).toEqual(['something else', null])
})

test.each([
  ['never had is kept', [], 7],
  ['had, and no longer has, was cleared', ['host-1'], undefined],
])("a goal that the host's log %s", (_, loggedGoals, limit) => {
  const sim = started('--rounds 7 ship it')
  sim.send('goalLinked', { hostId: 'host-1' })
  sim.request()
  sim.crash({ host: null, loggedGoals })
  expect(roundLimit(sim)).toBe(limit)
})

test('a crash before the first reply gives no round back', () => {
  const sim = started()
  sim.request()
  sim.crash()
  expect(sim.goal.rounds).toBe(1)
})
