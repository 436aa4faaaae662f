// What stands around a stopped goal: who takes it up again, whose limits hold, and what it says of files.
import { execFileSync } from 'node:child_process'
import { globSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { bash, exchange, gate, goal, httpError, say, status, useGoalHost } from '../rig/stories.js'

// DSH's own record of changes touches the repository's objects, which would hide a write of ours.
const dsh = useGoalHost({ reminders: true, patch: [{ id: 'workspace-changes', disabled: true }] })

const pause = goal('pause', { reason: 'Which room?' })

test.each([
  ['an error stopped', httpError(401)],
  ['it abandoned', goal('abandon', { reason: 'Too hard.' })],
  ['the person marked as failed', pause, '/goal fail wrong room'],
  ['the person abandoned', pause, '/goal abandon not needed'],
])('when asked, the agent takes up a goal that %s', async (_, reply, line) => {
  const chat = await dsh.withGoal('tidy up', reply)
  await chat.untilIdle(/^(Paused|Blocked|Abandoned)/)
  if (line) await chat.command(line)
  const { id, phase } = await chat.hostGoal()
  expect(phase).toBe('blocked')

  await exchange(chat, 'Try again.', goal('resume'), gate())
  expect(await chat.hostGoal()).toMatchObject({ id, phase: 'active' })
})

test("the agent's token and time limits tighten a person's, and never loosen them", async () => {
  const chat = await dsh.withGoal('--tokens 9k --time 1h tidy up', pause)
  await chat.untilIdle(/^Paused/)
  const set = goal('set', { objective: 'tidy the shed', max_tokens: 50_000, max_minutes: 10 })
  const { lastResult } = await exchange(chat, 'The shed, in ten minutes.', set, gate())
  expect(lastResult).toContain('max_tokens is ignored')
  expect(await status(chat)).toMatch(/Tokens: \d+ \/ 9,000 · Time: \w+ \/ 10m/)
})

test("changed files are named at a limit and at a person's stop, and looking writes nothing", async () => {
  const chat = await dsh.chat({ files: { notes: 'old' } })
  const commit = 'git -c user.name=A -c user.email=a@example.com commit -qm start'
  execFileSync('sh', ['-ec', `git init -q; git add -A; ${commit}`], { cwd: chat.dir })
  const repository = () =>
    globSync('.git/**', { cwd: chat.dir }).map((name) => [
      name,
      statSync(join(chat.dir, name)).mtimeMs,
    ])
  const before = repository()
  expect(before.flat()).toContain('.git/index')

  await chat.script(bash('echo new > notes'), say('Half.')).command('/goal --rounds 1 tidy up')
  await chat.untilIdle(/^Blocked[^]*^Files: changed notes$/m)
  await chat.script(bash(': > list'), gate()).command('/goal resume --rounds 2')
  await chat.request(4)
  await chat.command('/pause force')
  await chat.until(/^Paused[^]*^Files: added list · changed notes$/m)
  expect(repository()).toEqual(before)
})

test('a goal that the agent sets over an unfinished one still names the files changed before', async () => {
  const chat = await dsh.withGoal('tidy up', bash(': > one'), pause)
  await chat.untilIdle(/^Paused[^]*^Files: added one$/m)
  const set = goal('set', { objective: 'tidy the shed' })
  await exchange(chat, 'The shed.', set, bash(': > two'), pause)
  await chat.untilIdle(/^Paused[^]*tidy the shed[^]*^Files: added one, two$/m)
})

test('the agent raises a token limit that it set itself, and only when asked', async () => {
  const chat = await dsh.chat()
  const raise = goal('resume', { max_tokens: 9_000 })
  const set = goal('set', { objective: 'tidy up', max_tokens: 300 })
  await exchange(
    chat,
    'Tidy up, in 300 tokens.',
    set,
    say('Begun.'),
    raise,
    bash('true'),
    say('Spent.'),
  )
  await chat.untilBlocked('token-limit')
  expect(chat.requests[3].lastResult).toContain('only when the user asks')
  await exchange(chat, 'Take up to 9,000.', raise, gate())
  expect(await status(chat)).toMatch(/^Running[^]*Tokens: \d+ \/ 9,000/)
})

test.for([
  ['at its limit', '--rounds 1', say('Stopping here.'), /^Blocked/],
  ['that the agent paused', '', goal('pause', { reason: 'No key.' }), /^Paused/],
])(
  "the agent's own reminder does not wake a goal %s, and is kept",
  { tags: 'rc8' },
  async ([, options, last, stopped]) => {
    const chat = await dsh.chat()
    await chat.script(chat.remind('Look again.', 1), last).command(`/goal ${options} build it`)
    await chat.untilIdle(stopped)
    await chat.event(
      ({ type, data }) => type === 'user/message' && JSON.stringify(data).includes('Look again.'),
    )
    await dsh.expectQuiet(chat, 2)

    await exchange(chat, 'Any news?', say('None.'))
    expect(chat.requests.at(-1).added).toContain('Look again.')
  },
)
