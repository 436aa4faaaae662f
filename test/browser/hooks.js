import { afterEach, beforeAll, expect, vi } from 'vitest'
import { gate, say, useHost } from '../rig/index.js'
import { launchBrowser, openChat } from './page.js'

/** One host and one browser for a file. After each test its tabs are closed, and an uncaught error in one fails it. */
export function useBrowser(options) {
  // DSH's page alone takes some seconds to load, and a test may load it twice.
  vi.setConfig({ testTimeout: 120_000 })
  const dsh = useHost(options)
  const tabs = []
  let browser
  beforeAll(async () => {
    browser = await launchBrowser()
    return () => browser.close()
  })
  afterEach(async ({ task }) => {
    const done = tabs.splice(0)
    if (task.result?.state === 'fail')
      for (const { page } of done) console.error(await page.locator('body').ariaSnapshot())
    for (const { context } of done) await context.close()
    expect(done.flatMap((tab) => tab.errors)).toEqual([])
  })

  async function open(chat, tabOptions) {
    const tab = await openChat(browser, dsh, chat, tabOptions)
    tabs.push(tab)
    return tab
  }

  /** A tab on a goal that has used `replies` and is now held mid-reply. */
  async function openGoal(line, { replies = [], held = gate(), ...tabOptions } = {}) {
    const chat = await dsh.chat({ listed: true })
    chat.script(...replies, held)
    await chat.command(`/goal ${line}`)
    await held.reached
    return { chat, held, ...(await open(chat, tabOptions)) }
  }

  /** A tab on a session in which the agent has answered one message. */
  async function openBegun(tabOptions) {
    const chat = (await dsh.chat({ listed: true })).script(say('Hello.'))
    await chat.send('hi')
    await chat.request(1)
    await chat.idle()
    return { chat, ...(await open(chat, tabOptions)) }
  }

  return { dsh, open, openGoal, openBegun }
}
