import { expect, test } from 'vitest'
import {
  afterReply,
  beforeStep,
  beforeTurnEnds,
  NO_REPORTS,
} from '../../src/shared/rules/reports.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'

import { noteText } from '../../src/shared/wording/prompts.ts'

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
  const settings = {
    ...DEFAULT_SETTINGS,
    progressPrompt: '{{step}}/{{ every }}/{{turn}} {{other}} $&',
  }
  const [, note] = beforeStep(NO_REPORTS, 20, 3, settings)
  expect(noteText(note, settings)).toBe('20/10/3 {{other}} $&')
})

const nudged = (text, hasCalls = false) => {
  const [asked] = beforeStep(NO_REPORTS, 10, 1, DEFAULT_SETTINGS)
  return beforeTurnEnds(afterReply(asked, text, hasCalls), DEFAULT_SETTINGS)[1] !== null
}

test.each([
  'Doing: tests\nDone: parser\nNext: run the suite\nBlockers: none',
  '**Done:** parser\n**Next step:** commit',
  '## Progress report\n- **Doing**: tests\n- **Next**: commit\n- **Blockers**: None.',
  '### Done\n- parser\n### Next\n- commit',
  'Doing: tests. Done: parser. Next: commit. Blockers: none',
  '1. 正在做：测试\n2. 已完成：解析器\n3. 接下来做什么：跑全量测试\n4. 阻碍：无',
  '已完成：解析器\n下一步：完成剩下的迁移',
  '已完成：解析器\n下一步：无障碍检查',
])('a turn that ends on %j is nudged on', (text) => expect(nudged(text)).toBe(true))

test.each([
  'All done.',
  'Done: all\nNext: none\nBlockers: none',
  'Done: all\nNext: N/A',
  'Done: all\nNext:\nBlockers: none',
  '已完成：全部\n下一步：无。',
  '{"next": 3}',
  'See the next page.',
  'The bug is fixed. Next steps: if you agree, I can push it to production.',
  'Next steps: push it to production.',
  'The bug is fixed.\n\nDone: the fix\nNext: deploy',
  'Done: parser\nNext: deploy\nBlockers: I need the API key',
  'Done: parser\nNext: deploy, shall I?\nBlockers: none',
  'Done: parser\nNext: deploy\nBlockers: none\n\nTell me when to go ahead.',
  '已完成：解析器\n下一步：部署\n阻碍：缺少密钥',
])('a turn that ends on %j is left alone', (text) => expect(nudged(text)).toBe(false))

test.each([
  [2, [true, true, false]],
  [0, [false, false, false]],
])(
  'only the reply to a report prompt is nudged, %i times a turn at most',
  (reportNudges, expected) => {
    const settings = { ...DEFAULT_SETTINGS, reportNudges }
    const report = 'Done: some\nNext: more'
    expect(beforeTurnEnds(afterReply(NO_REPORTS, report, false), settings)[1]).toBeNull()
    let [state] = beforeStep(NO_REPORTS, 10, 1, settings)
    const nudges = [1, 2, 3].map(() => {
      const [next, note] = beforeTurnEnds(afterReply(state, report, false), settings)
      state = next
      return note !== null
    })
    expect(nudges).toEqual(expected)
  },
)
