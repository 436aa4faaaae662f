import React, { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { keys } from './elements.tsx'

const MARGIN = 8

interface PopupProps {
  readonly anchor: HTMLElement
  readonly label: string
  readonly onClose: () => void
  readonly children: ReactNode
}

/** A card beside a button. As a popover it is clipped by nothing, and the browser closes it on a click elsewhere. */
export function Popup({ anchor, label, onClose, children }: PopupProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const card = ref.current
    if (!card) return undefined
    // Measured by the group, since the button itself may be gone by the time a refusal arrives.
    const { top, bottom, right } = (
      anchor.isConnected ? anchor : (card.parentElement ?? anchor)
    ).getBoundingClientRect()
    card.popover = 'auto'
    card.showPopover?.()
    card.addEventListener('toggle', ({ newState }) => newState === 'closed' && onClose())
    const above = top > innerHeight / 2
    Object.assign(card.style, {
      left: `${Math.max(MARGIN, right - card.offsetWidth)}px`,
      [above ? 'bottom' : 'top']: `${(above ? innerHeight - top : bottom) + MARGIN}px`,
      maxHeight: `${(above ? top : innerHeight - bottom) - 2 * MARGIN}px`,
    })
    card.focus()
    return () => {
      if (card.contains(document.activeElement)) anchor.focus()
    }
  }, [anchor, onClose])
  return (
    <div
      ref={ref}
      className="gk gk-popup"
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={keys({ Escape: onClose })}
    >
      {children}
    </div>
  )
}
