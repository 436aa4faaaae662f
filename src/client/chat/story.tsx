/** The goal's story in the chat: round markers, what happened in and after each turn, and held calls. */
import React, { useLayoutEffect, useState, type ReactElement } from 'react'
import type { CallView, Entry, Story } from '../../shared/page/shapes.ts'
import { Details } from '../bar/details.tsx'
import { STATE_LOOKS } from '../bar/standing.tsx'
import { Call, Check } from '../call.tsx'
import { Clamp, Icon, Time, type IconName, type Tone } from '../elements.tsx'
import { useStory, useTexts } from '../hooks.ts'
import type { NodeProps, SessionProps } from '../host.ts'
import { Store, useStored } from '../store.ts'
import type { Note, TurnEdge } from './nodes.ts'
import { Markdown, NOTHING } from './rows.tsx'

const LOOKS: Record<Entry['kind'], readonly [IconName, Tone?]> = {
  ...STATE_LOOKS,
  start: ['Goal'],
  round: ['Goal'],
  resume: ['Play'],
  change: ['Edit'],
  trouble: ['Warning', 'warn'],
  question: ['Question'],
  answer: ['Question'],
}

function Line({ entry: { kind, text, detail } }: { entry: Entry }): ReactElement {
  const [icon, tone] = LOOKS[kind]
  return (
    <div className="gk-entry">
      <Icon name={icon} tone={tone} />
      <p className="gk-text">{text}</p>
      {detail && (
        <Clamp lines={3} className="gk-detail gk-text">
          {detail}
        </Clamp>
      )}
    </div>
  )
}

function Card({ sessionId, entry }: SessionProps & { entry: Entry }): ReactElement {
  const texts = useTexts()
  const [expanded, setExpanded] = useState(false)
  const { goalId, kind, at, text, detail, card } = entry
  const [icon, tone] = LOOKS[kind]
  const title = texts.cards[kind] ?? text
  const ended = kind === 'complete' || kind === 'abandoned'
  return (
    <article className="gk-outcome" aria-label={title}>
      <h4>
        <Icon name={icon} tone={tone} />
        {title}
        <Time at={at} />
      </h4>
      {kind === 'blocked' ? (
        <Clamp lines={8} className="gk-text">
          {text} {detail}
        </Clamp>
      ) : (
        <Clamp lines={16} className="gk-reason">
          <Markdown text={detail || text} />
        </Clamp>
      )}
      {card?.check && <Check check={card.check} />}
      {card?.facts.map((fact) => (
        <small key={fact} className="gk-text">
          {fact}
        </small>
      ))}
      {ended && (
        <button
          type="button"
          className="gk-link"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {texts.timeline}
        </button>
      )}
      {expanded && <Details sessionId={sessionId} goalId={goalId} />}
    </article>
  )
}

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
      {entries.map((entry, index) =>
        entry.card ? (
          <Card key={index} sessionId={sessionId} entry={entry} />
        ) : (
          <Line key={index} entry={entry} />
        ),
      )}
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
      {entries.map((entry, index) => (
        <Line key={index} entry={entry} />
      ))}
    </div>
  )
}
