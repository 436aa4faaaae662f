/** A session's goals in words: those that it has had, and those that are queued. */
import type { GoalSummary, Moment } from '../model/goal.ts'
import { oneLine } from '../model/text.ts'
import { optionsLine, usageLine, type Reader } from './meters.ts'
import {
  changedFilesText,
  lines,
  reasonOf,
  shownAs,
  titleOf,
  verifiersText,
  type Situation,
} from './status.ts'

export interface TimelineEntry {
  readonly at: number
  /** The host's number for the turn in or after which it happened. */
  readonly turn: number | null
  readonly kind: Moment['kind'] | 'stop'
  readonly text: string
}

function stopEntries({ stops }: GoalSummary, { texts }: Reader): TimelineEntry[] {
  return stops.map((stop) => ({
    at: stop.at,
    turn: stop.turn,
    kind: 'stop',
    text: texts.sentences(texts.stopped(stop), oneLine(reasonOf(stop, texts), 300)),
  }))
}

function detailOf(moment: Moment, reader: Reader): string {
  if (moment.kind === 'options') return optionsLine(moment, reader) ?? reader.texts.noLimits
  return 'detail' in moment ? oneLine(moment.detail, 300) : ''
}

/** Everything that happened to a goal, oldest first. */
export function timelineOf(goal: GoalSummary, reader: Reader): TimelineEntry[] {
  const { texts } = reader
  const moments = goal.timeline.map((moment) => {
    const { at, turn, kind } = moment
    const detail = detailOf(moment, reader)
    return {
      at,
      turn,
      kind,
      text: detail ? texts.field(texts.moment(moment), detail) : texts.moment(moment),
    }
  })
  return [...moments, ...stopEntries(goal, reader)].sort((a, b) => a.at - b.at)
}

function entriesOf(s: Situation): { goal: GoalSummary; outcome: string }[] {
  const {
    texts,
    saved: { goal, history },
  } = s
  const current = goal
    ? [{ goal, outcome: texts.current(texts.states[shownAs(goal.status, s)]) }]
    : []
  return [
    ...history.map((past) => ({ goal: past, outcome: texts.outcomes[past.outcome] })),
    ...current,
  ]
}

export function historyText(s: Situation, number?: number): string {
  const { texts } = s
  const entries = entriesOf(s)
  const timed = ({ at, text }: TimelineEntry): string => `${texts.clock(at)} ${text}`
  const chosen = number === undefined ? undefined : entries[number - 1]
  if (chosen) {
    const { goal, outcome } = chosen
    return lines(
      `${number}. ${outcome}`,
      texts.field(texts.labels.objective, goal.objective),
      usageLine(goal, s),
      verifiersText(goal, texts),
      changedFilesText(goal, texts),
      ...timelineOf(goal, s).map(timed),
    )
  }
  if (entries.length === 0) return texts.noHistory
  const listed = entries.map(({ goal, outcome }, index) =>
    [
      `${index + 1}. ${texts.field(outcome, titleOf(goal, 200))}`,
      usageLine(goal, s),
      ...stopEntries(goal, s).map(timed),
    ].join('\n   '),
  )
  return lines(texts.historyTitle(entries.length), ...listed, texts.historyHint)
}

export function queueText(s: Situation): string {
  const {
    texts,
    saved: { queue },
  } = s
  if (queue.length === 0) return texts.queueEmpty
  const listed = queue.map((queued, index) =>
    [`${index + 1}. ${titleOf(queued, 200)}`, optionsLine(queued, s)].filter(Boolean).join('\n   '),
  )
  return lines(texts.queueTitle(queue.length), ...listed, texts.queueUsage)
}
