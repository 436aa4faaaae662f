// The plugin's half of DSH Web, beside the host's own goal bar, whose buttons have the same labels.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchBrowser, openChat } from '../test/browser/page.js'
import { builtPackage, gate } from '../test/rig/index.js'
import { byLength, LENGTHS } from './interfaces.js'
import { alternate, command, objectiveOf, withHosts } from './sides.js'
import { atMost, each, p95, row } from './table.js'

const REPEATS = 30
const SETTLE_MS = 2_000
const IDLE_MS = 60_000
const [PAUSE, RESUME] = ['Pause goal', 'Resume goal']

/** Lends `use` a tab for each side, as the entrants of `alternate`. Each shows a running goal whose model never finishes its reply. */
const withTabs = (objective, use) =>
  withHosts(async (hosts) => {
    const browser = await launchBrowser()
    try {
      const tabs = []
      for (const { dsh, side } of hosts) {
        const chat = (await dsh.chat({ listed: true })).always(() => gate())
        await command(chat, `/goal ${objective}`)
        await chat.request(1)
        const { page, button } = await openChat(browser, dsh, chat)
        await button(PAUSE).waitFor()
        tabs.push({ side, dsh: { chat, page } })
      }
      await sleep(SETTLE_MS)
      return await use(tabs)
    } finally {
      await browser.close()
    }
  })

/** Runs `cause`, which gives its start on the wall clock, and returns the time from then until the page has the button. */
async function untilButton(page, label, cause) {
  const watch = await page.evaluateHandle(
    (wanted) => ({
      seen: new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`No button "${wanted}" came.`)), 10_000)
        new MutationObserver((_changes, observer) => {
          if (!document.querySelector(`button[aria-label="${wanted}"]`)) return
          observer.disconnect()
          resolve(Date.now())
        }).observe(document.body, { subtree: true, childList: true, attributes: true })
      }),
    }),
    label,
  )
  const started = await cause()
  const ms = (await watch.evaluate(({ seen }) => seen)) - started
  // A person does not change the state again within the same frame.
  await sleep(100)
  return ms
}

async function button() {
  const times = await withTabs(objectiveOf(20), (tabs) =>
    alternate(tabs, REPEATS, async ({ chat, page }) => {
      const typing = (line) => async () => {
        const started = Date.now()
        await command(chat, line)
        return started
      }
      return [
        await untilButton(page, RESUME, typing('/goal pause')),
        await untilButton(page, PAUSE, typing('/goal resume')),
      ]
    }),
  )
  return [row('State change to button, p95', each(times, p95), { unit: 'ms', target: atMost(50) })]
}

const page = () =>
  byLength('Page: a click to the next button', LENGTHS, (objective) =>
    withTabs(objective, (tabs) =>
      alternate(tabs, REPEATS / 2, async (tab) => {
        const clicking = (label) => async () => {
          // A bar may ignore clicks until its last request is answered.
          await tab.page.getByRole('button', { name: label, disabled: false }).first().waitFor()
          return tab.page.evaluate((name) => {
            const started = Date.now()
            document.querySelector(`button[aria-label="${name}"]`).click()
            return started
          }, label)
        }
        return [
          await untilButton(tab.page, RESUME, clicking(PAUSE)),
          await untilButton(tab.page, PAUSE, clicking(RESUME)),
        ]
      }),
    ),
  )

/** Counts HTTP requests, new sockets and the frames that a tab sends on any socket, while its goal runs and nobody touches it. */
async function idle() {
  const counts = await withTabs(objectiveOf(20), async (tabs) => {
    const sent = {}
    for (const { side, dsh: tab } of tabs) {
      const count = () => sent[side.name]++
      sent[side.name] = 0
      const devtools = await tab.page.context().newCDPSession(tab.page)
      for (const event of ['requestWillBeSent', 'webSocketCreated', 'webSocketFrameSent'])
        devtools.on(`Network.${event}`, count)
      await devtools.send('Network.enable')
    }
    await sleep(IDLE_MS)
    const atRest = { ...sent }
    for (const { side, dsh: tab } of tabs) {
      await untilButton(tab.page, RESUME, () =>
        tab.page.getByRole('button', { name: PAUSE }).click(),
      )
      if (sent[side.name] === atRest[side.name])
        throw new Error(
          `A click on the ${side.name} side was not counted, so a poll would not be either.`,
        )
    }
    return atRest
  })
  return [row('Idle browser requests a minute', counts, { target: atMost(0) })]
}

async function bundle() {
  const { size } = statSync(join(await builtPackage(), 'lib/client.js'))
  return [
    row('Client bundle, minified', { ours: size / 1_000 }, { unit: 'KB', target: atMost(80) }),
  ]
}

export const benchmarks = { button, page, idle, bundle }
