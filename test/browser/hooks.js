import { afterEach, beforeAll, expect } from 'vitest'
import { gate, useHost } from '../rig/index.js'
import { launchBrowser, openChat } from './page.js'

/** One host and one browser for a file. After each test its tabs are closed, and an uncaught error in one fails it. */
export function useBrowser(options) {
  const dsh = useHost(options)
  const tabs = []
  let browser
  beforeAll(async () => {
    browser = await launchBrowser()
    return () => browser.close()
  })
  afterEach(async () => {
    const done = tabs.splice(0)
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

  return { dsh, open, openGoal }
}
