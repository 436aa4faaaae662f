// Opens DSH Web in Chromium and finds our parts by their roles. It knows nothing of vitest, so bench/ can use it too.
import { basename } from 'node:path'
import { chromium, selectors } from 'playwright-core'
import { en } from '../../src/client/texts/en.ts'
import { zh } from '../../src/client/texts/zh.ts'
import { chromiumPath } from '../rig/index.js'
import { LAG_MS, lagPage } from '../rig/lag.js'

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]
const TIMEOUT_MS = 40_000

const VIEWPORT = { width: 1100, height: 800 }

// Playwright's own text filters also read text that is hidden. This one matches an element by the text that is not.
await selectors.register('showing', () => ({
  queryAll(element, pattern) {
    const visibleText = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return node.data
      const drawn = node.checkVisibility?.({ visibilityProperty: true })
      const inSight =
        drawn || (node instanceof Element && getComputedStyle(node).display === 'contents')
      return inSight ? [...node.childNodes].map(visibleText).join('') : ''
    }
    const [, source, flags] = /^\/(.*)\/(\w*)$/s.exec(JSON.parse(pattern))
    return new RegExp(source, flags).test(visibleText(element)) ? [element] : []
  },
}))

/** The caller must `close()` it. */
export const launchBrowser = () =>
  chromium.launch({ executablePath: chromiumPath(), args: OFFLINE })

/** Our parts of a page, by their labels in one language. */
export function partsOf(page, locale = 'en') {
  const texts = locale.startsWith('zh') ? zh : en
  const named = (role, name, within = page) => within.getByRole(role, { name, exact: true })
  const composer = page.locator('[data-composer-card]').locator('textarea, [contenteditable=true]')
  const rows = page.locator('[data-chat-flow-kind]')
  return {
    page,
    composer,
    bar: named('region', texts.goal),
    toolbar: named('group', texts.toolbar),
    header: named('group', texts.header),
    details: named('group', texts.details),
    editor: named('textbox', texts.objective),
    button: (name, within) => named('button', name, within),
    card: (title) => named('article', title),
    /** The row in the chat of the held call whose command holds this text. */
    heldCall: (text) => rows.getByRole('group', { name: texts.heldCall }).filter({ hasText: text }),
    /** What the chat shows of this text with nothing unfolded. */
    inChat: (text) => rows.getByText(text).filter({ visible: true }),
    /** Types a command into the composer and presses Enter. Until the menu offers it, DSH's page would not know it as one. */
    async type(line) {
      const [, name, rest] = /^\/(\S+) ?(.*)$/s.exec(line)
      await composer.pressSequentially(`/${name}`)
      await page.getByRole('option', { name, selected: true }).waitFor()
      if (rest) {
        await page.keyboard.press('Space')
        await page.keyboard.insertText(rest)
      }
      await page.keyboard.press('Enter')
    },
    /** Goes to a chat that has begun, by its row in the sidebar. */
    async switchTo(chat) {
      const items = page.getByRole('treeitem')
      const folder = items.filter({ hasText: basename(chat.dir) }).first()
      if ((await folder.getAttribute('aria-expanded')) === 'false') await folder.click()
      const row = folder.locator('xpath=following::*[@role="treeitem"][1][@aria-selected]')
      await row.click()
      await row.and(page.getByRole('treeitem', { selected: true })).waitFor()
    },
    async openSettings() {
      const [more, settings] = texts === zh ? ['账号菜单', '设置'] : ['Account menu', 'Settings']
      // DSH 0.2 keeps its settings in a menu.
      await named('button', more).or(named('button', settings)).first().click()
      const item = page.getByRole('menuitem', { name: settings })
      await item.or(page.getByRole('dialog')).first().waitFor()
      if (await item.isVisible()) await item.click()
      await named('button', texts.settingsTitle, page.getByRole('dialog')).click()
      return named('group', texts.settingsTitle)
    },
  }
}

/**
 * Opens a tab on a chat that was made with `listed: true`, and gives its parts with `context` and `errors`.
 * `prepare(page)` runs before it loads. `context` adds the tab to a window; other options are Playwright's for a new one.
 */
export async function openChat(
  browser,
  dsh,
  chat,
  { context, prepare, locale = 'en-US', ...options } = {},
) {
  await dsh.dismissWelcome()
  context ??= await browser.newContext({
    locale,
    viewport: VIEWPORT,
    // No machine that runs this is likely to be in this zone.
    timezoneId: 'Asia/Kathmandu',
    // With no GPU, DSH's animations of a running turn take a whole core.
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(TIMEOUT_MS)
  const page = await context.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.addInitScript((first) => {
    const sessionId = sessionStorage.getItem('test.session') ?? first
    localStorage.setItem('dsh.sessions.current', JSON.stringify({ sessionId }))
  }, chat.id)
  await prepare?.(page)
  if (LAG_MS) await page.addInitScript(lagPage, LAG_MS)
  await page.goto(dsh.loginUrl)
  return { ...partsOf(page, locale), context, errors }
}

/** Gives an open tab to another chat, which it then also shows after a reload. */
export async function reuseTab({ page, switchTo }, chat) {
  await page.setViewportSize(VIEWPORT)
  await page.evaluate((sessionId) => sessionStorage.setItem('test.session', sessionId), chat.id)
  await switchTo(chat)
}

/** DSH 0.2's page goes white when it hears that the host has restarted, with or without us. This keeps it from hearing. */
export const outliveRestart = (page) => page.route('**/plugins/events*', (route) => route.abort())

/** Resolves once the element is visible, and the part of its text that is not hidden holds the string or matches the pattern. */
export function shows(locator, text) {
  const pattern = typeof text === 'string' ? new RegExp(text.replace(/[^\w\s]/g, '\\$&')) : text
  return locator.locator(`showing=${JSON.stringify(String(pattern))}`).waitFor()
}

/** Some of an element's computed styles, to set beside those of a part of DSH's. */
export const stylesOf = (locator, ...names) =>
  locator.evaluate((box, wanted) => wanted.map((name) => getComputedStyle(box)[name]), names)

/** Resolves once nothing that matches is visible. */
export const gone = (locator) => locator.waitFor({ state: 'hidden' })

/** Resolves once the button is greyed, or is not. */
export const greyed = (button, state = true) =>
  button.and(button.page().locator(`[aria-disabled="${state}"]`)).waitFor()

/** A headless tab is never hidden, so the page is told that it is. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)
}

/** Resolves once the element lies wholly in the window, and nothing covers its top or its bottom. */
export async function inSight(locator) {
  const uncovered = (element) => {
    const { left, top, bottom, width } = element.getBoundingClientRect()
    return [top + 3, bottom - 3].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    )
  }
  await locator.page().waitForFunction(uncovered, await locator.elementHandle())
}
