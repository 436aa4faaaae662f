/** How the chat draws the things that happened to a goal: a line for most, and a card for a stop. */
import React, { useState, type ReactElement } from 'react'
import type { Entry } from '../../shared/page/shapes.ts'
import { Details } from '../bar/details.tsx'
import { STATE_LOOKS } from '../bar/standing.tsx'
import { Toggle } from '../elements/buttons.tsx'
import { Check } from '../elements/check.tsx'
import { Icon, type Look } from '../elements/icon.tsx'
import { Clamp, Facts, Time } from '../elements/text.tsx'
import { useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { Markdown } from './rows.tsx'

const LOOKS: Record<Entry['kind'], Look> = {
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
        <Facts key={fact} line={fact} />
      ))}
      {ended && <Toggle label={texts.timeline} open={expanded} onChange={setExpanded} />}
      {expanded && <Details sessionId={sessionId} goalId={goalId} />}
    </article>
  )
}

export function Entries({
  sessionId,
  entries,
}: SessionProps & { entries: readonly Entry[] }): ReactElement[] {
  return entries.map((entry, index) =>
    entry.card ? (
      <Card key={index} sessionId={sessionId} entry={entry} />
    ) : (
      <Line key={index} entry={entry} />
    ),
  )
}
