// A task can be paused or cancelled in the moment between the person's first message and its first request.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { say, useGoalHost, waitForFile } from '../rig/stories.js'
import { occurrences } from '../rig/tasks.js'
import { probes } from './probes/index.js'

const dsh = useGoalHost({ patch: [probes('slow-prompt')] })

async function caughtBeginning(line) {
  const chat = await dsh.chat({ files: { hold: '' } })
  await chat.send('water the fern')
  await waitForFile(join(chat.dir, 'held'))
  expect(await chat.command(line)).toMatchObject({ kind: 'success' })
  rmSync(join(chat.dir, 'hold'))
  await dsh.expectQuiet(chat, 0)
  return chat
}

test(
  'a pause holds the first message, through restarts too, and a resume takes it up once',
  { tags: 'rc8-long' },
  async () => {
    const chats = [await caughtBeginning('/pause'), await caughtBeginning('/pause force')]
    for (const signal of ['SIGKILL', 'SIGTERM']) {
      await dsh.restart({ signal })
      for (const chat of chats) await chat.until('The task is paused.')
    }
    for (const chat of chats) {
      await chat.script(say('Done.')).command('/resume')
      expect(occurrences((await chat.request(1)).text, 'water the fern')).toBe(1)
    }
  },
)

test('a cancel ends the turn before any request', () => caughtBeginning('/cancel'))
