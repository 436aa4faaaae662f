/** A session's state in a word, as the bar and the header show it. */
import React, { type ReactElement } from 'react'
import type { GoalView, Shown } from '../../shared/page/shapes.ts'
import { Icon, type Look } from '../elements/icon.tsx'
import { useOnline, useTexts } from '../hooks.ts'

export const STATE_LOOKS: Record<Shown, Look> = {
  running: ['Busy'],
  waiting: ['Clock'],
  paused: ['Pause'],
  blocked: ['Warning', 'bad'],
  abandoned: ['Archive'],
  complete: ['Check', 'good'],
}

export const hasEnded = ({ state }: GoalView): boolean =>
  state === 'complete' || state === 'abandoned'

interface StandingProps {
  /** Null for a paused chat. */
  readonly goal: GoalView | null
  readonly pausing: boolean
  /** A screen reader announces its changes. */
  readonly live?: boolean
}

export function Standing({ goal, pausing, live }: StandingProps): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const [icon, tone] = online
    ? STATE_LOOKS[goal?.state ?? 'paused']
    : (['Warning', 'warn'] as const)
  const label = pausing ? texts.pausing : (goal?.stateLabel ?? texts.paused)
  return (
    <span className="gk-standing" role={live ? 'status' : undefined}>
      <Icon name={icon} tone={tone} />
      {online ? label : texts.offlineState}
      {online && goal?.needsPerson && <span className="gk-badge">{texts.needsYou}</span>}
    </span>
  )
}
