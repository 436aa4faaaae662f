/** The goal bar: what it is doing, what it has cost, and whether it needs the person. */
import React, { useRef, useState, type ReactElement } from 'react'
import type { GoalView, Meter, View } from '../shared/page/view.ts'
import { useActions } from './actions.tsx'
import { isHeld, Standing, unfinishedGoal } from './controls.tsx'
import { Details } from './details.tsx'
import { Button } from './elements.tsx'
import { Editor, Raise } from './forms.tsx'
import { useLive, useOnline, useTexts, useView } from './hooks.ts'
import type { SessionProps } from './host.ts'

const NEARLY_SPENT = 0.8

function Gauge({
  label,
  meter: { used, limit, share, note },
}: {
  label: string
  meter: Meter
}): ReactElement {
  const amount = limit === null ? used : `${used} / ${limit}`
  return (
    <span className="gk-gauge" title={note ?? undefined}>
      {label} <b>{amount}</b>
      {share !== null && (
        <span
          className="gk-track"
          role="meter"
          aria-label={label}
          aria-valuenow={Math.round(share * 100)}
          aria-valuetext={amount}
          data-level={share >= 1 ? 'spent' : share >= NEARLY_SPENT ? 'high' : undefined}
        >
          <span style={{ width: `${share * 100}%` }} />
        </span>
      )}
    </span>
  )
}

function GoalCard({
  sessionId,
  view,
  goal,
}: SessionProps & { view: View; goal: GoalView }): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const { button, popup } = useActions(sessionId, view)
  const [expanded, setExpanded] = useState(false)
  const [editing, setEditing] = useState<GoalView | null>(null)
  const editButton = useRef<HTMLElement>()
  const { actions } = view
  const edit = (opener: HTMLElement): void => {
    editButton.current = opener
    setEditing(editing ? null : goal)
  }
  const stopEditing = (): void => {
    setEditing(null)
    editButton.current?.focus()
  }
  return (
    <section className="gk-card" aria-label={texts.goal}>
      <div className="gk-head">
        <Standing view={view} />
        <span className="gk-objective gk-line" title={goal.objective}>
          {goal.objective}
        </span>
        <div className="gk-actions">
          {actions.resume
            ? button('resume', texts.resumeGoal)
            : actions.pause && button('pause', texts.pauseGoal)}
          {actions.edit && (
            <Button
              icon="edit"
              label={texts.editGoal}
              disabled={!online}
              expanded={editing !== null}
              onClick={edit}
            />
          )}
          {actions.clear && button('clear', texts.clearGoal)}
          <Button
            icon="chevron"
            label={texts.details}
            expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          />
          {popup}
        </div>
      </div>
      {editing && <Editor sessionId={sessionId} goal={editing} onClose={stopEditing} />}
      {goal.why && (
        <p className="gk-why gk-text">
          {goal.why} {goal.reason && <span>{goal.reason}</span>}
        </p>
      )}
      {goal.progress && (
        <p className="gk-progress gk-line" title={goal.progress}>
          {goal.progress}
        </p>
      )}
      <div className="gk-gauges">
        {(['rounds', 'tokens', 'time'] as const).map((name) => (
          <Gauge key={name} label={texts.meters[name]} meter={goal.meters[name]} />
        ))}
      </div>
      {actions.raise && (
        <Raise
          key={`${goal.id} ${actions.raise.option}`}
          sessionId={sessionId}
          goalId={goal.id}
          offer={actions.raise}
        />
      )}
      {expanded && <Details view={view} goal={goal} />}
    </section>
  )
}

function PausedTask({ sessionId, view }: SessionProps & { view: View }): ReactElement {
  const texts = useTexts()
  const { button, popup } = useActions(sessionId, view)
  const calls = [...view.interrupted, ...view.held]
    .map(({ name, purpose }) => `${name}: ${purpose}`)
    .join(' · ')
  return (
    <section className="gk-card" aria-label={texts.pausedTask}>
      <div className="gk-head">
        <Standing view={view} />
        <span className="gk-objective gk-line" title={calls}>
          {calls || texts.pausedHint}
        </span>
        <div className="gk-actions">
          {button('resume', texts.resume)}
          {popup}
        </div>
      </div>
    </section>
  )
}

export function Bar({ sessionId }: SessionProps): ReactElement | null {
  const texts = useTexts()
  const online = useOnline()
  const view = useView(sessionId)
  const goal = unfinishedGoal(view)
  const card =
    view &&
    (goal ? (
      <GoalCard sessionId={sessionId} view={view} goal={goal} />
    ) : (
      isHeld(view) && <PausedTask sessionId={sessionId} view={view} />
    ))
  const warnings = [
    ...(useLive(({ setup }) => setup?.warnings) ?? []),
    view?.warning,
    card && !online && texts.offline,
  ].filter((text) => typeof text === 'string')
  return !card && warnings.length === 0 ? null : (
    <div className="gk gk-dock">
      {warnings.map((text) => (
        <p key={text} className="gk-warning gk-text" role="status">
          {text}
        </p>
      ))}
      {card}
    </div>
  )
}
