/** Keyboard handling that is safe with an input method. */
import type { KeyboardEvent } from 'react'

/** The key code of a key that an input method took. Safari reports nothing else for the Enter that ends a composition. */
const IME_KEY = 229

/** Enter and Escape, unless an input method is using them. Shift+Enter is left to the field. */
export function keys(handlers: {
  Enter?: () => void
  Escape?: () => void
}): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY || event.shiftKey) return
    const handler =
      event.key === 'Enter' || event.key === 'Escape' ? handlers[event.key] : undefined
    if (!handler) return
    event.preventDefault()
    event.stopPropagation()
    handler()
  }
}
