import { expect, test } from 'vitest'
import { orphanedReminders } from '../../src/shared/queries/work.ts'
import { Sim } from './sim.js'

test.for([
  [['/goal complete'], []],
  [['/goal complete', '/goal clear'], []],
  [['/goal clear'], ['late']],
  [['/goal abandon not needed'], ['late']],
])('a reminder that a round sets just after %j leaves %j to delete', ([lines, doomed]) => {
  const sim = new Sim()
  sim.command('/goal build it')
  sim.request()
  for (const line of lines) sim.command(line)
  sim.send('reminderSet', { id: 'late', label: 'Look at CI' })
  expect(orphanedReminders(sim.state)).toEqual(doomed)
})
