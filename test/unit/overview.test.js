import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Catalog, storedState } from '../../src/dsh/overview/catalog.ts'
import { parseCommand } from '../../src/shared/input/grammar.ts'
import { EMPTY_RECORD } from '../../src/shared/model/record.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'
import { initialState } from '../../src/shared/model/state.ts'
import { digestOf } from '../../src/shared/page/overview-digest.ts'
import { listText, overviewOf, ROWS_PER_GROUP } from '../../src/shared/page/overview.ts'
import { decide } from '../../src/shared/rules/decide.ts'
import { en, zh } from '../../src/shared/wording/texts/index.ts'

const HOUR = 3_600_000
const NOW = Date.now()
const world = { settings: DEFAULT_SETTINGS, host: { drives: true, maxObjective: 100_000 } }

/** The state after `steps`, which all happened `ago`. A step is what follows `/goal`, or an event. */
function after(ago, ...steps) {
  const now = NOW - ago
  const send = (state, event) => decide(state, { ...world, now }, event).state
  const state = steps
    .map((step) =>
      typeof step === 'string'
        ? { type: 'commandGiven', command: parseCommand('goal', step) }
        : step,
    )
    .reduce(send, initialState(EMPTY_RECORD, now))
  const files = { added: ['new.md'], changed: [], removed: [], more: 0 }
  const { goal } = state.saved
  return goal ? send(state, { type: 'filesCompared', goalId: goal.id, files }) : state
}

const opened = (because) => ({ type: 'sessionOpened', because })
const asks = (detail) => ({ type: 'questionAsked', callId: detail, detail })
const answered = (detail) => ({ type: 'questionReturned', open: false, detail, answer: 'Yes' })
const fault = { type: 'fault', fault: 'plugin', reason: 'boom' }

function overview(states, reader = {}, stateOf = (id) => states[id]) {
  const sources = states.flatMap((state, index) => {
    const digest = digestOf(state, NOW)
    return digest ? [{ sessionId: String(index), workspace: 'C:\\work\\shop\\', digest }] : []
  })
  return overviewOf(sources, stateOf, { ...world, now: NOW, texts: en, ...reader })
}

const objectives = ({ sections }) =>
  sections.map(({ group, rows }) => [group, ...rows.map(({ objective }) => objective)])

describe('the overview', () => {
  test('puts what needs you first, the newest first in each group, and drops what finished over a day ago', () => {
    const states = [
      after(23 * HOUR, 'done today', 'complete'),
      after(25 * HOUR, 'done long ago', 'complete'),
      after(HOUR, 'given up', 'abandon no use'),
      after(HOUR, 'gone', 'clear'),
      after(900 * HOUR, 'on hold', 'pause'),
      after(HOUR, 'copied', opened('forked')),
      after(HOUR, 'runs'),
      after(900 * HOUR, 'broke long ago', fault),
      after(2 * HOUR, 'restarted', opened('restarted')),
      after(HOUR, 'asks', asks('Which?')),
    ]
    expect(objectives(overview(states))).toEqual([
      ['needsYou', 'asks', 'restarted', 'broke long ago'],
      ['running', 'runs'],
      ['paused', 'copied', 'on hold'],
      ['finished', 'given up', 'done today'],
    ])
  })

  test('bounds each group, counts the rest, and looks only at the sessions that it shows', () => {
    const stuck = after(30 * HOUR, 'stuck', fault)
    const states = [...Array(10_000).fill(stuck), after(HOUR, 'runs')]
    const stateOf = vi.fn((id) => states[id])
    const { sections, marks } = overview(states, {}, stateOf)
    expect(sections.map(({ count, rows, more }) => [count, rows.length, more])).toEqual([
      [10_000, ROWS_PER_GROUP, '9975 older goals not shown.'],
      [1, 1, null],
    ])
    expect(stateOf).toHaveBeenCalledTimes(ROWS_PER_GROUP + 1)
    expect(Object.keys(marks)).toHaveLength(201)
  })

  test('says what a goal cost and changed, in either language', () => {
    const { saved, live } = after(HOUR, 'write it', 'complete')
    const usage = { ...saved.goal.usage, tokens: 1_500, cost: 0.25, ms: 90_000 }
    const states = [{ live, saved: { ...saved, goal: { ...saved.goal, rounds: 3, usage } } }]
    expect(overview(states).sections[0].rows[0]).toMatchObject({
      workspaceName: 'shop',
      spend: expect.stringMatching(/^3 rounds · 1,500 tokens · 1m ?30s · \$0\.25$/),
      changed: 'Files: added new.md',
    })
    expect(listText(overview(states, { texts: zh }), '0', zh)).toMatch(
      /^最近一天内结束（1）\n- 已完成：write it\n.*3 轮 · 1,500 Token.*新增 new\.md\n.*当前会话$/s,
    )
  })

  test('offers to resume only what would go on at once', () => {
    const running = after(0, 'runs')
    const blocked = after(0, '--rounds 2 spent', fault)
    const goal = { ...blocked.saved.goal, rounds: 2 }
    const actionOf = (state) => overview([state]).sections[0].rows[0].action
    expect(actionOf(running)).toBe('pause')
    expect(actionOf(storedState(running.saved, 'closed'))).toBe('resume')
    expect(actionOf(storedState(running.saved, 'elsewhere'))).toBe(null)
    expect(actionOf(blocked)).toBe('resume')
    expect(actionOf({ ...blocked, saved: { ...blocked.saved, goal } })).toBe(null)
    expect(actionOf(after(0, 'given up', 'abandon no use'))).toBe(null)
  })
})

describe('the alerts that a page is sent', () => {
  const bodies = (...states) => overview(states).notices.map(({ body }) => body)

  test('are those that still hold', () => {
    expect(bodies(after(0, 'x', asks('One?'), asks('Two?')))).toEqual(['One?', 'Two?'])
    expect(bodies(after(0, 'x', asks('One?'), answered('One?'), asks('Two?')))).toEqual(['Two?'])
    expect(bodies(after(0, 'x', fault))).toEqual(['dsh-goalkeeper failed: boom'])
    expect(bodies(after(0, 'x', fault, 'resume'))).toEqual([])
    expect(bodies(after(0, 'x', fault, 'clear'))).toEqual([])
    expect(bodies(after(25 * HOUR, 'x', fault))).toEqual([])
    expect(bodies(storedState(after(0, 'x', asks('One?')).saved, 'closed'))).toEqual([])
  })

  test('are the newest twenty', () => {
    const states = Array.from({ length: 30 }, (_, age) => after(age, 'x', asks(String(age))))
    expect(bodies(...states)).toEqual(Array.from({ length: 20 }, (_, place) => String(19 - place)))
  })
})

describe('the catalog of stored records', () => {
  function stored() {
    const folder = mkdtempSync(join(tmpdir(), 'goalkeeper-'))
    onTestFinished(() => (vi.useRealTimers(), rmSync(folder, { recursive: true })))
    const write = (name, value) => writeFileSync(join(folder, name), JSON.stringify(value))
    write('a.json', after(0, 'a', 'pause').saved)
    write('b.json', after(0, 'b', fault).saved)
    /** Scans as a new process would, `ahead` of the real clock. */
    async function scan(ahead) {
      vi.setSystemTime(vi.getRealSystemTime() + ahead)
      const catalog = new Catalog(folder)
      const read = vi.spyOn(catalog, 'read')
      await catalog.scan()
      return { read: read.mock.calls.flat().sort(), known: [...catalog.digests.keys()].sort() }
    }
    return { folder, write, scan }
  }

  test('reads no record twice, and forgets one that is removed', async () => {
    const { folder, scan } = stored()
    expect(await scan(HOUR)).toEqual({ read: ['a', 'b'], known: ['a', 'b'] })
    rmSync(join(folder, 'a.json'))
    expect(await scan(2 * HOUR)).toEqual({ read: [], known: ['b'] })
  })

  test('reads them all again if its cache is damaged, or the clock was set back', async () => {
    const { write, scan } = stored()
    await scan(HOUR)
    write('overview/cache.json', { version: 1, digests: 7 })
    expect((await scan(2 * HOUR)).read).toEqual(['a', 'b'])
    expect((await scan(HOUR)).read).toEqual(['a', 'b'])
  })
})
