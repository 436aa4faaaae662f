// Long goals, many sessions and many stored records.
import { randomUUID } from 'node:crypto'
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cache } from '../scripts/setup/folders.mjs'
import { FRESH_GUARD } from '../src/shared/guard/memory.ts'
import { sawCall } from '../src/shared/guard/novelty.ts'
import { say, smallWindow } from '../test/rig/index.js'
import { recordPath } from '../test/rig/records.js'
import { hugeSuite, nodeTest } from '../test/stories/outputs.js'
import { probe, withProbe } from './probe/plugin.js'
import { timeIn } from './profile.js'
import { alternate, ended, onEach, play, playToLast, rounds, withHosts, work } from './sides.js'
import { atMost, each, exactly, median, row, timed, timesNative } from './table.js'

const STEPS = Number(process.env.BENCH_STEPS ?? 5_000)
/** 5,000 steps then fit in the 256 rounds that native DSH allows. */
const STEPS_PER_ROUND = 20
const WINDOW = 200
/** A later window may cost this much more than the first and still count as flat: sampling is noisy. */
const FLAT = 1.5
const SESSIONS = 100
const RECORDS = 10_000
const BOOTS = 41

/** Profiles the steps from 100 on and the last ones. The profiles stay in .cache/bench, for Chrome's DevTools to open. */
async function longGoal(dsh, side) {
  if (side.plugin) await dsh.settings({ tokenLimit: 0 })
  const chat = await dsh.chat()
  const perStep = []
  const starts = [100, STEPS - WINDOW]
  const replies = Array.from({ length: STEPS + 1 }, (_, step) => async ({ bytes }) => {
    // The rig keeps every request, which comes to hundreds of megabytes.
    chat.requests.length = 0
    if (starts.includes(step - WINDOW)) {
      const profile = await probe(dsh, 'stopProfile')
      mkdirSync(join(cache, 'bench'), { recursive: true })
      writeFileSync(
        join(cache, 'bench', `${side.name}-step-${step - WINDOW}.cpuprofile`),
        JSON.stringify(profile),
      )
      perStep.push(timeIn(profile, side.code) / WINDOW)
    }
    if (starts.includes(step)) await probe(dsh, 'startProfile')
    const reply = (step + 1) % STEPS_PER_ROUND === 0 ? say(`Part ${step} is done.`) : work(step)
    return reply.usage({ input: Math.round(bytes / 4), output: 10 })
  })
  const ms = await timed(() => play(chat, [...replies, ...side.complete()], { timeout: 900_000 }))
  if (perStep.includes(0)) throw new Error(`The profile has no sample in ${side.code}.`)
  return { early: perStep[0], late: perStep[1], seconds: ms / 1_000 }
}

async function steps() {
  if (!Number.isInteger(STEPS) || STEPS < 500 || STEPS > 5_000)
    throw new Error('BENCH_STEPS must be a whole number from 500 to 5,000.')
  // The small window makes the host compact, without which each request would carry all the steps before it.
  const runs = await onEach(longGoal, {
    ...withProbe,
    provider: smallWindow,
  })
  const last = STEPS.toLocaleString('en-US')
  return [
    row(
      'Own time per step, at step 100',
      each(runs, ({ early }) => early),
      { unit: 'ms', target: atMost(1) },
    ),
    row(
      `Own time per step, at step ${last}`,
      each(runs, ({ late }) => late),
      { unit: 'ms', target: atMost(1) },
    ),
    row(
      `Own time at step ${last} over that at step 100`,
      each(runs, ({ early, late }) => late / early),
      { unit: '×', target: atMost(FLAT) },
    ),
    row(
      `Whole ${last}-step goal, host included`,
      each(runs, ({ seconds }) => seconds),
      { unit: 's' },
    ),
  ]
}

async function sessions() {
  const runs = await onEach(async (dsh, side) => {
    const chats = []
    while (chats.length < SESSIONS) chats.push(await dsh.chat())
    const ms = await timed(async () => {
      await Promise.all(chats.map((chat) => playToLast(chat, [...rounds(3), ...side.complete()])))
      for (const chat of chats) await ended(chat)
    })
    const goals = await Promise.all(chats.map((chat) => chat.hostGoal()))
    return {
      completed: goals.filter(({ phase }) => phase === 'complete').length,
      seconds: ms / 1_000,
    }
  })
  return [
    row(
      `${SESSIONS} goals of 4 rounds at once: completed`,
      each(runs, ({ completed }) => completed),
      { target: exactly(SESSIONS) },
    ),
    row(
      `${SESSIONS} goals of 4 rounds at once: time until all have ended`,
      each(runs, ({ seconds }) => seconds),
      { unit: 's' },
    ),
  ]
}

const boot = () =>
  withHosts(async (hosts) => {
    for (const { dsh, side } of hosts) {
      const chat = await play(await dsh.chat(), [...rounds(3), ...side.complete()])
      for (let count = 1; side.plugin && count < RECORDS; count++)
        copyFileSync(recordPath(dsh, chat), recordPath(dsh, { id: `session-${randomUUID()}` }))
    }
    const times = await alternate(hosts, BOOTS, async (dsh) => {
      await dsh.restart()
      return dsh.bootMs
    })
    return [
      row(
        `Boot with ${RECORDS.toLocaleString('en-US')} stored records, median`,
        each(times, median),
        { unit: 'ms', target: timesNative(1.1) },
      ),
    ]
  })

/** The stall guard reads every result. The worst of several kinds of text counts. */
function guard() {
  const texts = [hugeSuite(1), nodeTest(1), '1', 'a1', ' ', '\n', '构建失败']
  const medians = texts.map((unit) => {
    const text = unit.repeat(Math.ceil(2 ** 20 / unit.length))
    const call = { name: 'bash', args: '{"command":"npm test"}', text, ms: 10, failed: false }
    return median(
      Array.from({ length: 200 }, () => {
        const start = performance.now()
        sawCall(FRESH_GUARD, call)
        return performance.now() - start
      }),
    )
  })
  return [
    row(
      'Stall guard on a result of 1 MB',
      { ours: Math.max(...medians) },
      { unit: 'ms', target: atMost(1) },
    ),
  ]
}

export const benchmarks = { steps, guard, sessions, boot }
