/** Progress reports: when to ask for one, and when a report must not end the task. */
import type { Settings } from '../model/settings.ts'
import { activeGoal, type Note, type State } from '../model/state.ts'

const BUILT_IN =
  "Step {{step}}. Begin this reply with a short progress report in the conversation's language, on four lines labelled " +
  'Doing, Done, Next and Blockers. Then carry straight on in the same reply, with your next tool call: nobody will answer. ' +
  'If nothing is left to do, skip the report and give your final answer. ' +
  "This request is a one-off, and the task's own output format still applies."

const MAX_NUDGES = 2

const NUDGE: Note = {
  label: 'carryOn',
  text: 'That was a progress report, not the end of the task. Do the next step that it names, or give your final answer.',
}

/** One turn's reports. */
export interface Reporting {
  readonly reports: number
  readonly nudges: number
  /** The latest request asked for a report, or nudged after one. */
  readonly asked: boolean
  /** The latest reply was only a report, and it names a next step. */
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
  if ((subagent && settings.mainAgentOnly) || state?.live.turn?.purpose === 'wrap-up') return null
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
  const values: Record<string, number> = { step, every, turn }
  const text = (settings.progressPrompt.trim() || BUILT_IN).replace(
    /\{\{\s*(step|every|turn)\s*\}\}/g,
    (_, name: string) => String(values[name]),
  )
  return [
    { ...state, reports: state.reports + 1, asked: true },
    { label: 'report', text },
  ]
}

const LABEL = '(?:next(?: steps?| up)?|(?:下一步|接下来)(?:做什么|要做的?|计划)?)[ *_]*'
/** The label before a colon, or alone on its line as a heading, and then what it introduces. */
const NEXT_STEP = new RegExp(
  `(?:(?:^|[\\s*_#>|,;.，；。、])${LABEL}[:：]|^[ #*_>\\d.-]*${LABEL}$)[\\s*_#-]*(.*)`,
  'im',
)
const NOTHING =
  /^(?:$|(?:none|nothing|n\/a|no (?:more|further|next)|(?:all )?done|finished|blockers?)\b|没有|(?:暂?无|已?(?:全部)?完成)(?!\p{Script=Han})|[—–])/iu

export function afterReply(state: Reporting, text: string, hasCalls: boolean): Reporting {
  const unfinished =
    state.asked && !hasCalls && !NOTHING.test(NEXT_STEP.exec(text)?.[1]?.trim() ?? '')
  return { ...state, asked: false, unfinished }
}

/** For a turn outside a goal that is about to end. In a goal the next round does this job. */
export function beforeTurnEnds(state: Reporting): [Reporting, Note | null] {
  if (!state.unfinished || state.nudges >= MAX_NUDGES) return [state, null]
  return [{ ...state, nudges: state.nudges + 1, asked: true, unfinished: false }, NUDGE]
}
