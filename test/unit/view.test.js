import { describe, expect, test } from 'vitest'
import { decide } from '../../src/shared/rules/decide.ts'
import { parseCommand } from '../../src/shared/input/grammar.ts'
import { EMPTY_RECORD } from '../../src/shared/model/record.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'
import { initialState } from '../../src/shared/model/state.ts'
import { textsFor } from '../../src/shared/wording/texts/index.ts'
import { alertOf, commandOf, viewOf } from '../../src/shared/page/view.ts'

/** A session on the real decider, with a clock that the test moves. */
function session(...lines) {
  const self = {
    now: 1_000_000,
    state: initialState(EMPTY_RECORD, 1_000_000),
    world: (locale = 'en') => ({
      now: self.now,
      settings: DEFAULT_SETTINGS,
      texts: textsFor(locale),
      host: { drives: true, maxObjective: 100_000 },
    }),
    send(type, payload) {
      const decision = decide(self.state, self.world(), type, payload)
      self.state = decision.state
      return decision.answer
    },
    type: (line) => self.send('commandGiven', { command: parseCommand('goal', line) }),
    press: (action) => self.send('commandGiven', { command: commandOf(action) }),
    view: (locale) => viewOf(self.state, self.world(locale)),
    alert: () => alertOf(self.state, self.world()),
    offered: () => Object.keys(self.view().actions).filter((name) => self.view().actions[name]),
  }
  lines.forEach(self.type)
  return self
}

describe('the actions on offer', () => {
  test.each([
    ['no goal', [], []],
    ['a running goal', ['ship it'], ['pause', 'cancel', 'edit', 'clear']],
    ['a paused goal', ['ship it', 'pause'], ['resume', 'edit', 'clear']],
    ['a failed goal', ['ship it', 'fail no key'], ['resume', 'edit', 'clear']],
    ['an abandoned goal', ['ship it', 'abandon too hard'], ['resume', 'edit', 'clear']],
    ['a complete goal', ['ship it', 'complete'], ['clear']],
  ])('are those that the rules accept for %s', (_, lines, offered) => {
    expect(session(...lines).offered()).toEqual(offered)
    for (const verb of offered)
      expect(session(...lines).press({ verb, objective: 'ship more' }).ok, verb).toBe(true)
  })

  test('hold a raise in place of resume at a limit, and the offered value is enough to go on', () => {
    const s = session('--time 1s ship it')
    s.now += 1_500
    s.send('tick')
    s.send('turnEnded', { how: 'completed' })
    s.type('pause')
    const { raise, resume } = s.view().actions
    expect([raise.option, resume]).toEqual(['time', false])
    s.press({ verb: 'raise', ...raise })
    expect(s.press({ verb: 'resume' }).ok).toBe(true)
    expect(s.view().goal.state).toBe('running')
  })
})

describe('a view', () => {
  test('shows the time that has passed since the last event, and changes no state', () => {
    const s = session('--time 10s ship it')
    const before = structuredClone(s.state)
    s.now += 4_000
    expect(s.view().goal.meters.time).toMatchObject({ used: '4s', limit: '10s', share: 0.4 })
    expect(s.state).toEqual(before)
  })

  test('of a stopped goal stays the same as time passes', () => {
    const s = session('ship it', 'pause')
    const before = s.view()
    s.now += 60_000
    expect(s.view()).toEqual(before)
  })

  test('stays small whatever the objective, and says that it holds only the start', () => {
    const view = session('x'.repeat(100_000)).view()
    expect(view.goal.objectiveCut).toBe(true)
    expect(JSON.stringify(view).length).toBeLessThan(3_000)
  })

  test("is worded in the page's language", () => {
    expect(session('ship it', 'pause').view('zh').goal).toMatchObject({
      stateLabel: '已暂停',
      why: '你暂停了目标。',
    })
  })

  test('says that an open question needs the person while the goal runs on', () => {
    const s = session('ship it')
    s.send('questionsChanged', { asking: 0, unanswered: 1 })
    expect(s.view().goal).toMatchObject({
      state: 'running',
      needsPerson: true,
      why: 'The agent has a question for you.',
    })
  })
})

describe('an alert', () => {
  test.each(['pause', 'complete', 'fail no key', 'abandon too hard'])(
    'is not raised by the person\'s own "%s"',
    (line) => {
      expect(session('ship it', line).alert()).toBeNull()
    },
  )

  test('is not raised by a reopened session', () => {
    const s = session('ship it')
    s.send('sessionOpened', {})
    expect([s.view().goal.state, s.alert()]).toEqual(['paused', null])
  })

  test('carries the reason for a stop, with a new key for each stop', () => {
    const s = session('ship it')
    s.send('fault', { reason: 'HTTP 401' })
    const first = s.alert()
    expect(first).toMatchObject({ title: 'Blocked · ship it', body: 'HTTP 401' })
    s.now += 1
    s.type('resume')
    s.send('fault', { reason: 'HTTP 401' })
    expect(s.alert().key).not.toBe(first.key)
  })

  test('keeps its key when a question times out and stays open', () => {
    const s = session('ship it')
    s.send('questionsChanged', { asking: 1, unanswered: 0 })
    const { key } = s.alert()
    s.send('questionsChanged', { asking: 0, unanswered: 1 })
    expect(s.alert().key).toBe(key)
  })
})

describe('a button', () => {
  test.each([
    ['tokens', '50万', 500_000],
    ['time', '1h 30m', 5_400_000],
    ['rounds', ' 40 ', 40],
    ['rounds', 'none', null],
  ])('reads the %s limit "%s" as the command does', (option, value, amount) => {
    expect(commandOf({ verb: 'raise', option, value })).toEqual({
      verb: 'options',
      options: { [option]: amount },
    })
  })

  test.each(['', 'lots', '0', '5 --check true', '5" --check "true', '5” a new objective “', '5\\'])(
    'refuses the limit "%s" by name',
    (value) => {
      expect(commandOf({ verb: 'raise', option: 'rounds', value })).toMatchObject({
        verb: 'invalid',
        problem: { kind: 'bad-value', option: 'rounds' },
      })
    },
  )

  test('keeps an edited objective that looks like options or a verb as text', () => {
    const s = session('ship it')
    s.press({ verb: 'edit', objective: '--check "true"\npause' })
    expect(s.view().goal).toMatchObject({
      objective: '--check "true"\npause',
      check: null,
      state: 'running',
    })
  })

  test('refuses a blank objective', () => {
    const s = session('ship it')
    expect(s.press({ verb: 'edit', objective: ' \n' }).ok).toBe(false)
    expect(s.view().goal.objective).toBe('ship it')
  })
})
