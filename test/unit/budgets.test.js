import { expect, test } from 'vitest'
import { childMayRequest } from '../../src/shared/rules/runs.ts'
import { COMPLETE, goal, HOUR, MINUTE, started, tool } from './sim.js'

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
  expect(sim.goal.stop.reason).toBe('Half done.')
  const refusal = sim.command('/goal resume')
  expect(refusal.ok).toBe(false)
  sim.command(/\/goal --tokens \w+/.exec(refusal.text)[0])
  expect(sim.due).toBe(false)
  sim.command('/goal resume')
  expect(sim.goal).toMatchObject({ stop: null, rounds: 1, usage: { tokens: 200 } })
})

test('subagents count, and wait from the crossing until the resume', () => {
  const sim = started('--tokens 1k ship it')
  sim.startRun('child')
  sim.startRun('grandchild', 'child')
  sim.send('chargeTokens', {
    child: 'grandchild',
    tokens: { input: 600, cacheWrites: 300, output: 200, cacheReads: 100_000 },
  })
  expect(sim.goal.usage).toMatchObject({ tokens: 1_100, cacheReads: 100_000 })
  expect(childMayRequest(sim.state, 'child')).toBe(false)
  sim.turn()
  sim.command('/goal --tokens none')
  expect(childMayRequest(sim.state, 'grandchild')).toBe(false)
  sim.command('/resume')
  expect(childMayRequest(sim.state, 'grandchild')).toBe(true)
})

test('missing usage is shown as unknown, never as zero', () => {
  const sim = started()
  sim.turn({ tokens: null })
  expect(sim.command('/goal').text).toContain('Tokens: unknown')
  sim.turn({ tokens: 70 })
  expect(sim.command('/goal history').text).toContain('Tokens: ≥ 70 (1 request reported no usage)')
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
  expect(sim.goal).toMatchObject({ rounds: 1, stop: { cause: 'time-limit' } })
})

test('time runs out while an approval is open', () => {
  const sim = started('--time 5m ship it')
  sim.request()
  sim.reply({ calls: [tool('deploy')] })
  sim.work()
  sim.send('approvalChanged', { open: true })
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
  expect(sim.goal.limits).toMatchObject({ tokens: 500, ms: 2 * MINUTE })
  sim.command('/goal set --time none second')
  expect(sim.goal.limits).toMatchObject({ tokens: null, ms: null })
})
