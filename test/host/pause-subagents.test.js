import { describe, expect, test } from 'vitest'
import { calls, code, gate, goal, say, useHost } from '../rig/index.js'
import {
  catchUp,
  endsAfter,
  mark,
  marked,
  marks,
  occurrences,
  pauseInReply,
  slow,
} from '../rig/tasks.js'

const dsh = useHost({ delegating: true })

const complete = goal('complete', { reason: 'Reviewed.' })
const NAMES_REVIEW = /^- \w+: .*review/m

/** A subagent that runs one slow command and then answers. */
function worker(parent, name) {
  const child = parent.child(name)
  const work = slow(child, name)
  return Object.assign(child.script(work.call, say(`The ${name} found 3 bugs.`)), { work })
}

/** Pauses while the subagents' commands run, and lets those end, so that each subagent is due to make a request. */
async function pauseDuring(chat, children, line = '/pause') {
  for (const { work } of children) await work.started()
  const reply = await chat.command(line)
  for (const { work } of children) await work.finish()
  await catchUp(dsh)
  return reply
}

describe('a background subagent', () => {
  test('stops before its next request and goes on with its goal', { tags: 'rc8' }, async () => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    chat.script(review.start(), say('Waiting for the review.'), complete)
    await chat.command('/goal get it reviewed')
    await chat.until(/^Waiting/)

    await pauseDuring(chat, [review])
    expect([chat.requests.length, review.requests.length]).toEqual([2, 1])

    await chat.command('/resume')
    await chat.until(/^Complete/)
    expect(chat.requests).toHaveLength(3)
    expect(chat.requests[2].added).toContain('The review found 3 bugs.')
    expect(marks(chat)).toEqual(['review-start', 'review-end'])
  })

  test('can be paused although its parent is idle and has no goal', async () => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    await chat.script(review.start(), say('Started.'), say('Three bugs.')).send('get it reviewed')
    await endsAfter(chat, 2)

    expect(await pauseDuring(chat, [review])).toMatchObject({ kind: 'success' })
    expect(review.requests).toHaveLength(1)

    await chat.command('/resume')
    expect((await endsAfter(chat, 3)).added).toContain('The review found 3 bugs.')
    expect(chat.requests).toHaveLength(3)
  })

  test.each([
    ['a goal', (chat) => chat.command('/goal get it reviewed'), complete],
    ['a plain task', (chat) => chat.send('get it reviewed'), say('Three bugs.')],
  ])(
    'that ends during the pause of %s wakes nobody, and its result is read once',
    async (_, start, ending) => {
      const chat = await dsh.chat()
      const verdict = gate(say('The review found 3 bugs.'))
      chat.script(chat.child('review').script(verdict).start(), say('Waiting.'), ending)
      await start(chat)
      await verdict.reached
      await endsAfter(chat, 2)
      await chat.command('/pause')

      verdict.release()
      await chat.event((event) => event.data.source?.kind === 'subagent-settled')
      await catchUp(dsh)
      expect(chat.requests).toHaveLength(2)

      await chat.command('/resume')
      expect(occurrences((await endsAfter(chat, 3)).text, 'The review found 3 bugs.')).toBe(1)
    },
  )

  test('that reports during a pause wakes nobody, and the report is kept', async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const report = gate(review.report('Half way, 1 bug so far.'))
    chat.script(review.script(report, gate()).start(), say('Waiting.'), say('Noted.'))
    await chat.send('get it reviewed')
    await report.reached
    await endsAfter(chat, 2)
    await chat.command('/pause')

    report.release()
    await chat.event(
      (event) => event.type === 'user/message' && JSON.stringify(event.data).includes('Half way'),
    )
    await catchUp(dsh)
    expect(chat.requests).toHaveLength(2)

    await chat.command('/resume')
    expect((await chat.request(3)).added).toContain('Half way, 1 bug so far.')
  })

  test('stays held while a person talks to the paused goal', async () => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    chat.script(review.start(), say('Waiting.'), say('It is under review.'), complete)
    await chat.command('/goal get it reviewed')
    await chat.until(/^Waiting/)
    await pauseDuring(chat, [review])

    await chat.send('how is it going?')
    await endsAfter(chat, 3)
    await catchUp(dsh)
    expect(review.requests).toHaveLength(1)

    await chat.command('/resume')
    await chat.until(/^Complete/)
  })

  test('goes on when a message ends the pause of a plain task', async () => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    await chat.script(review.start(), say('Started.')).always(say('Noted.')).send('get it reviewed')
    await endsAfter(chat, 2)
    await pauseDuring(chat, [review])

    await chat.send('carry on')
    await chat.waitFor(
      () => chat.requests.at(-1).text.includes('The review found 3 bugs.'),
      () => 'the result.',
    )
  })

  test.each([
    ['Stop', (chat) => chat.stop()],
    ['/cancel', (chat) => chat.command('/cancel')],
  ])('is held by %s until its goal resumes', async (_, interrupt) => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    const streaming = gate()
    chat.script(review.start(), streaming, complete)
    await chat.command('/goal get it reviewed')
    await Promise.all([streaming.reached, review.work.started()])

    await interrupt(chat)
    await chat.until(/^Paused/)
    await review.work.finish()
    await catchUp(dsh)
    expect(review.requests).toHaveLength(1)

    await chat.command('/resume')
    await chat.until(/^Complete/)
  })

  test.each(['/goal clear', '/goal abandon not needed', '/goal complete'])(
    'is cancelled by %s, and the notice of that wakes nobody',
    async (line) => {
      const chat = await dsh.chat()
      const review = worker(chat, 'review')
      chat.script(review.start(), say('Waiting.'), say('It was stopped.'))
      await chat.command('/goal get it reviewed')
      await chat.until(/^Waiting/)
      await pauseDuring(chat, [review])

      await chat.command(line)
      await chat.event((event) => event.data.source?.kind === 'subagent-settled')
      await catchUp(dsh)
      expect(chat.requests).toHaveLength(2)

      await chat.send('what did it find?')
      expect((await chat.request(3)).added).toContain(review.id)
      expect(review.requests).toHaveLength(1)
    },
  )

  test('of another session is not held', async () => {
    const [paused, other] = [await dsh.chat(), await dsh.chat()]
    await paused.script(gate()).command('/goal think')
    await paused.command('/pause force')

    other
      .script(other.child('review').script(say('Fine.')).start(), say('Waiting.'))
      .always(complete)
    await other.command('/goal get it reviewed')
    expect(await other.until(/^Complete/)).toContain('Reviewed.')
  })
})

describe('a foreground subagent', () => {
  test.each(['/pause safe wait', '/pause safe stop'])(
    'is held by %s, and its waiting parent counts as paused',
    { tags: 'rc8' },
    async (line) => {
      const chat = await dsh.chat()
      const review = worker(chat, 'review')
      chat.script(review.start({ background: false }), complete)
      await chat.command('/goal get it reviewed')

      await pauseDuring(chat, [review], line)
      expect(await chat.until(/^Paused\. You paused it\.\n/)).not.toContain('finishing')
      expect([chat.requests.length, review.requests.length]).toEqual([1, 1])

      expect(await chat.command('/resume')).toEqual({ kind: 'success', text: 'Goal resumed.' })
      expect(await chat.until(/^Complete/)).toContain('Rounds: 1 ')
      expect(chat.requests[1].lastResult).toContain('The review found 3 bugs.')
      expect(marks(chat)).toEqual(['review-start', 'review-end'])
    },
  )

  test('that ends during the pause is not started again', async () => {
    const chat = await dsh.chat()
    const verdict = gate(say('The review found 3 bugs.'))
    const review = chat.child('review').script(verdict)
    await chat
      .script(calls(review.start({ background: false }), mark('after')), say('Done.'))
      .send('get it reviewed')
    await pauseInReply(chat, verdict)
    expect([chat.requests.length, marks(chat)]).toEqual([1, []])

    await chat.command('/resume')
    expect((await endsAfter(chat, 2)).text).toContain('The review found 3 bugs.')
    expect([review.requests.length, marks(chat)]).toEqual([1, ['after']])
  })

  test('and its siblings all stop, and the call behind them runs once after them', async () => {
    const chat = await dsh.chat({ preset: 'delegating' })
    const children = ['lint', 'audit', 'review'].map((name) => worker(chat, name))
    await chat
      .script(calls(chat.startTogether(children), mark('after')), say('Done.'))
      .send('check it')

    await pauseDuring(chat, children)
    expect(children.map((child) => child.requests.length)).toEqual([1, 1, 1])

    await chat.command('/resume')
    expect(occurrences((await endsAfter(chat, 2)).text, 'found 3 bugs.')).toBe(3)
    expect(marks(chat).slice(6)).toEqual(['after'])
  })

  test('can be paused again and again', async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const steps = ['one', 'two', 'three'].map((name) => slow(chat, name))
    review.script(...steps.map((step) => step.call), say('Fine.'))
    await chat
      .script(review.start({ background: false }), complete)
      .command('/goal get it reviewed')

    for (const [index, work] of steps.entries()) {
      await pauseDuring(chat, [{ work }])
      expect(review.requests).toHaveLength(index + 1)
      await chat.command('/resume')
    }
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1 ')
  })

  test('whose start was held runs on resume, and can be paused there', async () => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    const delegating = gate(review.start({ background: false }))
    await chat.script(delegating, complete).command('/goal get it reviewed')
    await pauseInReply(chat, delegating)
    expect(review.requests).toHaveLength(0)

    await chat.command('/resume')
    await pauseDuring(chat, [review])
    await chat.until(/^Paused\. You paused it\.\n/)
    expect(review.requests).toHaveLength(1)

    await chat.command('/resume')
    expect(await chat.until(/^Complete/)).toContain('Rounds: 1 ')
    expect(chat.requests[1].added).toContain('The review found 3 bugs.')
  })

  test('does not keep a person from being answered while the goal is paused', async () => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    await chat
      .script(review.start({ background: false }), say('The review is half done.'))
      .command('/goal get it reviewed')
    await pauseDuring(chat, [review])

    await chat.send('how is it going?')
    expect((await endsAfter(chat, 2)).added).toContain('how is it going?')
    expect(review.requests).toHaveLength(1)
    expect(await chat.command('/resume')).toMatchObject({
      kind: 'error',
      text: expect.stringMatching(NAMES_REVIEW),
    })

    await chat.script(complete).command('/resume skip')
    await chat.until(/^Complete/)
  })

  test('goes on when a message ends the pause of a plain task, and the message is answered', async () => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    await chat
      .script(review.start({ background: false }))
      .always(say('Three bugs.'))
      .send('get it reviewed')
    await pauseDuring(chat, [review])

    await chat.send('how many?')
    await chat.waitFor(
      () => chat.requests.at(-1).added.includes('how many?'),
      () => 'the message.',
    )
    expect(chat.requests.at(-1).text).toContain('The review found 3 bugs.')
  })

  test('that the agent starts for a person during a pause is not held', async () => {
    const chat = await dsh.chat()
    await chat.script(gate()).command('/goal think')
    await chat.request(1)
    await chat.command('/pause force')
    const lookup = chat.child('lookup')
    lookup.script(
      lookup.child('grep').script(say('Line 7.')).start({ background: false }),
      (request) => say(request.lastResult),
    )

    await chat
      .script(lookup.start({ background: false }), say('On line 7.'))
      .send('where is the bug?')
    expect((await endsAfter(chat, 3)).lastResult).toContain('Line 7.')
    await chat.until(/^Paused/)
  })

  test('is named by a force pause, and rerun starts it afresh', async () => {
    const chat = await dsh.chat()
    const thinking = gate()
    const review = chat.child('review').script(thinking, say('The review found 3 bugs.'))
    await chat
      .script(review.start({ background: false }), complete)
      .command('/goal get it reviewed')
    await thinking.reached

    expect((await chat.command('/pause force')).text).toMatch(NAMES_REVIEW)
    await thinking.aborted
    await chat.idle()
    expect((await chat.command('/resume')).kind).toBe('error')

    await chat.command('/resume rerun')
    await chat.until(/^Complete/)
    expect(chat.requests[1].added).toContain('The review found 3 bugs.')
  })

  test.each([
    ['/cancel', (chat) => chat.command('/cancel')],
    ['Stop', (chat) => chat.stop()],
  ])('that is held is ended by %s, which leaves nothing to resume', async (_, interrupt) => {
    const chat = await dsh.chat()
    const review = worker(chat, 'review')
    await chat
      .script(calls(review.start({ background: false }), mark('after')))
      .send('get it reviewed')
    await pauseDuring(chat, [review])

    await interrupt(chat)
    await chat.idle()
    await catchUp(dsh)
    expect(await chat.command('/resume')).toEqual({ kind: 'error', text: 'Nothing is paused.' })
    expect([chat.requests.length, review.requests.length, marks(chat).includes('after')]).toEqual([
      1,
      1,
      false,
    ])
  })

  test.each(['/goal clear', '/goal abandon not needed'])(
    'that is held does no more work after %s',
    async (line) => {
      const chat = await dsh.chat()
      const review = worker(chat, 'review')
      await chat
        .script(calls(review.start({ background: false }), mark('after')))
        .command('/goal get it reviewed')
      await pauseDuring(chat, [review])

      await chat.command(line)
      await chat.idle()
      await catchUp(dsh)
      expect([chat.requests.length, review.requests.length, marks(chat).includes('after')]).toEqual(
        [1, 1, false],
      )
    },
  )

  test('inside a code-mode program is held, and the program then runs to its end', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    const review = chat.child('review')
    const first = gate(
      code('return await tools.bash({ command: "echo looked >> log", description: "Look" })'),
    )
    review.script(first, say('The review found 3 bugs.'))
    await chat
      .script(code(`return await ${review.startInCode()}`), say('Done.'))
      .send('get it reviewed')
    await first.reached
    await chat.command('/pause')
    first.release()
    await marked(chat, 'looked')
    await catchUp(dsh)
    expect(review.requests).toHaveLength(1)

    await chat.command('/resume')
    expect((await endsAfter(chat, 2)).lastResult).toContain('The review found 3 bugs.')
  })
})

describe('a nested subagent', () => {
  test.each([
    ['foreground', 'foreground'],
    ['foreground', 'background'],
    ['background', 'foreground'],
    ['background', 'background'],
  ])('in the %s under one in the %s stops and goes on with the goal', async (inner, outer) => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const lint = worker(review, 'lint')
    const reading = slow(chat, 'reading')
    review
      .script(calls(lint.start({ background: inner === 'background' }), reading.call))
      .always(say('Reviewed.'))
    chat.script(review.start({ background: outer === 'background' }))
    chat.always((request) =>
      request.added.includes('call goal wait') || request.lastResult?.includes('goal wait')
        ? goal('wait')
        : complete,
    )
    await chat.command('/goal get it reviewed')
    if (outer === 'background') await chat.until(/^Waiting/)

    await pauseDuring(chat, inner === 'background' ? [lint, { work: reading }] : [lint])
    await chat.until(/^Paused\. You paused it\.\n/)
    expect([review.requests.length, lint.requests.length]).toEqual([1, 1])

    await chat.command('/resume')
    await reading.finish()
    await chat.until(/^Complete/)
    expect(lint.requests).toHaveLength(2)
    expect(marks(chat).toSorted()).toEqual([
      'lint-end',
      'lint-start',
      'reading-end',
      'reading-start',
    ])
  })

  test('that ends during the pause does not wake the subagent above it', async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const verdict = gate(say('Lint is clean.'))
    review.script(
      review.child('lint').script(verdict).start(),
      say('Waiting for lint.'),
      say('All clean.'),
    )
    await chat.script(review.start(), say('Waiting.'), complete).command('/goal get it reviewed')
    await Promise.all([verdict.reached, review.request(2), chat.until(/^Waiting/)])
    await chat.command('/pause')

    verdict.release()
    await catchUp(dsh)
    expect([chat.requests.length, review.requests.length]).toEqual([2, 2])

    await chat.command('/resume')
    await chat.until(/^Complete/)
    expect(review.requests[2].added).toContain('Lint is clean.')
  })
})
