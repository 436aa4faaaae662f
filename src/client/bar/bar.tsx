/** The goal bar: what it is doing, what it has cost, and whether it needs the person. */
import React, { useState, type ReactElement } from 'react'
import type { Budget, GoalView, View } from '../../shared/page/shapes.ts'
import { Button } from '../elements/buttons.tsx'
import { Check } from '../elements/check.tsx'
import { Clamp, Warning } from '../elements/text.tsx'
import { useLive, useOnline, useTexts, useView } from '../hooks.ts'
import type { SessionProps } from '../host.ts'
import { plainText } from '../primitives.ts'
import { Store, useStored } from '../store.ts'
import { ActionButton } from './actions.tsx'
import { useComposerCovered } from './controls.tsx'
import { Details } from './details.tsx'
import { EditButton, Editor, useHasDraft } from './editor.tsx'
import { Gauge } from './gauge.tsx'
import { Panel, usePanelOpen } from './panel.tsx'
import { Queue } from './queue.tsx'
import { Raise } from './raise.tsx'
import { hasEnded, Standing } from './standing.tsx'

/** By session: the ended goal whose outcome the person has put away. */
const dismissals = new Store<string>('dismissed', 'localStorage')
const outcomeKey = ({ id, state }: GoalView): string => `${id} ${state}`

function GoalCard({
  sessionId,
  view,
  goal,
}: SessionProps & { view: View; goal: GoalView }): ReactElement {
  const texts = useTexts()
  const online = useOnline()
  const [expanded, setExpanded] = useState(false)
  const { actions } = view
  const ended = hasEnded(goal)
  // An ended goal takes one line, since the chat has its closing message and its card. A panel needs the room.
  const folded = (usePanelOpen(sessionId) || ended) && !expanded
  const toggle = actions.resumeGoal ? 'resumeGoal' : actions.pauseGoal && 'pauseGoal'
  return (
    <section className="gk-card" aria-label={texts.goal}>
      <div className="gk-head">
        <Standing goal={goal} pausing={view.task === 'pausing' && !view.pausedChat} />
        <span className="gk-objective gk-line" title={goal.objective}>
          {goal.objective}
        </span>
        <div className="gk-actions">
          {toggle && <ActionButton sessionId={sessionId} view={view} verb={toggle} />}
          {actions.edit && <EditButton sessionId={sessionId} goal={goal} />}
          {actions.clear && !ended && (
            <ActionButton sessionId={sessionId} view={view} verb="clear" />
          )}
          <Button
            icon="ChevronDown"
            label={texts.details}
            expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          />
          {ended && (
            <Button
              icon="Close"
              label={texts.dismiss}
              onClick={() => dismissals.set(sessionId, outcomeKey(goal))}
            />
          )}
        </div>
      </div>
      <div className="gk-scroll gk-body" tabIndex={expanded ? 0 : undefined} hidden={folded}>
        {online && goal.why && (
          <Clamp lines={3} className="gk-why gk-text">
            {goal.why} <span>{goal.reason}</span>
          </Clamp>
        )}
        {!online && <p className="gk-why">{texts.lastKnown(goal.stateLabel)}</p>}
        {goal.progress && (
          <p className="gk-progress gk-line" title={goal.progress}>
            {plainText(goal.progress)}
          </p>
        )}
        {goal.check?.last?.passed === false && !expanded && <Check check={goal.check} />}
        <div className="gk-gauges">
          {Object.entries(goal.meters).map(([name, meter]) => (
            <Gauge key={name} label={texts.meters[name as Budget]} meter={meter} />
          ))}
          {view.queue.length > 0 && <span>{texts.queued(view.queue.length)}</span>}
        </div>
        {actions.raise.length > 0 && (
          <Raise sessionId={sessionId} goalId={goal.id} offers={actions.raise} />
        )}
        {expanded && (
          <Details sessionId={sessionId} goalId={goal.id} goal={goal}>
            {view.queue.length > 0 && <Queue sessionId={sessionId} view={view} />}
          </Details>
        )}
      </div>
    </section>
  )
}

function PausedChat({ view, calls }: { view: View; calls: number }): ReactElement {
  const texts = useTexts()
  const pausing = view.task === 'pausing'
  return (
    <section className="gk-card gk-paused" aria-label={texts.pausedTask}>
      <Standing goal={null} pausing={pausing} />
      <span className="gk-objective">{pausing ? texts.pausingHint : texts.pausedHint(calls)}</span>
    </section>
  )
}

export function Bar({ sessionId }: SessionProps): ReactElement | null {
  const texts = useTexts()
  const online = useOnline()
  const view = useView(sessionId)
  const covered = useComposerCovered(sessionId)
  const hasDraft = useHasDraft(sessionId)
  const hasPanel = usePanelOpen(sessionId)
  const [dismissed] = useStored(dismissals, sessionId)
  const rivals = useLive(({ setup }) => setup?.warnings) ?? []
  const putAway = view?.goal && (view.goal.bygone || dismissed === outcomeKey(view.goal))
  const goal = putAway ? null : view?.goal
  const hasCards = Boolean(goal ?? view?.pausedChat) || hasDraft || hasPanel
  const warnings = [...rivals, view?.warning, hasCards && !online && texts.offline].filter(
    (text) => typeof text === 'string',
  )
  if (!hasCards && warnings.length === 0) return null
  return (
    <div className="gk gk-dock">
      {warnings.map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
      {view && goal && <GoalCard sessionId={sessionId} view={view} goal={goal} />}
      <Editor sessionId={sessionId} view={view} />
      {view?.pausedChat && <PausedChat view={view} calls={view.pausedChat.calls} />}
      {view && !covered && <Panel sessionId={sessionId} view={view} />}
    </div>
  )
}
