// A queue of five unattended goals is worked through while the host is killed again and again, with no page open.
// SOAK_SEED picks other moments, and SOAK_KILLS their number.
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { alerted, alertsOf } from '../rig/alerts.js'
import { call, gate, goal, say, useHost } from '../rig/index.js'
import { seeded } from '../rig/random.js'
import { marks, OUR_TRACE } from '../rig/tasks.js'
import { probes } from '../host/probes/index.js'

const KILLS = Math.max(5, Number(process.env.SOAK_KILLS ?? 5))
const GOALS = [1, 2, 3, 4, 5].map((number) => `chore number ${number}`)
const random = seeded(Number(process.env.SOAK_SEED ?? 1))

const dsh = useHost({ patch: [probes('effects', 'alerts')] })

test(
  `each goal of an unattended queue completes once and in order, through ${KILLS} kills`,
  { timeout: 60_000 + KILLS * 30_000 },
  async () => {
    const [paused, ordinary, chat] = [await dsh.chat(), await dsh.chat(), await dsh.chat()]
    await paused.script(gate()).command('/goal --unattended stay paused')
    await ordinary.script(gate()).command('/goal stay still')
    await Promise.all([paused.request(1), ordinary.request(1)])
    await paused.command('/pause force')

    // The model never repeats a call, so a name that starts twice was run twice by the plugin.
    // It completes a goal just before five of the kills, so that kills also fall between two goals.
    let calls = 0
    let due = 0
    let reported = 0
    const worked = []
    chat.always(async ({ text }) => {
      const current = GOALS.findLastIndex((objective) => text.includes(objective))
      worked.push(current)
      await delay(random.below(30))
      if (current < due) return goal('complete', { reason: 'Done.' })
      // It reports a step only once, or the guard would rightly stop it.
      if (random.below(6) === 0 && reported < calls)
        return say(`Finished step ${(reported = calls)}.`)
      return call('effect', { name: `c${++calls}`, ms: random.below(60) })
    })
    await chat.command(`/goal --unattended ${GOALS[0]}`)
    for (const objective of GOALS.slice(1)) await chat.command(`/goal next ${objective}`)

    const finished = () => marks(chat).filter((line) => line.endsWith('-end')).length
    let idleBoots = 0
    for (let kill = 1; kill <= KILLS; kill++) {
      // Some kills come while the host is still taking the goal up, but never enough in a row to stop it.
      const share = Math.floor((kill * GOALS.length) / KILLS)
      const early = idleBoots === 0 && share === due && random.below(3) === 0
      idleBoots = early ? 1 : 0
      const before = finished()
      if (!early)
        await chat.waitFor(
          () => finished() > before + 1,
          () => `work before kill ${kill}.\n${dsh.log()}`,
        )
      due = share
      await delay(random.below(300))
      await dsh.restart({ signal: 'SIGKILL' })
    }

    const alerts = await alerted(dsh, chat, GOALS.length)
    // A kill between delivering an alert and noting that may repeat it, under the same id.
    const distinct = [...new Map(alerts.map((alert) => [alert.id, alert])).values()]
    expect(distinct.map(({ event, objective }) => `${event} ${objective}`)).toEqual(
      GOALS.map((objective) => `complete ${objective}`),
    )
    expect(worked).toEqual(worked.toSorted())
    expect(marks(chat)).toEqual([...new Set(marks(chat))])
    const { text: history } = await chat.command('/goal history')
    expect(history.match(/chore number \d/g)).toEqual(GOALS)

    expect([paused.requests.length, ordinary.requests.length]).toEqual([1, 1])
    expect([alertsOf(dsh, paused), alertsOf(dsh, ordinary)]).toMatchObject([
      [],
      [{ event: 'restarted' }],
    ])
    expect(dsh.log()).not.toMatch(OUR_TRACE)
  },
)
