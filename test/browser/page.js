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
const TIMEOUT_MS = 20_000

/** The caller must `close()` it. */
export const launchBrowser = () =>
  chromium.launch({ executablePath: chromiumPath(), args: OFFLINE })

/** Our parts of a page, by their labels in one language. */
export function partsOf(page, locale = 'en') {
  const texts = locale.startsWith('zh') ? zh : en
  const named = (role, name, within = page) => within.getByRole(role, { name, exact: true })
  return {
    page,
    bar: named('region', texts.goal),
    toolbar: named('group', texts.toolbar),
    header: named('group', texts.header),
    details: named('group', texts.details),
    editor: named('textbox', texts.objective),
    button: (name, within) => named('button', name, within),
    async openSettings() {
      await named('button', texts === zh ? '设置' : 'Settings').click()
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
  await dsh.api('settings.update', {
    ns: 'ui-onboarding',
    patch: { welcomeNoticeVersion: '2026-08-13.1' },
  })
  context ??= await browser.newContext({
    locale,
    viewport: { width: 1100, height: 800 },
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
  await page.goto(dsh.url)
  return { ...partsOf(page, locale), context, errors }
}

/** Resolves once the element shows the text or matches the pattern. Given a string, Playwright would ignore case. */
export const shows = (locator, text) =>
  locator
    .filter({
      hasText: typeof text === 'string' ? new RegExp(text.replace(/[^\w\s]/g, '\\$&')) : text,
    })
    .waitFor()

/** Resolves once nothing matches. */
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
