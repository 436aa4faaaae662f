import { describe, expect, test } from 'vitest'
import { FRESH_GUARD } from '../../src/shared/guard/memory.ts'
import { gist } from '../../src/shared/guard/noise.ts'
import {
  sawCall,
  sawReply,
  sawResult,
  sawRoundEnd,
  sawSleep,
} from '../../src/shared/guard/novelty.ts'
import { judge } from '../../src/shared/guard/patience.ts'
import { atEachPace, HONEST, STUCK } from '../stories/index.js'
import { hex, uuid } from '../stories/outputs.js'
import { play } from './guard-player.js'

const story = (name, pace = 'one round') => ({
  ...[...STUCK, ...HONEST].find((candidate) => candidate.name.startsWith(name)),
  pace,
})
const bash = (command, text, more) => ({
  name: 'bash',
  args: JSON.stringify({ command }),
  text,
  ms: 10,
  failed: false,
  ...more,
})
const step = (memory, ...calls) => calls.reduce(sawCall, sawReply(memory, ''))
const verdictOf = (memory) => judge(memory, { stallRounds: 3, canWait: false }).verdict.kind

describe('a stuck model', () => {
  test.each(atEachPace(STUCK))('is stopped when it $name ($pace)', (stuck) => {
    const { end, requests, nudges } = play(stuck)
    expect(end).toBe(stuck.ends ?? 'blocked')
    expect(requests).toBeLessThanOrEqual(stuck.within ?? 24)
    if (end === 'blocked') expect(nudges).not.toEqual([])
  })

  test.each([
    ['only says', { kind: 'idle', what: [], times: 3 }],
    ['alternates', { kind: 'calls', what: ['bash ls', 'bash pwd'], times: 10 }],
    ['apologises at', { kind: 'reply', what: [expect.stringMatching(/^This is attempt/)] }],
    ['restarts a failing job', { kind: 'background', what: ['bash no compiler'], times: 4 }],
  ])('is told what it repeats when it %s…', (name, repetition) => {
    expect(play(story(name)).repetition).toMatchObject(repetition)
  })

  test('is stopped when a slow command fails the same way for ever', () => {
    const slow = { ...story('runs a failing two-second test'), steps: undefined }
    expect(play(slow)).toMatchObject({ end: 'blocked', requests: 12 })
  })

  test('gets waits that double up to an hour while it polls, and is stopped in the end', () => {
    const { end, waits, repetition } = play({ ...story('runs a two-second'), steps: undefined })
    expect(waits.slice(0, 4)).toEqual([1_000, 2_000, 4_000, 8_000])
    expect([end, waits.at(-1), repetition.kind]).toEqual(['blocked', 3_600_000, 'polling'])
  })

  test('has patience in step with stallRounds, and no guard at 0', () => {
    const requests = (name) =>
      [1, 2, 5, 0].map((stallRounds) => play(story(name), { stallRounds }).requests)
    expect(requests('only says')).toEqual([1, 2, 5, 200])
    expect(requests('repeats a failing')).toEqual([5, 8, 17, 200])
  })
})

describe('an honest model', () => {
  test.each(atEachPace(HONEST))('completes when it $name ($pace)', (honest) => {
    expect(play(honest).end).toBe('complete')
  })

  test.each(['one round', 'rounds'])('is not even nudged while files change (%s)', (pace) => {
    expect(play(story('moves 30 files', pace)).nudges).toEqual([])
  })

  test('never has its workspace looked at while its calls are new', () => {
    expect(play(story('makes 30 edits')).looks).toBe(0)
  })

  test('pays once for a step of many repeats, and not at all if one call is new', () => {
    const reads = Array.from({ length: 20 }, (_, n) => bash(`cat ${n}`, 'text'))
    let memory = step(step(FRESH_GUARD, ...reads), ...reads)
    expect(verdictOf(memory)).toBe('go')
    for (let n = 0; n < 20; n++) memory = step(memory, bash(`new ${n}`, ''), ...reads)
    expect(memory.round.used).toBe(0)
  })

  test('may look at the same thing after each of its own waits', () => {
    let memory = FRESH_GUARD
    for (let n = 0; n < 50; n++) {
      memory = sawRoundEnd(step(sawSleep(memory), bash('status', 'pending')), 'goes-on')
      expect(verdictOf(memory)).toBe('go')
    }
  })

  test('may get the same answer from many subagents with different tasks', () => {
    let memory = FRESH_GUARD
    const start = (n) => bash(`review ${n}`, `started subagent ${uuid(n)}`, { name: 'subagent' })
    for (let n = 0; n < 20; n++) memory = step(memory, start(n))
    for (let n = 0; n < 20; n++)
      memory = sawResult(memory, { kind: 'subagent', id: uuid(n), text: 'Fine.', ms: 9_000 })
    expect(verdictOf(memory)).toBe('go')
  })
})

describe('two outputs', () => {
  test.each([
    ['3 failed', '2 failed'],
    ['version 1.2.3', 'version 1.2.4'],
    ['a.ts:10:12 error', 'a.ts:11:12 error'],
    ['coverage 81.5%', 'coverage 82.5%'],
    ['wrote 12 MB', 'wrote 13 MB'],
    ['5 slides', '6 slides'],
    ['/tmp/app/a.txt', '/tmp/app/b.txt'],
    ['FAIL\nFAIL', 'FAIL'],
    ['还剩 3 个', '还剩 2 个'],
  ])('differ as %j and %j do', (one, other) => {
    expect(gist(one)).not.toBe(gist(other))
  })
})

describe('the cost of the guard', () => {
  const filled = () => {
    let memory = FRESH_GUARD
    for (let n = 0; n < 1_000; n++) {
      const words = hex(n, 64).replace(/\d/g, (digit) => 'ghijklmnop'[digit])
      const reply = Array.from({ length: 60 }, (_, at) => words.slice(at, at + 4)).join(' ')
      const call = bash(`cat ${n} ${'x'.repeat(500)}`, uuid(n))
      memory = step(step(sawReply(memory, reply), call), call)
    }
    for (let n = 999; n > 950; n--) memory = step(memory, bash(`cat ${n} ${'x'.repeat(500)}`, ''))
    return memory
  }

  test('is a memory of under 10 KB, however long the goal', () => {
    expect(JSON.stringify(filled()).length).toBeLessThan(10_000)
  })
})
