import { describe, expect, test } from 'vitest'
import { readyAlerts } from '../../src/shared/queries/alerts.ts'
import { COMPLETE, goal, HOUR, started, tool } from './sim.js'

const TOOK_OVER = { tookOver: true }

function queued(options = '') {
  const sim = started(`${options} first one`)
  for (const objective of ['second one', 'third one']) sim.command(`/goal next ${objective}`)
  return sim
}

const objectives = (sim) => [sim.goal, ...sim.state.saved.queue].map((one) => one?.objective)

describe('the queue', () => {
  test('moves on only after the closing message, and a pause holds it there', () => {
    const sim = queued()
    sim.bareStep(COMPLETE)
    expect([sim.cause, readyAlerts(sim.state)]).toEqual(['complete', []])
    sim.command('/pause force')
    expect([sim.goal.objective, sim.due]).toEqual(['first one', false])
    sim.command('/resume')
    sim.turn()
    expect(objectives(sim)).toEqual(['second one', 'third one'])
    expect(readyAlerts(sim.state)).toMatchObject([{ event: 'complete' }])
  })

  test("waits after the agent's abandon", () => {
    const sim = queued()
    sim.turn({ calls: [goal('abandon', { reason: 'no' })] })
    sim.advance(HOUR)
    expect([sim.goal.objective, sim.due]).toEqual(['first one', false])
  })

  test('is kept when the current goal is replaced', () => {
    const sim = queued()
    sim.command('/goal set other work')
    expect(objectives(sim)).toEqual(['other work', 'second one', 'third one'])
  })

  test.each([
    ['--unattended', TOOK_OVER, 'second one'],
    ['--unattended', {}, 'first one'],
    ['', TOOK_OVER, 'first one'],
  ])('with %j and %j, a crash between two goals leaves %s current', (options, opening, current) => {
    const sim = queued(options)
    sim.bareStep(COMPLETE)
    sim.crash(opening)
    expect([sim.goal.objective, sim.due]).toEqual([current, current === 'second one'])
  })

  test('keeps its goal when the host has lost the start of it', () => {
    const sim = queued('--unattended')
    sim.send('goalLinked', { hostId: 'a' })
    const host = {
      id: 'a',
      objective: 'first one',
      phase: 'complete',
      rounds: 0,
      updatedAt: sim.now,
    }
    sim.turn({ calls: [COMPLETE] })
    sim.send('goalLinked', { hostId: 'b' })
    sim.crash({ ...TOOK_OVER, host })
    expect(objectives(sim)).toEqual(['second one', 'third one'])
    expect([sim.cause, sim.goal.hostId]).toEqual(['active', null])
  })
})

describe('an unattended goal', () => {
  test('is stopped by the third restart since its last progress', () => {
    const sim = started('--unattended ship it')
    const restart = () => (sim.crash(TOOK_OVER), sim.cause)
    expect([restart(), restart()]).toEqual(['active', 'active'])
    sim.turn({ calls: [tool('something new')] })
    expect([restart(), restart(), restart()]).toEqual(['active', 'active', 'no-progress'])
  })

  test('gives up on a spent balance after 12 hours', () => {
    const sim = started('--unattended ship it')
    let tries = 0
    sim.request()
    while (sim.fail({ code: 'QUOTA', message: 'No balance.' }) && ++tries < 100) {
      sim.advance(HOUR / 4)
      sim.send('requestRetrying', {})
    }
    expect([tries, sim.cause]).toEqual([48, 'runtime-error'])
    expect(readyAlerts(sim.state).map(({ event }) => event)).toEqual(['quota', 'blocked'])
  })
})
