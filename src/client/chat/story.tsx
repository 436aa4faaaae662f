/** The rows that tell a goal's story: round markers, the edges of each turn, and commands, each with what happened there. */
import React, { type ReactElement } from 'react'
import { Call } from '../elements/call.tsx'
import { Icon } from '../elements/icon.tsx'
import { Clamp, Time } from '../elements/text.tsx'
import { useStory } from '../hooks.ts'
import type { NodeProps } from '../host.ts'
import { Entries } from './entries.tsx'
import type { Note, TimedExchange, TurnEdge } from './nodes.ts'
import { useEntries, useEntriesAfter } from './places.ts'
import { CommandReply, NOTHING } from './rows.tsx'

export function Edge({ sessionId, node: { data } }: NodeProps<TurnEdge>): ReactElement {
  const calls = useStory(sessionId).calls.filter(
    ({ turn, side }) => turn === data.turn && side === data.side,
  )
  const entries = useEntries(sessionId, data.side === 'after' ? data.turn : undefined)
  if (calls.length + entries.length === 0) return NOTHING
  return (
    <div className="gk gk-story">
      {calls.map((call) => (
        <Call key={call.id} call={call} />
      ))}
      <Entries sessionId={sessionId} entries={entries} />
    </div>
  )
}

export function Marker({ sessionId, node: { data } }: NodeProps<Note>): ReactElement {
  const { opensRound, turn } = data
  const entries = useEntries(sessionId, opensRound ? turn : undefined, 'marker')
  return (
    <div className="gk gk-story">
      <p className={opensRound ? 'gk-marker' : 'gk-entry'}>
        <Icon name="Goal" />
        <span>{data.summary}</span>
        {opensRound && <Time at={data.at} />}
      </p>
      <Entries sessionId={sessionId} entries={entries} />
    </div>
  )
}

export function CommandExchange({
  sessionId,
  node: { data },
}: NodeProps<TimedExchange>): ReactElement {
  const entries = useEntriesAfter(sessionId, data)
  return (
    <div className="gk gk-story">
      <Clamp lines={12} className="gk-bubble gk-text">
        /{data.name}
        {data.args?.trimEnd()}
      </Clamp>
      <CommandReply node={data} />
      <Entries sessionId={sessionId} entries={entries} />
    </div>
  )
}
