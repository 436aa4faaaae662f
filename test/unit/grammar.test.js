import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatMoney, formatTime, readMoney, readTime } from '../../src/shared/input/amounts.ts'
import { nearestVerb, parseCommand, setLine } from '../../src/shared/input/grammar.ts'
import { en, zh } from '../../src/shared/wording/texts/typing.ts'

const parse = (input) => parseCommand('goal', input)
const parseLine = (line) => parse(line.slice('/goal'.length))

function refusal(input, name = 'goal') {
  const command = parseCommand(name, input)
  expect(command.verb).toBe('invalid')
  return en.problem(command.problem)
}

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
    ['set new course', 'set'],
    ['set -- a new course', 'set'],
    ['set stop', 'set'],
    ['新目标：整理文档', 'set'],
    ['改为 整理文档', 'edit'],
    ['失败 环境坏了', 'fail'],
    ['LIST', 'list'],
    ['列表', 'list'],
    ['\u200bstatus', 'status'],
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
    '继续优化首页',
    '设置 超时为 30 秒',
    '修改 README',
    'set the timeout to 30s',
    'set a new course',
    'resume the upload',
    'resume skip lists',
    'list all dead links',
    'history of the parser, in a page',
    'defaults should be safe',
    'update the docs',
    'remove --verbose from the CLI',
    'make it work with --dry-run',
    'first',
    'deploy',
    'test',
    'compile',
    'step',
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
    const [, name, input] = /^\/(\w+) (.*)/.exec(line)
    expect(refusal(input, name)).toContain(`Usage: /${name}`)
  })

  const resume = { verb: 'resume', goal: true }
  test.each([
    ['resume', resume],
    ['继续 跳过', { ...resume, choice: 'skip' }],
    ['resume --rounds 50', { ...resume, options: { rounds: 50 } }],
    ['resume confirm skip --time 1s', { ...resume, choice: 'skip', options: { time: 1_000 } }],
    ['on --result r.json rerun', { ...resume, choice: 'rerun', options: { result: 'r.json' } }],
    ['history 2', { verb: 'history', number: 2 }],
    ['history #12', { verb: 'history', number: 12 }],
    ['历史３', { verb: 'history', number: 3 }],
    ['next', { verb: 'queue' }],
    ['队列', { verb: 'queue' }],
    ['next list', { verb: 'queue' }],
    ['Next Start', { verb: 'queue-start' }],
    ['队列 开始', { verb: 'queue-start' }],
    ['next drop 2', { verb: 'queue-drop', position: 2 }],
    ['next drop ALL', { verb: 'queue-drop', position: 'all' }],
    ['队列\u3000删除\u3000全部', { verb: 'queue-drop', position: 'all' }],
    ['defaults', { verb: 'defaults' }],
    ['defaults none', { verb: 'defaults', options: null }],
    ['默认 无', { verb: 'defaults', options: null }],
    ['默认 --review --time none', { verb: 'defaults', options: { review: true, time: null } }],
  ])('/goal %s', (input, command) => expect(parse(input)).toEqual(command))

  test.each([
    ['next write docs', 'next', 'write docs', {}],
    ['排队：写文档', 'next', '写文档', {}],
    ['next --rounds 3 write docs', 'next', 'write docs', { rounds: 3 }],
    ['next drop the old tables', 'next', 'drop the old tables', {}],
    ['next start the server', 'next', 'start the server', {}],
    ['next --file b.md', 'next', '', { file: 'b.md' }],
    ['--file "my spec.md"', 'start', '', { file: 'my spec.md' }],
    ['edit --file a.md and be brief', 'edit', 'and be brief', { file: 'a.md' }],
    ['-- stop', 'start', 'stop', {}],
    ['--rounds 2 -- explain --rounds 5', 'start', 'explain --rounds 5', { rounds: 2 }],
    ['--review none of the tests pass', 'start', 'none of the tests pass', { review: true }],
    ['--time 1h 3d printing', 'start', '3d printing', { time: 3_600_000 }],
    ['set \\\n  --rounds 2 \\\n  a \\\n b', 'set', 'a \\\n b', { rounds: 2 }],
  ])('%j carries an objective', (input, verb, objective, options) =>
    expect(parse(input)).toEqual({ verb, objective, options, input }),
  )

  test.each([
    ['history 0', '"0"'],
    ['history -1', '"-1"'],
    ['next drop', 'place in the queue'],
    ['next drop 0', '"0"'],
    ['next drop 1.5', '"1.5"'],
    ['next drop 1 2', '"1 2"'],
    ['next drop last', '"last"'],
    ['next --rounds 3', '/goal next <objective>'],
    ['next --result r.json docs', 'does not take --result'],
    ['defaults --file a.md', 'does not take --file'],
    ['defaults --check npm test', '"test"'],
    ['resume --file a.md', 'does not take --file'],
    ['resume --rounds 5 and hurry', '"and hurry"'],
    ['resume --rounds many', '"many"'],
    ['edit', '/goal edit <objective>'],
    ['放弃', '/goal abandon <reason>'],
  ])('/goal %s is refused with %s', (input, named) => expect(refusal(input)).toContain(named))

  test('the help of a host that only tracks leaves out what it cannot do', () => {
    for (const { help } of [en, zh]) {
      expect(help(true)).toMatch(/--tokens[^]*--check[^]*--unattended[^]*\/pause/)
      expect(help(false)).toContain('--rounds')
      expect(help(false)).not.toMatch(/--tokens|--check|--unattended|\/pause/)
    }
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
    ['--time 1h 30m', { time: 5_400_000 }],
    ['--time 2 hours --tokens 50 万', { time: 7_200_000, tokens: 500_000 }],
    ['--cost 5', { cost: { amount: 5 } }],
    ['--cost .5', { cost: { amount: 0.5 } }],
    ['--cost $1,200.50', { cost: { amount: 1200.5, currencies: expect.arrayContaining(['USD']) } }],
    ['--cost ￥３０', { cost: { amount: 30, currencies: ['CNY', 'JPY'] } }],
    ['--cost 30元', { cost: { amount: 30, currencies: ['CNY'] } }],
    ['--cost 5 EUR', { cost: { amount: 5, currencies: ['EUR'] } }],
    ['--cost 无', { cost: null }],
    ['--protect test/** --protect “a b/*” --protect test/**', { protect: ['test/**', 'a b/*'] }],
    ['--protect none', { protect: null }],
    ['--review --unattended', { review: true, unattended: true }],
    ['--review none --unattended=NONE', { review: false, unattended: false }],
    ['--result out/r.json', { result: 'out/r.json' }],
    ['\\\n--rounds 2 \\\n  --review\\\n--time \\\n 1s', { rounds: 2, review: true, time: 1_000 }],
    ['\ufeff--check "a b"\\\r\n--rounds 2\\ \r\n', { check: 'a b', rounds: 2 }],
  ])('%j', (input, options) => {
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
    ['--tokens 0,500', '"0,500"'],
    ['--cost 0', '"0"'],
    ['--cost -5', '"-5"'],
    ['--cost 1,5', '"1,5"'],
    ['--cost $5元', '"$5元"'],
    ['--cost 5k', '"5k"'],
    ['--cost $', '"$"'],
    ['--review false', '"false"'],
    ['--unattended=1', '"1"'],
    ['--review --review', 'twice'],
    ['--protect a --protect none', 'twice'],
    [Array.from({ length: 51 }, (_, n) => `--protect ${n}`).join(' '), '50 of them'],
    ['--file none', '--file'],
    ['--check --', '--check'],
    ['--max-iterations=3', 'Did you mean --rounds'],
    ['--max_turns 3', 'Did you mean --rounds'],
    ['--budget 5k', 'Did you mean --tokens'],
    ['--max-budget-usd 5', 'Did you mean --cost'],
    ['--timeout 5m', 'Did you mean --time'],
    ['--no-review', 'Did you mean --review'],
    ['--frobnicate', '--frobnicate. The options are'],
  ])('%.40s is refused by name', (input, named) => {
    for (const line of [input, `set ${input} other`]) expect(refusal(line)).toContain(named)
  })

  test.each([
    [0, 'USD', '$0.00'],
    [5, 'USD', '$5.00'],
    [0.5, 'CNY', '¥0.50'],
    [0.004213, 'USD', '$0.00421'],
    [0.99999, 'EUR', '€1.00'],
    [1234.567, 'CHF', '1,234.57 CHF'],
  ])('%d %s is shown as %s', (amount, currency, text) =>
    expect(formatMoney(amount, currency)).toBe(text),
  )

  test('money that is shown can be typed back', async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1e9 }),
        fc.constantFrom('USD', 'CNY', 'JPY', 'EUR', 'GBP'),
        (cents, currency) => {
          expect(readMoney(formatMoney(cents / 100, currency))).toEqual({
            amount: cents / 100,
            currencies: expect.arrayContaining([currency]),
          })
        },
      ),
      { seed: 4 },
    )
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
    ['puase', '/goal pause'],
    ['hisotry', '/goal history'],
    ['stop', '/goal pause'],
    ['Cancel.', '/goal pause'],
    ['/pause', '/goal pause'],
    ['stop --force', '/goal pause'],
    ['先暂停一下', '/goal pause'],
    ['继续吧', '/goal resume'],
    ['请继续执行！', '/goal resume'],
    ['完成了吗？', '/goal complete'],
    ['resmue', '/goal resume'],
    ['continue', '/goal resume'],
    ['stauts', '/goal status'],
    ['status --json', '/goal status'],
    ['claer', '/goal clear'],
    ['update', '/goal edit'],
    ['resmue --rounds 50', '/goal resume --rounds 50'],
    ['--rounds 50 resume', '/goal resume --rounds 50'],
    ['next clear', '/goal next drop all'],
  ])('%s is no objective, and %s is offered', (input, meant) => {
    const text = refusal(input)
    expect(text).toContain(`Did you mean ${meant}?`)
    const { objective } = parseLine(/type: (.*)$/.exec(text)[1])
    expect(input.endsWith(objective)).toBe(true)
  })

  test.each([
    ['fix it --check false --rounds 1', '/goal --check false --rounds 1 -- fix it'],
    ['set --time 2h fix it --review', '/goal set --time 2h --review -- fix it'],
    ['next fix it\r\n--check “npm test”', '/goal next --check “npm test” -- fix it'],
    ['fix it \\\n  --rounds 3 \\\n  --cost $5', '/goal --rounds 3 --cost $5 -- fix it'],
    ['修复构建--tokens 50万', '/goal --tokens 50万 -- 修复构建'],
    ['edit drop --foo —rounds=3', '/goal edit —rounds=3 -- drop --foo'],
    [`${'long '.repeat(500)}--rounds 3`, '/goal --rounds 3 -- <objective>'],
  ])('%.40j ends in options, and %s is offered', (input, meant) =>
    expect(refusal(input)).toContain(`meant: ${meant}\n`),
  )

  test.each([
    ['update the objective to this', 'edit'],
    ['stop working on it', 'pause'],
    ['暂停这个先别做', 'pause'],
    ['migrate the database', undefined],
  ])('the verb nearest to %j is %s', (input, verb) => expect(nearestVerb(input)).toBe(verb))

  test.each([
    ['edit the readme', 'edit the readme', {}],
    ['fail the build on warnings', 'fail the build on warnings', {}],
    ['the timeout is too short', 'the timeout is too short', {}],
    ['edit --rounds 5 new words', 'new words', { rounds: 5 }],
  ])('the line that is offered for %j sets it', (input, objective, options) =>
    expect(parseLine(setLine(input))).toMatchObject({ verb: 'set', objective, options }),
  )
})

describe('objectives', () => {
  test('a long objective is kept exactly', () => {
    const objective = `<b>a\r\n"b"</b> \\\n${'😀'.repeat(99_980)}`
    expect(parse(`--rounds 2 ${objective}`).objective).toBe(objective)
  })

  // At this length, a parser that takes quadratic time would never get to the end.
  test.each([' --check "a', ' --protect a', ' ', '\\ ', '\\\n', '1', ' skip'])(
    'a million characters of %j before an option are read to the end, and refused',
    (piece) => {
      const body = piece.repeat(1_000_000 / piece.length)
      for (const head of ['', 'x', 'resume', '--cost ', '--time 1s'])
        expect(parse(`${head}${body} x --review`).problem.kind).toMatch(
          /^(trailing-options|open-quote|bad-value|extra-text)$/,
        )
    },
  )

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
      ...['--cost', '--protect', '--review', '--file', '$5', '\\\n', '\r\n', '\ufeff', 'the'],
      ...['next', 'drop', 'all', 'defaults', 'history', 'resume', 'skip', 'stop', 'docs'],
    ),
  )
  const inputs = fc
    .array(pieces, { maxLength: 10 })
    .chain((parts) => fc.constantFrom(parts.join(' '), parts.join('')))

  test('every refusal has words in both languages, and only its verb replaces a goal', async () => {
    await fc.assert(
      fc.property(fc.constantFrom('goal', 'goal', 'pause', 'resume'), inputs, (name, input) => {
        const command = parseCommand(name, input)
        if (command.verb === 'invalid')
          for (const texts of [en, zh])
            expect(texts.problem(command.problem)).not.toMatch(/^$|undefined|NaN|\[object/)
        if (command.verb === 'set')
          expect(input.normalize('NFKC')).toMatch(/^[\s\\\p{Cf}"'“”‘’]*(set|create)/iu)
        if ('objective' in command) expect(input.trimEnd().endsWith(command.objective)).toBe(true)
      }),
      { seed: 2, numRuns: 10_000 },
    )
  })

  test('options mean the same however they are spaced, and are never taken for text', async () => {
    const options = fc.shuffledSubarray(
      ['--rounds 4', '--time 2h', '--cost ¥30', '--check "a b"', '--protect t/*', '--review'],
      { minLength: 1 },
    )
    const gaps = fc.constantFrom(' ', '\u3000', '\t', '\n', '\r\n', ' \\\n  ', '\\\r\n')
    const quotes = fc.constantFrom('"a b"', '“a b”', "'a b'", '‘a b’', '＂a b＂')
    const verbs = fc.constantFrom('', 'set ', 'edit ', 'next ')
    await fc.assert(
      fc.property(options, gaps, quotes, verbs, (given, gap, quoted, verb) => {
        const meant = { objective: 'fix it', options: parse(given.join(' ')).options }
        const typed = given.join(gap).replace('"a b"', quoted)
        expect(parse(`\ufeff${verb}${typed}${gap}fix it`)).toMatchObject(meant)
        const [, moved, kept] = /meant: (.*)\nIf .*? type: (.*)$/s.exec(
          refusal(`${verb}fix it${gap}${typed}`),
        )
        expect(parseLine(moved)).toMatchObject(meant)
        expect(parseLine(kept).options).toEqual({})
        expect(parseLine(kept).objective).toMatch(/^fix it --/)
      }),
      { seed: 5, numRuns: 1_000 },
    )
  })

  test('the offered line sets what the bare text would have', async () => {
    await fc.assert(
      fc.property(inputs, (input) => {
        const bare = parse(input)
        fc.pre(bare.verb === 'start')
        expect(parseLine(setLine(bare.input))).toMatchObject({
          verb: 'set',
          objective: bare.objective,
          options: bare.options,
        })
      }),
      { seed: 3, numRuns: 3_000 },
    )
  })
})
