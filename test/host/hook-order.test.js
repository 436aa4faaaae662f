// Other plugins' pre-step hooks, wherever they stand, neither turn a hold into a request nor starve a goal.
import { describe, expect, test } from 'vitest'
import { bash, complete, gate, goal, job, say, useGoalHost, work } from '../rig/stories.js'
import { holding, mark, marks, startGoal } from '../rig/tasks.js'
import { probes } from './probes/index.js'

const dsh = useGoalHost({ patch: [probes('outer-hooks')] })

async function hooked(hook, input, ...replies) {
  const chat = (await dsh.chat()).script(...replies)
  await chat.command(`/hook ${hook}`)
  await chat.command(`/goal ${input}`)
  return chat
}

/** Ends the chat's job, and resolves once the turn that its notice opened is over. */
async function endJob(chat) {
  const turns = (await chat.events('turn/end')).length
  chat.write('done', '')
  await chat.event('turn/end', { nth: turns + 1 })
}

describe.each(['add', 'add always'])('beside a hook that fills every step (%s)', (hook) => {
  test('a job that ends after a limit causes no request', { tags: 'rc8' }, async () => {
    const chat = await hooked(hook, '--rounds 1 build it', job('done'), say('Started.'))
    await chat.until(/round limit/)
    await endJob(chat)
    await dsh.expectQuiet(chat, 2)
  })

  test('a job that ends in plan mode causes no request, and is read afterwards', async () => {
    const chat = await hooked(hook, 'build it', job('done'), goal('wait'))
    await chat.until(/^Waiting for background jobs/)
    await chat.command('/plan')
    await endJob(chat)
    await dsh.expectQuiet(chat, 2)
    await chat.script(gate()).command('/plan off')
    expect((await chat.request(3)).added).toMatch(/job .* finished/)
  })
})

test(
  "a goal works under a hook that passes only people's messages and the host's rounds",
  { tags: 'rc8' },
  async () => {
    const chat = await hooked('filter', 'build it', ...work(), bash('true'), complete())
    expect(await chat.until(/^Complete/)).toContain('Rounds: 2')
    expect(chat.requests[0].added).toContain('"build it"')
    await chat.closingRequest(1)
  },
)

test('a round that a hook removes stops the goal at once, and the model is not blamed', async () => {
  const chat = await hooked('filter always', 'build it')
  expect(await chat.until(/^Blocked/)).toContain('Another plugin or hook turned the round away')
  await dsh.expectQuiet(chat, 0)
})

test('a pause holds its calls beside a hook that allows every call', { tags: 'rc8' }, async () => {
  const chat = await dsh.chat()
  await chat.command('/hook allow')
  await holding(chat, startGoal, mark('deploy'))
  expect(marks(chat)).toEqual([])
  await chat.script(gate()).command('/resume')
  await chat.request(2)
  expect(marks(chat)).toEqual(['deploy'])
})

describe("beside DSH's own time-context, due at every step", () => {
  const timed = useGoalHost({
    patch: [
      {
        insert: [
          { id: 'clock', name: '@deepseek-ai/dsh-time-context', config: { refreshIntervalMs: 0 } },
        ],
      },
    ],
  })

  test('a job that ends after a limit causes no request', async () => {
    const chat = await timed.withGoal('--rounds 1 build it', job('done'), say('Started.'))
    await chat.until(/round limit/)
    expect(chat.requests[1].added).toMatch(/time/i)
    await endJob(chat)
    await timed.expectQuiet(chat, 2)
  })
})
