import { existsSync, readFileSync } from 'node:fs'
import { install, TaskError, which } from './programs.mjs'

const BROWSERS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser']
/** Chromium without its window. It loads DSH's page with a third less work. */
const SHELL = 'chromium-headless-shell'

/** Returns the path of Chromium, or with `light` of its headless shell if there is one. As root on Debian, installs it when there is none. */
export function ensureChromium({ light = false } = {}) {
  const names = light ? [SHELL, ...BROWSERS] : BROWSERS
  const named = process.env.CHROMIUM_BIN
  if (named && !existsSync(named))
    throw new TaskError(`CHROMIUM_BIN is "${named}", and there is no such file.`)
  const found = named || names.map(which).find(Boolean)
  if (found) return found
  const debian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  if (!debian || process.getuid?.() !== 0) {
    throw new TaskError(
      `The browser tests need Chromium. Install it (on Debian: sudo apt-get install ${names[0]}), ` +
        'or set CHROMIUM_BIN to the path of Chromium or Chrome.',
    )
  }
  console.error('Installing Chromium for the browser tests.')
  install('apt-get', ['update', '-qq'])
  install('apt-get', ['install', '-y', '-qq', '--no-install-recommends', names[0]], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  })
  return which(names[0])
}
