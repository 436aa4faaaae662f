// The host's own goal API, as the native goal bar and other plugins use it.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  bash,
  complete,
  exchange,
  gate,
  goal,
  say,
  status,
  useGoalHost,
  work,
} from '../rig/stories.js'

const dsh = useGoalHost({
  patch: [
    { insert: [{ id: 'meddler', name: join(import.meta.dirname, '../rig/plugins/meddler.js') }] },
  ],
})

const behindOurBack = (chat, verb, request) => chat.changeHostGoal(verb, request)

/** A goal whose first reply is held, and the function that lets it through. */
async function midRound(input, reply, ...rest) {
  const round = gate(reply)
  const chat = await dsh.withGoal(input, round, ...rest)
  await round.reached
  return [chat, round.release]
}

test(
  'a goal that the host creates is driven, within the limit it was given',
  { tags: 'rc8' },
  async () => {
    const chat = (await dsh.chat()).script(...work(), ...work())
    await behindOurBack(chat, 'create', { objective: 'tidy up', maxGoalRounds: 2 })
    expect(await chat.until(/^Blocked/)).toMatch(/tidy up\nRounds: 2 \/ 2/)
    expect(chat.requests[0].added).toContain('"tidy up"')
  },
)

test('an edit reaches the running turn', async () => {
  const [chat, release] = await midRound('paint it red', bash('true'), complete())
  await behindOurBack(chat, 'edit', { objective: 'paint it blue' })
  release()
  expect(await chat.until(/^Complete/)).toContain('Objective: paint it blue')
  expect(chat.requests[1].added).toContain('"paint it blue"')
})

test('a new round limit holds', async () => {
  const [chat, release] = await midRound('tidy up', say('One.'))
  await behindOurBack(chat, 'edit', { maxGoalRounds: 1 })
  release()
  expect(await chat.until(/^Blocked/)).toContain('Rounds: 1 / 1')
})

test('a pause holds against the agent, and a resume goes on', { tags: 'rc8' }, async () => {
  const [chat, release] = await midRound('tidy up', say('One.'))
  await behindOurBack(chat, 'pause')
  release()
  await exchange(chat, 'Hm.', goal('resume'), say('I may not.'))
  await dsh.expectQuiet(chat, 3)
  expect(await status(chat)).toMatch(/^Paused/)

  await behindOurBack(chat.script(complete()), 'resume')
  await chat.until(/^Complete/)
})

test("a resume does not pass a spent limit, and the host's goal says so again", async () => {
  const chat = await dsh.withGoal('--rounds 1 tidy up', ...work())
  await chat.until(/^Blocked/)
  await behindOurBack(chat, 'resume')
  await dsh.expectQuiet(chat, 2)
  expect(await chat.hostGoal()).toMatchObject({
    phase: 'blocked',
    blockedReason: { code: 'round-limit' },
  })
})

test.each([
  ['complete', /^Complete/],
  ['clear', /no goal/],
])('a %s ends the rounds, and history keeps the goal', async (verb, shown) => {
  const [chat, release] = await midRound('tidy up', bash('true'))
  await behindOurBack(chat, verb)
  release()
  await dsh.expectQuiet(chat, 1)
  expect(await status(chat)).toMatch(shown)
  expect((await chat.command('/goal history')).text).toContain('tidy up')
})

test('a goal cleared and created in one round is a new goal', async () => {
  const [chat, release] = await midRound(
    '--check false paint it red',
    complete('It is red.'),
    complete('It is blue.'),
  )
  await behindOurBack(chat, 'clear')
  await behindOurBack(chat, 'create', { objective: 'paint it blue' })
  release()
  expect(await chat.until(/^Complete/)).toMatch(/It is blue.*paint it blue\nRounds: 1 /s)
})

test("another plugin's block is shown with its code and reason, and a person can resume", async () => {
  const [chat, release] = await midRound('tidy up', say('One.'))
  await chat.command('/meddle block')
  release()
  expect(await chat.until(/^Blocked/)).toMatch(/another plugin.*quiet-hours.*Not at night\./s)
  await dsh.expectQuiet(chat, 1)
  expect(await chat.hostGoal()).toMatchObject({
    blockedReason: { code: 'quiet-hours', message: 'Not at night.' },
  })

  await chat.script(complete()).command('/goal resume')
  await chat.until(/^Complete/)
})

test('a goal that another plugin disarms gets no more rounds', async () => {
  const [chat, release] = await midRound('tidy up', say('One.'))
  await chat.command('/meddle disarm')
  release()
  await dsh.expectQuiet(chat, 1)
  expect(await status(chat)).toMatch(/^Paused/)
})
