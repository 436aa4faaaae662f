// What a goal costs in requests and bytes. These are counts, so the machine's speed hardly moves them.
import { setTimeout as sleep } from 'node:timers/promises'
import { calls, headless, say } from '../test/rig/index.js'
import { command, ended, objectiveOf, onEach, play, rounds, work } from './sides.js'
import { atMost, each, exactly, row } from './table.js'

const CHILD_MS = 5_000
/** An instant model would burn every round that native DSH allows. */
const REPLY_MS = 500
const TASK_STEPS = 100

/** The bytes on the wire of the messages that follow the model's last reply. */
function addedBytes({ messages }) {
  const added = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  return added.reduce((sum, message) => sum + Buffer.byteLength(JSON.stringify(message)), 0)
}

async function firstRequestBytes(options) {
  const run = await headless('Say hello.', {
    ...options,
    script: (chat) => chat.script(say('Hello.')),
  })
  try {
    await run.done
    return run.chat.requests[0].bytes
  } finally {
    await run.stop()
  }
}

async function bytes() {
  const bare = await firstRequestBytes({
    plugin: false,
    patch: [{ id: 'tool-goal', disabled: true }],
  })
  const always = {
    native: (await firstRequestBytes({ plugin: false })) - bare,
    ours: (await firstRequestBytes({})) - bare,
  }
  const lengths = [20, 100_000]
  const perRound = await onEach(async (dsh, side) => {
    const added = []
    for (const length of lengths) {
      const chat = await play(await dsh.chat(), [...rounds(2), ...side.complete()], {
        objective: objectiveOf(length),
      })
      added.push(addedBytes(chat.requests[4]))
    }
    return added
  })
  return [
    row('Bytes added to every request', always, { target: atMost(1_000) }),
    ...lengths.map((length, index) =>
      row(
        `Bytes added per later round, ${length.toLocaleString('en-US')}-character objective`,
        each(perRound, (added) => added[index]),
        { target: atMost(280) },
      ),
    ),
  ]
}

async function stopping() {
  const counts = await onEach(async (dsh, side) => ({
    complete: await play(await dsh.chat(), side.complete()),
    key: await play(await dsh.chat(), side.stop('I need the API key.'), {
      phase: /paused|blocked/,
    }),
  }))
  return [
    row(
      'Requests to complete',
      each(counts, ({ complete }) => complete.requests.length),
      { target: exactly(1) },
    ),
    row(
      'Requests to stop on a missing key',
      each(counts, ({ key }) => key.requests.length),
      { target: exactly(1) },
    ),
  ]
}

async function stall() {
  const counts = await onEach(async (dsh) => {
    const chat = (await dsh.chat()).always(say('I will look into it.'))
    await command(chat, `/goal ${objectiveOf(20)}`)
    await ended(chat, /blocked/)
    return chat.requests.length
  })
  return [row('Requests by a model that makes no progress', counts, { target: atMost(3) })]
}

async function subagent() {
  const RESULT = 'The review found nothing wrong.'
  const counts = await onEach(async (dsh, side) => {
    const chat = await dsh.chat()
    const child = chat.child('review').script(() => sleep(CHILD_MS, say(RESULT)))
    const closing = side.complete()
    const waiting = say('I am waiting for the review.')
    const answer = ({ text }) =>
      text.includes(RESULT) ? (closing.shift() ?? say('Done.')) : waiting
    chat.script(child.start()).always((request) => sleep(REPLY_MS, answer(request)))
    await command(chat, `/goal ${objectiveOf(20)}`)
    await ended(chat)
    // The first two requests are the round that started the subagent. Each one after that is a round of its own.
    return {
      all: chat.requests.length,
      burnt: chat.requests.slice(2).filter(({ text }) => !text.includes(RESULT)).length,
    }
  })
  return [
    row(
      'Rounds burnt while a 5 s subagent runs',
      each(counts, ({ burnt }) => burnt),
      { target: atMost(0) },
    ),
    row(
      'Parent requests in that goal',
      each(counts, ({ all }) => all),
      { target: atMost(3) },
    ),
  ]
}

/** A task outside a goal. The model reports when it is asked to, and goes on in the same reply. */
async function longTask(dsh) {
  const chat = await dsh.chat()
  const asksForReport = ({ added }) => added.includes('progress report')
  const report = 'Doing: the parser\nDone: the earlier parts\nNext: the next part\nBlockers: none'
  const steps = Array.from(
    { length: TASK_STEPS - 1 },
    (_, step) => (request) => calls(asksForReport(request) ? report : '', work(step)),
  )
  chat.script(...steps).always(say('All parts are done.'))
  await chat.send('Tidy the parser.')
  await chat.request(TASK_STEPS, { timeout: 120_000 })
  await chat.idle()
  return { requests: chat.requests.length, asked: chat.requests.filter(asksForReport).length }
}

async function reports() {
  const {
    native,
    ours: { on, off },
  } = await onEach(async (dsh, side) => {
    if (!side.plugin) return longTask(dsh)
    const reported = await longTask(dsh)
    await dsh.settings({ progressReports: false })
    return { on: reported, off: await longTask(dsh) }
  })
  if (on.asked === 0 || off.asked > 0)
    throw new Error(`${on.asked} reports were asked for when on, and ${off.asked} when off.`)
  return [
    row(`Requests of a ${TASK_STEPS}-step task, reports off`, {
      native: native.requests,
      ours: off.requests,
    }),
    row(
      `Requests of a ${TASK_STEPS}-step task, with ${on.asked} reports`,
      { ours: on.requests },
      { target: exactly(off.requests) },
    ),
  ]
}

export const benchmarks = { bytes, stopping, stall, subagent, reports }
