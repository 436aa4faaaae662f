/** Our parts of DSH's sidebar: the overview's entry, and a mark on each session whose goal is unfinished. */
import React, { useEffect, useRef, type ReactElement } from 'react'
import type { Channel } from '../channel.ts'
import { useLive, useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { glyphOf } from '../primitives.ts'

type Mark = NonNullable<Channel['overview']>['marks'][string]

const COLOURS: Record<Mark, string> = {
  needsYou: 'var(--dsw-alias-state-warn-primary)',
  running: 'var(--dsw-alias-state-business-primary)',
  paused: 'var(--dsw-alias-label-caption)',
}

function useMark(sessionId: string): { label: string; style: { color: string } } | undefined {
  const { marks } = useTexts().overview
  const mark = useLive(({ overview }) => overview?.marks[sessionId])
  return mark && { label: marks[mark], style: { color: COLOURS[mark] } }
}

/** DSH shows this in a session's row while it has no dot of its own there. */
export function SessionMark({ sessionId }: SessionProps): ReactElement | undefined {
  const mark = useMark(sessionId)
  return mark && <span className="gk-mark" role="img" aria-label={mark.label} style={mark.style} />
}

/** The same in the card that opens over a row, where it replaces DSH's "Completed" or "Idle". */
export function HoverMark({ sessionId }: SessionProps): ReactElement | undefined {
  const mark = useMark(sessionId)
  return (
    mark && (
      <div className="gk-hover-mark">
        <span className="gk-mark" style={mark.style} />
        {mark.label}
      </div>
    )
  )
}

/** After any turn, DSH gives that place to a green "Completed" dot and has no slot for it. This restyles that dot as our mark. */
function doneDotStyles(channel: Channel): string {
  const marks = Object.entries(channel.overview?.marks ?? {})
  return [...new Set(marks.map(([, mark]) => mark))]
    .map((mark) => {
      const rows = marks
        .filter(([, other]) => other === mark)
        .map(([sessionId]) => `[data-row-key=${CSS.escape(`session:${sessionId}`)}]`)
      const cell = `[data-row-key]:is(${rows.join()})>:has(>[data-state=done])`
      return (
        `${cell}>[data-state]{color:${COLOURS[mark]}}${cell}>[data-state]+*{display:none}` +
        `${cell}::after{content:""/"${channel.texts.overview.marks[mark]}"}`
      )
    })
    .join('')
}

/** The entry's icon, with the number of goals that need the person. */
export function Entry({ size }: { size: number }): ReactElement {
  const labels = useTexts().overview
  const online = useOnline()
  const styles = useLive(doneDotStyles)
  const count = useLive(
    ({ overview }) => overview?.sections.find(({ group }) => group === 'needsYou')?.count ?? 0,
  )
  const ref = useRef<HTMLSpanElement>(null)
  const description = count > 0 ? labels.needYou(count) : null
  // DSH hides the icon from screen readers, so its button carries the count.
  useEffect(() => {
    const button = ref.current?.closest('button')
    if (button) button.ariaDescription = description
  }, [description])
  const Glyph = glyphOf('Goal')
  return (
    <span ref={ref} className="gk-entry-icon">
      <Glyph size={size} />
      {count > 0 && (
        <span className="gk-count" data-stale={!online}>
          {count > 99 ? '99+' : count}
        </span>
      )}
      <style>{styles}</style>
    </span>
  )
}
