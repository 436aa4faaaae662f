import { ensureChromium } from '../../scripts/setup/chromium.mjs'
import { SHORTCUTS } from './shortcuts.js'

export const chromiumPath = () => ensureChromium({ light: SHORTCUTS })

export { pixel } from './chat.js'
export { headless } from './headless.js'
export { useHost } from './hooks.js'
export { startHost } from './host.js'
export { builtPackage, gitUrl, tarball, tarballAt } from './package.js'
export { fastRetries, modelWith, smallWindow } from './provider.js'
export {
  ask,
  bash,
  call,
  calls,
  code,
  contextOverflow,
  dropConnection,
  fillWindow,
  gate,
  goal,
  httpError,
  say,
  silence,
} from './replies.js'
export { waitForFile } from './waits.js'
