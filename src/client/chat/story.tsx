/** The goal's story in the chat: round markers, what happened in and after each turn, and held calls. */
import React, { useLayoutEffect, type ReactElement } from 'react'
import type { CallView, Entry, Story } from '../../shared/page/shapes.ts'
import { Call } from '../elements/call.tsx'
import { Icon } from '../elements/icon.tsx'
import { Clamp, Time } from '../elements/text.tsx'
import { useStory } from '../hooks.ts'
import type { NodeProps } from '../host.ts'
import { Store, useStored } from '../store.ts'
import { Entries } from './entries.tsx'
import type { Exchange, Note, TurnEdge } from './nodes.ts'
import { CommandReply, NOTHING } from './rows.tsx'

/** A round's own entry is left out: its marker comes from the log, which keeps every round. */
const entriesOf = ({ entries }: Story, turn: number | undefined): Entry[] =>
  entries.filter(({ kind, place }) => kind !== 'round' && place !== null && place.turn === turn)

const cameDuring = ({ place }: Entry): boolean => place?.part === 'during'

/** By session and turn. What happened during a turn stands under its round marker, or without one after the turn. */
const markedTurns = new Store<boolean>('marked')

/** Held calls run as a turn begins. One that has not run stays where its turn ended. */
const sideOf = ({ state }: CallView): TurnEdge['side'] =>
  ['awaiting', 'running', 'ran', 'failed', 'rejected'].includes(state) ? 'before' : 'after'

export function Edge({ sessionId, node: { data } }: NodeProps<TurnEdge>): ReactElement {
  const story = useStory(sessionId)
  const calls = story.calls.filter((call) => call.turn === data.turn && sideOf(call) === data.side)
  const [marked] = useStored(markedTurns, `${sessionId} ${data.turn}`)
  const entries =
    data.side === 'after'
      ? entriesOf(story, data.turn).filter((entry) => !(marked && cameDuring(entry)))
      : []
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
  const story = useStory(sessionId)
  const { opensRound, turn } = data
  useLayoutEffect(() => {
    if (!opensRound) return undefined
    markedTurns.set(`${sessionId} ${turn}`, true)
    return () => markedTurns.set(`${sessionId} ${turn}`, undefined)
  }, [sessionId, turn, opensRound])
  const entries = opensRound ? entriesOf(story, turn).filter(cameDuring) : []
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

export function CommandExchange({ node: { data } }: NodeProps<Exchange>): ReactElement {
  return (
    <div className="gk gk-story">
      <Clamp lines={12} className="gk-bubble gk-text">
        /{data.name}
        {data.args?.trimEnd()}
      </Clamp>
      <CommandReply node={data} />
    </div>
  )
}
