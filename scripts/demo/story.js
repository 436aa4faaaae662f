// One goal from start to end. The model's replies are scripted; every other line printed is what the host and the plugin did.
import { setTimeout as sleep } from 'node:timers/promises'
import { styleText } from 'node:util'
import { bash, call, calls, gate, goal, say } from '../../test/rig/index.js'
import { CLOSING_MARKER } from '../../test/rig/script.js'

const REVIEW_MS = 3_000
const LINES_SHOWN = 8
const COLOURS = {
  you: 'green',
  plugin: 'cyan',
  model: 'magenta',
  subagent: 'magenta',
  reviewer: 'magenta',
  result: 'dim',
  '': 'yellow',
}

const FILES = {
  'README.md': '# Slugs\n',
  'slug.js': 'module.exports = title => title',
  'test.js': `const slug = require('./slug.js')
for (const [title, wanted] of [['Hello World', 'hello-world'], ['Why not?', 'why-not']]) {
  if (slug(title) === wanted) continue
  console.log(\`FAIL "\${title}" gave "\${slug(title)}", not "\${wanted}"\`)
  process.exitCode = 1
}
`,
}

function print(who, text) {
  const lines = text.trim().split('\n')
  const shown =
    who === 'result' && lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '…'] : lines
  console.log(`  ${styleText(COLOURS[who], who.padEnd(9))}${shown.join(`\n${' '.repeat(11)}`)}`)
}

const chapter = (title) => console.log(`\n${styleText('bold', title)}`)

const callLine = ({ name, args }) =>
  `→ ${name} ${[args.action, args.reason ?? args.command ?? args.description].filter(Boolean).join(': ')}`

function answer(reply) {
  const { text, calls: made } = reply.reply ?? reply
  print('model', [text, ...made.map(callLine)].join('\n'))
  return reply
}

/** Prints the news in a request, which is a new round or the last call's result, and then the reply to it. */
const narrated = (reply, title) => (request) => {
  const result = request.lastResult
  if (result && request.added.startsWith(result) && !result.includes(CLOSING_MARKER))
    print('result', result)
  if (title) chapter(title)
  const round = /Goal round \d+|\[goal brief/.exec(request.added)?.[0]
  if (round)
    print(
      'plugin',
      round.startsWith('[') ? 'Briefs the model on the objective and the rules.' : `${round}.`,
    )
  return answer(reply)
}

/** slug.js is one expression, and each fix adds a call to it. Run twice, a fix would show twice. */
const improveSlug = (step, description) => bash(`printf %s '${step}' >> slug.js`, { description })

/** Plays the fresh subagent that `--review` starts for each completion. It judges by the files, as a real one would. */
function playReviewer(chat) {
  const reviewer = Object.assign(chat.child('completion review'), { marker: '[goal review]' })
  return reviewer.always(() => {
    const met = chat.read('README.md').includes('slug(title)')
    const evidence = met ? 'README.md explains slug(title).' : 'README.md does not mention slug().'
    const verdict = met ? 'pass' : 'fail'
    print('reviewer', `${verdict}: ${evidence}`)
    return call('structured_output', {
      verdict,
      requirements: [
        { requirement: 'slug() passes its tests', evidence: 'The check passed.', met: true },
        { requirement: 'README.md describes it', evidence, met },
      ],
    })
  })
}

export async function tellStory(dsh) {
  const chat = await dsh.chat({ files: FILES })
  const type = async (line) => {
    print('you', line)
    const { kind, text } = await chat.command(line)
    print('plugin', text)
    if (kind !== 'success') throw new Error(`${line} was refused.`)
  }
  const requestsDuring = async (ms) => {
    const before = chat.requests.length
    await sleep(ms)
    return chat.requests.length - before
  }

  const finding = 'slug() must also turn spaces into dashes.'
  const review = gate(say(finding))
  const reviewer = chat.child('review of slug.js').script(review)
  const judge = playReviewer(chat)
  const fix = gate(
    calls(
      'The review is right. I will add that.',
      improveSlug('.replaceAll(" ", "-")', 'Join the words'),
    ),
  )
  const fixing = narrated(
    fix,
    '3. You pause in the middle of a reply, and nothing is lost or repeated',
  )
  const [started, resumed] = [Promise.withResolvers(), Promise.withResolvers()]
  /** Keeps a reply's lines from coming before the answer to the command that caused it. */
  const after =
    ({ promise }, reply) =>
    (request) =>
      promise.then(() => reply(request))
  chat.script(
    after(started, narrated(calls('First, what fails?', bash('node test.js')))),
    narrated(
      calls('It should at least be lower case.', improveSlug('.toLowerCase()', 'Lower the case')),
    ),
    narrated(say('That is a start.')),
    narrated(calls('I want a second opinion.', reviewer.start())),
    narrated(say('I will go on when the review is in.')),
    fixing,
    after(resumed, () => answer(goal('complete', { reason: 'slug() works now.' }))),
    narrated(
      calls('I missed punctuation.', improveSlug('.replace(/[^a-z-]/g, "")', 'Drop punctuation')),
    ),
    narrated(goal('complete', { reason: 'The tests pass.' })),
    narrated(
      calls(
        'The reviewer is right.',
        bash('echo "slug(title) turns a title into a URL slug." >> README.md', {
          description: 'Describe slug()',
        }),
      ),
    ),
    narrated(goal('complete', { reason: 'The tests pass, and README.md describes slug().' })),
  )

  chat.closing(
    narrated(
      say(
        'slug() now passes its tests, and README.md describes it. It lower-cases a title, joins its words with dashes and drops punctuation.',
      ),
      '5. The goal ends on a closing message',
    ),
  )

  chapter('1. You set a goal, and the agent works round after round')
  await type(
    '/goal --check "node test.js" --review make slug() pass its tests, and describe it in README.md',
  )
  started.resolve()

  await chat.until(/^Waiting/)
  chapter('2. Waiting for a subagent costs nothing')
  await type('/goal')
  print(
    '',
    `Model requests by the agent in ${REVIEW_MS / 1_000} s of waiting: ${await requestsDuring(REVIEW_MS)}`,
  )
  print('subagent', finding)
  review.release()

  await chat.request(6)
  await fix.reached
  await type('/pause')
  fix.release()
  await chat.idle()
  await type('/goal')
  print(
    '',
    `Model requests in 1 s of pause: ${await requestsDuring(1_000)}. slug.js is still: ${chat.read('slug.js')}`,
  )
  await type('/resume')
  await chat.request(7)
  print('', `The held call has run once. slug.js is now: ${chat.read('slug.js')}`)
  chapter('4. Done means done: your check and a fresh reviewer have to agree')
  resumed.resolve()

  await chat.closingRequest()
  await chat.idle()
  chapter('6. The account')
  await type('/goal')
  await type('/goal history')
  print(
    '',
    `Model requests in all: ${chat.requests.length + chat.closings.length} by the agent, ${reviewer.requests.length} by its subagent and ${judge.requests.length} by reviewers.`,
  )
  console.log('\nTo try it yourself in the browser: npm run demo -- --web')
}
