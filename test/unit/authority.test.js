import { describe, expect, test } from 'vitest'
import { COMPLETE, goal, Sim, started, tool } from './sim.js'

/** Each way in which a goal stops, and what the agent's `resume` gets in a turn that nobody, or a person, asked for. */
const STOPS = {
  "the agent's pause": [
    (sim) => sim.step(goal('pause', { reason: 'need a key' })),
    'accepted',
    'accepted',
  ],
  'a restart': [(sim) => sim.crash(), 'accepted', 'accepted'],
  "a person's pause": [(sim) => sim.command('/pause'), null, 'refused'],
  'a cancel': [(sim) => sim.command('/cancel'), null, 'refused'],
  Stop: [(sim) => sim.request() && sim.abort('stopped'), null, 'refused'],
  'no progress': [(sim) => [1, 2, 3, 4].forEach(() => sim.turn()), 'refused', 'accepted'],
  'an error': [
    (sim) => sim.request() && sim.fail({ code: 'AUTH', message: 'bad key' }),
    'refused',
    'accepted',
  ],
  "a person's fail": [(sim) => sim.command('/goal fail broken'), 'refused', 'accepted'],
  abandoning: [(sim) => sim.step(goal('abandon', { reason: 'impossible' })), 'refused', 'accepted'],
}

describe.each(Object.entries(STOPS))('after %s', (_, [stop, unasked, asked]) => {
  const stopped = () => {
    const sim = started()
    stop(sim)
    expect(sim.due).toBe(false)
    return sim
  }

  test(`the agent's own resume is ${unasked ?? 'never heard'}`, () => {
    const sim = stopped()
    sim.inbox.push({ kind: 'other' })
    if (unasked) expect(sim.step(goal('resume')).kind).toBe(unasked)
    else expect(sim.request()).toBe(false)
  })

  test(`its resume when asked is ${asked}`, () =>
    expect(stopped().asked(goal('resume')).kind).toBe(asked))

  test('a person can resume, keeping the rounds', () => {
    const sim = stopped()
    const { rounds } = sim.goal
    expect(sim.command('/goal resume').ok).toBe(true)
    expect(sim.goal).toMatchObject({ status: { kind: 'active' }, rounds })
    expect(sim.due).toBe(true)
  })

  test('a person can abandon', () => {
    const sim = stopped()
    sim.command('/goal abandon enough')
    expect(sim.goal.status).toMatchObject({ kind: 'abandoned', by: 'person', reason: 'enough' })
  })
})

describe('the agent cannot get round a person', () => {
  test('by abandoning a paused goal and resuming or setting it', () => {
    const sim = started()
    sim.turn()
    sim.command('/pause')
    expect(sim.asked(goal('abandon', { reason: 'x' })).kind).toBe('refused')
    expect(sim.asked(goal('resume')).kind).toBe('refused')
    expect(sim.asked(goal('set', { objective: 'ship it' })).kind).toBe('refused')
  })

  test('by completing a paused goal', () => {
    const sim = started()
    sim.turn()
    sim.command('/pause')
    expect(sim.asked(COMPLETE).kind).toBe('refused')
  })

  test('by resuming a goal that it paused and the person then paused too', () => {
    const sim = started()
    sim.step(goal('pause', { reason: 'need a key' }))
    sim.command('/pause')
    expect(sim.asked(goal('resume')).kind).toBe('refused')
    expect(sim.goal.status.reason).toBe('need a key')
  })

  test.each([
    ['resuming with more', [goal('resume', { max_goal_rounds: 50 })]],
    ['setting it anew', [goal('set', { objective: 'again', max_goal_rounds: 50 })]],
    [
      'abandoning and setting it anew',
      [goal('abandon', { reason: 'x' }), goal('set', { objective: 'again' })],
    ],
  ])('by %s at their round limit', (_, calls) => {
    const sim = started('--rounds 1 ship it')
    sim.turn({ calls: [tool('a')] })
    expect(sim.asked(...calls)).toMatchObject({
      kind: 'refused',
      text: expect.stringContaining('/goal --rounds'),
    })
    expect(sim.due).toBe(false)
  })

  test('by replacing the goal: limits, check and usage carry over', () => {
    const sim = started('--rounds 5 --tokens 9k --check make ship it')
    sim.turn({ calls: [tool('a')] })
    sim.asked(goal('set', { objective: 'other', max_goal_rounds: 50 }))
    expect(sim.goal).toMatchObject({
      objective: 'other',
      rounds: 1,
      options: {
        limits: { rounds: { person: 5 }, tokens: { person: 9_000 } },
        check: { command: 'make' },
      },
      usage: { tokens: 400 },
    })
  })

  test('by setting a goal that nobody asked for', () =>
    expect(started().step(goal('set', { objective: 'easier' })).kind).toBe('refused'))

  test.each(['edit harder', 'set harder'])(
    'by completing while the person types /goal %s',
    (line) => {
      const sim = started()
      sim.request()
      sim.command(`/goal ${line}`)
      sim.reply({ calls: [COMPLETE] })
      expect(sim.work().kind).not.toBe('accepted')
      expect(sim.cause).toBe('active')
    },
  )
})

describe('round limits', () => {
  const roundsUntilStopped = (sim) => {
    for (let round = 0; round < 20 && sim.due; round++)
      sim.turn({ calls: [tool(`work ${sim.goal.rounds}`)] })
    return sim.goal.rounds
  }

  test.each([
    ['agent', 2, 2],
    ['agent', 0, 20],
    ['unlimited', 2, 20],
    ['fixed', 2, 4],
  ])('mode %s, the agent asks for %i: %i rounds', (roundLimitMode, asks, rounds) => {
    const sim = new Sim({ roundLimitMode, roundLimit: 4 })
    sim.asked(goal('set', { objective: 'ship it', max_goal_rounds: asks }))
    expect(roundsUntilStopped(sim)).toBe(rounds)
  })

  test.each([
    ['3', 3],
    ['none', 20],
  ])("a person's --rounds %s wins over a fixed limit", (value, rounds) => {
    expect(
      roundsUntilStopped(
        started(`--rounds ${value} ship it`, { roundLimitMode: 'fixed', roundLimit: 1 }),
      ),
    ).toBe(rounds)
  })

  test('the agent raises its own limit only when asked', () => {
    const sim = new Sim()
    sim.asked(goal('set', { objective: 'ship it', max_goal_rounds: 1 }))
    expect(sim.turn({ calls: [goal('resume', { max_goal_rounds: 9 })] }).kind).toBe('refused')
    expect(sim.cause).toBe('round-limit')
    sim.asked(goal('resume', { max_goal_rounds: 3 }))
    expect(roundsUntilStopped(sim)).toBe(3)
  })

  test('a setting lowered below the count stops the goal, and raising it restarts nothing', () => {
    const sim = started()
    roundsUntilStopped(sim)
    sim.set({ roundLimitMode: 'fixed', roundLimit: 5 })
    expect(sim.goal).toMatchObject({ rounds: 20, status: { cause: 'round-limit' } })
    sim.set({ roundLimit: 50 })
    expect(sim.due).toBe(false)
  })

  test('the last round can be paused and finished', () => {
    const sim = started('--rounds 1 ship it')
    sim.step(tool('a'))
    sim.command('/pause')
    expect(sim.request()).toBe(false)
    expect(sim.command('/resume').ok).toBe(true)
    sim.step(COMPLETE)
    expect(sim.goal).toMatchObject({ rounds: 1, status: { kind: 'complete' } })
  })
})

describe("the tool's arguments", () => {
  test('empty strings, zeros and nulls count as omitted', () => {
    const sim = started()
    expect(
      sim.step(
        goal('Complete', {
          reason: 'done',
          objective: '',
          max_goal_rounds: 0,
          seconds: null,
          run_id: ' ',
        }),
      ).kind,
    ).toBe('accepted')
  })

  test.each([
    [{ action: 'finish' }, 'action'],
    [{ action: 'wait', seconds: -1 }, 'seconds'],
    [{ action: 'pause' }, 'reason'],
    ['nonsense', 'action'],
  ])('%j is refused by name', (args, named) => {
    expect(started().step({ name: 'goal', args })).toMatchObject({
      kind: 'refused',
      text: expect.stringContaining(named),
    })
  })

  test.each([goal('wait'), goal('get')])(
    'ten calls in a row that change nothing end a chat turn',
    (call) => {
      const sim = new Sim()
      sim.write()
      for (let times = 0; times < 10; times++) sim.step(call)
      expect([sim.request(), sim.phase]).toEqual([false, 'idle'])
    },
  )
})
