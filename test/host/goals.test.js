import { expect, test } from 'vitest'
import { bash, goal, say, useHost } from '../rig/index.js'

const dsh = useHost()

test('a goal runs round after round until the model completes it', async () => {
  const chat = await dsh.chat()
  chat.script(bash('echo 1 >> log'), say('One.'), bash('echo 2 >> log'), say('Two.'), goal('complete', { reason: 'The log has both lines.' }))

  const reply = await chat.command('/goal write two lines')
  const status = await chat.until(/^Complete/)

  expect(reply).toEqual({ kind: 'success', text: 'Goal started: write two lines' })
  expect(status).toContain('The log has both lines.')
  expect(status).toContain('Rounds: 3')
  expect(chat.read('log')).toBe('1\n2\n')
  expect(chat.requests).toHaveLength(5)
  expect(await chat.hostGoal()).toMatchObject({ objective: 'write two lines', phase: 'complete' })
})
