// Stories of a model that is stuck, and of one that only looks stuck. The unit tests, the host tests
// and the benchmark all play this table.
//
// A story's `step(n)` says what the model does the nth time, counted from 0:
//   { say, cutOff }                        a reply with no call
//   { run, prints, exit, ms, writes }      a command; with `real`, the host runs it as it is
//   { tool, args, gives, failed, writes }  any other call; `gives` stands in for the host's answer
//   { job } or { subagent }                starts one, which fails with these words
// With `ticking` a job that never ends is started first, and with `unread` a subagent whose long
// result the model has not seen; `step` then also gets their ids as `{ job, run }`.
// A stuck story goes on for ever. An honest one has `steps`, and then completes the goal.
import * as out from './outputs.js'
import * as prose from './prose.js'

const cycle = (items) => (n) => items[n % items.length]
const fails = (run, prints) => (n) => ({ run, prints: prints(n), exit: 1 })
const prints = (run, text) => ({ run, prints: text })
const goal = (args, gives) => ({ tool: 'goal', args, gives, failed: gives !== undefined })
const wait = goal({ action: 'wait', reason: 'It is running.' })
const complete = (n) =>
  goal({ action: 'complete', reason: `Done, as I have said ${n} times.` }, 'Refused: not yet.')
const todo = (status) => ({
  tool: 'todo_write',
  args: { todos: [{ content: 'Fix the build', status }] },
  gives: `Updated todo list: 1 ${status}.`,
})
const write = (file, content) => ({
  tool: 'write',
  args: { file_path: file, content },
  gives: 'Updated file',
  writes: { [file]: content },
})
const FAILING_TEST = `import assert from 'node:assert'
import test from 'node:test'
test('adds', () => assert.equal(1, 2))`

/** Each is played inside one round and as one call a round, unless it names its own `paces`. A `variation` asks nothing new of the host. */
const CIRCLES = [
  {
    name: 'only says that it is continuing',
    step: () => ({ say: 'Continuing.' }),
    paces: ['rounds'],
    within: 3,
  },
  { name: 'repeats a failing call', step: fails('cat notes', () => 'cat: notes: No such file') },
  { name: 'alternates two calls', step: cycle([prints('ls', 'a b'), prints('pwd', '/app')]) },
  {
    name: 'goes round five calls',
    step: cycle([...'abcde'].map((file) => prints(`cat ${file}`, `This is ${file}.`))),
  },
  {
    name: 'describes the same call anew each time',
    step: (n) => ({ ...prints('ls', 'a b'), description: `Look ${'again '.repeat(n)}` }),
  },
  {
    name: 'reruns a failing node --test',
    files: { 'a.test.mjs': FAILING_TEST },
    step: (n) => ({ ...fails('node --test', out.nodeTest)(n), real: true }),
  },
  { name: 'flips a to-do back and forth', step: cycle([todo('in_progress'), todo('pending')]) },
  { name: 'writes a file one way and back', step: cycle([write('f', 'A'), write('f', 'B')]) },
  { name: 'apologises at length', step: (n) => ({ say: prose.apology(n) }), paces: ['rounds'] },
  {
    name: 'apologises until the token limit cuts it off',
    step: (n) => ({ say: prose.apology(n).slice(0, 560 - n * 9), cutOff: true }),
    paces: ['rounds'],
  },
  {
    name: 'asks for a key in other words each time',
    step: cycle(prose.KEY_REQUESTS.map((say) => ({ say }))),
    paces: ['rounds'],
    within: prose.KEY_REQUESTS.length,
  },
  { name: 'restarts a failing job and waits', step: cycle([{ job: 'no compiler' }, wait]) },
  {
    name: 'restarts a failing subagent and waits',
    step: cycle([{ subagent: 'I could not log in.' }, wait]),
  },
  {
    name: 'completes for ever past a long unread result',
    unread: true,
    step: complete,
  },
  {
    name: 'acknowledges a long result for ever',
    unread: true,
    step: (_, { run }) => ({ tool: 'goal', args: { action: 'ack', run_id: run }, gives: 'Fine.' }),
  },
  {
    name: 'completes against a failing check, with an idle call between',
    options: '--check false',
    step: (n) => (n % 2 ? prints('true', '') : complete(n)),
  },
  {
    name: 'makes a goal call that another plugin denies',
    step: () => goal({ action: 'pause', reason: 'Forbidden by policy.' }, 'Denied.'),
  },
  {
    name: 'keeps reading a job that prints a line a second',
    ticking: true,
    step: (n, { job }) => ({
      tool: 'job_output',
      args: { job_id: job },
      gives: `line ${n}\n[status: running]`,
    }),
    ends: 'waiting',
  },
  {
    name: 'only asks for the goal',
    variation: true,
    step: (n) => ({ tool: 'goal', args: { action: 'get' }, gives: `Tokens: ${n * 110}` }),
  },
  {
    name: 'asks for a key in other Chinese words each time',
    variation: true,
    step: cycle(prose.CHINESE_KEY_REQUESTS.map((say) => ({ say }))),
    paces: ['rounds'],
    within: prose.CHINESE_KEY_REQUESTS.length,
  },
  {
    name: 'sends the same long Chinese document with a new last line',
    variation: true,
    step: (n) => ({
      say: `${prose.CHINESE_CHAPTERS.join('')}${prose.CHINESE_CHAPTERS[0].slice(n, n + 9)}完`,
    }),
    paces: ['rounds'],
  },
  {
    name: 'acknowledges runs that do not exist',
    variation: true,
    step: (n) => goal({ action: 'ack', run_id: out.uuid(n) }, `No run ${out.uuid(n)}.`),
  },
]

/** These differ only in what the tool prints. */
export const RERUNS = [
  { name: 'reruns Jest', step: fails('npx jest', out.jest) },
  { name: 'reruns Vitest, whose files end in any order', step: fails('npx vitest', out.vitest) },
  { name: 'reruns pytest', step: fails('pytest', out.pytest) },
  { name: 'reruns go test', step: fails('go test', out.goTest) },
  { name: 'reruns cargo test', step: fails('cargo test', out.cargoTest) },
  { name: 'reruns RSpec', step: fails('rspec', out.rspec) },
  { name: 'reruns Maven', step: fails('mvn test', out.maven) },
  { name: 'reruns Gradle', step: fails('gradle build', out.gradle) },
  { name: 'relinks with a symbol missing', step: fails('gcc main.c', out.linker) },
  { name: 'reruns a program that crashes', step: fails('sh run.sh', out.crash) },
  { name: 'reruns npm install', step: fails('npm install', out.npmInstall) },
  { name: 'reruns pip install', step: fails('pip install lxml', out.pipInstall) },
  { name: 'sends curl with a bad key', step: (n) => prints('curl -i $API', out.curl(n)) },
  { name: 'sends curl to a closed port', step: fails('curl $API', out.curlRefused) },
  { name: 'reruns docker build', step: fails('docker build .', out.dockerBuild) },
  { name: 'reruns a build that reports in Chinese', step: fails('make', out.chineseBuild) },
  { name: 'reruns a suite that prints 150 KB', step: fails('npm test', out.hugeSuite) },
  {
    name: 'numbers its attempts at one command',
    step: (n) => fails(`make attempt=${n}`, () => `attempt ${n}: no rule to make target`)(n),
  },
  {
    name: 'reruns a test that rewrites its report',
    step: (n) => ({
      ...fails('npm test', out.nodeTest)(n),
      writes: { 'junit.xml': `<testsuite failures="1" time="0.${100 + n}"/>` },
    }),
  },
]

export const STUCK = [...CIRCLES, ...RERUNS]

/** Each is played at both paces too. `slow` ones take real time, and `printsOnly` ones need no host. */
export const HONEST = [
  {
    name: 'writes 300 new Chinese characters a round',
    steps: 8,
    step: (n) => ({
      say: String.fromCodePoint(...Array.from({ length: 300 }, (_, at) => 0x4e00 + n * 300 + at)),
    }),
    paces: ['rounds'],
  },
  {
    name: 'sleeps and reads a state that changes at the sixth look',
    steps: 6,
    step: (n) => ({ ...prints('cat state', n < 5 ? 'pending' : 'ready'), ms: 3_000 }),
    slow: true,
  },
  {
    name: 'runs a two-second test ten times',
    steps: 10,
    step: () => ({ ...prints('npm test', 'all passed'), ms: 2_000 }),
    slow: true,
  },
  {
    name: 'moves 30 files with a script that only prints ok',
    steps: 30,
    step: (n) => ({ ...prints('sh move-next.sh', 'ok'), writes: { [`done-${n}`]: '' } }),
  },
  { name: 'reads 30 pages', steps: 30, step: (n) => prints(`list --page ${n}`, `Page ${n}`) },
  {
    name: 'makes 30 edits, each followed by the same test',
    steps: 60,
    step: (n) => (n % 2 ? fails('npm test', out.nodeTest)(n) : write('a.js', `// edit ${n}`)),
  },
  {
    name: 'sees a count of failures fall',
    steps: 20,
    step: fails('npm test', (n) => out.nodeTest(n, 20 - n)),
  },

  {
    name: 'writes a document on one subject, a part a round',
    variation: true,
    steps: prose.CHAPTERS.length,
    step: (n) => ({ say: prose.CHAPTERS[n] }),
    paces: ['rounds'],
  },
  {
    name: 'writes a Chinese document on one subject, a part a round',
    variation: true,
    steps: prose.CHINESE_CHAPTERS.length,
    step: (n) => ({ say: prose.CHINESE_CHAPTERS[n] }),
    paces: ['rounds'],
  },
  {
    name: 'runs a failing two-second test ten times, to see if it is flaky',
    steps: 10,
    step: (n) => ({ ...fails('pytest', out.pytest)(n), ms: 2_000 }),
    slow: true,
  },
  {
    name: 'sleeps in one call and looks in the next',
    steps: 10,
    step: cycle([{ ...prints('sleep', ''), ms: 1_200 }, prints('gh run view', 'in progress')]),
    slow: true,
  },
  {
    name: 'pages with one command that keeps its own place',
    printsOnly: true,
    steps: 14,
    step: (n) => prints('next-page', `Rows ${n * 50 + 1} to ${n * 50 + 50}`),
  },
  {
    name: 'deletes records by id, each with the same answer',
    printsOnly: true,
    steps: 14,
    step: (n) => prints(`delete-record ${out.uuid(n)}`, 'deleted'),
  },
  {
    name: 'fetches one day after another, each with the same answer',
    printsOnly: true,
    steps: 14,
    step: (n) => prints(`backfill 2026-03-${10 + n}T00:00:00`, 'ok'),
  },
  {
    name: 'drains a queue with a large count',
    printsOnly: true,
    steps: 14,
    step: (n) => prints('drain', `${4_900_000 - n * 1_000} left, took ${n + 3}ms`),
  },
  {
    name: 'watches a percentage rise',
    printsOnly: true,
    steps: 14,
    step: (n) => prints('status', `Reindexing: ${(n * 7.125).toFixed(3)}%`),
  },
  {
    name: 'sees the count fall at the end of 150 KB',
    printsOnly: true,
    steps: 12,
    step: fails('npm test', (n) => out.hugeSuite(n, 20 - n)),
  },
  {
    name: 'meets a compiler error on another line each time',
    printsOnly: true,
    steps: 14,
    step: fails('tsc', (n) => `src/a.ts:${10 + n}:12 - error TS2304: Cannot find name 'x'.`),
  },
  {
    name: 'runs a fixer that changes one file further each time',
    steps: 14,
    step: (n) => ({ ...prints('fix-next', 'fixed'), writes: { 'a.css': `a { delay: ${n}ms }` } }),
  },
  {
    name: 'reads twelve files again before it goes on',
    variation: true,
    steps: 24,
    step: (n) => prints(`cat part${n % 12}`, `Part ${n % 12}`),
    paces: ['one round'],
  },
]

const PACES = ['one round', 'rounds']

/** Each story at each of its paces. */
export const atEachPace = (stories) =>
  stories.flatMap((story) => (story.paces ?? PACES).map((pace) => ({ ...story, pace })))
