import { expect, test } from 'vitest'
import { COMPLETE, goal, started } from './sim.js'

/** A goal in its first request, with these subagents going. */
function delegating(...names) {
  const sim = started()
  sim.request()
  for (const name of names) sim.startRun(name)
  return sim
}

function answers(sim, ...calls) {
  sim.reply({ calls })
  return calls.map(() => sim.work())
}

test('a result that lands during `complete` must be in a request first, however often the reply asks', () => {
  const sim = delegating('review')
  sim.endRun('review', { output: 'found a bug', notice: false })
  const [first, , third] = answers(sim, COMPLETE, goal('ack', { run_id: 'review' }), COMPLETE)
  expect(first).toMatchObject({ kind: 'refused', text: expect.stringContaining('found a bug') })
  expect(third.kind).toBe('refused')
  expect(sim.step(COMPLETE).kind).toBe('accepted')
})

test('a long result is refused within 8 KB until it is acked', () => {
  const sim = delegating('review')
  sim.endRun('review', { output: `start ${'很长'.repeat(2_000_000)} verdict`, notice: false })
  const [refusal] = answers(sim, COMPLETE)
  expect(Buffer.byteLength(refusal.text)).toBeLessThan(8_500)
  expect(sim.step(COMPLETE).kind).toBe('refused')
  expect(sim.step(goal('ack', { run_id: 'run-review' })).text).toMatch(/start[^]*verdict$/)
  expect(sim.step(COMPLETE).kind).toBe('accepted')
})

test('a nested result counts once its own parent has read it, and not before', () => {
  for (const read of [true, false]) {
    const sim = delegating('child')
    sim.startRun('grandchild', 'child')
    sim.endRun('grandchild', { notice: false })
    sim.send('childMessageSent', {
      child: 'grandchild',
      to: 'child',
      messageId: 'notice',
      text: null,
    })
    sim.send('messageLogged', { reader: 'child', id: 'notice' })
    if (read) sim.send('childReplied', { child: 'child', hasCalls: false })
    sim.reply()
    sim.endRun('child')
    const answer = sim.step(COMPLETE)
    expect(answer.kind).toBe(read ? 'accepted' : 'refused')
    if (read) continue
    expect(answer.text).toContain('result of grandchild')
    expect(sim.step(COMPLETE).kind).toBe('accepted')
  }
})

test('500 large results keep the record and the list bounded, and none is skipped', () => {
  const names = Array.from({ length: 500 }, (_, n) => `child-${n}`)
  const sim = delegating(...names)
  for (const name of names) sim.endRun(name, { output: `${name} `.repeat(10_000), notice: false })
  expect(JSON.stringify(sim.disk).length).toBeLessThan(1_300_000)
  expect(answers(sim, goal('get'))[0].text).toMatch(/(- run_id .*\n){32}- and 468 more$/)
  sim.step(...names.slice(1).map((name) => goal('ack', { run_id: name })))
  expect(sim.step(COMPLETE).text).toContain('run-child-0')
})

test('after a crash a running subagent is reported as lost, and an unread result still blocks', () => {
  const sim = delegating('dead', 'finished')
  sim.endRun('finished')
  sim.crash()
  sim.command('/resume')
  expect(sim.step(COMPLETE).text).toContain('result of finished')
  expect(sim.requests.at(-1)).toMatch(/interrupted[^]*run-dead/)
  expect(sim.step(COMPLETE).kind).toBe('accepted')
})

test("a new goal does not inherit the old one's runs", () => {
  const sim = delegating('old')
  sim.reply()
  sim.command('/goal set other')
  expect(sim.step(COMPLETE).kind).toBe('accepted')
})

test("a person's complete is accepted, and names what is left", () => {
  const sim = delegating('slow', 'quick')
  sim.endRun('quick')
  expect(sim.command('/goal complete').text).toMatch(/cancelled: slow\n.*not read: quick/)
  expect(sim.cause).toBe('complete')
})

test('a pass of a check that the person has since changed does not count', () => {
  const sim = started('--check old ship it')
  sim.request()
  const answer = sim.callGoal(COMPLETE.args, 'call', () => sim.command('/goal --check new'))
  expect(answer).toEqual({ kind: 'refused', text: expect.stringContaining('new brief') })
  expect(sim.goal).toMatchObject({ status: { kind: 'active' }, lastCheck: null })
})

test('a result that lands while the check runs is read before the goal completes', () => {
  const sim = started('--check make ship it')
  sim.request()
  const answer = sim.callGoal(COMPLETE.args, 'call', () => {
    sim.startRun('late')
    sim.endRun('late', { notice: false })
  })
  expect(answer.text).toContain('result of late')
})

test('reading one of two reports that begin and end alike leaves the other unread', () => {
  const sim = delegating('first', 'second')
  const report = (verdict) => `${'a'.repeat(3_000)} ${verdict} ${'z'.repeat(3_000)}`
  sim.endRun('first', { output: report('PASS'), notice: false })
  sim.endRun('second', { output: report('FAIL'), notice: false })
  expect(answers(sim, COMPLETE)[0].text).not.toContain('FAIL')
  expect(sim.step(COMPLETE).text).toContain('FAIL')
})

test("a subagent's message blocks completion until a request has held it, also after a crash", () => {
  const sim = delegating('review')
  sim.report('review', 'the cache is broken')
  sim.endRun('review', { output: 'Sent.' })
  sim.crash()
  sim.command('/resume')
  expect(sim.step(COMPLETE).text).toContain('the cache is broken')
  expect(sim.step(COMPLETE).kind).toBe('accepted')
})
