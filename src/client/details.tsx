/** What opens under the bar: the whole objective, runs, the check and the timeline. */
import React, { type ReactElement, type ReactNode } from 'react'
import type { GoalView, View } from '../shared/page/view.ts'
import { Calls } from './actions.tsx'
import { useTexts } from './hooks.ts'

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={title}>
      <h4>{title}</h4>
      {children}
    </div>
  )
}

/** In the browser's own time zone, with the date unless it is today's. */
function Time({ at }: { at: number }): ReactElement {
  const date = new Date(at)
  const day =
    date.toDateString() === new Date().toDateString()
      ? ''
      : `${date.getMonth() + 1}-${date.getDate()} `
  return (
    <time dateTime={date.toISOString()}>
      {day}
      {date.toTimeString().slice(0, 8)}
    </time>
  )
}

export function Details({ view, goal }: { view: View; goal: GoalView }): ReactElement {
  const texts = useTexts()
  const { runs, moreRuns, jobs, check, timeline, meters } = goal
  return (
    <div className="gk-details" role="group" aria-label={texts.details} tabIndex={0}>
      <Part title={texts.objective}>
        <p className="gk-text gk-long">{goal.objective}</p>
      </Part>
      {meters.tokens.note && (
        <Part title={texts.meters.tokens}>
          <p>
            {meters.tokens.used} <small>{meters.tokens.note}</small>
          </p>
        </Part>
      )}
      <Calls title={texts.interrupted} calls={view.interrupted} />
      <Calls title={texts.held} calls={view.held} />
      {runs.length > 0 && (
        <Part title={texts.subagents}>
          <ul>
            {runs.map((run) => (
              <li key={run.id} className="gk-item" data-running={run.running}>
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
              <li key={job.id} className="gk-item" data-running>
                <span className="gk-line">{job.label || job.id}</span>
              </li>
            ))}
          </ul>
        </Part>
      )}
      {check && (
        <Part title={texts.check}>
          <p className="gk-text">
            <code>{check.command}</code>{' '}
            <small data-passed={check.last?.passed}>{check.last?.outcome ?? texts.notRun}</small>
          </p>
          {check.last?.output && <pre className="gk-output">{check.last.output}</pre>}
        </Part>
      )}
      <Part title={texts.timeline}>
        <ol className="gk-timeline" reversed>
          {timeline
            .map(({ at, kind, text }, index) => (
              <li key={index} data-kind={kind}>
                <Time at={at} />
                <span className="gk-text">{text}</span>
              </li>
            ))
            .reverse()}
        </ol>
      </Part>
    </div>
  )
}
