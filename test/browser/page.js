// Opens DSH Web in Chromium and finds our parts by their roles. It knows nothing of vitest, so bench/ can use it too.
import { chromium } from 'playwright-core'
import { en } from '../../src/client/texts/en.ts'
import { zh } from '../../src/client/texts/zh.ts'
import { chromiumPath } from '../rig/index.js'

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]
const TIMEOUT_MS = 40_000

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
    /** Types a line into the composer and presses Enter. */
    async type(line) {
      const [, first, rest] = /^(\S+ ?)(.*)$/s.exec(line)
      await composer.pressSequentially(first)
      if (rest) await page.keyboard.insertText(rest)
      else await page.getByRole('option').first().waitFor()
      await page.keyboard.press('Enter')
    },
    /** Goes to a session by its row in the sidebar. */
    switchTo: (title) => page.getByRole('treeitem').filter({ hasText: title }).last().click(),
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
    viewport: { width: 1100, height: 800 },
    // With no GPU, DSH's animations of a running turn take a whole core.
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(TIMEOUT_MS)
  const page = await context.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.addInitScript(
    (sessionId) => localStorage.setItem('dsh.sessions.current', JSON.stringify({ sessionId })),
    chat.id,
  )
  await prepare?.(page)
  await page.goto(dsh.loginUrl)
  return { ...partsOf(page, locale), context, errors }
}

/** DSH 0.2's page goes white when it hears that the host has restarted, with or without us. This keeps it from hearing. */
export const outliveRestart = (page) => page.route('**/plugins/events*', (route) => route.abort())

/** Resolves once the element is visible and shows the text or matches the pattern. Given a string, Playwright would ignore case. */
export const shows = (locator, text) =>
  locator
    .filter({
      hasText: typeof text === 'string' ? new RegExp(text.replace(/[^\w\s]/g, '\\$&')) : text,
    })
    .waitFor()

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
