import { expect, test } from 'vitest'
import { limitOf } from '../../src/shared/queries/budgets.ts'
import { COMPLETE, goal, HOUR, MINUTE, SECOND, started, tool } from './sim.js'

test('crossing the token budget gives one wrap-up in which no tool runs', () => {
  const sim = started('--tokens 150 ship it')
  sim.step(tool('a'))
  sim.step(tool('b'))
  expect(sim.step(tool('c')).kind).toBe('denied')
  expect(sim.request()).toBe(false)
  expect(sim.requests.at(-1)).toContain('token budget is spent')
  expect([sim.cause, sim.ran.length, sim.due]).toEqual(['token-limit', 2, false])
})

test('a reply that crosses the budget may still complete', () => {
  const sim = started('--tokens 50 ship it')
  sim.step(COMPLETE)
  expect(sim.cause).toBe('complete')
})

test('the line that a spent budget offers raises it, and the totals go on', () => {
  const sim = started('--tokens 50 ship it')
  sim.turn()
  sim.turn({ text: 'Half done.' })
  expect(sim.goal.status.reason).toBe('Half done.')
  const refusal = sim.command('/goal resume')
  expect(refusal.ok).toBe(false)
  sim.command(/\/goal --tokens \w+/.exec(refusal.text)[0])
  expect(sim.due).toBe(false)
  sim.command('/goal resume')
  expect(sim.goal).toMatchObject({ status: { kind: 'active' }, rounds: 1, usage: { tokens: 200 } })
})

test('subagents count, and wait from the crossing until the resume', () => {
  const sim = started('--tokens 1k ship it')
  sim.startRun('child')
  sim.startRun('grandchild', 'child')
  sim.spend({ input: 600, cacheWrites: 300, output: 200, cacheReads: 100_000 }, 'grandchild')
  expect(sim.goal.usage).toMatchObject({ tokens: 1_100, cacheReads: 100_000 })
  expect(sim.verdict('child')).toBe('hold')
  sim.turn()
  sim.command('/goal --tokens none')
  expect(sim.verdict('grandchild')).toBe('hold')
  sim.command('/resume')
  expect(sim.verdict('grandchild')).toBe('go')
})

test('missing usage is shown as unknown, never as zero', () => {
  const sim = started()
  sim.turn({ tokens: null })
  expect(sim.command('/goal').text).toContain('Tokens: unknown')
  sim.turn({ tokens: 70 })
  expect(sim.command('/goal history').text).toContain(
    'Tokens: ≥ 70 / 10,000,000 (1 request reported no usage)',
  )
})

test('a chat beside a paused goal is not charged to it', () => {
  const sim = started()
  sim.command('/pause')
  sim.asked(tool('a'))
  sim.advance(HOUR)
  expect(sim.goal.usage).toMatchObject({ tokens: 0, ms: 0 })
})

test('time runs out during a wait', () => {
  const sim = started('--time 5m ship it')
  sim.step(goal('wait', { seconds: 3_600 }))
  sim.advance(5 * MINUTE - 1)
  expect(sim.due).toBe(false)
  sim.advance(1)
  sim.turn()
  expect(sim.goal).toMatchObject({ rounds: 1, status: { cause: 'time-limit' } })
})

test('time runs out while an approval is open', () => {
  const sim = started('--time 5m ship it')
  sim.request()
  sim.reply({ calls: [tool('deploy')] })
  sim.work()
  sim.send('approvalAsked', { id: 'approval', callId: null, detail: 'deploy' })
  sim.advance(5 * MINUTE)
  sim.turn()
  expect([sim.cause, sim.ran]).toEqual(['time-limit', []])
})

test('a clock that jumps back takes nothing off, and neither sleep nor downtime is charged', () => {
  const sim = started()
  sim.request()
  sim.advance(MINUTE)
  sim.now -= HOUR
  sim.send('tick')
  sim.advance(MINUTE)
  expect(sim.goal.usage.ms).toBe(2 * MINUTE)
  sim.now += 8 * HOUR
  sim.command('/goal edit ship it all')
  sim.crash()
  sim.command('/resume')
  expect(sim.goal.usage.ms / MINUTE).toBeCloseTo(2.17, 1)
})

test('the default limits apply to new goals only', () => {
  const sim = started('first', { tokenLimit: 500, timeLimitMinutes: 2 })
  sim.set({ tokenLimit: 0 })
  const limits = () =>
    ['tokens', 'time'].map((budget) => limitOf(sim.goal, budget, sim.settings)?.amount)
  expect(limits()).toEqual([500, 2 * MINUTE])
  sim.command('/goal set --time none second')
  expect(limits()).toEqual([undefined, undefined])
})

test('zeros from the host count as no report', () => {
  const sim = started()
  sim.turn({ tokens: 0 })
  expect(sim.command('/goal').text).toContain('Tokens: unknown')
})

test("the agent's limits tighten a person's, and never loosen them", () => {
  const sim = started('--tokens 9k --time 1h ship it')
  const answer = sim.asked(goal('set', { objective: 'other', max_tokens: 50_000, max_minutes: 5 }))
  expect(answer.text).toContain('max_tokens is ignored: the user has set 9000.')
  expect(limitOf(sim.goal, 'tokens', sim.settings)).toEqual({ amount: 9_000, by: 'person' })
  expect(limitOf(sim.goal, 'time', sim.settings)).toEqual({ amount: 5 * MINUTE, by: 'agent' })
})

test('past the time limit a silent request is given up, and a streaming one is not', () => {
  const sim = started('--time 5s ship it')
  sim.request()
  sim.advance(7 * SECOND)
  sim.send('replyStreaming')
  sim.advance(2 * SECOND)
  expect(sim.phase).toBe('streaming')
  sim.advance(SECOND)
  expect(sim.phase).toBe('idle')
})

test('the wrap-up gets a minute at most', () => {
  const sim = started('--time 5s ship it')
  sim.advance(5 * SECOND)
  sim.request()
  sim.advance(MINUTE - 1)
  expect(sim.cause).toBe('active')
  sim.advance(1)
  expect([sim.cause, sim.phase, sim.requests.length]).toEqual(['time-limit', 'idle', 1])
})

test('a raise that leaves the limit spent changes nothing, and a second spent limit is named', () => {
  const sim = started('--rounds 1 --tokens 150 ship it')
  sim.turn({ calls: [tool('a')] })
  sim.turn()
  expect(sim.command('/goal resume --tokens 100')).toMatchObject({
    ok: false,
    text: expect.stringContaining('above the 300'),
  })
  expect(limitOf(sim.goal, 'tokens', sim.settings).amount).toBe(150)
  expect(sim.command('/goal resume --tokens 5k').text).toMatch(/Options changed[^]*all its rounds/)
  expect(sim.command('/goal resume --rounds 5').text).toContain('Goal resumed.')
})

test('history keeps the round limit that a goal ended under', () => {
  const sim = started('ship it', { roundLimitMode: 'fixed', roundLimit: 9 })
  sim.step(COMPLETE)
  sim.set({ roundLimit: 3 })
  expect(sim.command('/goal history').text).toContain('Rounds: 1 / 9')
})

test('a goal that is blocked at a limit says when that limit has been raised', () => {
  const sim = started('--rounds 1 ship it')
  sim.turn({ calls: [tool('build')] })
  expect(sim.command('/goal').text).not.toContain('since been raised')
  sim.command('/goal --rounds 5')
  expect(sim.command('/goal').text).toMatch(/^Blocked.*The limit has since been raised/)
})

test('a limit that the person lowers blocks the goal, and the reply says so in place of an alert', () => {
  const sim = started()
  sim.turn({ calls: [tool('build')] })
  sim.turn({ calls: [tool('test')] })
  expect(sim.command('/goal --rounds 1').text).toContain('Blocked.')
  expect(sim.state.saved.alerts).toEqual([])
})

test('a command that runs past the time limit finishes, and the wrap-up follows it', () => {
  const sim = started('--time 1m ship it')
  sim.request()
  sim.reply({ calls: [tool('build')] })
  sim.work()
  sim.advance(5 * MINUTE)
  sim.work()
  expect([sim.request(), sim.ran.length]).toEqual([true, 1])
  expect(sim.requests.at(-1)).toContain('time budget is spent')
})
