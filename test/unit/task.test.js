import { expect, test } from 'vitest'
import { readTask } from '../../src/shared/input/task.ts'

test.each([
  ['/goal fix it', ' fix it'],
  ['\ufeff\r\n  /GOAL\r\nfix it', '\r\nfix it'],
  ['/goal\\\n--review fix it', '\\\n--review fix it'],
  ['／目标\u3000整理文档', '\u3000整理文档'],
  ['/goal explain\n/goal pause', ' explain\n/goal pause'],
  ['/goal', ''],
])('%j is a command', (task, input) => expect(readTask(task)).toEqual({ kind: 'command', input }))

test.each([
  ['# nightly\n/goal fix it', 2],
  ['# nightly\r\n\r\n  /goal --rounds 3 fix it', 3],
  ['see:\n```\n/goal a\n```\n/目标 整理文档', 5],
])('%j has /goal on a later line', (task, line) =>
  expect(readTask(task)).toEqual({ kind: 'misplaced', line }),
)

test.each(['/goals are nice', 'what does /goal do?', 'document this:\n```\n/goal fix it\n```', ''])(
  '%j is a plain task',
  (task) => expect(readTask(task)).toEqual({ kind: 'plain' }),
)
