import { describe, expect, test } from 'vitest'
import { ask, bash, call, calls, code, gate, goal, say, silence, useHost } from '../rig/index.js'
import {
  building,
  buildingHeld,
  catchUp,
  endsAfter,
  holding,
  mark,
  marks,
  occurrences,
  pauseInReply,
  slow,
  startGoal,
  startTask,
} from '../rig/tasks.js'

const dsh = useHost({ reminders: true })

const complete = goal('complete', { reason: 'Built.' })
const eitherKind = [
  ['a plain task', startTask, say('Built.')],
  ['a goal', startGoal, complete],
]
const logged = (chat, text) =>
  chat.event(
    (event) => event.type === 'user/message' && JSON.stringify(event.data.content).includes(text),
  )

describe('a safe pause', () => {
  test.each(eitherKind)(
    'of %s lets the reply finish and holds its calls, which then run once',
    { tags: 'rc8' },
    async (_, start, ending) => {
      const chat = await holding(
        await dsh.chat(),
        start,
        bash('echo one >> log; echo first-output'),
        mark('two'),
      )
      expect(marks(chat)).toEqual([])
      expect((await chat.command('/goal')).text).toMatch(
        /holds these calls:\n- bash: .*echo one.*\n- bash: Write two/,
      )

      expect((await chat.script(ending).command('/resume')).text).toContain('2 held calls')
      expect((await endsAfter(chat, 2)).added).toMatch(/as data:\s+first-output/)
      expect(marks(chat)).toEqual(['one', 'two'])
      expect(chat.requests).toHaveLength(2)
    },
  )

  test.each(['wait', 'stop'])(
    'in mode %s lets the running tool finish and holds the next',
    async (mode) => {
      const { chat, build } = await building(await dsh.chat(), startGoal)
      await chat.command(`/pause safe ${mode}`)
      expect((await chat.command('/goal')).text).toMatch(/^Paused.*finishing/)
      await build.finish()
      await chat.idle()
      expect(marks(chat)).toEqual(['fetch', 'build-start', 'build-end'])
      expect(await chat.hostGoal()).toMatchObject({ phase: 'paused' })

      await chat.script(complete).command('/resume')
      expect(await chat.until(/^Complete/)).toContain('Rounds: 1 ')
      expect(marks(chat)).toEqual(['fetch', 'build-start', 'build-end', 'deploy'])
    },
  )

  test.each(eitherKind)(
    'in mode stop cuts the reply of %s, whose calls never run',
    async (_, start, ending) => {
      const reply = gate(calls('Let me see.', mark('half-written')))
      const chat = (await dsh.chat()).script(reply, ending)
      await start(chat)
      await reply.reached
      await chat.command('/pause safe stop')
      await reply.aborted

      expect((await chat.command('/resume')).kind).toBe('success')
      expect((await endsAfter(chat, 2)).added).toContain('resumed')
      expect(marks(chat)).toEqual([])
    },
  )

  test('that is resumed before the tool ends changes nothing', async () => {
    const { chat, build } = await building(await dsh.chat(), startTask)
    await chat.script(say('Built.')).command('/pause')
    expect(await chat.command('/resume')).toEqual({ kind: 'success', text: 'Resumed.' })
    await build.finish()

    expect((await endsAfter(chat, 2)).results).toHaveLength(3)
    await catchUp(dsh)
    expect([chat.requests.length, marks(chat)]).toEqual([
      2,
      ['fetch', 'build-start', 'build-end', 'deploy'],
    ])
  })

  test('during the final answer leaves nothing to go on with', async () => {
    const chat = await holding(await dsh.chat(), startTask, 'Built.')
    await chat.command('/resume')
    await catchUp(dsh)
    expect(chat.requests).toHaveLength(1)
  })

  test('in the last allowed round lets that round finish on resume', async () => {
    const chat = await holding(
      await dsh.chat(),
      (next) => next.command('/goal --rounds 1 build it'),
      mark('one'),
    )
    await chat.script(complete).command('/resume')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1 / 1')
  })

  test('never replays a held goal call', async () => {
    const chat = await holding(await dsh.chat(), startGoal, mark('one'), complete)
    const next = gate()
    await chat.script(next).command('/resume')
    await next.reached
    expect((await chat.command('/goal')).text).toMatch(/^Running/)
    expect(marks(chat)).toEqual(['one'])
  })

  test('can land among the held calls, and holds the rest again', async () => {
    const chat = await dsh.chat()
    const [first, second] = [slow(chat, 'first'), slow(chat, 'second')]
    await startTask(chat.script(calls(first.call, second.call, mark('third')), say('Built.')))
    for (const step of [first, second]) {
      await step.started()
      await chat.command('/pause')
      await step.finish()
      await chat.idle()
      expect(marks(chat)).not.toContain('third')
      await chat.command('/resume')
    }
    await endsAfter(chat, 2)
    expect(marks(chat)).toEqual(['first-start', 'first-end', 'second-start', 'second-end', 'third'])
  })

  test('lets a code-mode program finish', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    const build = slow(chat, 'build')
    const program = [build.call, mark('deploy')]
      .map((reply) => `await tools.bash(${JSON.stringify(reply.calls[0].args)})`)
      .join('\n')
    await startGoal(chat.script(code(program)))
    await build.started()
    await chat.command('/pause')
    await build.finish()
    await chat.idle()
    expect([chat.requests.length, marks(chat)]).toEqual([1, ['build-start', 'build-end', 'deploy']])
  })

  test('does not let a held call skip its approval', { tags: 'rc8' }, async () => {
    const chat = await holding(
      await dsh.chat(),
      startTask,
      bash('echo risky >> log', {
        sandbox_permissions: 'danger-full-access',
        justification: 'To deploy.',
      }),
    )
    await chat.script(say('Refused.')).command('/resume')
    await (await chat.approval()).reject()
    expect((await endsAfter(chat, 2)).added).toContain('rejected')
    expect(marks(chat)).toEqual([])
  })

  test('gives the model the error of a held call with broken arguments, and runs the next', async () => {
    const chat = await holding(
      await dsh.chat(),
      startTask,
      call('bash', { command: 7 }),
      call('no_such_tool'),
      mark('next'),
    )
    await chat.script(say('Sorry.')).command('/resume')
    expect((await endsAfter(chat, 2)).added).toMatch(/unknown tool/i)
    expect(marks(chat)).toEqual(['next'])
  })

  test.each([
    ['pauseMode', { pauseMode: 'force' }],
    ['safeReasoning', { safeReasoning: 'stop' }],
  ])('is not what a bare /pause does once %s says otherwise', async (_, settings) => {
    const reply = gate()
    const chat = (await dsh.chat()).script(reply)
    await startTask(chat)
    await reply.reached
    await dsh.settings(settings)
    await chat.command('/pause')
    await reply.aborted
    expect((await chat.command('/goal')).text).toContain('The task is paused.')
  })
})

describe('a force pause', () => {
  test.each(eitherKind)(
    'of %s names the cut tool and goes on only after a choice',
    { tags: 'rc8' },
    async (_, start, ending) => {
      const { chat, build } = await building(await dsh.chat(), start)
      const { text } = await chat.command('/pause force')
      expect(text).toMatch(/partial effects:\n- bash: Run build/)
      expect(text).not.toMatch(/fetch|deploy/)
      await chat.idle()

      expect(await chat.command('/resume')).toMatchObject({
        kind: 'error',
        text: expect.stringMatching(/Run build[^]*Write deploy[^]*rerun.*skip/),
      })
      await catchUp(dsh)
      expect(chat.requests).toHaveLength(1)

      await chat.script(ending).command('/resume rerun')
      await build.started(2)
      await build.finish()
      await endsAfter(chat, 2)
      expect(marks(chat)).toEqual(['fetch', 'build-start', 'build-start', 'build-end', 'deploy'])
    },
  )

  test.each(['skip', 'confirm skip'])(
    'and /resume %s run nothing, and tell the model',
    async (choice) => {
      const { chat } = await building(await dsh.chat(), startTask)
      await chat.command('/pause force')
      await chat.script(say('Skipped.')).command(`/resume ${choice}`)
      expect((await endsAfter(chat, 2)).added).toMatch(/skip[^]*build-start[^]*deploy/)
      expect(marks(chat)).toEqual(['fetch', 'build-start'])
    },
  )

  test('and a bare confirm at once rerun the cut tool once', async () => {
    const { chat, build } = await building(await dsh.chat(), startGoal)
    await chat.script(complete).command('/pause force')
    await chat.command('/resume confirm')
    await build.started(2)
    await build.finish()
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1 ')
    expect(marks(chat)).toEqual(['fetch', 'build-start', 'build-start', 'build-end', 'deploy'])
  })

  test('cuts a tool that a safe pause was waiting for', async () => {
    const { chat } = await building(await dsh.chat(), startTask)
    await chat.command('/pause')
    expect((await chat.command('/pause force')).text).toContain('Run build')
    await chat.idle()
    expect(marks(chat)).toEqual(['fetch', 'build-start'])
  })

  test('takes back an open question, and rerun asks it again', async () => {
    const chat = await dsh.chat()
    await startGoal(chat.script(ask('Which colour?', ['Red', 'Blue']), complete))
    await chat.question()
    await chat.command('/pause force')
    await chat.idle()

    await chat.command('/resume rerun')
    await (await chat.question()).answer('Blue')
    expect((await chat.request(2)).added).toMatch(/selected.*Blue/)
  })
})

describe('while paused', () => {
  test.each(eitherKind)(
    'a job that ends does not wake %s, and its notice is kept',
    { tags: 'rc8' },
    async (_, start, ending) => {
      const chat = await dsh.chat()
      const job = slow(chat, 'job', { run_in_background: true })
      await start(
        chat.script(job.call, start === startGoal ? goal('wait') : say('Started.'), ending),
      )
      await endsAfter(chat, 2)
      expect((await chat.command('/pause')).kind).toBe('success')

      await job.finish()
      await logged(chat, 'finished')
      await catchUp(dsh)
      expect(chat.requests).toHaveLength(2)

      await chat.command('/resume')
      expect((await endsAfter(chat, 3)).added).toMatch(/job \S+.*finished/)
    },
  )

  test.each(eitherKind)(
    'a reminder does not wake %s, and is kept',
    { tags: 'rc8' },
    async (_, start, ending) => {
      const chat = await dsh.chat()
      const reply = gate()
      await start(chat.script(chat.remind('Water the fern', 1), reply, ending))
      await reply.reached
      await chat.command('/pause force')

      await logged(chat, 'SCHEDULE REMINDER')
      await catchUp(dsh)
      expect(chat.requests).toHaveLength(2)

      await chat.command('/resume')
      expect(
        occurrences((await endsAfter(chat, 3)).text, 'reminder_prompt_json: "Water the fern"'),
      ).toBe(1)
    },
  )

  test('a goal stays paused when its timer would have fired and when the model calls resume', async () => {
    const [chat, clock] = [await dsh.chat(), await dsh.chat()]
    const waiting = gate(goal('wait', { seconds: 2 }))
    await startGoal(chat.script(waiting))
    waiting.release()
    await chat.until(/^Waiting/)
    await chat.command('/goal pause')
    await startGoal(clock.script(goal('wait', { seconds: 2 }), complete))
    await clock.until(/^Complete/)
    expect(chat.requests).toHaveLength(1)

    await chat.script(goal('resume'), say('Only you can.')).send('go on')
    expect((await endsAfter(chat, 3)).lastResult).toContain('Only the user can resume')
    expect((await chat.command('/goal')).text).toMatch(/^Paused\. You paused it/)
  })

  test('a message is answered with tools, the goal stays paused, and held calls then need a choice', async () => {
    const chat = await holding(await dsh.chat(), startGoal, mark('held'))
    await chat.script(mark('asked-for'), say('Here you are.')).send('show me something')
    await endsAfter(chat, 3)
    expect(marks(chat)).toEqual(['asked-for'])
    expect((await chat.command('/goal')).text).toMatch(/^Paused[^]*Rounds: 1 [^]*rerun/)
    expect((await chat.command('/resume')).kind).toBe('error')

    await chat.script(complete).command('/resume rerun')
    await chat.until(/^Complete/)
    expect(marks(chat)).toEqual(['asked-for', 'held'])
  })

  test('resuming during the answer to a message denies none of its calls and runs the held call once', async () => {
    const chat = await holding(await dsh.chat(), startGoal, mark('held'))
    const answer = gate(mark('asked-for'))
    await chat.script(answer, complete, say('Built.')).send('show me something')
    await answer.reached
    await chat.command('/resume rerun')
    answer.release()
    await chat.until(/^Complete/)
    await chat.idle()
    expect(marks(chat).toSorted()).toEqual(['asked-for', 'held'])
  })

  test('an edit makes held calls need a choice', async () => {
    const chat = await holding(await dsh.chat(), startGoal, mark('held'))
    await chat.command('/goal edit build something else')
    expect((await chat.command('/goal resume')).kind).toBe('error')
    await chat.script(complete).command('/goal resume skip')
    await chat.until(/^Complete/)
    expect(marks(chat)).toEqual([])
  })

  test('a message ends the pause of a plain task and drops its held calls', async () => {
    const chat = await holding(await dsh.chat(), startTask, mark('held'))
    await chat.script(say('As you wish.')).send('never mind')
    expect((await endsAfter(chat, 2)).added).toContain('never mind')
    expect(await chat.command('/resume')).toEqual({ kind: 'error', text: 'Nothing is paused.' })
    expect(marks(chat)).toEqual([])
  })

  test.each(['send', 'steer'])(
    'a message (%s) while the last tool of a plain task finishes drops the calls behind it',
    async (write) => {
      const { chat, build } = await building(await dsh.chat(), startTask)
      await chat.always(say('As you wish.')).command('/pause')
      await chat[write]('do not deploy')
      await build.finish()
      await chat.waitFor(
        () => chat.requests.at(-1).text.includes('do not deploy'),
        () => 'the message.',
      )
      expect(marks(chat)).not.toContain('deploy')
    },
  )

  test.each(['send', 'steer'])(
    'a message (%s) while the last tool of a goal finishes is answered',
    async (write) => {
      const { chat, build } = await building(await dsh.chat(), startGoal)
      await chat.script(say('Built, not deployed.')).command('/pause')
      await chat[write]('where are we?')
      await build.finish()
      expect((await endsAfter(chat, 2)).added).toContain('where are we?')
      expect((await chat.command('/goal')).text).toMatch(/^Paused[^]*Write deploy/)
    },
  )

  test.each(eitherKind)(
    'messages sent before the pause of %s wait with it, in order',
    async (_, start, ending) => {
      const { chat } = await building(await dsh.chat(), start)
      await chat.send('first note')
      await chat.send('second note')
      await chat.command('/pause force')
      await chat.idle()
      await catchUp(dsh)
      expect(chat.requests).toHaveLength(1)

      await chat.script(ending).command('/resume skip')
      expect((await chat.request(2)).text).toMatch(/first note[^]*second note/)
    },
  )

  test('the answer to a message can itself be paused', async () => {
    const chat = await holding(await dsh.chat(), startGoal, 'Thinking.')
    const answer = gate(mark('asked-for'))
    await chat.script(answer).send('show me something')
    await pauseInReply(chat, answer)
    expect([chat.requests.length, marks(chat)]).toEqual([2, []])
  })

  test.each([
    '/cancel',
    '/goal clear',
    '/goal abandon no longer needed',
    '/goal set something else',
  ])('%s drops the held calls', async (line) => {
    const chat = await holding(await dsh.chat(), startGoal, mark('held'))
    await chat.always(complete).command(line)
    expect((await chat.command('/goal')).text).not.toContain('held')
    await chat.command('/resume rerun')
    await chat.until(/^Complete|no goal/)
    await catchUp(dsh)
    expect(marks(chat)).toEqual([])
  })

  test('a fork has no held calls to run a second time', async () => {
    const chat = await holding(await dsh.chat(), startGoal, mark('held'))
    const fork = await chat.fork()
    await fork.script(complete).command('/resume')
    await fork.until(/^Complete/)
    expect(marks(chat)).toEqual([])
    expect((await chat.command('/goal')).text).toMatch(/^Paused[^]*Write held/)
  })
})

describe('before the provider has answered at all', () => {
  test.each([
    ...['/pause safe stop', '/pause force', '/cancel'].map((line) => [
      line,
      (chat) => chat.command(line),
    ]),
    ['Stop', (chat) => chat.stop()],
  ])('%s pauses a goal, which can then be resumed', async (_, interrupt) => {
    const chat = (await dsh.chat()).script(silence, complete)
    await startGoal(chat)
    await chat.request(1)
    await interrupt(chat)
    await chat.idle()
    expect((await chat.command('/goal')).text).toMatch(/^Paused/)

    await chat.command('/resume')
    await chat.until(/^Complete/)
  })
})

describe('/cancel', () => {
  test(
    'ends the turn, names the tool with its purpose and warns of partial effects',
    { tags: 'rc8' },
    async () => {
      const { chat } = await building(await dsh.chat(), startTask)
      expect((await chat.command('/cancel')).text).toMatch(
        /partial effects:\n- bash: Run build[^\n]*$/,
      )
      await chat.idle()
      expect((await chat.command('/resume rerun')).kind).toBe('error')

      await chat.script(say('Hello.')).send('hello')
      await endsAfter(chat, 2)
      expect(marks(chat)).toEqual(['fetch', 'build-start'])
    },
  )

  test('pauses a goal, which resumes with nothing to rerun', async () => {
    const { chat } = await building(await dsh.chat(), startGoal)
    expect((await chat.command('/cancel')).text).toContain('/goal resume')
    await chat.idle()
    expect((await chat.command('/goal')).text).toMatch(/^Paused\. You cancelled/)

    expect(await chat.script(complete).command('/resume')).toEqual({
      kind: 'success',
      text: 'Goal resumed.',
    })
    await chat.until(/^Complete/)
    expect(marks(chat)).toEqual(['fetch', 'build-start'])
  })

  test.each(eitherKind)(
    'or Stop while %s is pausing drops what the pause would hold',
    async (_, start, ending) => {
      const { chat } = await building(await dsh.chat(), start)
      await chat.command('/pause')
      await chat.stop()
      await chat.idle()
      await chat.script(ending).command('/resume rerun')
      await catchUp(dsh)
      expect(marks(chat)).toEqual(['fetch', 'build-start'])
    },
  )

  test.for([
    ['/cancel', (chat) => chat.command('/cancel')],
    ['Stop', (chat) => chat.stop()],
  ])('%s during a held call tells the model that it may have had effects', async ([, end]) => {
    const { chat } = await buildingHeld(await dsh.chat(), startGoal)
    await end(chat)
    await chat.idle()
    await chat.script(say('It was cut.')).send('what happened?')
    const { added } = await chat.request(2)
    expect(added).toMatch(/partial effects:\n- bash [^\n]*Run build/)
    expect([occurrences(added, 'Run build'), occurrences(added, 'Write deploy')]).toEqual([1, 1])
  })
})

describe('a slip', () => {
  test.each([
    '/pause now',
    '/pause safe force',
    '/pause force please',
    '/resume again',
    '/resume rerun skip',
    '/cancel all',
  ])('such as %s is an error with usage, and changes nothing', async (line) => {
    const [name, ...words] = line.split(' ')
    const chat = (await dsh.chat()).script(gate())
    await startGoal(chat)
    await chat.request(1)
    const { kind, text } = await chat.command(line)
    expect([kind, text]).toEqual([
      'error',
      expect.stringContaining(`"${words.join(' ')}". Usage: ${name}`),
    ])
    expect((await chat.command('/goal')).text).toMatch(/^Running/)
  })

  test.each([
    ['/pause', /nothing to pause/],
    ['/resume', /Nothing is paused/],
    ['/cancel', /nothing to cancel/],
  ])('such as %s on an idle chat says so, and the chat goes on', async (line, reply) => {
    const chat = await dsh.chat()
    expect((await chat.command(line)).text).toMatch(reply)
    await startTask(chat.script(mark('one'), say('Built.')))
    await endsAfter(chat, 2)
    expect(marks(chat)).toEqual(['one'])
  })

  test('such as pausing or resuming twice says so, and the held call runs once', async () => {
    const chat = (await holding(await dsh.chat(), startGoal, mark('held'))).script(gate())
    expect((await chat.command('/goal pause')).text).toContain('Already paused')
    const replies = await Promise.all([chat.command('/resume'), chat.command('/resume')])
    expect(replies.map((reply) => reply.text).toSorted()).toEqual([
      expect.stringContaining('resumed'),
      'The goal is already running.',
    ])
    await chat.request(2)
    expect(marks(chat)).toEqual(['held'])
  })
})
