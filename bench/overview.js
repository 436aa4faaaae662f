// The overview with many stored records. Native DSH has none, so only the plugin is measured.
import { randomUUID } from 'node:crypto'
import { copyFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchBrowser, openChat } from '../test/browser/page.js'
import { goal, startHost } from '../test/rig/index.js'
import { recordPath } from '../test/rig/records.js'
import { command, ended } from './sides.js'
import { atMost, median, row, timed } from './table.js'

const RECORDS = 10_000
/** Enough to fill two groups of the overview. The other records are copies, whose sessions are gone. */
const SESSIONS = 60
const REPEATS = 21
const RESTARTS = 5
/** Longer than the slack that the plugin allows a file's time, and than DSH's work after a boot. */
const SETTLE_MS = 2_500
const TARGET = { unit: 'ms', target: atMost(100) }

async function fill(dsh) {
  const chats = []
  for (let count = 0; count < SESSIONS; count++) {
    const action = count % 2 ? 'pause' : 'complete'
    const chat = await dsh.chat({ listed: count === 0 })
    await command(chat.script(goal(action, { reason: 'That is all.' })), `/goal Do part ${count}.`)
    await ended(chat, /paused|complete/)
    chats.push(chat)
  }
  await dsh.restart({
    between() {
      for (let count = SESSIONS; count < RECORDS; count++) {
        const copy = { id: `session-${randomUUID()}` }
        copyFileSync(recordPath(dsh, chats[count % SESSIONS]), recordPath(dsh, copy))
      }
    },
  })
  return chats[0]
}

async function repeat(count, measure) {
  const times = []
  while (times.length < count) times.push(await measure())
  return median(times)
}

async function timeList(chat) {
  let text
  const ms = await timed(async () => ({ text } = await chat.command('/goal list')))
  if (!text.startsWith(`Needs you (${SESSIONS / 2})`)) throw new Error(`It listed: ${text}`)
  return ms
}

/** The session is opened first, since that is DSH's time and not the list's. */
async function firstList(chat) {
  await command(chat, '/goal')
  await sleep(SETTLE_MS)
  return timeList(chat)
}

/** From the click until the frame with the rows has been drawn. */
async function timePanel(dsh, chat) {
  const browser = await launchBrowser()
  try {
    const { page, button } = await openChat(browser, dsh, chat)
    await page.locator('.gk-count').waitFor()
    await sleep(SETTLE_MS)
    return await repeat(REPEATS, async () => {
      const ms = await button('Goals').evaluate(async (entry) => {
        const started = performance.now()
        entry.click()
        do await new Promise(requestAnimationFrame)
        while (!document.querySelector('.gk-goal'))
        await new Promise((resolve) => setTimeout(resolve))
        return performance.now() - started
      })
      await page.getByRole('treeitem', { name: 'Do part 0.' }).click()
      await page.locator('.gk-overview').waitFor({ state: 'detached' })
      return ms
    })
  } finally {
    await browser.close()
  }
}

async function overview() {
  const dsh = await startHost()
  try {
    const chat = await fill(dsh)
    const uncached = await firstList(chat)
    const later = await repeat(REPEATS, () => timeList(chat))
    const first = await repeat(RESTARTS, () => dsh.restart().then(() => firstList(chat)))
    const many = `with ${RECORDS.toLocaleString('en-US')} stored records`
    return [
      row(`Opening the overview ${many}, median`, { ours: await timePanel(dsh, chat) }, TARGET),
      row(`/goal list ${many}, median`, { ours: later }, TARGET),
      row('The same, first after a boot with no page open', { ours: first }, { unit: 'ms' }),
      row('The same, once, while the cache is made', { ours: uncached }, { unit: 'ms' }),
    ]
  } finally {
    await dsh.stop()
  }
}

export const benchmarks = { overview }
