// What a goal costs in requests and bytes. These are counts, so the machine's speed hardly moves them.
import { setTimeout as sleep } from 'node:timers/promises'
import { bash, calls, headless, say } from '../test/rig/index.js'
import { command, ended, objectiveOf, onEach, paidFor, play, rounds, work } from './sides.js'
import { atMost, each, exactly, row, timesNative } from './table.js'

const WAIT_SECONDS = 3
/** An instant model would burn every round that native DSH allows. */
const REPLY_MS = 500
const TASK_STEPS = 100
const LONG_GOAL_ROUNDS = 50

/** The messages after the model's last reply, as JSON. */
function addedBytes({ body: { messages } }) {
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
  const lengths = [210, 100_000]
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
    row('Bytes added to every request', always, { target: atMost(900) }),
    ...lengths.map((length, index) =>
      row(
        `Bytes added per later round, ${length.toLocaleString('en-US')}-character objective`,
        each(perRound, (added) => added[index]),
        { target: atMost(200) },
      ),
    ),
  ]
}

async function total() {
  const sent = await onEach(async (dsh, side) => {
    const replies = [...rounds(LONG_GOAL_ROUNDS - 1), ...side.complete()]
    const chat = await play(await dsh.chat(), replies, { objective: objectiveOf(2_000) })
    return paidFor(chat).reduce((sum, { bytes }) => sum + bytes, 0) / 1e6
  })
  return [
    row(`Bytes sent over a goal of ${LONG_GOAL_ROUNDS} rounds with a 2 KB objective`, sent, {
      unit: 'MB',
      target: timesNative(0.5),
    }),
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
      'Requests to complete, with a closing message',
      each(counts, ({ complete }) => paidFor(complete).length),
      { target: exactly(2) },
    ),
    row(
      'Requests to stop on a missing key, with a closing message',
      each(counts, ({ key }) => paidFor(key).length),
      { target: exactly(2) },
    ),
  ]
}

async function stall() {
  const counts = await onEach(async (dsh) => {
    const chat = (await dsh.chat()).always(say('Continuing.'))
    await command(chat, `/goal ${objectiveOf(20)}`)
    await ended(chat, /blocked/)
    return paidFor(chat).length
  })
  return [row('Requests by a model that only says "continuing"', counts, { target: atMost(3) })]
}

/** Counts the requests of a goal whose model gives `first`, ends each turn until a request shows `news`, and then completes. */
async function requestsAround(chat, side, first, news) {
  const rest = side.complete()
  const answer = (request) =>
    news.test(request.text) && side.mayComplete(request) ? rest.shift() : say('I will go on soon.')
  chat.script(first).always((request) => sleep(REPLY_MS, answer(request)))
  await command(chat, `/goal ${objectiveOf(20)}`)
  await ended(chat)
  return paidFor(chat).length
}

async function subagent() {
  const counts = await onEach(async (dsh, side) => {
    const chat = await dsh.chat()
    const child = chat
      .child('review')
      .script(() => sleep(WAIT_SECONDS * 1_000, say('Nothing is wrong.')))
    return requestsAround(chat, side, child.start(), /Nothing is wrong/)
  })
  return [
    row(`The parent's requests around a ${WAIT_SECONDS} s subagent, to the end`, counts, {
      target: atMost(4),
    }),
  ]
}

async function job() {
  const start = bash(`sleep ${WAIT_SECONDS}; echo built`, { run_in_background: true })
  const counts = await onEach(async (dsh, side) =>
    requestsAround(await dsh.chat(), side, start, /background job .*finished/),
  )
  return [row(`Requests around a ${WAIT_SECONDS} s job, to the end`, counts, { target: atMost(5) })]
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

export const benchmarks = { bytes, total, stopping, stall, subagent, job, reports }
