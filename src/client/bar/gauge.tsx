/** How much of one budget is used. */
import React, { type ReactElement } from 'react'
import type { Meter } from '../../shared/page/shapes.ts'

const NEARLY_SPENT = 0.8

export function Gauge({
  label,
  meter: { used, limit, share, note },
}: {
  label: string
  meter: Meter
}): ReactElement {
  const amount = limit === null ? used : `${used} / ${limit}`
  return (
    <span className="gk-gauge" title={note ?? undefined}>
      {label} <b>{amount}</b>
      {share !== null && (
        <span
          className="gk-track"
          role="meter"
          aria-label={label}
          aria-valuenow={Math.round(share * 100)}
          aria-valuetext={amount}
          data-tone={share >= 1 ? 'bad' : share >= NEARLY_SPENT ? 'warn' : undefined}
        >
          <span style={{ width: `${share * 100}%` }} />
        </span>
      )}
    </span>
  )
}
