/** At a limit, the bar offers to raise every limit that is spent, and to go on. */
import React, { useState, type ReactElement } from 'react'
import type { Limit, View } from '../../shared/page/shapes.ts'
import { Button, keys, Problem } from '../elements.tsx'
import { useChannel, useOnline, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { draftStore, useStored } from '../store.ts'

const drafts = draftStore<Partial<Record<Limit, string>>>('limits')

interface RaiseProps extends SessionProps {
  readonly goalId: string
  readonly offers: View['actions']['raise']
}

export function Raise({ sessionId, goalId, offers }: RaiseProps): ReactElement {
  const channel = useChannel()
  const texts = useTexts()
  const online = useOnline()
  const [typed, setTyped] = useStored(drafts, `${sessionId} ${goalId}`)
  const [problem, setProblem] = useState('')
  const limits = Object.fromEntries(
    offers.map(({ option, value }) => [option, typed?.[option] ?? value]),
  )
  const raise = (): void =>
    void channel
      .ask({ type: 'act', sessionId, goalId, action: { verb: 'raise', limits } })
      .then(({ ok, text }) => {
        setProblem(text)
        if (ok) setTyped(undefined)
      })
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
