/** The goals that wait their turn. */
import React, { type ReactElement } from 'react'
import type { View } from '../../shared/page/shapes.ts'
import { Button } from '../elements.tsx'
import { useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { useSend } from './actions.tsx'

export function Queue({ sessionId, view }: SessionProps & { view: View }): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const send = useSend(sessionId)
  const goalId = view.goal?.id ?? null
  return (
    <div role="group" aria-label={texts.queue}>
      <h4>{texts.queue}</h4>
      <ol>
        {view.queue.map(({ title, options }, index) => (
          <li key={index} className="gk-item">
            <small>{index + 1}</small>
            <span className="gk-line gk-objective" title={options ?? undefined}>
              {title}
            </span>
            <Button
              icon="Trash"
              label={texts.dropQueued(title)}
              disabled={!online}
              onClick={(opener) =>
                send({ verb: 'queue-drop', position: index + 1, title }, { opener, goalId })
              }
            />
          </li>
        ))}
      </ol>
    </div>
  )
}
