// A subagent's results: each is read before the goal completes, and none costs a round too many.
import { expect, test } from 'vitest'
import {
  bash,
  call,
  calls,
  complete,
  gate,
  goal,
  say,
  status,
  useGoalHost,
} from '../rig/stories.js'

const dsh = useGoalHost()

test('a report and the end that follows it are one result', { tags: 'rc8' }, async () => {
  const chat = await dsh.chat()
  const [begin, last] = [gate(), gate(say('Sent.'))]
  const child = chat.child('review')
  begin.reply = child.report('The cache is broken.')
  child.script(begin, last)
  await chat.script(child.start(), goal('wait'), complete()).command('/goal --rounds 2 build it')
  await chat.until(/^Waiting/)
  begin.release()
  await last.reached
  await dsh.expectQuiet(chat, 2)
  last.release()
  expect(await chat.until(/^Complete/)).toContain('Rounds: 2 / 2')
  expect(chat.requests[2].added).toMatch(/The cache is broken[^]*Sent\./)
  await dsh.expectQuiet(chat, 3)
})

test('a report from a subagent that then works on starts a round by itself', async () => {
  const chat = await dsh.chat()
  const begin = gate()
  const child = chat.child('review')
  begin.reply = child.report('The cache is broken.')
  child.script(begin, bash('true'), gate())
  await chat.script(child.start(), goal('wait'), gate()).command('/goal build it')
  await chat.until(/^Waiting/)
  begin.release()
  expect((await chat.request(3)).added).toContain('The cache is broken')
})

test('a report that a shutdown took from the inbox still blocks completion', async () => {
  const chat = await dsh.chat()
  const replying = gate()
  const child = chat.child('review')
  child.script(
    () => replying.reached.then(() => child.report('The cache is broken.')),
    say('Sent.'),
  )
  await chat.script(child.start(), replying).command('/goal build it')
  await chat.event(
    (event) => event.type === 'agent/inbox/spliced' && JSON.stringify(event.data).includes('Sent.'),
  )
  await dsh.restart()
  await chat.script(complete(), complete()).command('/goal resume')
  await chat.until(/^Complete/)
  expect(chat.requests.at(-1).text).toContain('The cache is broken')
})

test(
  'reading one of two reports that begin and end alike leaves the other unread',
  { tags: 'rc8-long' },
  async () => {
    const chat = await dsh.chat()
    const report = (verdict) => say(`${'a '.repeat(1_500)}${verdict} ${'z '.repeat(1_500)}`)
    const replying = gate(complete())
    const children = ['PASS', 'FAIL'].map((verdict) =>
      chat.child(verdict.toLowerCase()).script(() => replying.reached.then(() => report(verdict))),
    )
    await chat
      .script(calls(...children.map((child) => child.start())), replying)
      .command('/goal build it')
    await chat.waitFor(
      async () =>
        (await chat.events('agent/inbox/spliced')).filter(({ data }) =>
          JSON.stringify(data).includes('subagent-settled'),
        ).length === 2,
      () => 'both notices',
    )
    // The shutdown drops both notices, so only the gate can bring the reports.
    await dsh.restart()
    await chat.script(complete(), complete(), complete()).command('/goal resume')
    await chat.until(/^Complete/)
    expect(chat.requests.at(-1).text).toContain('PASS z')
    expect(chat.requests.at(-1).text).toContain('FAIL z')
  },
)

test(
  "a job's output that happens to hold a report's words does not count as reading it",
  { tags: 'rc8-long' },
  async () => {
    const chat = await dsh.chat()
    const replying = gate()
    const child = chat.child('review').script(() => replying.reached.then(() => say('FAIL')))
    await chat.script(child.start(), replying).command('/goal build it')
    await chat.event(
      (event) =>
        event.type === 'agent/inbox/spliced' &&
        JSON.stringify(event.data).includes('subagent-settled'),
    )
    await dsh.restart()
    const output = ({ lastResult }) =>
      call('job_output', { job_id: /job (\S+)/.exec(lastResult)[1], wait: true })
    await chat
      .script(bash('echo 0 FAILED', { run_in_background: true }), output, complete(), gate())
      .command('/goal resume')
    expect((await chat.request(5)).text).toContain('0 FAILED')
    expect((await chat.request(6)).lastResult).toMatch(/not read these results[^]*\nFAIL$/)
    expect(await status(chat)).toMatch(/^Running/)
  },
)
