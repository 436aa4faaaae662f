import { setTimeout as delay } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { call, complete, say, status, useGoalHost } from '../rig/stories.js'

const dsh = useGoalHost({ config: { stallRounds: 0 } })

const FIRST_SEED = 3 * Number(process.env.SOAK_SEED ?? 1) - 2
const VERBS = [
  'edit',
  'pause',
  'pause force',
  'resume',
  'resume rerun',
  'resume skip',
  'clear',
  'set',
  'set',
  'fail',
  'stop',
  'send',
  'run',
]

/** The gap only varies where in a round the move lands: no outcome depends on it. */
const move = fc.record({ verb: fc.constantFrom(...VERBS), gapMs: fc.nat(100) })

/** On a busy machine the other moves come too fast for any round to begin. */
async function runRounds(chat, objective) {
  await chat.command(`/goal set ${objective}`)
  await chat.until(/Rounds: (?![01] )/)
}

async function churn(seed) {
  const chat = await dsh.chat({ name: `seed ${seed}` })
  chat.always(() => (chat.requests.length % 3 ? say('Going on.') : call('job_list')))
  await chat.command('/goal objective 0')
  for (const [index, { verb, gapMs }] of (
    await fc.sample(move, { seed, numRuns: 150, unbiased: true })
  ).entries()) {
    await delay(gapMs)
    if (verb === 'stop') await chat.stop()
    else if (verb === 'run') await runRounds(chat, `objective ${index}`)
    else if (verb === 'send') await chat.send(`Letter ${index}.`)
    else
      await chat.command(
        `/goal ${verb}${['edit', 'set', 'fail'].includes(verb) ? ` objective ${index}` : ''}`,
      )
  }
  await chat.command('/goal set one last objective')
  await chat.command('/goal pause force')
  await chat.idle()
  return chat
}

/** The phase of the host's goal when each round's reminder entered the log. */
function phasesAtRounds(events) {
  let phase
  return events.flatMap(({ type, data }) => {
    if (type === 'goal/change') phase = data.goal?.phase
    return type === 'user/message' && /^Goal round/.test(data.content[0].text) ? [phase] : []
  })
}

test('hundreds of random edits, pauses, resumes and clears start no round for a stopped goal and leave a readable log', async () => {
  const chats = await Promise.all([0, 1, 2].map((offset) => churn(FIRST_SEED + offset)))
  for (const chat of chats) {
    expect(new Set(phasesAtRounds(await chat.events())), chat.name).toEqual(new Set(['active']))
    expect((await chat.command('/goal history')).text, chat.name).not.toContain(
      'An error stopped it',
    )
  }

  await dsh.restart({ signal: 'SIGKILL' })
  for (const chat of chats) {
    expect(await status(chat)).toMatch(/^Paused.*one last objective/s)
    expect(await chat.hostGoal()).toMatchObject({
      objective: 'one last objective',
      phase: 'paused',
    })
    await chat
      .always((request) => (request.lastResult === 'Goal complete.' ? say('Done.') : complete()))
      .command('/goal resume skip')
    await chat.until(/^Complete/)
  }
}, 300_000)
