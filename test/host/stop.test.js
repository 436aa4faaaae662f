// DSH's Stop counts from the moment that it is pressed, however long the turn then takes to end.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bash, waitForFile } from '../rig/index.js'
import { complete, status, useGoalHost } from '../rig/stories.js'
import { probes } from './probes/index.js'

const dsh = useGoalHost({ patch: [probes('slow-prompt')] })

/** Each gives a chat whose goal's turn cannot end while the file `hold` is there. */
const SLOW_ENDS = {
  async 'before the first step'() {
    const chat = await dsh.chat({ files: { hold: '' } })
    await chat.command('/goal build it')
    return chat
  },
  'between two steps': () => dsh.withGoal('build it', bash('touch hold')),
}

describe.each(Object.keys(SLOW_ENDS))('Stop %s', (moment) => {
  async function stopped() {
    const chat = await SLOW_ENDS[moment]()
    await waitForFile(join(chat.dir, 'held'))
    await chat.stop()
    return chat
  }

  test.for([
    ['/resume', 'build it'],
    ['/goal set write the docs', 'write the docs'],
  ])('does not undo a %s that follows it', { tags: 'rc8-long' }, async ([line, objective]) => {
    const chat = await stopped()
    expect((await chat.script(complete()).command(line)).kind).toBe('success')
    rmSync(join(chat.dir, 'hold'))
    expect(await chat.until(/^Complete/)).toContain(`Objective: ${objective}`)
  })

  test("is the person's pause at once, and after a crash", { tags: 'rc8' }, async () => {
    const chat = await stopped()
    expect(await status(chat)).toMatch(/^Paused. You pressed Stop/)
    await dsh.restart({ signal: 'SIGKILL', between: () => rmSync(join(chat.dir, 'hold')) })
    expect(await status(chat)).toMatch(/^Paused. You pressed Stop/)
  })
})
