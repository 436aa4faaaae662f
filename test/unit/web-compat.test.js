// What the page reads from DSH in forms that no scripted session brings about.
import { expect, test } from 'vitest'
import { channelUrl, toolCallOf } from '../../src/client/compat.ts'

test('the channel is found under a path prefix and behind https', () => {
  expect(channelUrl('http://127.0.0.1:3080/?tab=1')).toBe('ws://127.0.0.1:3080/goalkeeper/channel')
  expect(channelUrl('https://dsh.test/team/a/')).toBe('wss://dsh.test/team/a/goalkeeper/channel')
})

test('a goal call is read while it is being written, and when its start has been paged out', () => {
  expect(toolCallOf({ phase: 'preparing' })).toMatchObject({ state: 'running', action: '' })
  expect(toolCallOf({ kind: 'tool-result', call: null, isError: true })).toMatchObject({
    state: 'refused',
    action: '',
  })
})

test.each(['{"action":', 'null', '[1]', '{"action":{},"reason":7}'])(
  'the arguments %s are read as empty',
  (argsRaw) => {
    expect(toolCallOf({ argsRaw })).toMatchObject({ action: '', reason: '' })
  },
)
