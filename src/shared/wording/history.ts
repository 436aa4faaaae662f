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

export type PastStop = GoalSummary['stops'][number]
export type Happening = { readonly stop: PastStop } | { readonly moment: Moment }

const timeOf = (happening: Happening): number =>
  ('stop' in happening ? happening.stop : happening.moment).at

/** Everything that happened to a goal, oldest first. */
export function happeningsOf({ timeline, stops }: GoalSummary): Happening[] {
  const resumes = (happening: Happening): number =>
    Number('moment' in happening && happening.moment.kind === 'resume')
  const all = [...timeline.map((moment) => ({ moment })), ...stops.map((stop) => ({ stop }))]
  // An unattended goal stops and resumes in one instant.
  return all.sort((a, b) => timeOf(a) - timeOf(b) || resumes(a) - resumes(b))
}

export function detailOf(moment: Moment, reader: Reader): string {
  if (moment.kind === 'options') return optionsLine(moment, reader) ?? reader.texts.noLimits
  return 'detail' in moment ? moment.detail.trim() : ''
}

function lineOf(happening: Happening, reader: Reader): string {
  const { texts } = reader
  const time = texts.clock(timeOf(happening))
  if ('stop' in happening) {
    const { stop } = happening
    return `${time} ${texts.sentences(texts.stopped(stop), oneLine(reasonOf(stop, texts), 300))}`
  }
  const title = texts.moment(happening.moment)
  const detail = oneLine(detailOf(happening.moment, reader), 300)
  return `${time} ${detail ? texts.field(title, detail) : title}`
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
  const chosen = number === undefined ? undefined : entries[number - 1]
  if (chosen) {
    const { goal, outcome } = chosen
    return lines(
      `${number}. ${outcome}`,
      texts.field(texts.labels.objective, goal.objective),
      usageLine(goal, s),
      verifiersText(goal, texts),
      changedFilesText(goal, texts),
      ...happeningsOf(goal).map((happening) => lineOf(happening, s)),
    )
  }
  if (entries.length === 0) return texts.noHistory
  const listed = entries.map(({ goal, outcome }, index) =>
    [
      `${index + 1}. ${texts.field(outcome, titleOf(goal, 200))}`,
      usageLine(goal, s),
      ...goal.stops.map((stop) => lineOf({ stop }, s)),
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
