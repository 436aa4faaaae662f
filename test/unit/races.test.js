// Moments between two of the host's hooks, which a test on the real host cannot aim at.
import { expect, test } from 'vitest'
import { COMPLETE, goal, Sim, started, tool } from './sim.js'

/** A goal that was paused while a reply with these calls streamed. None of them has started. */
function pausedBefore(...calls) {
  const sim = started()
  sim.request()
  sim.command('/pause')
  return { sim, ids: sim.reply({ calls }) }
}

test('a crash between a paused reply and its first call keeps the calls', () => {
  const { sim, ids } = pausedBefore(tool('build'), tool('deploy'))
  sim.crash()
  sim.command('/resume')
  sim.request()
  expect(sim.ran).toEqual(ids)
})

test('a goal call that meets a pause is not held, so no resume replays it', () => {
  const { sim, ids } = pausedBefore(COMPLETE, tool('deploy'))
  expect(sim.work()).toEqual({ kind: 'denied', text: expect.stringMatching(/Call goal again/) })
  sim.work()
  sim.request()
  sim.command('/resume')
  sim.request()
  expect([sim.ran, sim.cause]).toEqual([[ids[1]], 'active'])
})

test("a person's abandon drops the calls that a pause held", () => {
  const { sim } = pausedBefore(tool('deploy'))
  sim.work()
  sim.request()
  expect(sim.goal.hold.calls).toHaveLength(1)
  sim.command('/goal abandon not wanted')
  expect(sim.state.saved).toMatchObject({
    goal: { hold: { kind: 'none' } },
    callFates: [{ state: 'dropped' }],
  })
})

test('a pause just before a request, or before the host retries one, stops it', () => {
  const sim = started()
  sim.request()
  sim.command('/pause safe wait')
  expect(sim.phase).toBe('streaming')
  sim.send('requestStarting')
  expect(sim.phase).toBe('idle')
})

test("a goal that replaces another while a step is being composed is not blocked by that step's end", () => {
  const sim = started()
  sim.step(tool('build'))
  expect(sim.send('stepArrived', { arrivals: [], personQueued: false })).toBe(true)
  sim.command('/goal set ship something else')
  expect(sim.send('stepComposed', { briefed: sim.briefed })).toBeNull()
  sim.send('turnEnded', { how: 'held' })
  expect([sim.cause, sim.due]).toEqual(['active', true])
})

test('a goal that another plugin creates ends the pause of a plain task', () => {
  const sim = new Sim()
  sim.write()
  sim.request()
  sim.command('/pause force')
  const host = {
    id: 'host',
    objective: 'ship it',
    phase: 'active',
    armed: true,
    block: null,
    maxRounds: null,
    rounds: 0,
    updatedAt: sim.now,
  }
  sim.send('hostGoalChanged', { host })
  expect([sim.state.saved.hold.kind, sim.due]).toEqual(['none', true])
})

test('a session that is closing starts no round', () => {
  const sim = started()
  sim.send('sessionClosed')
  expect(sim.due).toBe(false)
})

test('a step that we held makes no request when another hook lets it in', () => {
  const sim = started()
  sim.send('planChanged', { on: true })
  sim.phase = 'between'
  expect(sim.send('stepArrived', { arrivals: [{ kind: 'other' }], personQueued: false })).toBe(
    false,
  )
  sim.send('requestStarting')
  expect([sim.phase, sim.cause]).toEqual(['idle', 'active'])
})

test('a round that is emptied after we composed it stops the goal, and says so', () => {
  const sim = started()
  sim.send('stepArrived', { arrivals: [{ kind: 'wake' }], personQueued: false })
  sim.send('stepComposed', { briefed: undefined })
  sim.send('turnEnded', { how: 'finished' })
  expect(sim.command('/goal').text).toContain('turned the round away')
})

test('a pause between complete and the closing request holds that request until the resume', () => {
  const sim = started()
  sim.bareStep(COMPLETE)
  sim.command('/pause')
  expect([sim.request(), sim.requests.length]).toEqual([false, 1])
  sim.command('/resume')
  expect(sim.step(tool('deploy')).kind).toBe('denied')
  expect([sim.requests.at(-1), sim.goal.usage.tokens]).toEqual([
    expect.stringContaining('[goal closing]'),
    200,
  ])
})

test('a goal that is resumed before its closing request goes back to work', () => {
  const sim = started()
  sim.bareStep(goal('pause', { reason: 'need a key' }))
  sim.command('/goal resume')
  sim.step(tool('deploy'))
  expect([sim.ran.length, sim.requests.join()]).toEqual([
    1,
    expect.not.stringContaining('[goal closing]'),
  ])
})

test.each(['/cancel', '/pause'])(
  '%s during a closing message keeps the next goal of the queue from starting',
  (line) => {
    const sim = started()
    sim.command('/goal next tidy up')
    sim.bareStep(COMPLETE)
    sim.request()
    sim.command(line)
    sim.reply({ text: 'Done.' })
    expect([sim.goal.objective, sim.due]).toEqual(['ship it', false])
    sim.command(line === '/pause' ? '/resume' : '/goal next start')
    expect([sim.goal.objective, sim.due]).toEqual(['tidy up', true])
  },
)

test('context that a plugin adds after a wait does not end the wait', () => {
  const sim = started()
  sim.jobs('build')
  sim.request()
  sim.reply({ calls: [goal('wait'), tool('look')] })
  while (sim.phase === 'tools') sim.work()
  sim.inbox.push({ kind: 'other' })
  expect([sim.request(), sim.waiting]).toEqual([false, 'jobs'])
})

test('a fault between two held calls keeps the second for the next resume', () => {
  const { sim, ids } = pausedBefore(tool('build'), tool('deploy'))
  while (sim.phase === 'tools') sim.work()
  sim.request()
  sim.command('/resume')
  sim.send('fault', { fault: 'not-saved', reason: 'disk full' })
  expect(sim.command('/goal').text).toMatch(/^Paused[^]*disk full[^]*deploy/)
  sim.command('/resume')
  sim.request()
  expect(sim.ran).toEqual(ids)
})

test('a pause and a resume before a resumed task makes its request leave it something to say', () => {
  const sim = new Sim()
  sim.write()
  sim.request()
  sim.command('/pause force')
  sim.command('/resume')
  sim.send('turnStarted', { number: 2 })
  sim.send('stepArrived', { arrivals: [{ kind: 'wake' }], personQueued: false })
  sim.command('/pause safe wait')
  sim.command('/resume')
  // The host makes no request for a first step that has no messages.
  expect(sim.send('stepComposed', { briefed: undefined, wakeOnly: true })).toEqual([
    { kind: 'resumed' },
  ])
})

test.each([
  ['a chat beside it', (sim) => [sim.command('/pause force'), sim.write(), sim.request()]],
  ['its closing request', (sim) => [sim.bareStep(goal('pause', { reason: 'key' })), sim.request()]],
])('a goal that is resumed just after %s has something to say', (_, interrupt) => {
  const sim = started()
  sim.step(tool('build'))
  interrupt(sim)
  sim.command('/pause force')
  sim.command('/resume')
  sim.send('turnStarted', { number: 9 })
  sim.send('stepArrived', { arrivals: [{ kind: 'wake' }], personQueued: false })
  sim.command('/goal resume')
  expect(sim.cause).toBe('active')
  expect(sim.send('stepComposed', { briefed: sim.briefed, wakeOnly: true })).not.toEqual([])
})
