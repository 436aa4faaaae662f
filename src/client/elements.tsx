/** Icons, buttons, text and keys that every part shares. */
import React, {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react'
import { useTexts } from './hooks.ts'
import * as dsh from './primitives.ts'

/** `Busy` is DSH's spinner. */
export type IconName = dsh.IconName | 'Busy'
export type Tone = 'good' | 'warn' | 'bad'

export function Icon({ name, tone }: { name: IconName; tone?: Tone }): ReactElement {
  const Glyph = name === 'Busy' ? null : dsh.glyphOf(name)
  return (
    <span className="gk-icon" data-icon={name} data-tone={tone} aria-hidden>
      {Glyph ? <Glyph size={14} /> : <dsh.StateDot state="ongoing" />}
    </span>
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
  onClick,
}: ButtonProps): ReactElement {
  const common = {
    'aria-disabled': disabled,
    'aria-expanded': expanded,
    'aria-haspopup': opensDialog ? ('dialog' as const) : undefined,
    onClick: ({ detail, currentTarget }: MouseEvent<HTMLElement>) => {
      const repeated = detail > 1 && expanded === undefined
      if (!disabled && !repeated) onClick(currentTarget)
    },
  }
  return icon ? (
    <dsh.Tooltip label={label} side="top" delayMs={500} portal>
      <button {...common} type="button" className="gk-round" aria-label={label}>
        <Icon name={icon} />
      </button>
    </dsh.Tooltip>
  ) : (
    <dsh.Button {...common} variant={primary ? 'primary' : 'outline'} size="sm">
      {label}
    </dsh.Button>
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

export function Warning({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="gk-warning gk-text" role="status">
      {children}
    </p>
  )
}

interface ClampProps {
  readonly lines: number
  readonly className: string
  readonly children: ReactNode
}

/** The first lines of some text, and a button whenever there are more. */
export function Clamp({ lines, className, children }: ClampProps): ReactElement {
  const texts = useTexts()
  const ref = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(false)
  const [cut, setCut] = useState(false)
  useLayoutEffect(() => {
    const box = ref.current
    if (!box?.firstElementChild) return undefined
    const observer = new ResizeObserver(() => setCut(box.scrollHeight > box.clientHeight + 1))
    observer.observe(box)
    observer.observe(box.firstElementChild)
    return () => observer.disconnect()
  }, [])
  return (
    <div className={className}>
      <div ref={ref} className="gk-clamp" style={open ? undefined : { maxHeight: `${lines}lh` }}>
        <div>{children}</div>
      </div>
      {(cut || open) && (
        <button
          type="button"
          className="gk-link"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {open ? texts.showLess : texts.showAll}
        </button>
      )}
    </div>
  )
}

/** In the browser's own time zone, with the date unless it is today's. */
export function Time({ at, seconds }: { at: number; seconds?: boolean }): ReactElement {
  const date = new Date(at)
  const today = date.toDateString() === new Date().toDateString()
  return (
    <time dateTime={date.toISOString()}>
      {!today && `${date.getMonth() + 1}-${date.getDate()} `}
      {date.toTimeString().slice(0, seconds ? 8 : 5)}
    </time>
  )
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
