import { describe, expect, test } from 'vitest'
import { call, calls, gate, goal, say, useHost } from '../rig/index.js'
import { catchUp, endsAfter, mark, marks, occurrences, pauseInReply } from '../rig/tasks.js'

const dsh = useHost()

const REPORT = 'Doing: tests\nDone: the parser\nNext: run the linter\nBlockers: none'
const complete = goal('complete', { reason: 'Built.' })

let stepCount = 0
const step = () =>
  call('todo_write', { todos: [{ content: `Step ${++stepCount}`, status: 'completed' }] })
const steps = (count) => Array.from({ length: count }, step)

/** The numbers of the requests that asked for a report. */
const asking = (chat, part = 'progress report in') =>
  chat.requests.flatMap((request, index) => (request.added.includes(part) ? [index + 1] : []))

async function runTask(...replies) {
  const chat = (await dsh.chat()).script(...replies)
  await chat.send('build it')
  await endsAfter(chat, replies.length)
  return chat
}

describe('asking for a report', () => {
  test('costs a 30-step task no request', async () => {
    const on = await runTask(...steps(29), say('Built.'))
    await dsh.settings({ progressReports: false })
    const off = await runTask(...steps(29), say('Built.'))

    expect([on.requests.length, off.requests.length]).toEqual([30, 30])
    expect(asking(on)).toEqual([10, 20, 30])
    expect(asking(off)).toEqual([])
  })

  test(
    'names the four parts, is a one-off, leaves earlier context alone and does not speak as the user',
    { tags: 'rc8' },
    async () => {
      await dsh.settings({ everyNSteps: 2 })
      const chat = await runTask(...steps(2), say('Built.'))
      const [, second, third] = chat.requests

      expect(second.added).toMatch(
        /language.*Doing, Done, Next and Blockers.*carry straight on.*one-off.*output format/s,
      )
      expect(third.messages.slice(0, second.messages.length)).toEqual(second.messages)
      expect(
        (await chat.events('user/message')).filter(({ data }) => data.source.kind === 'user'),
      ).toHaveLength(1)
    },
  )

  test("counts steps across a goal's rounds", async () => {
    await dsh.settings({ everyNSteps: 3 })
    const chat = (await dsh.chat()).script(
      step(),
      say('One.'),
      step(),
      say('Two.'),
      step(),
      say('Three.'),
      complete,
    )
    await chat.command('/goal build it')
    await chat.until(/^Complete/)
    expect(asking(chat)).toEqual([3, 6])
  })

  test('fills in a custom prompt and leaves other braces and dollars as they are', async () => {
    await dsh.settings({
      everyNSteps: 2,
      progressPrompt: 'At {{step}}, every {{every}}, turn {{turn}}: {{other}} $& 报告',
    })
    const chat = await runTask(...steps(3), say('Built.'))
    expect(chat.requests[3].added).toContain('At 4, every 2, turn 1: {{other}} $& 报告')
  })

  test('stops at maxReportsPerTurn, and starts again in the next turn', async () => {
    await dsh.settings({ everyNSteps: 1, maxReportsPerTurn: 2 })
    const chat = await runTask(...steps(3), say('Built.'))
    await chat.script(say('Hello.')).send('hello')
    await endsAfter(chat, 5)
    expect(asking(chat)).toEqual([1, 2, 5])
  })

  test('follows a change of settings in mid-turn', async () => {
    const change = (settings) => () => dsh.settings(settings).then(step)
    const chat = await runTask(
      step(),
      change({ everyNSteps: 1 }),
      step(),
      change({ progressReports: false }),
      say('Built.'),
    )
    expect(asking(chat)).toEqual([3, 4])
  })

  test.each([
    [true, []],
    [false, [2]],
  ])('with mainAgentOnly %s asks a subagent at %j', async (mainAgentOnly, expected) => {
    await dsh.settings({ everyNSteps: 2, mainAgentOnly })
    const chat = await dsh.chat()
    const review = chat.child('review').script(mark('one'), mark('two'), say('Fine.'))
    await chat.script(review.start({ background: false }), say('Reviewed.')).send('get it reviewed')
    await endsAfter(chat, 2)
    expect([asking(review), asking(chat)]).toEqual([expected, [2]])
  })

  test('is left out of a wrap-up', async () => {
    await dsh.settings({ everyNSteps: 2 })
    const chat = (await dsh.chat()).script(step(), say('Out of tokens.'))
    await chat.command('/goal --tokens 50 build it')
    await chat.untilBlocked('token-limit')
    expect(asking(chat)).toEqual([])
  })
})

describe('a turn that ends on a report', () => {
  test.each([
    ['plain', REPORT],
    [
      'in Markdown',
      '**Doing:** tests\n\n**Done:** the parser\n\n**Next:** run the linter\n\n**Blockers:** none',
    ],
    [
      'under headings',
      '### Doing\ntests\n### Done\nthe parser\n### Next\nRun the linter\n### Blockers\nNone',
    ],
    ['in Chinese', '正在做：测试\n已完成：解析器\n下一步：运行检查\n阻碍：无'],
  ])('that names a next step (%s) is nudged on', async (_, report) => {
    await dsh.settings({ everyNSteps: 2 })
    const chat = (await dsh.chat()).script(step(), say(report), mark('linted'), say('Built.'))
    await chat.send('build it')
    await chat.event('turn/end')
    expect(marks(chat)).toEqual(['linted'])
    expect(chat.requests[2].added).toContain('not the end of the task')
  })

  test.each([
    'Doing: nothing\nDone: all of it\nNext: none\nBlockers: none',
    'Doing: –\nDone: all of it\nNext: -\nBlockers: none',
    '已完成：全部\n下一步：无\n阻碍：无',
    '{"result": 42}',
    '{"page": 1, "next": "/page/2"}',
  ])('is left alone when it is the answer: %j', async (answer) => {
    await dsh.settings({ everyNSteps: 2 })
    expect((await runTask(step(), say(answer))).requests).toHaveLength(2)
  })

  test('is left alone when no report was asked for', async () => {
    await dsh.settings({ everyNSteps: 2 })
    expect((await runTask(step(), calls(REPORT, step()), say(REPORT))).requests).toHaveLength(3)
  })

  test('is nudged twice at most', async () => {
    await dsh.settings({ everyNSteps: 1 })
    const chat = (await dsh.chat()).always(say(REPORT))
    await chat.send('build it')
    await chat.event('turn/end')
    expect(chat.requests).toHaveLength(3)
  })

  test('in a goal gets the next round and no nudge, and a completion on a report step is the end', async () => {
    await dsh.settings({ everyNSteps: 2 })
    const chat = (await dsh.chat()).script(step(), say(REPORT), step(), calls(REPORT, complete))
    await chat.command('/goal build it')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2 ')
    await catchUp(dsh)
    expect(asking(chat)).toEqual([2, 4])
    expect([
      chat.requests.length,
      occurrences(chat.requests[3].text, 'not the end of the task'),
    ]).toEqual([4, 0])
  })

  test('during a pause makes no request, and the task goes on after the resume', async () => {
    await dsh.settings({ everyNSteps: 2 })
    const report = gate(say(REPORT))
    const chat = (await dsh.chat()).script(step(), report, say('Built.'))
    await chat.send('build it')
    await pauseInReply(chat, report)
    expect(chat.requests).toHaveLength(2)

    await chat.command('/resume')
    await endsAfter(chat, 3)
  })
})
