/** At a limit, the bar offers to raise every limit that is spent, and to go on. */
import React, { type ReactElement } from 'react'
import type { Budget, View } from '../../shared/page/shapes.ts'
import { Button } from '../elements/buttons.tsx'
import { keys } from '../elements/keys.ts'
import { Problem } from '../elements/text.tsx'
import { useAct, useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { draftStore, useStored } from '../store.ts'

const drafts = draftStore<Partial<Record<Budget, string>>>('limits')

interface RaiseProps extends SessionProps {
  readonly goalId: string
  readonly offers: View['actions']['raise']
}

export function Raise({ sessionId, goalId, offers }: RaiseProps): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const [typed, setTyped] = useStored(drafts, `${sessionId} ${goalId}`)
  const [problem, act] = useAct(sessionId)
  const limits = Object.fromEntries(
    offers.map(({ option, value }) => [option, typed?.[option] ?? value]),
  )
  const raise = (): void =>
    void act(goalId, { verb: 'raise', limits }).then((ok) => ok && setTyped(undefined))
  return (
    <div>
      <div className="gk-raise">
        {offers.map(({ option }) => (
          <label key={option}>
            {texts.newLimit[option]}
            <input
              className="gk-field"
              value={limits[option]}
              onChange={({ target }) => setTyped({ ...typed, [option]: target.value })}
              onKeyDown={keys({ Enter: raise })}
            />
          </label>
        ))}
        <Button label={texts.raise} primary disabled={!online} onClick={raise} />
      </div>
      <Problem>{problem}</Problem>
    </div>
  )
}
