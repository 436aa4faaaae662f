import { existsSync, readFileSync } from 'node:fs'
import { install, TaskError, which } from './programs.mjs'

/** Returns the path of Chromium. As root on Debian, installs it when there is none. */
export function ensureChromium() {
  const named = process.env.CHROMIUM_BIN
  if (named && !existsSync(named))
    throw new TaskError(`CHROMIUM_BIN is "${named}", and there is no such file.`)
  const found =
    named ||
    ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser']
      .map(which)
      .find(Boolean)
  if (found) return found
  const debian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  if (!debian || process.getuid?.() !== 0) {
    throw new TaskError(
      'The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), ' +
        'or set CHROMIUM_BIN to the path of Chromium or Chrome.',
    )
  }
  console.error('Installing Chromium for the browser tests.')
  install('apt-get', ['update', '-qq'])
  install('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  })
  return which('chromium')
}
