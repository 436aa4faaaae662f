// DSH's experimental Agent Teams under a goal. A teammate is a subagent, so the goal owns it.
import { expect, test } from 'vitest'
import { bash, call, complete, gate, goal, say, status, useGoalHost } from '../rig/stories.js'
import { catchUp } from '../rig/tasks.js'

const experimental = (id, config) => ({ id, name: `@deepseek-ai/dsh-experimental-${id}`, config })

const dsh = useGoalHost({
  patch: [
    {
      insert: [
        experimental('agent-team'),
        experimental('tool-agent-team', { freshProvider: 'spawn', forkProvider: 'fork' }),
      ],
    },
  ],
})

async function withTeammate(...replies) {
  const chat = await dsh.chat()
  const working = gate(bash('true').usage({ input: 5_000, output: 0 }))
  const mate = chat.child('review').script(working)
  await chat
    .script(call('spawn_teammate', { name: 'ada', ...mate.task() }), ...replies)
    .command('/goal build it')
  await working.reached
  await chat.until(/^Waiting for subagents \(review\)/)
  return { chat, mate, working }
}

test('a teammate blocks completion, is charged and paused with the goal, and its message is read', async () => {
  const { chat, mate, working } = await withTeammate(complete(), goal('wait'))
  expect(chat.requests[2].lastResult).toContain('Subagents are still running')
  await chat.command('/pause')
  working.release()
  await chat.until(/Tokens: 5,330/)
  await catchUp(dsh)
  expect(mate.requests).toHaveLength(1)

  mate.script(
    call('send_message', { target: 'lead', message: 'The cache is broken.' }),
    say('Sent.'),
  )
  await chat.script(complete()).command('/resume')
  await chat.until(/^Complete/)
  expect(chat.requests[3].added).toContain('The cache is broken.')
})

test('a teammate is cancelled with the goal', async () => {
  const { chat, working } = await withTeammate(goal('wait'))
  expect((await chat.command('/goal clear')).text).toContain('Subagents cancelled: review')
  await working.aborted
  await dsh.expectQuiet(chat, 2)
  expect(await status(chat)).toContain('There is no goal.')
})
