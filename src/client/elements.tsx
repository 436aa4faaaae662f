/** Icons, buttons and keys that every part shares. */
import React, { type KeyboardEvent, type ReactElement, type ReactNode } from 'react'

const ICONS = {
  goal: 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5ZM8 5.25a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5Z',
  pause: 'M5.5 3.25v9.5M10.5 3.25v9.5',
  resume: 'M4.75 2.9v10.2L13 8 4.75 2.9Z',
  cancel:
    'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5ZM5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2',
  edit: 'm2.5 13.5.6-3.1 7.6-7.6a1.2 1.2 0 0 1 1.7 0l.8.8a1.2 1.2 0 0 1 0 1.7l-7.6 7.6-3.1.6ZM9.5 4l2.5 2.5',
  clear: 'M2.5 4.25h11M6 4.25V2.5h4v1.75M3.9 4.25l.6 9.25h7l.6-9.25M6.6 7v4M9.4 7v4',
  chevron: 'm4 6 4 4 4-4',
  done: 'm3 8.5 3.25 3.25L13 4.75',
}

export type IconName = keyof typeof ICONS

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="gk-icon" data-icon={name} viewBox="0 0 16 16" aria-hidden>
      <path d={ICONS[name]} />
    </svg>
  )
}

interface ButtonProps {
  readonly label: string
  /** Shown in place of the label. */
  readonly icon?: IconName
  readonly primary?: boolean
  readonly disabled?: boolean
  readonly expanded?: boolean
  readonly opensDialog?: boolean
  readonly autoFocus?: boolean
  readonly onClick: (button: HTMLElement) => void
}

/** Greyed with aria-disabled, so that it keeps the focus. A double click counts once: pause may have become resume. */
export function Button({
  label,
  icon,
  primary,
  disabled,
  expanded,
  opensDialog,
  autoFocus,
  onClick,
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={icon ? 'gk-round' : primary ? 'gk-pill gk-primary' : 'gk-pill'}
      title={icon && label}
      aria-label={icon && label}
      aria-disabled={disabled}
      aria-expanded={expanded}
      aria-haspopup={opensDialog ? 'dialog' : undefined}
      autoFocus={autoFocus}
      onClick={({ detail, currentTarget }) =>
        disabled || (detail > 1 && expanded === undefined) || onClick(currentTarget)
      }
    >
      {icon ? <Icon name={icon} /> : label}
    </button>
  )
}

export function Problem({
  id,
  children,
}: {
  id?: string
  children: ReactNode
}): ReactElement | null {
  return children ? (
    <p id={id} className="gk-problem" role="alert">
      {children}
    </p>
  ) : null
}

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
