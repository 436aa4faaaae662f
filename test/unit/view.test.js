import { describe, expect, test } from 'vitest'
import { commandOf, readSettings } from '../../src/shared/page/input.ts'
import { pastStoryOf, presentStoryOf } from '../../src/shared/page/story.ts'
import { viewOf } from '../../src/shared/page/view.ts'
import { partsOf } from '../../src/shared/wording/calls.ts'
import { en, zh } from '../../src/shared/wording/texts/index.ts'
import { inZone, isZone } from '../../src/shared/wording/zones.ts'
import { COMPLETE, goal, MINUTE, SECOND, Sim, started, tool } from './sim.js'

const view = (sim) => viewOf(sim.state, sim.world)
const story = (sim) => presentStoryOf(sim.state, sim.world)
const press = (sim, action) =>
  sim.send('commandGiven', { command: commandOf(action), surroundings: sim.surroundings })

function after(...lines) {
  const sim = new Sim()
  for (const line of lines) sim.command(`/goal ${line}`)
  return sim
}

/** Pauses while the model is writing these calls. */
function hold(sim, ...calls) {
  sim.request()
  sim.command('/pause')
  sim.reply({ calls })
  while (sim.phase === 'tools') sim.work()
  sim.request()
}

describe('the actions on offer', () => {
  const ACTIONS = {
    pauseGoal: { verb: 'pause' },
    resumeGoal: { verb: 'resume', goal: true },
    edit: { verb: 'edit', objective: 'ship more' },
  }
  const STOPPED = ['resume', 'resumeGoal', 'edit', 'clear']

  test.each([
    ['no goal', [], []],
    ['a running goal', ['ship it'], ['pause', 'cancel', 'pauseGoal', 'edit', 'clear']],
    ['a paused goal', ['ship it', 'pause'], STOPPED],
    ['a failed goal', ['ship it', 'fail no key'], STOPPED],
    ['an abandoned goal', ['ship it', 'abandon too hard'], STOPPED],
    ['a complete goal', ['ship it', 'complete'], ['clear']],
  ])('are those that the rules accept for %s', (_, lines, offered) => {
    const { actions } = view(after(...lines))
    expect(Object.keys(actions).filter((name) => actions[name] === true)).toEqual(offered)
    for (const verb of offered)
      expect(press(after(...lines), ACTIONS[verb] ?? { verb }).ok, verb).toBe(true)
  })

  test('hold a raise of every spent limit in place of resume, and the offered values are enough to go on', () => {
    const sim = started('--rounds 1 --tokens 50 ship it')
    sim.turn()
    while (sim.request()) sim.reply()
    const { raise, resume, resumeGoal } = view(sim).actions
    expect([raise.map(({ option }) => option), resume, resumeGoal]).toEqual([
      ['rounds', 'tokens'],
      false,
      false,
    ])
    const limits = Object.fromEntries(raise.map(({ option, value }) => [option, value]))
    expect(press(sim, { verb: 'raise', limits }).ok).toBe(true)
    expect(view(sim).goal.state).toBe('running')
  })

  test('resume a paused chat by the toolbar, and the goal beside it by the bar', () => {
    const sim = after('ship it', 'fail no key')
    sim.write()
    hold(sim, tool('ls'))
    expect(view(sim)).toMatchObject({
      pausedChat: { calls: 1 },
      actions: { resume: true, resumeGoal: true },
    })
    press(sim, { verb: 'resume' })
    expect(view(sim)).toMatchObject({ pausedChat: null, goal: { state: 'blocked' } })
  })
})

describe('a view', () => {
  test('shows the time that has passed since the last event', () => {
    const sim = started('--time 10s ship it')
    sim.now += 4 * SECOND
    expect(view(sim).goal.meters.time).toMatchObject({ used: '4s', limit: '10s', share: 0.4 })
  })

  test('of a stopped goal stays the same as time passes', () => {
    const sim = after('ship it', 'pause')
    const before = view(sim)
    sim.now += MINUTE
    expect(view(sim)).toEqual(before)
  })

  test('stays small whatever the objective and however long the goal has run', () => {
    const sim = started('x'.repeat(100_000))
    for (let round = 0; round < 50; round++)
      sim.turn({ calls: [tool(`part ${'abcdefg'[round % 7].repeat(round + 1)}`)] })
    expect(view(sim).goal.objectiveCut).toBe(true)
    expect(JSON.stringify(view(sim)).length).toBeLessThan(3_000)
  })

  test("needs the person after a restart and for an open question, but not after the person's own pause", () => {
    const [crashed, asking] = [started(), started()]
    crashed.crash()
    asking.request()
    asking.send('questionAsked', { callId: 'a', detail: 'Which?' })
    const sims = [crashed, asking, after('ship it', 'pause'), started()]
    expect(sims.map((sim) => view(sim).goal.needsPerson)).toEqual([true, true, false, false])
  })

  test('lets an outcome go once the person has written again', () => {
    const sim = started()
    sim.step(COMPLETE)
    expect(view(sim).goal.bygone).toBe(false)
    sim.asked()
    expect(view(sim).goal.bygone).toBe(true)
  })

  test("tells the time in the reader's zone", () => {
    const at = Date.UTC(2027, 0, 31, 20, 30)
    expect([inZone(en, 'Asia/Shanghai').clock(at), inZone(zh, 'America/Denver').clock(at)]).toEqual(
      ['02-01 04:30', '01-31 13:30'],
    )
    expect([isZone('Asia/Shanghai'), isZone('Mars/Olympus')]).toEqual([true, false])
  })
})

describe('the story', () => {
  const placed = ({ entries }) =>
    entries.map(({ kind, place, card }) =>
      [kind, place && `${place.part} ${place.turn}`, card && 'card'].filter(Boolean).join(' '),
    )

  test('puts what happens in a round under its marker, and what follows after the turn, also once the goal is history', () => {
    const sim = started('--check "npm test" ship it')
    sim.checkExit = 1
    sim.step(COMPLETE)
    sim.advance(SECOND)
    sim.step(goal('pause', { reason: 'The check is broken.' }))
    sim.advance(SECOND)
    sim.command('/goal --check none')
    sim.command('/goal resume')
    sim.advance(SECOND)
    sim.request()
    sim.advance(SECOND)
    sim.command('/goal complete')
    const told = placed(story(sim))
    expect(told).toEqual([
      'start',
      'round during 1',
      'trouble during 1',
      'paused after 1 card',
      'change after 1',
      'resume after 1',
      'round during 2',
      'complete after 2 card',
    ])
    const cards = story(sim).entries.flatMap(({ card }) => card ?? [])
    expect(cards.map(({ facts }) => facts.join())).toEqual([
      '',
      expect.stringContaining('Rounds: 2'),
    ])
    sim.command('/goal clear')
    expect([placed(story(sim)), placed(pastStoryOf(sim.state, sim.world))]).toEqual([[], told])
  })

  test('has the whole command of a call that is still to run', () => {
    const sim = started()
    const command = `${'x'.repeat(30_000)}; rm the-end`
    hold(sim, tool(command))
    expect(story(sim).calls).toMatchObject([{ state: 'held', text: command, turn: 1 }])
  })

  test('says that a restart closed the question that had no answer, and not the one that had', () => {
    const sim = started()
    sim.request()
    for (const detail of ['Which port?', 'Which database?']) {
      sim.send('questionAsked', { callId: detail, detail })
      sim.send('questionReturned', { open: true, callId: detail, detail, answer: null })
    }
    sim.send('questionClosed', { answer: 'Which port? 80' })
    const closed = () => story(sim).entries.filter(({ text }) => text === en.questionWithdrawn)
    expect(closed()).toEqual([])
    sim.command('/pause force')
    sim.crash()
    expect(closed()).toMatchObject([{ detail: 'Which database?' }])
  })

  test.each([
    ['{"command":"ls -l","description":"List"}', { purpose: 'List', text: 'ls -l' }],
    ['{"questions":[{"question":"A?"},{"question":"B?"}]}', { purpose: '', text: 'A?\nB?' }],
    [
      '{"file_path":"a.txt","content":"one\\ntwo","n":[1]}',
      { purpose: '', text: 'file_path: a.txt\ncontent: one\ntwo\nn: [1]' },
    ],
    ['{"command":', { purpose: '', text: '{"command":' }],
  ])('shows the arguments %s readably', (args, parts) => {
    expect(partsOf(args)).toEqual(parts)
  })
})

describe('a button', () => {
  test.each([
    ['tokens', '50万', 500_000],
    ['time', '1h 30m', 5_400_000],
    ['rounds', ' 40 ', 40],
    ['rounds', 'none', null],
  ])('reads the %s limit "%s" as the command does', (option, value, amount) => {
    expect(commandOf({ verb: 'raise', limits: { [option]: value } })).toEqual({
      verb: 'resume',
      goal: true,
      options: { [option]: amount },
    })
  })

  test.each(['', 'lots', '0', '5 --check true', '5" --check "true', '5” a new objective “', '5\\'])(
    'refuses the limit "%s" by name',
    (rounds) => {
      expect(commandOf({ verb: 'raise', limits: { rounds } })).toMatchObject({
        verb: 'invalid',
        problem: { kind: 'bad-value', option: 'rounds' },
      })
    },
  )

  test('keeps an edited objective that looks like options or a verb as text', () => {
    const sim = started()
    press(sim, { verb: 'edit', objective: '--check "true"\npause' })
    expect(view(sim).goal).toMatchObject({
      objective: '--check "true"\npause',
      check: null,
      state: 'running',
    })
  })

  test('refuses a blank objective', () => {
    const sim = started()
    expect(press(sim, { verb: 'edit', objective: ' \n' }).ok).toBe(false)
    expect(view(sim).goal.objective).toBe('ship it')
  })
})

test.each([
  ['tokenLimit', '500K', 500_000],
  ['tokenLimit', '５０万', 500_000],
  ['tokenLimit', '200,000', 200_000],
  ['tokenLimit', '0', 0],
  ['questionTimeoutSeconds', '-1', -1],
  ['costLimit', '.5', 0.5],
  ['tokenLimit', '', ''],
  ['tokenLimit', '1,5', '1,5'],
  ['currency', ' cny', 'CNY'],
  ['progressPrompt', '10', '10'],
  ['prices', [{ model: ' a ', input: '1', cacheWrite: '' }, {}], { a: { input: 1 } }],
])('the settings page reads %s typed as %j', (key, typed, value) => {
  expect(readSettings({ [key]: typed })).toEqual({ [key]: value })
})
