/** The one way in which a held call is shown: in the chat, and wherever the person decides about it. */
import React, { type ReactElement } from 'react'
import type { CallView } from '../../shared/page/shapes.ts'
import { Icon, type Look } from './icon.tsx'
import { Clamp } from './text.tsx'
import { useOnline, useTexts } from '../hooks.ts'

const LOOKS: Record<CallView['state'], Look> = {
  held: ['Pause'],
  interrupted: ['Warning', 'warn'],
  awaiting: ['Clock'],
  running: ['Busy'],
  ran: ['Check', 'good'],
  failed: ['Warning', 'bad'],
  rejected: ['Close'],
  skipped: ['Close'],
  dropped: ['Close'],
}

export function Call({ call }: { call: CallView }): ReactElement {
  const texts = useTexts()
  const unknown = !useOnline() && call.state === 'running'
  const [icon, tone] = unknown ? (['Warning'] as const) : LOOKS[call.state]
  const state = unknown ? texts.offlineState : texts.callStates[call.state]
  return (
    <div className="gk-entry" role="group" aria-label={`${texts.heldCall}: ${call.name}`}>
      <Icon name={icon} tone={tone} />
      <p className="gk-text">{[state, call.name, call.purpose].filter(Boolean).join(' · ')}</p>
      <div className="gk-code">
        <Clamp lines={8} className="gk-text">
          {call.text}
        </Clamp>
        {call.output && (
          <Clamp lines={6} className="gk-text gk-output">
            {call.output}
          </Clamp>
        )}
      </div>
    </div>
  )
}
