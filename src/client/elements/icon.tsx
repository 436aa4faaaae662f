/** One of DSH's icons, in the colour of good or bad news. */
import React, { type ReactElement } from 'react'
import * as dsh from '../primitives.ts'

/** `Busy` is DSH's spinner. */
export type IconName = dsh.IconName | 'Busy'
export type Tone = 'good' | 'warn' | 'bad'

export type Look = readonly [IconName, Tone?]

export function Icon({ name, tone }: { name: IconName; tone?: Tone }): ReactElement {
  const Glyph = name === 'Busy' ? null : dsh.glyphOf(name)
  return (
    <span className="gk-icon" data-icon={name} data-tone={tone} aria-hidden>
      {Glyph ? <Glyph size={14} /> : <dsh.StateDot state="ongoing" />}
    </span>
  )
}
