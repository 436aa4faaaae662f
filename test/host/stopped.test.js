// A goal that is paused or blocked costs nothing, whoever stopped it.
import { expect, test } from 'vitest'
import { exchange, goal, say, useGoalHost } from '../rig/stories.js'

const dsh = useGoalHost({ reminders: true })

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
