import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import {
  countersWritten,
  DAMAGED_RECORDS,
  recordFiles,
  recordFolder,
  recordPath,
  recordVersion,
} from '../rig/records.js'
import { complete, exchange, gate, goal, say, status, useGoalHost, work } from '../rig/stories.js'
import { buildingHeld, marks, OUR_TRACE, startGoal } from '../rig/tasks.js'

const dsh = useGoalHost()

const recordOf = (chat) => recordPath(dsh, chat)
const filesOf = (chat) => recordFiles(dsh, chat)

async function pausedGoal(input, reason = 'I need a key.') {
  const chat = await dsh.withGoal(input, goal('pause', { reason }))
  await chat.until(/^Paused/)
  await chat.idle()
  return chat
}

/** A goal in its second round, whose reply never ends. */
async function runningGoal(input) {
  const chat = await dsh.withGoal(input, ...work(), gate())
  await chat.request(3)
  await chat.until(/Rounds: 2 /)
  return chat
}

describe('the stored record', () => {
  test('is one versioned file a session, private to the user', async () => {
    const chat = await pausedGoal('ship it')
    expect(filesOf(chat)).toEqual([recordOf(chat)])
    expect(recordVersion(dsh, chat)).toBeGreaterThanOrEqual(1)
    expect([recordFolder(dsh), recordOf(chat)].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ])
  })

  test('is not written for a chat without a goal', async () => {
    const chat = await dsh.chat()
    await exchange(chat, 'Hi.', ...work())
    await chat.idle()
    await status(chat)
    expect(existsSync(recordOf(chat))).toBe(false)
  })

  test('stays bounded over many long goals', async () => {
    const chat = await dsh.chat()
    await chat.command('/plan')
    for (let count = 0; count < 20; count++)
      await chat.command(`/goal set ${count} ${'x'.repeat(99_000)}`)
    expect(statSync(recordOf(chat)).size).toBeLessThan(1_300_000)
    expect((await chat.command('/goal history')).text).toContain('Replaced: 18 x')
  })
})

describe('after a restart', () => {
  test.each(['SIGKILL', 'SIGTERM'])(
    'by %s, every goal stands as it stood, and none starts by itself',
    { tags: 'rc8-long' },
    async (signal) => {
      const [needsKey, running, stopped, done] = await Promise.all([
        pausedGoal('deploy', 'I need DEPLOY_KEY.'),
        runningGoal('--rounds 9 --check true tidy up'),
        runningGoal('paint it'),
        dsh.withGoal('wrap it up', complete('Shipped.')),
      ])
      await done.until(/^Complete/)
      await stopped.command('/goal pause')
      await dsh.restart({ signal })

      expect(await status(done)).toMatch(/^Complete.*Shipped\./s)
      expect(await status(needsKey)).toMatch(/^Paused.*I need DEPLOY_KEY\./s)
      expect(await status(running)).toMatch(/^Paused.*restarted.*Rounds: 2 \/ 9 .*Check: true/s)
      expect(await running.hostGoal()).toMatchObject({ phase: 'active' })
      await dsh.expectQuiet(running, 3)

      expect(
        (await exchange(stopped, 'Go on.', goal('resume'), say('I may not.'))).lastResult,
      ).toContain('Only the user')
      await exchange(running, 'Go on.', goal('resume'), say('Going on.'), complete())
      await running.until(/^Complete/)
    },
  )

  test('a corrupt record and a newer one are reported and kept, and only a person resumes their goals', async () => {
    const chats = await Promise.all(
      ['one', 'two', 'three', 'four'].map((name) => runningGoal(`--rounds 9 tidy room ${name}`)),
    )
    const [lost, cleared] = await Promise.all([
      pausedGoal('tidy the attic'),
      pausedGoal('tidy the shed'),
    ])
    await cleared.command('/goal clear')
    await dsh.restart({
      between() {
        chats.forEach((chat, index) => writeFileSync(recordOf(chat), DAMAGED_RECORDS[index][0]))
        rmSync(recordOf(lost))
        writeFileSync(recordOf(cleared), 'junk')
      },
    })

    expect(await status(lost)).toMatch(/^Paused.*tidy the attic/s)
    for (const [index, chat] of chats.entries()) {
      const [content, problem] = DAMAGED_RECORDS[index]
      const text = await status(chat)
      expect(text).toMatch(/^Paused.*Objective: tidy room/s)
      expect(text).toMatch(problem)
      expect(
        (await exchange(chat, 'Go on.', goal('resume'), say('I may not.'))).lastResult,
      ).toContain('Only the user')

      await chat.idle()
      await chat.script(complete()).command('/goal resume')
      await chat.until(/^Complete/)
      const kept = filesOf(chat).find((path) => path !== recordOf(chat))
      expect(text).toContain(kept)
      expect(readFileSync(kept, 'utf8')).toBe(content)
    }
    expect(readFileSync(/kept as (\S+\d)/.exec(await status(cleared))[1], 'utf8')).toBe('junk')
  })
})

describe('a record that cannot be written', () => {
  /** Puts a folder in the record's place, and gives what mends that. */
  function obstruct(chat) {
    rmSync(recordOf(chat))
    mkdirSync(recordOf(chat))
    return () => rmSync(recordOf(chat), { recursive: true })
  }

  test('refuses a change, but lets a pause take effect and says that it is not stored', async () => {
    const chat = await runningGoal('--rounds 9 tidy up')
    await countersWritten(dsh, chat)
    const mend = obstruct(chat)
    expect((await chat.command('/pause force')).text).toMatch(
      /^Paused.*will not survive a restart/s,
    )
    await chat.idle()
    expect(await chat.command('/goal --rounds 50')).toEqual({
      kind: 'error',
      text: expect.stringMatching(/^Nothing changed.*could not be saved/),
    })
    expect((await chat.command('/resume')).kind).toBe('error')
    expect(await status(chat)).toMatch(/^Paused.*Rounds: 2 \/ 9 /s)

    mend()
    await chat.script(complete()).command('/resume')
    await chat.until(/^Complete/)
  })

  test('blocks a running goal', async () => {
    const reply = gate(say('One step done.'))
    const chat = await dsh.withGoal('tidy up', reply)
    await reply.reached
    obstruct(chat)
    chat.always(gate())
    reply.release()
    expect(await chat.untilBlocked('runtime-error')).toMatch(/could not be saved/s)
  })

  test('starts no held call that a crash would repeat, and goes back to the pause', async () => {
    const { chat, build } = await buildingHeld(await dsh.chat(), startGoal)

    const mend = obstruct(chat)
    await build.finish()
    expect(await chat.until(/^Paused/)).toMatch(/could not be saved.*Write deploy/s)
    await chat.idle()
    expect(marks(chat)).toEqual(['build-start', 'build-end'])
    expect(dsh.log()).not.toMatch(OUR_TRACE)

    mend()
    await chat.script(complete()).command('/resume')
    await chat.until(/^Complete/)
    expect(marks(chat)).toEqual(['build-start', 'build-end', 'deploy'])
  })
})

describe('a fork', () => {
  test(
    'gets the limits, check and usage, stays still, and never touches its parent',
    { tags: 'rc8' },
    async () => {
      const parent = await runningGoal('--rounds 9 --tokens 9k --check true tidy up')
      const fork = await parent.fork()
      expect(await status(fork)).toMatch(
        /^Paused.*forked.*tidy up\nRounds: 2 \/ 9 · Tokens: 220 \/ 9.*Check: true/s,
      )
      await dsh.expectQuiet(fork, 0)

      await fork.command('/goal edit --rounds 5 tidy the fork')
      await fork.script(complete()).command('/goal resume')
      await fork.until(/^Complete/)
      expect(await status(parent)).toMatch(/^Running.*tidy up\nRounds: 2 \/ 9 · Tokens: 220 /s)
      expect(await parent.hostGoal()).toMatchObject({ objective: 'tidy up', phase: 'active' })
    },
  )

  test('of a paused goal keeps the reason, and who may resume', async () => {
    const fork = await (await pausedGoal('deploy', 'I need DEPLOY_KEY.')).fork()
    expect(await status(fork)).toMatch(/^Paused.*I need DEPLOY_KEY\./s)
    await exchange(fork, 'Here it is.', goal('resume'), say('Thanks.'), complete())
    await fork.until(/^Complete/)
  })

  test('of a fork still has the limits', async () => {
    const fork = await (await (await pausedGoal('--tokens 9k --check true deploy')).fork()).fork()
    expect(await status(fork)).toMatch(/Tokens: 220 \/ 9.*Check: true/s)
  })
})
