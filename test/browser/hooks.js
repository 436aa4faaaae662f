import { afterEach, beforeAll, expect, vi } from 'vitest'
import { gate, say, useHost } from '../rig/index.js'
import { launchBrowser, openChat, reuseTab } from './page.js'

/**
 * One host and one browser for a file. An uncaught error in a tab fails the test.
 * Loading DSH's page takes far longer than most tests, so a tab that was opened with no options passes from one test to the next.
 */
export function useBrowser(options) {
  vi.setConfig({ testTimeout: 120_000 })
  const dsh = useHost(options)
  const tabs = []
  let browser, shared
  beforeAll(async () => {
    browser = await launchBrowser()
    return () => browser.close()
  })
  afterEach(async ({ task }) => {
    const done = tabs.splice(0)
    if (task.result?.state === 'fail') {
      shared = undefined
      for (const { page } of done) console.error(await page.locator('body').ariaSnapshot())
    }
    for (const { page, context } of done) {
      if (page === shared?.page) await page.keyboard.press('Escape')
      else await (context === shared?.context ? page : context).close()
    }
    expect(done.flatMap((tab) => tab.errors.splice(0))).toEqual([])
  })

  /** `native`: the test keeps our parts off the page. */
  async function open(chat, { native = false, ...tabOptions } = {}) {
    const plain = Object.keys(tabOptions).length === 0
    // The sidebar lists no chat that has not begun, and DSH's page does not outlive a restart.
    if (plain && shared?.pid === dsh.pid && chat.requests.length > 0) {
      tabs.push(shared)
      await reuseTab(shared, chat)
      return shared
    }
    if (!tabOptions.context) {
      await shared?.context.close()
      shared = undefined
    }
    const tab = { ...(await openChat(browser, dsh, chat, tabOptions)), pid: dsh.pid }
    tabs.push(tab)
    if (plain) shared = tab
    // Until the channel opens, DSH's own goal bar is there, and its buttons have the same names as ours.
    if (!native && chat.requests.length > 0)
      await tab.page.locator('.gk-dock, .gk-toolbar').first().waitFor({ state: 'attached' })
    return tab
  }

  /** A listed chat whose goal has used `replies` and is now held mid-reply. */
  async function startGoal(line, { replies = [], held = gate(), files } = {}) {
    const chat = await dsh.chat({ listed: true, files })
    chat.script(...replies, held)
    await chat.command(`/goal ${line}`)
    await held.reached
    return { chat, held }
  }

  /** The same, with a tab on it. */
  async function openGoal(line, { replies, held, files, ...tabOptions } = {}) {
    const started = await startGoal(line, { replies, held, files })
    return { ...started, ...(await open(started.chat, tabOptions)) }
  }

  /** A tab on a session in which the agent has answered one message. */
  async function openBegun(tabOptions) {
    const chat = (await dsh.chat({ listed: true })).script(say('Hello.'))
    await chat.send('hi')
    await chat.request(1)
    await chat.idle()
    return { chat, ...(await open(chat, tabOptions)) }
  }

  return { dsh, open, startGoal, openGoal, openBegun }
}
