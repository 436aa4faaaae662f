/** The goals of all sessions: which are shown, in what order, and the reply to `/goal list`. */
import type { State } from '../model/state.ts'
import { standingAlerts } from '../queries/attention.ts'
import type { Reader } from '../wording/meters.ts'
import { lines, type Situation } from '../wording/status.ts'
import type { Texts } from '../wording/texts/index.ts'
import { GROUPS, isRecent, type Digest } from './overview-digest.ts'
import { noticeOf, rowOf, type Place } from './overview-row.ts'
import type { Group, Notice, Overview, OverviewRow, OverviewSection } from './overview-shapes.ts'

/** Each group has a bound of its own, so that old stops never crowd out what runs or has just finished. */
export const ROWS_PER_GROUP = 25
const MARKS_PER_GROUP = 200
const NOTICES = 20

export interface Source extends Place {
  readonly digest: Digest
}

/** Gives a session's state. It is asked only for the sessions that are shown. */
type StateOf = (sessionId: string) => State

/** The newest first. */
function listed(sources: readonly Source[], group: Group, now: number) {
  return sources
    .flatMap((source) =>
      source.digest.goals
        .filter((goal) => goal.group === group && (group !== 'finished' || isRecent(goal.at, now)))
        .map((listing) => ({ source, listing })),
    )
    .sort((a, b) => b.listing.at - a.listing.at)
}

const placeOf = ({ sessionId, workspace }: Source): Place => ({ sessionId, workspace })

function noticesOf(
  sources: readonly Source[],
  situationOf: (source: Source) => Situation,
  now: number,
): Notice[] {
  return sources
    .filter(({ digest }) => isRecent(digest.alertedAt, now))
    .sort((a, b) => b.digest.alertedAt - a.digest.alertedAt)
    .slice(0, NOTICES)
    .flatMap((source) => {
      const s = situationOf(source)
      return standingAlerts(s)
        .filter(({ at }) => isRecent(at, now))
        .flatMap((alert) => noticeOf(s, placeOf(source), alert) ?? [])
    })
    .sort((a, b) => a.at - b.at)
    .slice(-NOTICES)
}

export function overviewOf(
  sources: readonly Source[],
  stateOf: StateOf,
  reader: Reader,
): Omit<Overview, 'partial'> {
  const { now, texts } = reader
  const situationOf = ({ sessionId }: Source): Situation => ({ ...stateOf(sessionId), ...reader })
  const sections: OverviewSection[] = []
  const marks: Record<string, Exclude<Group, 'finished'>> = {}
  for (const group of GROUPS) {
    const all = listed(sources, group, now)
    if (all.length === 0) continue
    const rows = all
      .slice(0, ROWS_PER_GROUP)
      .flatMap(({ source, listing }) => rowOf(situationOf(source), placeOf(source), listing) ?? [])
    const left = all.length - ROWS_PER_GROUP
    const more = left > 0 ? texts.overview.more(left) : null
    sections.push({ group, title: texts.overview.groups[group], count: all.length, rows, more })
    if (group !== 'finished')
      for (const { source } of all.slice(0, MARKS_PER_GROUP)) marks[source.sessionId] = group
  }
  return { sections, marks, notices: noticesOf(sources, situationOf, now) }
}

function rowText(row: OverviewRow, here: string, texts: Texts): string {
  const session = row.sessionId === here ? texts.overview.thisSession : row.sessionId
  const facts = [
    row.reason,
    row.spend,
    row.changed,
    [row.workspace, session].filter(Boolean).join(' · '),
  ]
  return lines(
    `- ${texts.field(row.stateLabel, row.objective)}`,
    ...facts.map((fact) => fact && `  ${fact}`),
  )
}

/** `here` is the session in which it was asked for. */
export function listText(
  { sections }: Pick<Overview, 'sections'>,
  here: string,
  texts: Texts,
): string {
  const parts = sections.map(({ title, count, rows, more }) =>
    lines(texts.aside(title, String(count)), ...rows.map((row) => rowText(row, here, texts)), more),
  )
  return parts.join('\n\n') || texts.sentences(texts.overview.empty, texts.startHint)
}
