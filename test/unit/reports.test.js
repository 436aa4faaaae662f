import { expect, test } from 'vitest'
import {
  afterReply,
  beforeStep,
  beforeTurnEnds,
  NO_REPORTS,
} from '../../src/shared/rules/reports.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'

function reportedSteps(settings) {
  let state = NO_REPORTS
  return Array.from({ length: 30 }, (_, index) => index + 1).filter((step) => {
    const [next, note] = beforeStep(state, step, 1, { ...DEFAULT_SETTINGS, ...settings })
    state = next
    return note
  })
}

test.each([
  [{}, [10, 20, 30]],
  [{ everyNSteps: 7, maxReportsPerTurn: 2 }, [7, 14]],
  [{ progressReports: false }, []],
])('with %j reports are asked at %j', (settings, steps) =>
  expect(reportedSteps(settings)).toEqual(steps),
)

test('a custom prompt has its three placeholders filled, and nothing else', () => {
  const [, note] = beforeStep(NO_REPORTS, 20, 3, {
    ...DEFAULT_SETTINGS,
    progressPrompt: '{{step}}/{{ every }}/{{turn}} {{other}} $&',
  })
  expect(note.text).toBe('20/10/3 {{other}} $&')
})

const nudged = (text, hasCalls = false) => {
  const [asked] = beforeStep(NO_REPORTS, 10, 1, DEFAULT_SETTINGS)
  return beforeTurnEnds(afterReply(asked, text, hasCalls))[1] !== null
}

test.each([
  'Doing: tests\nDone: parser\nNext: run the suite\nBlockers: none',
  '**Next step:** commit',
  '- **Next**: commit',
  'Next:\n- commit',
  '3. 接下来做什么：跑全量测试',
  '下一步：提交',
  '下一步：完成剩下的迁移',
  '下一步：无障碍检查',
])('a turn that ends on %j is nudged on', (text) => expect(nudged(text)).toBe(true))

test.each([
  'All done.',
  'Done: all\nNext: none\nBlockers: none',
  'Next: N/A',
  'Next:\nBlockers: none',
  '下一步：无',
  '下一步：无。',
  '{"next": 3}',
  'See the next page.',
])('a turn that ends on %j is left alone', (text) => expect(nudged(text)).toBe(false))

test('only the reply to a report prompt is nudged, and twice a turn at most', () => {
  expect(beforeTurnEnds(afterReply(NO_REPORTS, 'Next: more', false))[1]).toBeNull()
  let [state] = beforeStep(NO_REPORTS, 10, 1, DEFAULT_SETTINGS)
  const nudges = [1, 2, 3].map(() => {
    const [next, note] = beforeTurnEnds(afterReply(state, 'Next: more', false))
    state = next
    return note !== null
  })
  expect(nudges).toEqual([true, true, false])
})
