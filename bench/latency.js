// How soon work goes on, and how soon it stops. Times are taken at the model's server, outside the host.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { constants, openSync } from 'node:fs'
import { Socket } from 'node:net'
import { join } from 'node:path'
import { bash, calls, gate, goal, say } from '../test/rig/index.js'
import { alternate, command, ended, objectiveOf, play, rounds, withHosts, work } from './sides.js'
import { atMost, each, median, p95, row, timed, timesNative } from './table.js'

const ROUNDS = 20
const REPEATS = 20
const WAIT_MS = 200

/** From the end of the reply before request `index` to that request. */
export const gapBefore = ({ requests }, index) =>
  requests[index].at - requests[index - 1].answeredAt

async function round() {
  const gaps = await withHosts((hosts) =>
    alternate(hosts, REPEATS, async (dsh, side) => {
      const chat = await play(await dsh.chat(), [...rounds(ROUNDS), ...side.complete()])
      return Array.from({ length: ROUNDS }, (_, done) => gapBefore(chat, 2 * done + 2))
    }),
  )
  return [
    row("Reply to next round's request, median", each(gaps, median), {
      unit: 'ms',
      target: timesNative(1),
    }),
  ]
}

/** Native's figure is a plain task that the subagent's result wakes, since not every version's goal waits for one. */
async function afterSubagent(dsh, side) {
  const chat = await dsh.chat()
  const result = gate(say('The review found nothing wrong.'))
  const child = chat.child('review').script(result)
  chat.script(
    child.start(),
    say('I am waiting for the review.'),
    ...(side.plugin ? side.complete() : [say('Done.')]),
  )
  await (side.plugin ? command(chat, `/goal ${objectiveOf(20)}`) : chat.send(objectiveOf(20)))
  await Promise.all([result.reached, chat.event('turn/end')])
  await chat.idle()
  result.release()
  const woken = await chat.request(3)
  await (side.plugin ? ended(chat) : chat.idle())
  return woken.at - child.requests[0].answeredAt
}

/** Each round does some work before it waits, or the plugin would lengthen the wait. */
async function afterTimer({ dsh, side }) {
  const waits = Array.from({ length: REPEATS }, (_, step) =>
    calls(work(step), goal('wait', { seconds: WAIT_MS / 1_000 })),
  )
  const chat = await play(await dsh.chat(), [...waits, ...side.complete()])
  return waits.map((_, index) => gapBefore(chat, index + 1) - WAIT_MS)
}

const wake = () =>
  withHosts(async (hosts) => {
    const soon = { unit: 'ms', target: atMost(100) }
    return [
      row(
        "Subagent's last reply to parent's request, p95",
        each(await alternate(hosts, REPEATS, afterSubagent), p95),
        soon,
      ),
      row(
        'End of a timed wait to next request, p95',
        { ours: p95(await afterTimer(hosts.find(({ side }) => side.plugin))) },
        soon,
      ),
    ]
  })

/** The command holds a named pipe open, and the pipe closes at the moment that the command dies. */
async function interruption(dsh, side) {
  const chat = await dsh.chat()
  const path = join(chat.dir, 'alive')
  execFileSync('mkfifo', [path])
  const pipe = new Socket({
    fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
    writable: false,
  })
  const signal = AbortSignal.timeout(20_000)
  try {
    chat.script(bash('exec > alive; echo started; exec sleep 60'))
    await Promise.all([once(pipe, 'data', { signal }), chat.send('Run the slow command.')])
    const [ms] = await Promise.all([
      timed(() => once(pipe, 'end', { signal })),
      side.interrupt(chat),
    ])
    await chat.idle()
    return ms
  } finally {
    pipe.destroy()
  }
}

async function pause() {
  const times = await withHosts((hosts) => alternate(hosts, REPEATS, interruption))
  return [
    row("Force pause (native: Stop) to the command's death, p95", each(times, p95), {
      unit: 'ms',
      target: atMost(100),
    }),
  ]
}

export const benchmarks = { round, wake, pause }
