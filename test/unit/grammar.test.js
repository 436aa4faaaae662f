import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatTime, readTime } from '../../src/shared/input/amounts.ts'
import { nearestVerb, parseCommand, setLine } from '../../src/shared/input/grammar.ts'
import { Sim, started } from './sim.js'

const parse = (input) => parseCommand('goal', input)

describe('verbs', () => {
  test.each([
    ['', 'status'],
    ['get', 'status'],
    [' STATUS\r\n', 'status'],
    ['状态', 'status'],
    ['\u3000暂停\u3000', 'pause'],
    ['暂停。', 'pause'],
    ['Off', 'pause'],
    ['ｐａｕｓｅ', 'pause'],
    ['“pause”', 'pause'],
    ['\ufeffon', 'resume'],
    ['继续', 'resume'],
    ['恢复', 'resume'],
    ['完成', 'complete'],
    ['清除', 'clear'],
    ['历史', 'history'],
    ['--help', 'help'],
    ['放弃\u3000太难', 'abandon'],
    ['放弃：太难', 'abandon'],
    ['pause force', 'pause'],
    ['resume skip', 'resume'],
    ['set a new course', 'set'],
    ['CREATE docs', 'set'],
    ['Edit\nthis', 'edit'],
  ])('%j is %s', (input, verb) => expect(parse(input).verb).toBe(verb))

  test.each([
    'complete the migration',
    'pause the cron job',
    'clear the cache',
    'set up CI',
    'Set Up CI',
    'create a parser',
    'create an app',
    'create the docs',
    'on call rota',
    'constructor',
    '- item one',
    '— and then some',
    'fix the --rounds 5 flag',
    '完成迁移',
  ])('%j is an objective', (input) =>
    expect(parse(input)).toMatchObject({ verb: 'start', objective: input, options: {} }),
  )

  test.each([
    ['pause', '', undefined],
    ['pause', 'safe', 'safe'],
    ['pause', ' Safe\u3000STOP ', 'stop'],
    ['pause', 'safe wait', 'wait'],
    ['pause', '强制', 'force'],
  ])('/%s %j has the mode %s', (name, input, mode) =>
    expect(parseCommand(name, input)).toEqual({ verb: name, mode }),
  )

  test.each([
    ['confirm', 'rerun'],
    ['confirm skip', 'skip'],
    ['RERUN', 'rerun'],
  ])('/resume %s chooses %s', (input, choice) => {
    expect(parseCommand('resume', input)).toEqual({ verb: 'resume', choice })
  })

  test.each([
    '/pause now',
    '/pause force wait',
    '/pause safe wait please',
    '/resume again',
    '/cancel all',
  ])('%s is an error with usage', (line) => {
    const sim = started()
    expect(sim.command(line)).toMatchObject({ ok: false, text: expect.stringContaining('Usage') })
    expect(sim.cause).toBe('active')
  })
})

describe('options', () => {
  test.each([
    ['--rounds 40', { rounds: 40 }],
    ['--ROUNDS=４０', { rounds: 40 }],
    ['—rounds\u300040', { rounds: 40 }],
    ['-rounds 4', { rounds: 4 }],
    ['--tokens 500k', { tokens: 500_000 }],
    ['--tokens 1.5M', { tokens: 1_500_000 }],
    ['--tokens 1.1k', { tokens: 1_100 }],
    ['--tokens 200,000', { tokens: 200_000 }],
    ['--tokens 200，000', { tokens: 200_000 }],
    ['--tokens 50万', { tokens: 500_000 }],
    ['--time 2h', { time: 7_200_000 }],
    ['--time 1h30m', { time: 5_400_000 }],
    ['--time "1h 30m"', { time: 5_400_000 }],
    ['--time 45s', { time: 45_000 }],
    ['--time 1.5小时', { time: 5_400_000 }],
    ['--time None --check none', { time: null, check: null }],
    ['--check "npm test"', { check: 'npm test' }],
    ['--check “npm test”', { check: 'npm test' }],
    ['--check ‘make ok’', { check: 'make ok' }],
    ['--check \'grep -q "a b" f\'', { check: 'grep -q "a b" f' }],
    ['--check "echo \\"a b\\" c"', { check: 'echo "a b" c' }],
    ['--check make', { check: 'make' }],
  ])('%s', (input, options) => {
    expect(parse(input)).toEqual({ verb: 'options', options })
    expect(parse(`${input} do it`)).toMatchObject({ verb: 'start', objective: 'do it', options })
  })

  test.each([
    ['--rounds 0', '--rounds'],
    ['--rounds -3', '"-3"'],
    ['--rounds 2.5', '--rounds'],
    ['--rounds many', '"many"'],
    ['--rounds', '--rounds'],
    ['--rounds 99999999999999999999', '--rounds'],
    ['--tokens 1,5m', '"1,5m"'],
    ['--tokens 1e9', '--tokens'],
    ['--tokens 200.000', '--tokens'],
    ['--time 30', 'unit'],
    ['--time 2x', '"2x"'],
    ['--time 0s', '--time'],
    ['--time 400d', '365d'],
    ['--time 5ms', '--time'],
    ['--check --rounds 3', '--check'],
    ['--check ""', '--check'],
    ['--check "npm test', 'never closed'],
    [`--check ${'x'.repeat(4_001)}`, '4,000'],
    ['--round 5', 'Did you mean --rounds'],
    ['--tokns 5k', 'Did you mean --tokens'],
    ['--rounds 3 --rounds 4', 'twice'],
  ])('%.40s is refused by name and changes nothing', (input, named) => {
    const sim = started('--rounds 7 first')
    const before = sim.state.saved
    for (const line of [`/goal ${input}`, `/goal set ${input} second`]) {
      expect(sim.command(line)).toMatchObject({ ok: false, text: expect.stringContaining(named) })
    }
    expect(sim.state.saved).toEqual(before)
  })

  test('a time that is shown can be typed back', async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 3_599 }),
        (seconds) => readTime(formatTime(seconds * 1_000)) === seconds * 1_000,
      ),
      { seed: 1 },
    )
  })
})

describe('slips', () => {
  test.each([
    ['puase', 'pause'],
    ['stop', 'pause'],
    ['先暂停一下', 'pause'],
    ['resmue', 'resume'],
    ['continue', 'resume'],
    ['claer', 'clear'],
  ])('%s keeps the goal and offers %s', (input, verb) => {
    const sim = started()
    expect(sim.command(`/goal ${input}`).text).toMatch(
      new RegExp(`/goal ${verb}\\?\\n.*/goal set ${input}$`),
    )
    expect(sim.goal).toMatchObject({ objective: 'ship it', stop: null })
  })

  test('an ordinary objective suggests no verb', () =>
    expect(nearestVerb('migrate the database')).toBeUndefined())

  test.each(['edit the readme', 'fail the build on warnings', 'abandon the old API'])(
    '%s with no goal offers the line that sets it',
    (input) => {
      const sim = new Sim()
      const line = /\/goal set .*/.exec(sim.command(`/goal ${input}`).text)[0]
      expect(sim.goal).toBeNull()
      sim.command(line)
      expect(sim.goal.objective).toBe(input)
    },
  )
})

describe('objectives', () => {
  test('100,000 characters are kept exactly, and one more is refused', () => {
    const objective = `<b>a\r\n"b"</b>${'😀'.repeat(99_987)}`
    expect(started(objective).goal.objective).toBe(objective)
    expect(new Sim().command(`/goal ${objective}x`)).toMatchObject({
      ok: false,
      text: expect.stringContaining('100,000'),
    })
  })

  const pieces = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.constantFrom(
      ' ',
      '\u3000',
      '\n',
      '"',
      '“',
      '”',
      "'",
      '\\',
      '=',
      '--',
      '--rounds',
      '--tokens',
      '--time',
      '--check',
      'none',
      '5',
      '1h',
      '万',
      'set',
      'up',
      'a',
      'create',
      'edit',
      'pause',
      'clear',
      'fail',
      '放弃',
      '__proto__',
    ),
  )
  const inputs = fc
    .array(pieces, { maxLength: 10 })
    .chain((parts) => fc.constantFrom(parts.join(' '), parts.join('')))

  test('any input gets a reply in both languages, and a refusal changes nothing', async () => {
    await fc.assert(
      fc.property(
        fc.constantFrom('goal', 'goal', 'pause', 'resume'),
        inputs,
        fc.constantFrom('en', 'zh'),
        (name, input, locale) => {
          const sim = started()
          sim.locale = locale
          const before = sim.state.saved
          const reply = sim.command(`/${name} ${input}`)
          expect(reply.text.replaceAll(input.trim(), '')).not.toMatch(/^$|undefined|NaN|\[object/)
          if (!reply.ok) expect(sim.state.saved).toEqual(before)
          if (sim.goal && sim.goal.id !== before.goal.id)
            expect(input.normalize('NFKC')).toMatch(/^[\s"'“”‘’]*(set|create)/i)
        },
      ),
      { seed: 2, numRuns: 5_000 },
    )
  })

  test('the offered line sets what the bare text would have', async () => {
    await fc.assert(
      fc.property(inputs, (input) => {
        const bare = parse(input)
        fc.pre(bare.verb === 'start')
        expect(parse(setLine(bare.input).slice('/goal'.length))).toMatchObject({
          verb: 'set',
          objective: bare.objective,
          options: bare.options,
        })
      }),
      { seed: 3, numRuns: 3_000 },
    )
  })
})
