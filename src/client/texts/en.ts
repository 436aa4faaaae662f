import type { SettingKey } from '../../shared/data/settings.ts'

/** A title and a line of help. */
const settings: Record<SettingKey, readonly [string, string]> = {
  roundLimitMode: ['Round limit', 'Who limits a goal\'s rounds. Your own --rounds always wins.'],
  roundLimit: ['Fixed number of rounds', 'Applies when the round limit is fixed.'],
  tokenLimit: ['Token budget', 'For new goals, subagents included. 0 is none.'],
  timeLimitMinutes: ['Time limit (minutes)', 'For new goals, waits included. 0 is none.'],
  stallRounds: ['Rounds without progress', 'Stop the goal after this many in a row. 0 is off.'],
  questionTimeoutSeconds: ['Question timeout (seconds)', 'The agent then carries on, and you can still answer. -1 is never.'],
  checkInMinutes: ['First check-in (minutes)', 'When to look in on a subagent or job that has not ended. Doubles each time.'],
  checkTimeoutSeconds: ['Check timeout (seconds)', 'How long the --check command may run.'],
  pauseMode: ['Pause mode', 'What the pause button and a bare /pause do to running tools.'],
  safeReasoning: ['Reply during a safe pause', 'What happens to a reply that the model is still writing.'],
  progressReports: ['Ask for progress reports', 'They cost no extra request and wait for nobody.'],
  everyNSteps: ['Steps between reports', 'Counted across a goal\'s rounds.'],
  maxReportsPerTurn: ['Most reports in a turn', '0 is unlimited.'],
  progressPrompt: ['Report prompt', 'Empty uses the built-in one. It may use {{step}}, {{every}} and {{turn}}.'],
  showPromptInChat: ['Show the prompt in the chat', 'The reports themselves are always shown.'],
  mainAgentOnly: ['Main agent only', 'Ask subagents for no reports.'],
  language: ['Language', 'Of this plugin\'s replies and controls.'],
}

/** Each stands above its setting. */
const headings: Partial<Record<SettingKey, string>> = {
  roundLimitMode: 'Limits', questionTimeoutSeconds: 'Waiting', pauseMode: 'Pausing', progressReports: 'Progress reports', language: 'Display',
}

const choices: Record<string, string> = {
  agent: 'Set by the agent', unlimited: 'Unlimited', fixed: 'Fixed', safe: 'Safe: let them finish', force: 'Force: cut them',
  wait: 'Let it finish', stop: 'Cut it', auto: 'As DSH', en: 'English', zh: '中文',
}

export const en = {
  goal: 'Goal',
  objective: 'Objective',
  meters: { rounds: 'Round', tokens: 'Tokens', time: 'Time' },
  needsYou: 'Needs you',
  paused: 'Paused',
  pausing: 'Pausing…',
  pausedTask: 'Paused task',
  pausedHint: 'Resume, or send a message to go on from there.',
  toolbar: 'Task controls',
  header: 'Task state',

  pause: 'Pause',
  resume: 'Resume',
  pauseTask: 'Pause task',
  resumeTask: 'Resume task',
  cancelTask: 'Cancel task',
  pauseGoal: 'Pause goal',
  resumeGoal: 'Resume goal',
  editGoal: 'Edit goal',
  clearGoal: 'Clear goal',
  popups: { choose: 'How to resume', clear: 'Clear goal', notice: 'Notice' },
  interrupted: 'Interrupted, and may have had partial effects',
  held: 'Held before they started',
  rerun: 'Rerun and resume',
  skip: 'Skip and resume',
  stayPaused: 'Stay paused',
  clearQuestion: 'Clear this goal? It stays in /goal history, but cannot be resumed.',
  clear: 'Clear',
  keep: 'Keep',
  dismiss: 'OK',
  editHint: 'Enter saves. Shift+Enter adds a line.',
  save: 'Save',
  discard: 'Cancel',
  newLimit: { rounds: 'New round limit', tokens: 'New token limit', time: 'New time limit' },
  raise: 'Raise and resume',

  details: 'Details',
  subagents: 'Subagents',
  jobs: 'Background jobs',
  more: (count: number): string => `and ${count} more`,
  check: 'Check',
  notRun: 'not run yet',
  timeline: 'Timeline',

  calls: new Map([
    ['get', 'Read goal'], ['set', 'Set goal'], ['pause', 'Paused for you'], ['resume', 'Resumed goal'],
    ['complete', 'Goal complete'], ['abandon', 'Goal abandoned'], ['wait', 'Wait'], ['ack', 'Read result'],
  ]),
  refused: 'Goal call refused',
  reportPrompt: 'Progress prompt',

  offline: 'Not connected to DSH. Reconnecting…',
  unanswered: 'The connection dropped before DSH answered, so this may not have been done.',
  tooLong: 'That is far too long to send. Put the detail in a file and refer to it.',

  settingsTitle: 'Goals',
  settings,
  headings,
  choices,
  notifications: 'Notifications',
  notificationsHelp: 'One when a goal ends or needs you while this tab is hidden.',
  permissions: { default: 'Allow', granted: 'Allowed', denied: 'Blocked in this browser', unsupported: 'Not available here' },
  defaults: 'Use defaults',
  saved: 'Saved.',
  unsaved: 'Not saved yet.',
  notSaved: 'Nothing was saved. Correct the marked fields.',
  loopbackOnly: 'DSH shows and changes settings only on a page opened at localhost.',
}
