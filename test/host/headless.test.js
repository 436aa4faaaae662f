import { describe, expect, test } from 'vitest'
import { ask, bash, call, fastRetries, gate, goal, headless, httpError, say } from '../rig/index.js'
import { mark, marks, slow } from '../rig/tasks.js'

const complete = goal('complete', { reason: 'The build is green.' })
const idle = say('Continuing.')

/** Runs a task to its end. `replies` may be a function of the model's side of the chat. */
async function run(task, replies = [], options = {}) {
  const { chat, done } = await headless(task, {
    ...options,
    script: (next) => next.script(...(typeof replies === 'function' ? replies(next) : replies)),
  })
  return { chat, ...(await done) }
}

describe('a headless goal', () => {
  test(
    'runs to its end, with a line per round on stderr and only the closing message on stdout',
    { tags: 'rc8' },
    async () => {
      const { code, stdout, stderr, chat } = await run('/goal fix the build', [
        mark('one'),
        say('One.'),
        mark('two'),
        say('Two.'),
        complete,
      ])
      expect({ code, stdout }).toEqual({ code: 0, stdout: 'Closing message.\n' })
      expect(stderr).toMatch(
        /^Goal started: fix the build\n[^]*\nSession: \S+\nRounds?:? 1\b.*\nRounds?:? 2\b.*\nRounds?:? 3\b.*\nComplete/,
      )
      expect(chat.requests[0].text).not.toContain('/goal fix')
    },
  )

  test('exits 0 only once its check has passed', async () => {
    const { code, chat } = await run("/goal --check 'cat log' fix the build", [
      complete,
      mark('fixed'),
      complete,
    ])
    expect(chat.requests[1].lastResult).toContain('No such file')
    expect([code, chat.requests.length]).toEqual([0, 3])
  })

  test('goes on after a failing check, and reports its usage', async () => {
    const replies = [
      complete,
      mark('fixed'),
      say('Fixed.').usage({ input: 1_000, output: 500, cacheRead: 70_000 }),
      complete,
    ]
    const { code, stdout, stderr, chat } = await run(
      "/goal --check 'cat log' fix the build",
      replies,
    )
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Closing message.\n' })
    expect(stderr).toContain('Tokens: 1,940 / 10,000,000 (plus 70,000 cache reads)')
    const [, refused, , second] = chat.requests
    expect([refused.lastResult, second.added]).toEqual([
      expect.stringContaining('No such file'),
      expect.stringMatching(/^Goal round 2/),
    ])
  })

  test('is charged for cache writes', async () => {
    const { stderr } = await run('/goal fix the build', [
      complete.usage({ input: 100, output: 10, cacheWrite: 4_000 }),
    ])
    expect(stderr).toContain('Tokens: 4,220 ')
  })

  test.each([
    [
      'its check never passes',
      '--rounds 1 --check false',
      [complete, say('I give up.')],
      /round limit[^]*Check: false \(last run exited 1\)/,
    ],
    [
      'the model needs a person',
      '',
      [goal('pause', { reason: 'I need the API key.' })],
      /Paused[^]*I need the API key\./,
    ],
    [
      'the model abandons it',
      '',
      [goal('abandon', { reason: 'It cannot be done.' })],
      /Abandoned[^]*It cannot be done\./,
    ],
    ['it makes no progress', '', [idle, idle, idle], /progress/],
    ['its tokens are spent', '--tokens 100', [mark('one'), say('Half is done.')], /token budget/],
  ])('exits 3 with the reason on stderr when %s', async (_, options, replies, reason) => {
    const { code, stderr, chat } = await run(`/goal ${options} fix the build`, replies)
    expect([code, stderr, chat.requests.length]).toEqual([
      3,
      expect.stringMatching(reason),
      replies.length,
    ])
  })

  test('exits 1 when the provider refuses the key', async () => {
    const { code, stdout, stderr } = await run('/goal fix the build', [
      httpError(401, { message: 'Bad key.' }),
    ])
    expect({ code, stdout, stderr }).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('Bad key.'),
    })
  })

  test.each([
    ['/goal --tokens lots fix the build', /--tokens.*lots/],
    ['/goal', /\/goal <objective>/],
    [
      '/goal fix the build --check false --rounds 1',
      /meant: \/goal --check false --rounds 1 -- fix/,
    ],
    ['# nightly\n/goal --check false fix the build', /\/goal is on line 2/],
  ])('exits 1 with no request on bad usage: %s', async (task, message) => {
    const { code, stdout, stderr, chat } = await run(task)
    expect([code, stdout, stderr, chat.requests.length]).toEqual([
      1,
      '',
      expect.stringMatching(message),
      0,
    ])
  })

  test('prints a long closing message whole', async () => {
    const message = '构建通过。\n'.repeat(1_000).trim()
    const { done } = await headless('/目标 修复构建', {
      script: (chat) => chat.script(complete).closing(say(message)),
    })
    expect((await done).stdout).toBe(`${message}\n`)
  })

  test('keeps options that stand on continued lines, and prints its wrap-up', async () => {
    const task = '/goal \\\n  --tokens 100 \\\n  --check false \\\n  fix the build'
    const { code, stdout } = await run(task, [mark('one'), say('Half is done.')])
    expect({ code, stdout }).toEqual({ code: 3, stdout: 'Half is done.\n' })
  })

  test.each([
    ['stdout', complete, 0],
    ['stderr', complete, 0],
    ['stderr', goal('pause', { reason: 'I need you.' }), 3],
  ])('runs to its end with %s closed (%#)', async (stream, last, code) => {
    const { child, chat, done } = await headless('/goal fix the build', {
      script: (next) => next.script(mark('one'), say('One.'), mark('two'), last),
    })
    child[stream].destroy()
    expect([(await done).code, marks(chat)]).toEqual([code, ['one', 'two']])
  })

  test('that the agent sets runs to its end too', async () => {
    const { code, stdout } = await run('fix the build, as a goal', [
      goal('set', { objective: 'fix the build' }),
      say('Set.'),
      mark('one'),
      idle,
      complete,
    ])
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Closing message.\n' })
  })
})

describe('a headless goal stays up', () => {
  test.each(['subagent', 'subagent_fork'])(
    'for a background %s, and reads its result before it completes',
    { tags: 'rc8-long' },
    async (tool) => {
      const verdict = gate(say('The review found 3 bugs.'))
      const running = await headless('/goal get it reviewed', {
        script: (chat) =>
          chat
            .script(chat.child('review').script(verdict).start({ tool }), say('Waiting.'))
            .always(complete),
      })
      await running.told(/Waiting.*review/)
      expect(running.chat.requests).toHaveLength(2)
      verdict.release()

      expect((await running.done).code).toBe(0)
      expect(running.chat.requests.at(-1).text).toContain('The review found 3 bugs.')
    },
  )

  test('through its own wait and a background job', { tags: 'rc8' }, async () => {
    let job
    const running = await headless('/goal build it', {
      script(chat) {
        job = slow(chat, 'job', { run_in_background: true })
        chat.script(
          goal('wait', { seconds: 1, reason: 'the remote build' }),
          job.call,
          goal('wait', { reason: 'the local build' }),
          complete,
        )
      },
    })
    await running.told(/remote build[^]*local build/)
    await job.finish()
    expect((await running.done).code).toBe(0)
    expect(running.chat.requests[3].added).toMatch(/job .*finished/)
  })

  test('through an outage, until its time is up', async () => {
    const { code, stderr } = await run('/goal --time 3s build it', Array(9).fill(httpError(503)), {
      provider: fastRetries(1),
    })
    expect([code, stderr]).toEqual([3, expect.stringMatching(/used up its time/)])
  })

  test('but not for a question or an approval that nobody can answer', async () => {
    const escalated = bash('echo risky >> log', {
      sandbox_permissions: 'danger-full-access',
      justification: 'To deploy.',
    })
    const { code, chat } = await run('/goal build it', [
      ask('Which?'),
      escalated,
      goal('pause', { reason: 'I need you.' }),
    ])
    expect([code, marks(chat)]).toEqual([3, []])
  })

  test('but not for a server or a subagent that outlives it', async () => {
    const replies = (chat) => [
      slow(chat, 'server', { run_in_background: true }).call,
      chat.child('review').script(gate()).start(),
      goal('pause', { reason: 'I need you.' }),
    ]
    expect((await run('/goal build it', replies)).code).toBe(3)
  })
})

describe('a headless task with no goal', () => {
  test.each([
    ['an answer', () => [mark('one'), call('no_such_tool'), say('Hello.')]],
    ['a provider error', () => [httpError(401)]],
  ])('gives the same exit code and streams as without the plugin: %s', async (_, replies) => {
    const outcomes = await Promise.all(
      [true, false].map(async (plugin) => {
        const { code, stdout, stderr, chat } = await run(
          '/goals are mentioned here, like /goal x',
          replies,
          { plugin },
        )
        return { code, stdout, stderr, requests: chat.requests.length }
      }),
    )
    expect(outcomes[0]).toEqual(outcomes[1])
  })
})
