/** The goals that wait their turn. */
import React, { type ReactElement } from 'react'
import type { View } from '../../shared/page/shapes.ts'
import { Button } from '../elements/buttons.tsx'
import { useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { Part } from './details.tsx'
import { useSend } from './panel.tsx'

export function Queue({ sessionId, view }: SessionProps & { view: View }): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const send = useSend(sessionId)
  const goalId = view.goal?.id ?? null
  return (
    <Part title={texts.queue}>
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
    </Part>
  )
}
