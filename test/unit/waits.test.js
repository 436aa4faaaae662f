import { describe, expect, test } from 'vitest'
import { COMPLETE, goal, HOUR, MINUTE, SECOND, started, tool } from './sim.js'

/** How long until the goal wants a turn, to the second. */
function timeToTurn(sim, patience = 10 * HOUR) {
  let waited = 0
  for (; !sim.due && waited < patience; waited += SECOND) sim.advance(SECOND)
  return waited
}

describe('waiting', () => {
  test('a subagent that never ends gets check-ins at doubling intervals, and idle ones block the goal', () => {
    const sim = started()
    sim.startRun('review')
    expect(sim.waiting).toBe('subagents')
    const gaps = [1, 2, 3].map(() => {
      const gap = timeToTurn(sim)
      sim.turn()
      return gap / MINUTE
    })
    expect(gaps).toEqual([30, 60, 120])
    expect(sim.requests[0]).toContain('Check-in')
    timeToTurn(sim)
    sim.request()
    expect([sim.cause, sim.requests.length]).toEqual(['no-progress', 3])
  })

  test('a check-in that calls wait is no stall', () => {
    const sim = started('ship it', { checkInMinutes: 0.05 })
    sim.jobs('build')
    for (let round = 0; round < 6; round++) {
      timeToTurn(sim)
      sim.step(goal('wait'))
    }
    expect(sim.waiting).toBe('jobs')
  })

  test('a running job holds nothing until a round does no work', () => {
    const sim = started()
    sim.jobs('dev-server')
    sim.turn({ calls: [tool('edit')] })
    expect(sim.due).toBe(true)
    sim.turn()
    expect(sim.waiting).toBe('jobs')
    sim.jobs()
    expect(sim.due).toBe(true)
  })

  test('a ten-minute wait lasts ten minutes, and the status says why', () => {
    const sim = started()
    sim.step(goal('wait', { seconds: 600, reason: 'remote build' }))
    expect(sim.command('/goal').text).toMatch(/^Waiting for .*remote build.*10m/)
    expect(timeToTurn(sim)).toBe(10 * MINUTE)
  })

  test('a pause drops the timer, and a message ends the wait', () => {
    const sim = started()
    sim.step(goal('wait', { seconds: 600 }))
    sim.command('/pause')
    sim.advance(HOUR)
    expect(sim.due).toBe(false)
    sim.command('/resume')
    sim.step(goal('wait', { seconds: 600 }))
    sim.asked()
    expect(sim.due).toBe(true)
  })

  test('waits in a row without progress sleep twice as long each time, up to an hour', () => {
    const sim = started()
    const naps = Array.from({ length: 14 }, () => {
      sim.step(goal('wait', { seconds: 0.1 }))
      return timeToTurn(sim) / SECOND
    })
    expect(naps).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1_024, 2_048, 3_600, 3_600])
    sim.step(tool('real work'), goal('wait', { seconds: 2 }))
    expect(timeToTurn(sim)).toBe(2 * SECOND)
  })

  test('a result that arrives in plan mode is kept until plan mode ends', () => {
    const sim = started()
    sim.startRun('a')
    sim.startRun('b')
    sim.send('planChanged', { on: true })
    sim.endRun('a')
    expect(sim.request()).toBe(false)
    sim.send('planChanged', { on: false })
    expect(sim.due).toBe(true)
  })

  test('after a goal stops, only its own subagents lose the power to wake the agent', () => {
    const sim = started()
    sim.startRun('old')
    sim.command('/goal abandon enough')
    sim.startRun('new')
    sim.endRun('old')
    expect(sim.request()).toBe(false)
    sim.endRun('new')
    expect(sim.request()).toBe(true)
  })
})

describe('provider errors', () => {
  const outage = { code: 'SERVER', message: 'overloaded' }
  const timeToRetry = (sim) => {
    let seconds = 0
    for (; sim.waiting === 'provider'; seconds++) sim.advance(SECOND)
    return seconds
  }

  test('are retried from 5 s, doubling to 15 min, for 6 h, in one round', () => {
    const sim = started()
    sim.request()
    const delays = []
    while (sim.fail(outage)) delays.push(timeToRetry(sim))
    expect(delays.slice(0, 10)).toEqual([5, 10, 20, 40, 80, 160, 320, 640, 900, 900])
    expect(sim.goal.usage.ms / HOUR).toBeCloseTo(5.9, 0)
    expect(sim.goal).toMatchObject({
      rounds: 1,
      status: { cause: 'runtime-error', reason: 'SERVER: overloaded' },
    })
  })

  test.each([
    [{ code: 'QUOTA', message: 'Usage limit reached', retryAfterMs: 3_000 }, true],
    [{ code: 'INSUFFICIENT_SYSTEM_RESOURCE', message: 'the model stopped' }, true],
    [{ code: 'QUOTA', message: 'Insufficient Balance' }, false],
    [{ code: 'AUTH', message: 'bad key' }, false],
  ])('%j is retried: %s', (failure, retried) => {
    const sim = started()
    sim.request()
    expect(sim.fail(failure)).toBe(retried)
  })

  test.each(['EMPTY_RESPONSE', 'MALFORMED_RESPONSE'])('%s is retried three times', (code) => {
    const sim = started()
    sim.request()
    let retries = 0
    for (; sim.fail({ code, message: 'bad reply' }); retries++) timeToRetry(sim)
    expect([retries, sim.cause]).toEqual([3, 'runtime-error'])
  })

  const overflow = { code: 'CONTEXT_WINDOW_EXCEEDED', message: 'too long' }

  test.each([
    [outage, true],
    [{ code: 'AUTH', message: 'bad key' }, false],
    [{ code: 'EMPTY_RESPONSE', message: 'paid for, and empty' }, false],
  ])('an overflow whose compaction fails with %j is retried: %s', (compaction, retried) => {
    const sim = started()
    sim.request()
    expect(sim.fail(overflow, compaction)).toBe(retried)
  })

  test("an earlier compaction's outage does not make a lasting error pass", () => {
    const sim = started()
    sim.request()
    sim.fail(overflow, outage)
    timeToRetry(sim)
    expect([sim.fail(overflow), sim.cause]).toEqual([false, 'runtime-error'])
  })

  test('honour Retry-After', () => {
    const sim = started()
    sim.request()
    sim.fail({ code: 'RATE_LIMIT', message: 'slow down', retryAfterMs: 90 * SECOND })
    expect(timeToRetry(sim)).toBe(90)
  })

  test('give way to a message, at the cost of no round', () => {
    const sim = started()
    sim.request()
    sim.fail(outage)
    sim.asked()
    sim.step(COMPLETE)
    expect(sim.goal).toMatchObject({ rounds: 1, status: { kind: 'complete' } })
  })

  test('end when the time does, without a wrap-up', () => {
    const sim = started('--time 3s ship it')
    sim.request()
    sim.fail(outage)
    sim.advance(MINUTE)
    expect([sim.cause, sim.phase, sim.due]).toEqual(['time-limit', 'idle', false])
  })
})
