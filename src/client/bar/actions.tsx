/** The buttons that pause, resume, cancel and clear. */
import React, { type ReactElement } from 'react'
import type { Action, View } from '../../shared/page/shapes.ts'
import { Button } from '../elements/buttons.tsx'
import { type IconName } from '../elements/icon.tsx'
import { useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { panels, useSend, type Verb } from './panel.tsx'

const VERBS: Record<Verb, readonly [IconName, Action]> = {
  pause: ['Pause', { verb: 'pause' }],
  resume: ['Play', { verb: 'resume' }],
  cancel: ['Close', { verb: 'cancel' }],
  pauseGoal: ['Pause', { verb: 'pause' }],
  resumeGoal: ['Play', { verb: 'resume', goal: true }],
  clear: ['Trash', { verb: 'clear' }],
}

interface ActionProps extends SessionProps {
  readonly view: View | undefined
  readonly verb: Verb
}

/** Greyed when the view says that it does not apply. */
export function ActionButton({ sessionId, view, verb }: ActionProps): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const send = useSend(sessionId)
  const [icon, action] = VERBS[verb]
  const offer = view?.actions[verb]
  const asks = verb === 'clear' ? verb : typeof offer === 'object' ? 'choose' : null
  const press = (opener: HTMLElement): void => {
    const from = { opener, goalId: view?.goal?.id ?? null }
    if (asks) panels.set(sessionId, { kind: asks, verb, ...from })
    else send(action, from)
  }
  return (
    <Button
      icon={icon}
      label={texts.verbs[verb]}
      disabled={!online || !offer}
      opensDialog={asks !== null}
      onClick={press}
    />
  )
}
