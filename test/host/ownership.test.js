// A goal owns the work that it started: nothing that stops or removes the goal lets that work run on.
import { describe, expect, test } from 'vitest'
import {
  bash,
  call,
  calls,
  code,
  complete,
  exchange,
  fillWindow,
  smallWindow,
  gate,
  goal,
  job,
  say,
  silence,
  status,
  untilFile,
  useGoalHost,
} from '../rig/stories.js'
import { catchUp, mark, marks, slow } from '../rig/tasks.js'

const dsh = useGoalHost({ delegating: true })

const spin = (request) => bash(`echo ${request.at} >> child.log`).usage({ input: 1_000, output: 0 })

/** A goal whose agent has started a subagent that runs `bash` for ever, and then gives these replies. */
async function withLoopingChild(input, ...replies) {
  const chat = await dsh.chat()
  const child = chat.child('looper').always(spin)
  const afterChildBegan = replies.map((reply) => () => child.request(2).then(() => reply))
  await chat.script(child.start(), ...afterChildBegan).command(`/goal ${input}`)
  await child.request(2)
  return { chat, child }
}

/** A request that was already on its way may still arrive, so the count is taken after a while and again after another. */
async function expectStill(child) {
  await catchUp(dsh)
  const made = child.requests.length
  await catchUp(dsh)
  expect(child.requests).toHaveLength(made)
  return made
}

const tokens = async (chat) =>
  Number(/Tokens: \D*([\d,]+)/.exec(await status(chat))[1].replaceAll(',', ''))

/** Resolves once the host has told the agent that the subagent was stopped. */
const stopped = (chat) =>
  chat.event(
    (event) =>
      event.type === 'user/message' &&
      /was stopped before it finished/.test(JSON.stringify(event.data)),
  )

describe('a subagent that loops', () => {
  test('is cancelled when the agent abandons the goal', { tags: 'rc8' }, async () => {
    const { chat, child } = await withLoopingChild(
      '--tokens 500k build it',
      goal('abandon', { reason: 'no' }),
    )
    await stopped(chat)
    await expectStill(child)
    await dsh.expectQuiet(chat, 2)
  })

  test.each(['abandon enough', 'clear', 'set something else', 'complete'])(
    'is cancelled, not woken, by /goal %s at a spent budget',
    { tags: 'rc8-long' },
    async (line) => {
      const { chat, child } = await withLoopingChild(
        '--tokens 3k build it',
        goal('wait'),
        say('Out of tokens.'),
      )
      chat.always(say('Out of tokens.'))
      await chat.until(/^Blocked/)
      const made = await expectStill(child)
      chat.always(gate())
      expect((await chat.command(`/goal ${line}`)).text).toContain('Subagents cancelled: looper')
      await chat.waitFor(
        async () =>
          (await chat.events()).some((event) =>
            /was stopped before/.test(JSON.stringify(event.data)),
          ),
        () => 'its end',
      )
      expect(await expectStill(child)).toBe(made)
    },
  )

  test('stays still through /cancel and then /goal clear', { tags: 'rc8' }, async () => {
    const { chat, child } = await withLoopingChild('build it', goal('wait'))
    await chat.until(/^Waiting/)
    await chat.command('/cancel')
    const made = await expectStill(child)
    expect((await chat.command('/goal clear')).text).toMatch(
      /Goal cleared[^]*Subagents cancelled: looper/,
    )
    await stopped(chat)
    expect(await expectStill(child)).toBe(made)
    await dsh.expectQuiet(chat, 2)
  })

  test.each([
    ["the agent's pause", '', goal('pause', { reason: 'need a key' }), '/goal resume'],
    ['the round limit', '--rounds 1', say('Started it.'), '/goal resume --rounds 5'],
  ])(
    'is held by %s, is charged for every request, and goes on with the goal',
    { tags: 'rc8-long' },
    async (_, options, reply, resume) => {
      const { chat, child } = await withLoopingChild(`--time 1h ${options} build it`, reply)
      await chat.until(/^(Paused|Blocked)/)
      const made = await expectStill(child)
      expect(await tokens(chat)).toBe(made * 1_000 + (2 + chat.closings.length) * 110)
      await chat.command(resume)
      await child.request(made + 2)
    },
  )

  test(
    "stays held when the agent tries to abandon the goal under a person's pause",
    { tags: 'rc8-long' },
    async () => {
      const { chat, child } = await withLoopingChild('build it', goal('wait'))
      await chat.until(/^Waiting/)
      await chat.command('/pause')
      const made = await expectStill(child)
      const { lastResult } = await exchange(
        chat,
        'how is it going?',
        goal('abandon', { reason: 'no' }),
        say('It is paused.'),
      )
      expect(lastResult).toContain('/goal abandon')
      expect(await expectStill(child)).toBe(made)
      expect(await status(chat)).toMatch(/^Paused\. You paused it/)
    },
  )

  test(
    'still blocks completion, and is still charged, after the agent sets the goal anew',
    { tags: 'rc8' },
    async () => {
      const { chat, child } = await withLoopingChild(
        '--check true build it',
        complete(),
        goal('wait'),
      )
      await chat.until(/^Waiting/)
      const { results } = await exchange(
        chat,
        'start over',
        goal('set', { objective: 'build it' }),
        complete(),
        goal('wait'),
      )
      expect(results.at(-2)).toContain('carry over')
      expect(results.at(-1)).toContain('Subagents are still running')
      await chat.command('/pause')
      expect(await expectStill(child)).toBe(Math.floor((await tokens(chat)) / 1_000))
    },
  )
})

test('a held subagent is not compacted either', async () => {
  await dsh.settings(smallWindow, 'llm-deepseek')
  const chat = await dsh.chat()
  const filling = gate(fillWindow())
  const child = chat.child('review').script(filling, gate())
  await chat.script(child.start(), goal('wait')).command('/goal build it')
  await Promise.all([filling.reached, chat.until(/^Waiting/)])
  await chat.command('/pause')
  filling.release()
  await expectStill(child)
  expect(child.compactions).toEqual([])
  await chat.command('/resume')
  await child.request(2)
  expect(child.compactions).not.toEqual([])
})

describe('a background workflow', () => {
  /** A chat, and the reply that starts a workflow of two agents in turn. The first is held in mid-reply. */
  async function twoSteps() {
    const chat = await dsh.chat()
    const held = gate(say('First done.').usage({ input: 10_000, output: 0 }))
    const [first, second] = [
      chat.child('first').script(held),
      chat.child('second').script(say('Second done.')),
    ]
    const steps = [first, second].map(
      (child) => `await agent(${JSON.stringify(child.task().prompt)})`,
    )
    const script = `${steps.join('; ')}; return 'both done'`
    const start = call('workflow', {
      meta: { name: 'two-steps', description: 'Two steps' },
      script,
      run_in_background: true,
    })
    return { chat, start, held, second }
  }

  /** A goal that starts the workflow, and gives these replies once its first agent runs. */
  async function withWorkflow(input, ...replies) {
    const { chat, start, held, second } = await twoSteps()
    await chat
      .script(start, ...replies.map((reply) => () => held.reached.then(() => reply)))
      .command(`/goal ${input}`)
    await held.reached
    return { chat, held, second }
  }

  test('refuses completion before its first agent has begun', async () => {
    const { chat, start, held } = await twoSteps()
    await chat.script(calls(start, complete()), goal('wait')).command('/goal build it')
    expect((await chat.request(2)).lastResult).toMatch(/still running[^]*two-steps/)
    await held.reached
    await chat.until(/^Waiting for subagents/)
  })

  test('refuses completion by name, is charged, and counts as read with its result', async () => {
    const { chat, held } = await withWorkflow('build it', complete(), goal('wait'))
    expect(await chat.until(/^Waiting for subagents/)).toContain('two-steps')
    expect(chat.requests[2].lastResult).toMatch(/still running[^]*two-steps/)
    chat.script(
      ({ added }) => call('job_output', { job_id: /job (\S+)/.exec(added)[1] }),
      complete(),
    )
    held.release()
    await chat.closingRequest(1)
    await dsh.expectQuiet(chat, 5)
    expect(await tokens(chat)).toBe(10_000 + 7 * 110)
  })

  test.each(['/pause', '/cancel'])(
    'starts no next agent after %s, and does after the resume',
    async (line) => {
      const { chat, held, second } = await withWorkflow('build it', goal('wait'))
      await chat.until(/^Waiting/)
      await chat.command(line)
      held.release()
      await chat.until(/Tokens: 10,220/)
      expect(await expectStill(second)).toBe(0)
      await chat.always(gate()).command('/resume')
      await second.request(1)
      await chat.until(/Tokens: 10,330/)
    },
  )

  test('starts no next agent past a spent budget, and is cancelled with the goal', async () => {
    const { chat, held, second } = await withWorkflow(
      '--tokens 5k build it',
      goal('wait'),
      say('Out of tokens.'),
    )
    await chat.until(/^Waiting/)
    held.release()
    await chat.until(/^Blocked/)
    expect(await expectStill(second)).toBe(0)
    expect((await chat.command('/goal clear')).text).toMatch(/Subagents cancelled: .*two-steps/)
    await chat.event('job/settled')
    expect(await expectStill(second)).toBe(0)
    await dsh.expectQuiet(chat, 3)
  })
})

test(
  'a subagent that is cancelled before its provider answers is reported as stopped',
  { tags: 'rc8' },
  async () => {
    const chat = await dsh.chat()
    const child = chat.child('waiter').script(silence)
    await chat.script(child.start(), goal('wait')).command('/goal build it')
    await Promise.all([chat.until(/^Waiting/), child.request(1)])
    await chat.command('/goal clear')
    expect(await stopped(chat)).toMatchObject({ type: 'user/message' })
    await dsh.expectQuiet(chat, 2)
  },
)

describe('without a goal', () => {
  test.each([[['/cancel']], [['/pause', '/cancel']]])(
    'after %j a subagent is cancelled, and a job is named and wakes nobody',
    { tags: 'rc8-long' },
    async (lines) => {
      const chat = await dsh.chat()
      const child = chat.child('looper').always(spin)
      const held = gate()
      await chat.script(calls(child.start(), job('done')), held).send('build it')
      await Promise.all([held.reached, child.request(2)])
      let reply
      for (const line of lines) reply = await chat.command(line)
      expect(reply.text).toMatch(/Subagents cancelled: looper\nJobs still running.*touch started/)
      await stopped(chat)
      chat.write('done', '')
      await chat.event(
        (event) =>
          event.type === 'user/message' && /job .* finished/.test(JSON.stringify(event.data)),
      )
      await expectStill(child)
      await dsh.expectQuiet(chat, 2)
    },
  )

  test.each(['/pause force', '/cancel'])(
    'a command that outlasted its timeout is named by %s, and its end wakes nobody',
    async (line) => {
      const chat = await dsh.chat()
      const held = gate()
      await chat.script(bash(untilFile('done'), { timeoutMs: 300 }), held).send('build it')
      await held.reached
      expect((await chat.command(line)).text).toMatch(/Jobs still running.*touch started/)
      chat.write('done', '')
      await chat.event(
        (event) =>
          event.type === 'user/message' && /job .* finished/.test(JSON.stringify(event.data)),
      )
      await dsh.expectQuiet(chat, 2)
    },
  )
})

describe('a foreground command is no job', () => {
  const WAIT = { action: 'wait', seconds: 600 }

  test.each([
    ['in one reply', undefined, calls(mark('build'), call('goal', WAIT))],
    [
      'in code mode',
      'code',
      code(
        `await tools.bash({ command: 'echo build >> log', description: 'Build' }); await tools.goal(${JSON.stringify(WAIT)})`,
      ),
    ],
  ])('so a wait that follows it %s waits', { tags: 'rc8' }, async (_, preset, reply) => {
    const chat = await dsh.chat({ preset })
    await chat.script(reply).command('/goal build it')
    await chat.until(/^Waiting for the agent's timer/)
    await dsh.expectQuiet(chat, 1)
    expect(marks(chat)).toEqual(['build'])
  })

  test('so a wait for a subagent that follows it waits', async () => {
    const chat = await dsh.chat()
    const child = chat.child('review').script(gate())
    await chat.script(child.start(), calls(mark('build'), goal('wait'))).command('/goal build it')
    await chat.until(/^Waiting for subagents \(review\)/)
    await dsh.expectQuiet(chat, 2)
  })

  test("so a person's complete does not list it", async () => {
    const chat = await dsh.chat()
    const build = slow(chat, 'build')
    await chat.script(build.call).command('/goal build it')
    await build.started()
    expect((await chat.command('/goal complete')).text).not.toContain('Jobs')
    await build.finish()
  })
})
