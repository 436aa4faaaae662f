import type { SettingKey } from '../../shared/data/settings.ts'
import type { Entry } from '../../shared/page/shapes.ts'

/** A title and a line of help. */
const settings: Record<Exclude<SettingKey, 'notifyCommand'>, readonly [string, string]> = {
  roundLimitMode: ['Round limit', "Who limits a goal's rounds. Your own --rounds always wins."],
  roundLimit: ['Fixed number of rounds', 'Applies when the round limit is fixed.'],
  tokenLimit: ['Token budget', 'For new goals, subagents included, such as 500k. 0 is none.'],
  timeLimitMinutes: ['Time limit (minutes)', 'For new goals, waits included. 0 is none.'],
  costLimit: ['Cost limit', 'For new goals, cache reads included. It needs prices. 0 is none.'],
  currency: ['Currency', 'Of the prices and the cost limit, such as USD or CNY.'],
  prices: ['Prices', 'Per million tokens, for each model that you use.'],
  review: ['Review completions', 'For new goals: a read-only subagent judges the work first.'],
  reviewModel: ['Reviewer model', "Empty uses the session's model."],
  unattended: [
    'Go on after a restart',
    'For new goals: they resume by themselves when DSH starts.',
  ],
  reportNudges: [
    'Nudges after a report',
    'When a turn ends on a report alone, at most this many a turn. 0 is off.',
  ],
  stallRounds: [
    'Patience without progress',
    'In rounds. A goal that repeats itself is nudged, then stopped. 0 is off.',
  ],
  questionTimeoutSeconds: [
    'Question timeout (seconds)',
    'The agent then carries on, and you can still answer. -1 is never.',
  ],
  checkInMinutes: [
    'First check-in (minutes)',
    'When to look in on a subagent or job that has not ended. Doubles each time.',
  ],
  checkTimeoutSeconds: ['Check timeout (seconds)', 'How long the --check command may run.'],
  pauseMode: ['Pause mode', 'What the pause button and a bare /pause do to running tools.'],
  safeReasoning: [
    'Reply during a safe pause',
    'What happens to a reply that the model is still writing.',
  ],
  progressReports: ['Ask for progress reports', 'They cost no extra request and wait for nobody.'],
  everyNSteps: ['Steps between reports', "Counted across a goal's rounds."],
  maxReportsPerTurn: ['Most reports in a turn', '0 is unlimited.'],
  progressPrompt: [
    'Report prompt',
    'Empty uses the built-in one. It may use {{step}}, {{every}} and {{turn}}.',
  ],
  showPromptInChat: ['Show the prompt in the chat', 'The reports themselves are always shown.'],
  mainAgentOnly: ['Main agent only', 'Ask subagents for no reports.'],
  language: ['Language', "Of this plugin's replies and controls."],
}

/** Each stands above its setting. */
const headings: Partial<Record<SettingKey, string>> = {
  roundLimitMode: 'Limits',
  review: 'Completion',
  unattended: 'Waiting',
  pauseMode: 'Pausing',
  progressReports: 'Progress reports',
  language: 'Display',
}

const choices: Record<string, string> = {
  agent: 'Set by the agent',
  unlimited: 'Unlimited',
  fixed: 'Fixed',
  safe: 'Safe: let them finish',
  force: 'Force: cut them',
  wait: 'Let it finish',
  stop: 'Cut it',
  auto: 'As DSH',
  en: 'English',
  zh: '中文',
}

/** The titles of the stops that the chat shows as a card. */
const cards: Partial<Record<Entry['kind'], string>> = {
  complete: 'Goal complete',
  abandoned: 'Goal abandoned',
  paused: 'Paused for you',
  blocked: 'Goal blocked',
}

/** By DSH's own keys, for a turn that did not finish the work. */
const turnHeadings: Partial<Record<string, string>> = {
  'message.turnProcess.worked': 'Worked',
  'message.turnProcess.took': 'Worked for ',
}

export const en = {
  goal: 'Goal',
  objective: 'Objective',
  meters: { rounds: 'Round', tokens: 'Tokens', time: 'Time', cost: 'Cost' },
  needsYou: 'Needs you',
  paused: 'Paused',
  pausing: 'Pausing…',
  pausingHint: 'The reply or tool under way is finishing.',
  pausedTask: 'Paused task',
  pausedHint: (calls: number): string =>
    calls === 0
      ? 'Resume, or send a message to go on from there.'
      : `Resume to go on. A new message would drop ${calls === 1 ? 'the held call' : `the ${calls} held calls`}.`,
  toolbar: 'Task controls',
  header: 'Task state',
  showAll: 'Show all',
  showLess: 'Show less',

  verbs: {
    pause: 'Pause task',
    resume: 'Resume task',
    cancel: 'Cancel task',
    pauseGoal: 'Pause goal',
    resumeGoal: 'Resume goal',
    clear: 'Clear goal',
  },
  dismiss: 'Dismiss',
  panels: { choose: 'How to resume', clear: 'Clear goal', notice: 'Notice' },
  leave: { choose: 'Stay paused', clear: 'Keep', notice: 'OK' },
  chooseQuestion: (calls: number): string =>
    `Rerun or skip ${calls === 1 ? 'this call' : `these ${calls} calls`}?`,
  rerun: 'Rerun and resume',
  skip: 'Skip and resume',
  clearQuestion: 'Clear this goal? It stays in /goal history, but cannot be resumed.',
  clear: 'Clear',
  newLimit: {
    rounds: 'New round limit',
    tokens: 'New token limit',
    time: 'New time limit',
    cost: 'New cost limit',
  },
  raise: 'Raise and resume',

  editGoal: 'Edit goal',
  editHint: 'Enter saves. Shift+Enter adds a line.',
  save: 'Save',
  discard: 'Discard',
  unsavedDraft: 'Not saved:',
  keepEditing: 'Keep editing',
  draftOrphaned: 'The goal ended while you were editing it.',
  startAsNew: 'Start as a new goal',
  draftOvertaken: 'The goal was changed while you were editing it. It now reads:',
  overwrite: 'Replace it with mine',

  details: 'Details',
  subagents: 'Subagents',
  jobs: 'Background jobs',
  more: (count: number): string => `and ${count} more`,
  check: 'Check',
  notRun: 'not run yet',
  queue: 'Queue',
  queued: (count: number): string => `${count} queued`,
  dropQueued: (title: string): string => `Remove from the queue: ${title}`,
  timeline: 'Timeline',

  heldCall: 'Held call',
  callStates: {
    held: 'Held, not run yet',
    interrupted: 'Interrupted, and may have had partial effects',
    awaiting: 'Waiting for you',
    running: 'Running',
    ran: 'Ran',
    failed: 'Failed',
    rejected: 'Rejected, not run',
    skipped: 'Skipped',
    dropped: 'Dropped, and will not run',
  },
  cards,
  turnHeadings,
  report: 'Progress report',
  /** What DSH's Markdown needs. */
  markdown: {
    code: {
      copyLabel: 'Copy',
      copiedLabel: 'Copied',
      toolbarLabels: {
        codeLabel: 'Code',
        wrapLabel: 'Wrap lines',
        unwrapLabel: 'Do not wrap lines',
      },
    },
    footnotes: 'Footnotes',
  },
  calls: new Map([
    ['get', 'Read goal'],
    ['set', 'Set goal'],
    ['pause', 'Paused goal'],
    ['resume', 'Resumed goal'],
    ['complete', 'Completed goal'],
    ['abandon', 'Abandoned goal'],
    ['wait', 'Wait'],
    ['ack', 'Read result'],
  ]),
  completing: 'Verifying completion',
  refused: 'Goal call refused',
  reportPrompt: 'Progress prompt',

  offline: 'Not connected to DSH. Reconnecting…',
  offlineState: 'Offline',
  lastKnown: (state: string): string => `Last heard: ${state}. That may have changed.`,
  unanswered: 'The connection dropped before DSH answered, so this may not have been done.',
  tooLong: 'That is far too long to send. Put the detail in a file and refer to it.',

  overview: {
    title: 'Goals',
    empty: 'No open or recent goals. Start one in any session with /goal.',
    loading: 'Reading stored goals…',
    needYou: (count: number): string => `${count} ${count === 1 ? 'needs' : 'need'} you`,
    marks: { needsYou: 'Goal needs you', running: 'Goal in progress', paused: 'Goal paused' },
  },

  settingsTitle: 'Goals',
  settings,
  headings,
  choices,
  notifications: 'Notifications',
  notificationsHelp: 'One when a goal ends or needs you, unless you are looking at its session.',
  permissions: {
    default: 'Allow',
    granted: 'Allowed',
    denied: 'Blocked in this browser',
    unsupported: 'Not available here',
  },
  priceColumns: {
    model: 'Model id',
    input: 'Input',
    cacheRead: 'Cache read',
    cacheWrite: 'Cache write',
    output: 'Output',
  },
  addPrice: 'Add a model',
  removePrice: 'Remove this model',
  defaults: 'Use defaults',
  saved: 'Saved.',
  unsaved: 'Not saved yet.',
  notSaved: 'Nothing was saved. Correct the marked fields.',
  loopbackOnly: 'DSH shows and changes settings only on a page opened at localhost.',
}
