/** Progress reports: when to ask for one, and when a report must not end the task. */
import type { Note } from '../model/answers.ts'
import type { Settings } from '../model/settings.ts'
import type { State } from '../model/state.ts'
import { activeGoal, isClosing } from '../queries/goal.ts'

/** One turn's reports. */
export interface Reporting {
  readonly reports: number
  readonly nudges: number
  /** The latest request asked for a report, or nudged after one. */
  readonly asked: boolean
  /** The latest reply was only a report, and nothing stands in the way of its next step. */
  readonly unfinished: boolean
}

export const NO_REPORTS: Reporting = { reports: 0, nudges: 0, asked: false, unfinished: false }

/** The number that this step has for reports, or null if it gets none. Only a top-level agent has a `state`. */
export function reportStep(
  stepInTurn: number,
  subagent: boolean,
  state: State | undefined,
  settings: Settings,
): number | null {
  const turn = state?.live.turn ?? null
  if ((subagent && settings.mainAgentOnly) || turn?.purpose === 'wrap-up' || isClosing(turn))
    return null
  return (state && activeGoal(state)?.steps) ?? stepInTurn
}

/** `step` counts from 1 across a goal's rounds, or within the turn when there is no goal. */
export function beforeStep(
  state: Reporting,
  step: number,
  turn: number,
  settings: Settings,
): [Reporting, Note | null] {
  const { everyNSteps: every, maxReportsPerTurn: most } = settings
  if (!settings.progressReports || step % every !== 0 || (most > 0 && state.reports >= most))
    return [state, null]
  return [
    { ...state, reports: state.reports + 1, asked: true },
    { kind: 'report', step, turn },
  ]
}

const LABELS = {
  doing: 'doing|in progress|正在做的?|正在进行|进行中|当前',
  done: 'done|completed|已完成|已经完成|已做',
  next: 'next(?: steps?| up)?|(?:下一步|接下来)(?:做什么|要做的?|计划)?',
  blockers: 'blockers?|阻碍|障碍|阻塞项?|卡点',
}
type Part = keyof typeof LABELS

const NAMED = Object.entries(LABELS)
  .map(([part, words]) => `(?<${part}>${words})`)
  .join('|')
/** A label before a colon, or alone on its line as a heading. */
const LABEL = new RegExp(
  `(?<=^|[\\s*_#>|,;.，；。、])(?:${NAMED})[ *_]*(?:[:：]|(?<=^[ #*_>\\d.-]*[\\p{L} ]+[ *_]*)$)`,
  'gimu',
)
const HEADING =
  /progress(?: report| update)?|status|step \d+|进度(?:汇报|报告)?|[\s\p{P}\p{S}\d]/giu
const NOTHING =
  /^(?:$|(?:none|nothing|n\/a|no(?: more| further| next| blockers?|[.!]?$)|(?:all )?done|finished)\b|没有|(?:暂?无|已?(?:全部)?完成)(?!\p{Script=Han})|[—–])/iu
/** A longer reply is an answer, whatever its labels. */
const LONGEST_REPORT = 4_000

/** The labelled parts of a reply that holds nothing else, or null. */
function partsOf(text: string): Partial<Record<Part, string>> | null {
  const labels = [...text.matchAll(LABEL)]
  if (text.slice(0, labels[0]?.index).replace(HEADING, '') !== '') return null
  return Object.fromEntries(
    labels.map((label, index) => [
      Object.keys(LABELS).find((part) => label.groups?.[part]) ?? '',
      text
        .slice(label.index + label[0].length, labels[index + 1]?.index)
        .replace(/^[\s*_#-]+|[\s*_#-]+$/g, ''),
    ]),
  )
}

/** The reply is the report alone, with a next step, no blocker and no question. */
function stopsAtReport(text: string): boolean {
  const parts = text.length > LONGEST_REPORT || /[?？]/.test(text) ? null : partsOf(text)
  if (!parts || (parts.doing === undefined && parts.done === undefined)) return false
  const unblocked = NOTHING.test(parts.blockers ?? '') && !(parts.blockers ?? '').includes('\n')
  return unblocked && !NOTHING.test(parts.next ?? '')
}

export function afterReply(state: Reporting, text: string, hasCalls: boolean): Reporting {
  return { ...state, asked: false, unfinished: state.asked && !hasCalls && stopsAtReport(text) }
}

/** For a turn outside a goal that is about to end. In a goal the next round does this job. */
export function beforeTurnEnds(state: Reporting, settings: Settings): [Reporting, Note | null] {
  if (!state.unfinished || state.nudges >= settings.reportNudges) return [state, null]
  return [
    { ...state, nudges: state.nudges + 1, asked: true, unfinished: false },
    { kind: 'carryOn' },
  ]
}
