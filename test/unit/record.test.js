import * as fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readRecord } from '../../src/shared/model/migrations.ts'
import { initialState } from '../../src/shared/model/state.ts'
import { viewOf } from '../../src/shared/page/view.ts'
import { Sim, started, tool } from './sim.js'

/** Written by release 0.1.0. Every later release must open it whole, so it is never regenerated. */
const VERSION_1 = JSON.parse(readFileSync(new URL('record-v1.json', import.meta.url), 'utf8'))

test('a format 1 record opens whole', () => {
  const { record, keepAs } = readRecord(VERSION_1, 'aside')
  const kept = ({ id, hostId, objective, startedAt, rounds, limits, usage, stops }) => ({
    id,
    hostId,
    objective,
    startedAt,
    rounds,
    usage,
    options: {
      limits: {
        rounds: { person: limits.rounds, agent: limits.agentRounds },
        tokens: { person: limits.tokens },
        time: { person: limits.ms },
      },
      check: limits.check && { command: limits.check },
    },
    stops: stops.map(({ at, reason }) => ({ at, reason })),
  })
  const { goal, history, pause, held, queued } = VERSION_1
  const { runs, timeline, lastCheck, lastReply, midRound, steps } = goal
  expect(keepAs).toBeNull()
  expect(held).not.toEqual([])
  expect(record).toMatchObject({
    goal: {
      ...kept(goal),
      runs,
      timeline,
      lastCheck,
      lastReply,
      midRound,
      steps,
      status: { kind: 'paused', by: 'person', at: goal.stop.at },
      hold: { kind: 'paused', mode: pause.mode, overtaken: pause.overtaken, calls: held },
    },
    history: history.map((past) => ({ ...kept(past), outcome: past.outcome })),
    pausedMessages: queued,
  })
})

test("in format 1, a goal that the agent abandoned under a person's pause stays the person's to resume", () => {
  const stop = { cause: 'abandoned', by: 'agent', reason: 'no', at: 1, locked: true }
  const sim = new Sim()
  sim.disk = { ...VERSION_1, goal: { ...VERSION_1.goal, stop }, pause: null, held: [] }
  sim.crash()
  expect(sim.asked({ name: 'goal', args: { action: 'resume' } }).text).toContain('Only the user')
})

test('history keeps whole objectives, and drops its oldest goals to stay within its bound', () => {
  const sim = started()
  for (let n = 0; n < 30; n++) sim.command(`/goal set ${n} ${'x'.repeat(99_000)} end`)
  expect(JSON.stringify(sim.disk.history).length).toBeLessThan(1_000_100)
  expect(sim.command('/goal history 1').text).toMatch(/Objective: (19|20) x{99000} end/)
})

test.each([
  [{ ...VERSION_1, version: 3 }, 'newer'],
  [{ ...VERSION_1, goal: 7 }, 'corrupt'],
  [null, 'corrupt'],
  ['', 'corrupt'],
])('an unreadable record is to be kept, with the reason (%#)', (stored, problem) => {
  expect(readRecord(stored, 'aside')).toMatchObject({
    keepAs: 'aside',
    record: { goal: null, lostRecord: { problem, name: 'aside' } },
  })
})

function pathsOf(value, path = []) {
  return [
    path,
    ...(typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => pathsOf(value[key], [...path, key]))
      : []),
  ]
}

function withValue(value, [key, ...rest], replacement) {
  return key === undefined
    ? replacement
    : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: withValue(value[key], rest, replacement),
      })
}

test('whatever is stored, the session opens, stays still and answers', async () => {
  const damage = fc.tuple(
    fc.constantFrom(...pathsOf(VERSION_1)),
    fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, 0, -1, 1e300, '')),
  )
  await fc.assert(
    fc.property(damage, ([path, replacement]) => {
      const sim = new Sim()
      sim.state = initialState(
        readRecord(withValue(VERSION_1, path, replacement), 'aside').record,
        sim.now,
      )
      sim.send('sessionOpened', {})
      expect(sim.due).toBe(false)
      expect(viewOf(sim.state, sim.world).task).not.toBe('running')
      for (const line of ['/goal', '/goal history', '/resume skip', '/goal clear'])
        expect(sim.command(line).text).not.toBe('')
    }),
    { seed: 4, numRuns: 3_000 },
  )
})

test('the record stops growing', () => {
  const sim = started()
  const sizes = [0, 1].map(() => {
    for (let n = 0; n < 60; n++) sim.command(`/goal set ${'x'.repeat(5_000)}`)
    for (let n = 0; n < 150; n++) {
      sim.startRun(`child-${n}`)
      sim.endRun(`child-${n}`)
      sim.turn({ calls: [tool(`step ${n}`)], text: `${n} `.repeat(2_000) })
      sim.command('/pause')
      sim.command('/resume')
    }
    return JSON.stringify(sim.state.saved).length
  })
  expect(sizes[1]).toBeLessThan(sizes[0] * 1.02)
  expect(sizes[1]).toBeLessThan(500_000)
})
