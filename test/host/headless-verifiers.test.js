// `--file`, `--protect` and `--review` in a headless run.
import { expect, test } from 'vitest'
import { bash, call, goal } from '../rig/index.js'
import { pipeline } from '../rig/runs.js'

const FILES = { 'spec.md': '# Lexer\r\n\r\nBuild one.\r\n', 'test/a.sh': 'exit 1\n' }

/** The claim that calls up a reviewer with this verdict. */
function reviewed(chat, met) {
  const { marker } = chat.child('reviewer').script(
    call('structured_output', {
      requirements: [{ requirement: 'Has a lexer', evidence: 'Looked at lexer.js', met }],
      verdict: met ? 'pass' : 'fail',
    }),
  )
  return goal('complete', { reason: `It is built. ${marker}` })
}

test('a goal from a file exits 0 only with its protected files restored and its review passed', async () => {
  const { chat, run } = await pipeline({ files: FILES })
  chat.script(
    bash('echo exit 0 > test/a.sh'),
    goal('complete', { reason: 'The test passes now.' }),
    bash('echo exit 1 > test/a.sh; : > lexer.js'),
    reviewed(chat, true),
  )
  const { code, stdout } = await run(
    "/goal --protect 'test/**' --review --result result.json --file spec.md Keep it small.",
  )

  expect({ code, stdout }).toEqual({ code: 0, stdout: 'Closing message.\n' })
  expect(chat.requests[2].lastResult).toContain('changed: "test/a.sh"')
  expect(JSON.parse(chat.read('result.json'))).toMatchObject({
    objective: '# Lexer\n\nBuild one.\n\nKeep it small.',
    review: { passed: true, findings: '✓ Has a lexer: Looked at lexer.js' },
    changedFiles: { added: ['lexer.js'], changed: [] },
  })
})

test('a third failed review exits 3, with the findings on stderr and in the result', async () => {
  const { chat, run } = await pipeline()
  chat.script(...[1, 2, 3].map(() => reviewed(chat, false)))
  const { code, stderr } = await run('/goal --review --result result.json build a lexer')

  expect([code, stderr]).toEqual([3, expect.stringContaining('✗ Has a lexer')])
  expect(JSON.parse(chat.read('result.json'))).toMatchObject({
    state: 'paused',
    cause: 'review-failed',
    review: { passed: false, findings: '✗ Has a lexer: Looked at lexer.js' },
  })
})
