import { describe, expect, test } from 'vitest'
import {
  bash,
  complete,
  contextOverflow,
  exchange,
  fillWindow,
  gate,
  goal,
  modelWith,
  occurrences,
  pixel,
  say,
  smallWindow,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'

const dsh = useGoalHost()

const OBJECTIVE = 'Move "quince" to\nthe <top> shelf'
const QUOTED = JSON.stringify(OBJECTIVE)

test(
  'the first round gets the objective and the rules, and later rounds only a reminder',
  { tags: 'rc8' },
  async () => {
    const chat = await dsh.withGoal(OBJECTIVE, ...work(), ...work(), complete())
    await chat.until(/^Complete/)
    for (const part of [
      QUOTED,
      'todo_write',
      'mocks',
      'goal pause',
      'goal wait',
      'closing message',
    ]) {
      expect(chat.requests[0].added).toContain(part)
    }
    expect(chat.requests[4].added).toContain('round 3')
    expect(occurrences(chat.requests[4].text, 'quince')).toBe(1)
  },
)

describe('after an edit', () => {
  test("the running turn's next request holds the new objective", async () => {
    const step = gate(bash('true'))
    const chat = await dsh.withGoal('paint it red', step, complete())
    await step.reached
    await chat.command(`/goal edit ${OBJECTIVE}`)
    step.release()
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1')
    expect(chat.requests[1].added).toContain(QUOTED)
  })

  test('a complete that was meant for the old wording is refused', async () => {
    const [stale, next] = [gate(complete('It is red.')), gate()]
    const chat = await dsh.withGoal('paint it red', stale, next)
    await stale.reached
    await chat.command('/goal edit paint it blue')
    stale.release()
    expect((await next.reached).added).toMatch(/goal changed.*"paint it blue"/s)
    expect(await status(chat)).toMatch(/^Running/)
  })

  test('going back to the first wording briefs it again', async () => {
    const steps = [gate(bash('echo 1')), gate(bash('echo 2'))]
    const chat = await dsh.withGoal('paint it red', ...steps, complete())
    for (const [index, colour] of ['blue', 'red'].entries()) {
      await steps[index].reached
      await chat.command(`/goal edit paint it ${colour}`)
      steps[index].release()
    }
    expect((await chat.request(3)).added).toContain('"paint it red"')
  })
})

describe('after a compaction whose summary omits the goal, the very next request holds the exact objective', () => {
  async function expectRebriefed(chat, request) {
    await chat.until(/^Complete/)
    expect(chat.compactions.length).toBeGreaterThan(0)
    expect(chat.requests[request - 1].text).toContain('Some work was done.')
    expect(occurrences(chat.requests[request - 1].text, QUOTED)).toBe(1)
  }

  test('between two steps', async () => {
    await dsh.settings(smallWindow, 'llm-deepseek')
    await expectRebriefed(await dsh.withGoal(OBJECTIVE, fillWindow(), complete()), 2)
  })

  test('after a request overflowed', { tags: 'rc8' }, async () => {
    await expectRebriefed(
      await dsh.withGoal(OBJECTIVE, bash('seq 500'), bash('true'), contextOverflow(), complete()),
      4,
    )
  })

  /** A paused goal whose chat has enough in it to compact. */
  async function pausedWithHistory() {
    const chat = await dsh.withGoal(
      OBJECTIVE,
      bash('seq 500'),
      bash('true'),
      goal('pause', { reason: 'Which shelf?' }),
    )
    await chat.until(/^Paused/)
    await chat.idle()
    return chat
  }

  test('after /compact during a pause', async () => {
    const chat = await pausedWithHistory()
    await chat.command('/compact')
    await chat.script(complete()).command('/goal resume')
    await expectRebriefed(chat, 4)
  })

  test('when the goal is resumed while /compact still runs', async () => {
    const summary = gate(say('Some work was done.'))
    const chat = await pausedWithHistory()
    const compacted = chat.summary(summary).command('/compact')
    await summary.reached
    await chat.script(complete()).command('/goal resume')
    summary.release()
    await compacted
    await expectRebriefed(chat, 4)
  })
})

describe('images', () => {
  const takeImages = () => dsh.settings(modelWith({ images: true }), 'llm-deepseek')

  test(
    'attached to an objective reach the model once, in the first round',
    { tags: 'rc8' },
    async () => {
      await takeImages()
      const chat = (await dsh.chat()).script(...work(), complete())
      await chat.command('/goal match this mock-up', { images: [pixel] })
      await chat.until(/^Complete/)
      expect(chat.requests.map((request) => occurrences(request.text, '[image]'))).toEqual([
        1, 1, 1,
      ])
    },
  )

  test('attached to an edit wait with a paused goal, and those of a refused command are dropped', async () => {
    await takeImages()
    const chat = await dsh.withGoal('match the mock-up', goal('pause', { reason: 'Which one?' }))
    await chat.until(/^Paused/)
    for (const line of ['/goal something else', '/goal resume'])
      expect((await chat.command(line, { images: [pixel] })).kind).toBe('error')
    await chat.command('/goal edit match this mock-up', { images: [pixel] })
    await dsh.expectQuiet(chat, 1)

    await chat.script(complete()).command('/goal resume')
    expect(occurrences((await chat.request(2)).text, '[image]')).toBe(1)
  })
})

test(
  "through a goal's whole life, each request extends the one before, and no message of ours speaks as the user",
  { tags: 'rc8' },
  async () => {
    const chat = await dsh.chat()
    const step = gate(bash('true'))
    await exchange(chat, 'Hi.', say('Hello.'))
    chat.script(
      ...work(),
      step,
      say('Edited.'),
      say('Stuck.'),
      say('Stuck.'),
      goal('pause', { reason: 'Help.' }),
    )
    await chat.command('/goal paint it red')
    await step.reached
    await chat.command('/goal edit --check true paint it blue')
    step.release()
    await chat.until(/^Paused/)
    await chat.command('/goal fail wrong blue')
    await exchange(chat, 'Why?', say('No idea.'))
    await chat.idle()
    await chat.script(complete()).command('/goal resume')
    await chat.until(/^Complete/)
    await exchange(chat, 'Thanks.', say('Welcome.'))

    for (const [index, { body }] of chat.requests.slice(1).entries()) {
      const before = chat.requests[index].body
      expect(body.tools).toEqual(before.tools)
      expect(body.messages.slice(0, before.messages.length)).toEqual(before.messages)
    }
    const messages = (await chat.events('user/message')).map((event) => event.data)
    expect(
      messages
        .filter(({ source }) => ['user', 'goal'].includes(source.kind))
        .map(({ content }) => content[0].text),
    ).toEqual(['Hi.', 'Why?', 'Thanks.'])
  },
)
