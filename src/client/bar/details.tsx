/** What opens under the bar or a goal's last card: the whole objective, its work, the check and the timeline. */
import React, { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import type { GoalView } from '../../shared/page/shapes.ts'
import { Check } from '../elements/check.tsx'
import { Icon } from '../elements/icon.tsx'
import { Clamp, Time } from '../elements/text.tsx'
import { useChannel, useOnline, useStory, useTexts } from '../hooks.ts'
import type { SessionProps } from '../host.ts'

export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={title}>
      <h4>{title}</h4>
      {children}
    </div>
  )
}

interface DetailsProps extends SessionProps {
  readonly goalId: string
  /** Absent for a goal that is only in the history. */
  readonly goal?: GoalView
}

function Objective({ sessionId, goalId, goal }: DetailsProps): ReactElement {
  const channel = useChannel()
  const texts = useTexts()
  const online = useOnline()
  const [whole, setWhole] = useState<string>()
  const known = goal?.objectiveCut === false
  useEffect(() => {
    setWhole(undefined)
    if (!known)
      void channel
        .ask({ type: 'objective', sessionId, goalId })
        .then(({ ok, text }) => ok && setWhole(text))
  }, [channel, sessionId, goalId, known, goal?.revision, online])
  return (
    <Part title={texts.objective}>
      <Clamp lines={6} className="gk-text">
        {whole ?? goal?.objective}
      </Clamp>
    </Part>
  )
}

function Work({
  goal: { runs, moreRuns, jobs, check, facts, meters },
}: {
  goal: GoalView
}): ReactElement {
  const texts = useTexts()
  const busy = useOnline() ? 'Busy' : 'Warning'
  return (
    <>
      {meters.tokens?.note && (
        <Part title={texts.meters.tokens}>
          <p>
            {meters.tokens.used} <small>{meters.tokens.note}</small>
          </p>
        </Part>
      )}
      {runs.length > 0 && (
        <Part title={texts.subagents}>
          <ul>
            {runs.map((run) => (
              <li key={run.id} className="gk-item">
                <Icon name={run.running ? busy : 'Check'} />
                <span className="gk-line">{run.label}</span>
                <small>{run.state}</small>
              </li>
            ))}
            {moreRuns > 0 && (
              <li>
                <small>{texts.more(moreRuns)}</small>
              </li>
            )}
          </ul>
        </Part>
      )}
      {jobs.length > 0 && (
        <Part title={texts.jobs}>
          <ul>
            {jobs.map((job) => (
              <li key={job.id} className="gk-item">
                <Icon name={busy} />
                <span className="gk-line">{job.label}</span>
              </li>
            ))}
          </ul>
        </Part>
      )}
      {facts.map((fact) => (
        <Clamp key={fact} lines={4} className="gk-text">
          {fact}
        </Clamp>
      ))}
      {check && (
        <div>
          <Check check={check} />
          {check.last?.output && (
            <Clamp lines={8} className="gk-code gk-text">
              {check.last.output}
            </Clamp>
          )}
        </div>
      )}
    </>
  )
}

export function Details({
  children,
  ...props
}: DetailsProps & { children?: ReactNode }): ReactElement {
  const texts = useTexts()
  const entries = useStory(props.sessionId).entries.filter(({ goalId }) => goalId === props.goalId)
  return (
    <div className="gk-details" role="group" aria-label={texts.details}>
      <Objective {...props} />
      {children}
      {props.goal && <Work goal={props.goal} />}
      <Part title={texts.timeline}>
        <ol className="gk-timeline" reversed>
          {entries
            .map(({ at, text, detail }, index) => (
              <li key={index}>
                <Time at={at} seconds />
                <Clamp lines={3} className="gk-text">
                  {text} {detail && <small>{detail}</small>}
                </Clamp>
              </li>
            ))
            .reverse()}
        </ol>
      </Part>
    </div>
  )
}
