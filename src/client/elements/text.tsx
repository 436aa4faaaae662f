/** Ways to set text: errors, warnings, long passages, facts and times. */
import React, {
  Fragment,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react'
import { useTexts } from '../hooks.ts'
import { Toggle } from './buttons.tsx'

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
  // The button takes a line itself, so it never stands for just one.
  const most = lines + 1
  useLayoutEffect(() => {
    const text = ref.current
    if (!text) return undefined
    const observer = new ResizeObserver(() =>
      setCut(text.offsetHeight > most * parseFloat(getComputedStyle(text).lineHeight) + 1),
    )
    observer.observe(text)
    return () => observer.disconnect()
  }, [most])
  return (
    <div className={className}>
      <div className="gk-clamp" style={open ? undefined : { maxHeight: `${cut ? lines : most}lh` }}>
        <div ref={ref}>{children}</div>
      </div>
      {(cut || open) && (
        <Toggle label={open ? texts.showLess : texts.showAll} open={open} onChange={setOpen} />
      )}
    </div>
  )
}

/** A line of facts with a dot between each two. It wraps at the dots, so that a number stays with its unit. */
export function Facts({ line, children }: { line: string; children?: ReactNode }): ReactElement {
  const facts = [...line.split(' · '), ...(children ? [children] : [])]
  return (
    <p className="gk-facts">
      {facts.map((fact, index) => (
        <Fragment key={index}>
          <span>
            {fact}
            {index < facts.length - 1 && ' ·'}
          </span>{' '}
        </Fragment>
      ))}
    </p>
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
