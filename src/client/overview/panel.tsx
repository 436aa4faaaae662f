/** The page that lists the goals of all sessions. */
import React, { type ReactElement } from 'react'
import type { OverviewRow } from '../../shared/page/overview-shapes.ts'
import { STATE_LOOKS } from '../bar/standing.tsx'
import { Button } from '../elements/buttons.tsx'
import { Icon } from '../elements/icon.tsx'
import { Facts, Problem, Time, Warning } from '../elements/text.tsx'
import { useAct, useLive, useOnline, useTexts } from '../hooks.ts'

export interface PanelProps {
  readonly open: (sessionId: string) => void
}

interface RowProps extends PanelProps {
  readonly row: OverviewRow
  readonly needsYou: boolean
}

function Row({ row, needsYou, open }: RowProps): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const { sessionId, goalId, action } = row
  const [problem, act] = useAct(sessionId)
  const [icon, tone] = STATE_LOOKS[row.state]
  const pauses = action === 'pause'
  return (
    <li className="gk-goal" title={row.workspace}>
      <Icon
        name={icon === 'Busy' && !online ? 'Clock' : icon}
        tone={tone ?? (needsYou ? 'warn' : undefined)}
      />
      <div>
        <button type="button" className="gk-open gk-line" onClick={() => open(sessionId)}>
          {row.objective}
        </button>
        {row.reason && <p className="gk-text">{row.reason}</p>}
        {row.changed && <Facts line={row.changed} />}
        <Facts line={[row.stateLabel, row.workspaceName, row.spend].filter(Boolean).join(' · ')}>
          <Time at={row.at} />
        </Facts>
        <Problem>{problem}</Problem>
      </div>
      {action && (
        <Button
          icon={pauses ? 'Pause' : 'Play'}
          label={texts.verbs[pauses ? 'pauseGoal' : 'resumeGoal']}
          disabled={!online}
          onClick={() =>
            void act(goalId, pauses ? { verb: 'pause' } : { verb: 'resume', goal: true })
          }
        />
      )}
    </li>
  )
}

export function Panel({ open }: PanelProps): ReactElement {
  const texts = useTexts()
  const labels = texts.overview
  const online = useOnline()
  const overview = useLive((channel) => channel.overview)
  const partial = overview?.partial ?? true
  const note = partial ? labels.loading : overview?.sections.length === 0 && labels.empty
  return (
    <section className="gk gk-overview" aria-label={labels.title}>
      <h1>{labels.title}</h1>
      {!online && <Warning>{texts.offline}</Warning>}
      {overview?.sections.map(({ group, title, count, rows, more }) => (
        <section key={group} aria-label={title}>
          <h2>
            {title} <small>{count}</small>
          </h2>
          <ul>
            {rows.map((row) => (
              <Row
                key={row.sessionId + row.goalId}
                row={row}
                needsYou={group === 'needsYou'}
                open={open}
              />
            ))}
          </ul>
          {more && <p className="gk-facts">{more}</p>}
        </section>
      ))}
      {online && note && <p className="gk-facts">{note}</p>}
    </section>
  )
}
