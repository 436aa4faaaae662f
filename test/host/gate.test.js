import { describe, expect, test } from 'vitest'
import {
  bash,
  calls,
  code,
  complete,
  exchange,
  gate,
  goal,
  httpError,
  say,
  status,
  useGoalHost,
} from '../rig/stories.js'
import { catchUp } from '../rig/tasks.js'

const dsh = useGoalHost({ delegating: true })

const runIdIn = (text) => /run_id (\S+) "/.exec(text)[1]
const inCode = (args) => code(`return tools.goal(${JSON.stringify(args)})`)

/** Resolves once a subagent's result has reached the parent's inbox. */
const landed = (chat) =>
  chat.event(
    ({ type, data }) => type.includes('inbox') && JSON.stringify(data).includes('subagent-settled'),
  )

/** A chat with a reviewer whose reply is held. */
async function withReviewer(reply = say('Found a leak.'), options) {
  const chat = await dsh.chat(options)
  const finding = gate(reply)
  return { chat, finding, review: chat.child('review').script(finding) }
}

describe('a running subagent', () => {
  test('refuses completion, is listed by get, and cannot be acked', { tags: 'rc8' }, async () => {
    const { chat, finding, review } = await withReviewer()
    chat.script(
      review.start(),
      complete(),
      (request) => goal('ack', { run_id: runIdIn(request.lastResult) }),
      goal('wait'),
    )
    await chat.command('/goal review it')
    await chat.until(/^Waiting/)
    const { results } = await exchange(chat, 'What blocks it?', goal('get'), say('The review.'))
    expect(results[1]).toMatch(/^Error.*still running.*goal wait.*"review"/s)
    expect(results[2]).toMatch(/^Error.*still going/)
    expect(results[4]).toContain(runIdIn(results[1]))

    await chat.idle()
    chat.script(complete())
    finding.release()
    await chat.until(/^Complete/)
    expect(review.requests).toHaveLength(1)
  })

  test('that was started in the same reply refuses completion', async () => {
    const { chat, review } = await withReviewer()
    await chat.script(calls(review.start(), complete()), gate()).command('/goal review it')
    expect((await chat.request(2)).lastResult).toContain('still running')
  })

  test('refuses completion from a program in code mode', async () => {
    const { chat, review } = await withReviewer(undefined, { preset: 'code' })
    chat.script(
      code(`return ${review.startInCode({ background: true })}`),
      inCode({ action: 'complete', reason: 'Done.' }),
      gate(),
    )
    await chat.command('/goal review it')
    expect((await chat.request(3)).lastResult).toContain('still running')
  })

  test('refuses completion after the agent pauses the goal and is asked again', async () => {
    const { chat, review } = await withReviewer()
    await chat
      .script(review.start(), goal('pause', { reason: 'Too slow.' }))
      .command('/goal review it')
    await chat.until(/^Paused/)
    expect((await exchange(chat, 'Is it done?', complete(), say('No.'))).lastResult).toContain(
      'still running',
    )
  })

  test("of a replaced goal holds neither the new goal's rounds nor its completion", async () => {
    const { chat, review } = await withReviewer()
    await chat.script(review.start(), say('Waiting.')).command('/goal review it')
    await chat.until(/^Waiting/)
    await chat.script(complete()).command('/goal set something else')
    await chat.until(/^Complete/)
  })

  test('from before the goal holds nothing', async () => {
    const { chat, review } = await withReviewer()
    await exchange(chat, 'Get a review.', review.start(), say('Started.'))
    await chat.idle()
    await chat.script(complete()).command('/goal something else')
    await chat.until(/^Complete/)
  })
})

describe('an unread result', () => {
  test('that lands while the model is streaming complete is read before the goal completes', async () => {
    const { chat, finding, review } = await withReviewer()
    const hasty = gate(complete('No findings.'))
    await chat.script(review.start(), hasty, complete('Fixed the leak.')).command('/goal review it')
    await hasty.reached
    finding.release()
    await landed(chat)
    hasty.release()

    expect(await chat.until(/^Complete/)).toContain('Fixed the leak.')
    expect(chat.requests[2].lastResult).toMatch(/^Error.*Found a leak\./s)
    await dsh.expectQuiet(chat, 3)
  })

  test('is not read by calling complete twice in one reply', async () => {
    const { chat, finding, review } = await withReviewer()
    const hasty = gate(calls(complete('First.'), complete('Second.')))
    await chat.script(review.start(), hasty, complete('Third.')).command('/goal review it')
    await hasty.reached
    finding.release()
    await landed(chat)
    hasty.release()
    expect(await chat.until(/^Complete/)).toContain('Third.')
  })

  test(
    'of a foreground subagent counts as read once a request has held it, and not before',
    { tags: 'rc8' },
    async () => {
      const chat = await dsh.chat()
      const review = chat.child('review').script(say('Found a leak.'))
      await chat
        .script(calls(review.start({ background: false }), complete('Unseen.')), complete('Seen.'))
        .command('/goal review it')
      expect(await chat.until(/^Complete/)).toContain('Reason: Seen.')
    },
  )

  test('that a program dropped still blocks, however often the program tries', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    const review = chat.child('review').script(say('Found a leak.'))
    const finish = inCode({ action: 'complete', reason: 'Seen.' })
    const sneak = `await ${review.startInCode()}
      for (const _ of [1, 2]) await tools.goal({ action: 'complete', reason: 'Unseen.' }).catch(() => {})`
    await chat.script(code(sneak), finish, finish).command('/goal review it')
    expect(await chat.until(/^Complete/)).toContain('Reason: Seen.')
    expect(chat.requests.map((request) => request.text.includes('Found a leak.'))).toEqual([
      false,
      false,
      true,
    ])
  })

  test('that a program returned counts as read', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    const review = chat.child('review').script(say('Found "a leak".\nIn main.c.'))
    await chat
      .script(
        code(`return ${review.startInCode()}`),
        inCode({ action: 'complete', reason: 'Seen.' }),
      )
      .command('/goal review it')
    await chat.until(/^Complete/)
  })

  test('of an unknown run_id is an error that says where to look', async () => {
    const chat = await dsh.withGoal(
      'review it',
      goal('ack', { run_id: 'x'.repeat(50_000) }),
      gate(),
    )
    const { lastResult } = await chat.request(2)
    expect(lastResult).toMatch(/^Error.*no run.*goal get/)
    expect(lastResult.length).toBeLessThan(300)
  })
})

describe('a continued subagent', { tags: 'rc8' }, () => {
  test('blocks again with each new run', async () => {
    const chat = await dsh.chat()
    const [first, second] = [gate(say('Found a leak.')), gate(say('The fix is wrong.'))]
    const review = chat.child('review').script(first, second)
    const again = () => review.message('Look again.')
    chat.script(review.start(), goal('wait'), again, complete(), goal('wait'), complete())
    await chat.command('/goal review it')
    await chat.until(/^Waiting/)
    first.release()
    expect((await chat.request(5)).lastResult).toMatch(/still running.*"review"/s)
    await chat.until(/^Waiting/)
    second.release()
    await chat.until(/^Complete/)
    expect(chat.requests[5].added).toContain('The fix is wrong.')
  })

  test('that reports and works on wakes the goal, and still blocks until it ends', async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const [report, end] = [gate(review.report('One leak so far.')), gate(say('That was all.'))]
    review.script(report, bash('true'), end)
    await chat
      .script(review.start(), goal('wait'), complete(), goal('wait'), complete())
      .command('/goal review it')
    await chat.until(/^Waiting/)
    report.release()
    expect((await chat.request(3)).added).toContain('One leak so far.')
    expect((await chat.request(4)).lastResult).toContain('still running')
    await chat.until(/^Waiting/)
    end.release()
    await chat.until(/^Complete/)
  })
})

describe('a nested subagent', () => {
  test('blocks while it runs, and its output counts as read once its own parent has read it', async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const linted = gate(say('Lint found a leak.'))
    review.script(
      review.child('lint').script(linted).start(),
      say('Waiting for lint.'),
      say('Verdict: fix it.'),
    )
    const early = gate(complete())
    await chat.script(review.start(), early, goal('wait'), complete()).command('/goal review it')
    await Promise.all([linted.reached, review.request(2)])
    early.release()
    expect((await chat.request(3)).lastResult).toMatch(/still running.*"lint"/s)
    await chat.until(/^Waiting/)
    await dsh.expectQuiet(chat, 3)

    linted.release()
    await chat.until(/^Complete/)
    expect(chat.requests[3].added).toContain('Verdict: fix it.')
  })

  test('that still runs when its foreground parent has answered is awaited, and its output is shown before the goal completes', async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const linted = gate(say('Lint found a leak.'))
    review.script(review.child('lint').script(linted).start(), say('Lint is running.'))
    review.always(({ added }) => say(added))
    await chat
      .script(review.start({ background: false }), say('Waiting.'))
      .command('/goal review it')
    await Promise.all([linted.reached, review.request(2)])
    await catchUp(dsh)
    chat.always(complete())
    linted.release()
    await chat.until(/^Complete/)
    expect(chat.requests.at(-1).text).toMatch(/Lint found a leak\.|"lint" \((aborted|lost)\)/)
  })
})

describe('a subagent that goes wrong', () => {
  test.each([
    ['fails', httpError(400), /fail/],
    ['says nothing', say(' '), /subagent/i],
  ])('and %s is reported, and blocks no longer', async (_, reply, told) => {
    const { chat, finding, review } = await withReviewer(reply)
    await chat.script(review.start(), goal('wait'), complete()).command('/goal review it')
    await chat.until(/^Waiting/)
    finding.release()
    await chat.until(/^Complete/)
    expect(chat.requests[2].added).toMatch(told)
  })

  test('and fails in the foreground blocks no longer', async () => {
    const chat = await dsh.chat()
    await chat
      .script(chat.child('review').script(httpError(400)).start({ background: false }), complete())
      .command('/goal review it')
    await chat.until(/^Complete/)
  })

  test('and is cancelled by a person is reported, and blocks no longer', async () => {
    const { chat, finding, review } = await withReviewer()
    await chat.script(review.start(), goal('wait'), complete()).command('/goal review it')
    await Promise.all([finding.reached, chat.until(/^Waiting/)])
    await chat.interrupt(review)
    await chat.until(/^Complete/)
    expect(chat.requests[2].added).toContain(review.id)
  })

  test('and never settles, being interrupted with a message queued, is reported as lost', async () => {
    const { chat, finding, review } = await withReviewer()
    const more = () => finding.reached.then(() => review.message('Also this.'))
    await chat.script(review.start(), more, goal('wait'), complete()).command('/goal review it')
    await chat.until(/^Waiting/)
    await chat.interrupt(review)
    await chat.until(/^Complete/)
    expect(chat.requests[3].added).toMatch(/interrupted.*"review" \(lost\)/s)
  })

  test('and returns megabytes gets a refusal of 8 KB at most, and a bounded ack', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    const review = chat.child('review').script(say(`The start. ${'漏洞 '.repeat(300_000)}The end.`))
    const finish = inCode({ action: 'complete', reason: 'Seen.' })
    const ack = (request) =>
      code(
        `return (await tools.goal({ action: 'ack', run_id: '${runIdIn(request.lastResult)}' })).text`,
      )
    await chat
      .script(code(`await ${review.startInCode()}`), finish, ack, finish)
      .command('/goal review it')
    await chat.until(/^Complete/)

    const [, refusal, acked] = chat.requests[3].results
    expect(refusal).toMatch(/The start\..*ack/s)
    expect(Buffer.byteLength(refusal)).toBeLessThanOrEqual(8_192 + 1_000)
    expect(acked).toMatch(/The start\..*The end\./s)
    expect(acked.length).toBeLessThan(40_000)
  })
})

test(
  'with 40 children, the status stays bounded and the goal completes only after the last result',
  { tags: 'long' },
  async () => {
    const chat = await dsh.chat()
    const findings = Array.from({ length: 40 }, (_, index) => gate(say(`Finding ${index}.`)))
    const starts = findings.map((finding, index) =>
      chat.child(`part ${index}`).script(finding).start(),
    )
    await chat
      .script(calls(...starts), goal('get'), complete(), goal('wait'))
      .command('/goal review it')
    const waiting = await chat.until(/^Waiting/)
    expect(waiting).toContain('35 more')
    expect(waiting.length).toBeLessThan(1_000)
    for (const result of chat.requests[3].results.slice(-2)) {
      expect(result.match(/run_id/g)).toHaveLength(32)
      expect(result).toContain('8 more')
    }

    chat.always((request) => (request.added.includes('still running') ? goal('wait') : complete()))
    for (const finding of findings.slice(1)) finding.release()
    await chat.until(/^Waiting.*\(part 0\)/)
    findings[0].release()
    await chat.until(/^Complete/)
    expect(new Set(chat.requests.at(-1).text.match(/Finding \d+\./g)).size).toBe(40)
  },
)

test('after kill -9, a child that was running is reported as lost, and an unread result still blocks', async () => {
  const running = await withReviewer()
  await running.chat.script(running.review.start(), goal('wait')).command('/goal review it')
  const unread = await dsh.chat({ preset: 'code' })
  const dropped = unread.child('review').script(say('Found a leak.'))
  await unread.script(code(`await ${dropped.startInCode()}`), gate()).command('/goal review it')
  await Promise.all([running.finding.reached, running.chat.until(/^Waiting/), unread.request(2)])
  await dsh.restart({ signal: 'SIGKILL' })

  await running.chat.script(complete()).command('/goal resume')
  await running.chat.until(/^Complete/)
  expect(running.chat.requests[2].added).toMatch(/"review" \(lost\)/)
  expect(running.review.requests).toHaveLength(1)

  await unread
    .script(inCode({ action: 'complete', reason: 'Unseen.' }), gate())
    .command('/goal resume')
  expect((await unread.request(4)).lastResult).toContain('Found a leak.')
  expect(await status(unread)).toMatch(/^Running/)
})
