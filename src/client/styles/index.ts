/** Our style sheets, as one. */
import type { Dispose } from '../host.ts'
import bar from './bar.css'
import base from './base.css'
import chat from './chat.css'
import overview from './overview.css'
import settings from './settings.css'

export function addStyles(): Dispose {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync([base, bar, chat, settings, overview].join(''))
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
  return () =>
    (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet))
}
