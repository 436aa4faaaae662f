import { formatCount, formatTime } from '../../input/amounts.ts'
import type { Problem } from '../../input/grammar.ts'
import { MAX_CHECK } from '../../input/options.ts'
import type { Goal, Moment, Run, SessionRecord, Stop, WaitKind } from '../../model/record.ts'
import { clock, USAGE } from './common.ts'
import { en as setup } from './setup.ts'

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

const VALUES = {
  rounds: 'a whole number from 1 to 1,000,000,000, such as 40',
  tokens: 'a whole number from 1 to 1,000,000,000,000, such as 500k, 1.5m or 200,000',
  time: 'a time from 1s to 365d with its unit, such as 2h, 90m or 1h30m',
  check: `a command of up to ${formatCount(MAX_CHECK)} characters, such as "npm test"`,
}

const WAITS: Record<WaitKind, string> = {
  plan: 'plan mode to end',
  approval: 'your approval',
  asking: 'your answer',
  question: 'your answer',
  provider: 'the model provider',
  sleep: "the agent's timer",
  subagents: 'subagents',
  jobs: 'background jobs',
}

function stopped({ cause, by, code }: Stop): string {
  const who = { person: 'You', agent: 'The agent', system: 'DSH or another plugin' }[by]
  switch (cause) {
    case 'paused':
      return by === 'agent' ? 'The agent needs you.' : `${who} paused it.`
    case 'stop-button':
      return 'You pressed Stop.'
    case 'cancelled':
      return 'You cancelled the turn.'
    case 'reopened':
      return 'The session was reopened or forked.'
    case 'complete':
      return `${who} completed it.`
    case 'abandoned':
      return `${who} gave it up.`
    case 'round-limit':
      return 'It reached its round limit (round-limit).'
    case 'token-limit':
      return 'It spent its token budget (token-limit).'
    case 'time-limit':
      return 'It used up its time (time-limit).'
    case 'no-progress':
      return 'The last rounds made no progress (no-progress).'
    case 'runtime-error':
      return 'An error stopped it (runtime-error).'
    case 'user-reported':
      return 'You marked it as failed (user-reported).'
    case 'foreign-block':
      return `${who} blocked it (${code}).`
  }
}

function problem(given: Problem): string {
  switch (given.kind) {
    case 'unknown-option':
      return (
        `Unknown option --${given.option}. Did you mean --${given.nearest}? ` +
        'The options are --rounds, --tokens, --time and --check. Nothing changed.'
      )
    case 'bad-value':
      return `--${given.option} needs ${VALUES[given.option]}, or none${given.value && `; got "${given.value}"`}. Nothing changed.`
    case 'repeated-option':
      return `--${given.option} is given twice. Nothing changed.`
    case 'open-quote':
      return `The quote after --${given.option} is never closed. Nothing changed.`
    case 'needs-objective':
      return `Give the objective: /goal ${given.verb} <objective>`
    case 'needs-reason':
      return `Give the reason: /goal ${given.verb} <reason>`
    case 'unknown-word':
      return `/${given.command} does not take "${given.word}". Usage: ${USAGE[given.command]}`
  }
}

export const en = {
  clock,
  duration: (ms: number): string => formatTime(ms),
  aside: (text: string, note: string): string => `${text} (${note})`,
  sentences: (...parts: string[]): string => parts.filter(Boolean).join(' '),
  field: (label: string, value: string): string => `${label}: ${value}`,
  list: (items: readonly string[], more: number): string =>
    items.join(', ') + (more > 0 ? ` and ${more} more` : ''),
  labels: {
    objective: 'Objective',
    reason: 'Reason',
    rounds: 'Rounds',
    tokens: 'Tokens',
    time: 'Time',
    check: 'Check',
    lastReply: 'Latest reply',
  },
  limitLabels: { rounds: 'Round limit', tokens: 'Token limit', time: 'Time limit', check: 'Check' },
  states: {
    running: 'Running',
    waiting: 'Waiting',
    paused: 'Paused',
    blocked: 'Blocked',
    abandoned: 'Abandoned',
    complete: 'Complete',
  },
  outcomes: {
    complete: 'Complete',
    abandoned: 'Abandoned',
    replaced: 'Replaced',
    cleared: 'Cleared',
  },
  /** The chat rows of our messages to the model. */
  notes: {
    brief: 'Goal brief',
    round: 'Goal round',
    stall: 'No progress',
    checkIn: 'Check-in',
    wrapUp: 'Wrap-up',
    standing: 'Goal not running',
    lostRuns: 'Subagents lost',
    resumed: 'Resumed',
    skipped: 'Calls skipped',
    rerun: 'Ran held call',
    lateAnswer: 'Answer to an earlier question',
    attachments: 'Goal attachments',
    wake: 'Goal',
    carryOn: 'Carry on',
    report: 'Progress report',
  },
  headline: (state: string, why: string | null): string =>
    why?.startsWith(`${state} for`) ? why : `${state}. ${why ?? ''}`.trimEnd(),
  current: (state: string): string => `${state} (current)`,
  unknown: 'unknown',
  unreported: (count: number): string => `${plural(count, 'request')} reported no usage`,
  cacheReads: (count: string): string => `plus ${count} cache reads`,

  stopped,
  stillFinishing: 'The step under way is finishing.',
  waits: WAITS,
  waiting: ({
    what,
    detail,
    since,
    next,
  }: {
    what: string
    detail: string
    since: string
    next: string | null
  }): string =>
    `Waiting for ${what}${detail && ` (${detail})`} since ${since}.${next ? ` ${next}` : ''}`,
  checkInIn: (time: string): string => `Next check-in in ${time}.`,
  goesOnIn: (time: string): string => `It goes on in ${time}.`,
  needsApproval: 'The agent needs your approval.',
  needsAnswer: 'The agent has a question for you.',
  moment: (moment: Moment): string =>
    moment.kind === 'round'
      ? `Round ${moment.round}`
      : moment.kind === 'wait'
        ? `Waiting for ${WAITS[moment.wait]}`
        : { start: 'Started', edit: 'Reworded', resume: 'Resumed' }[moment.kind],
  runState: ({ state, outcome }: Run): string =>
    state === 'running'
      ? 'running'
      : outcome === 'lost'
        ? 'lost'
        : `${outcome === 'completed' ? 'finished' : outcome === 'aborted' ? 'stopped' : 'failed'}${state === 'read' ? '' : ', unread'}`,
  checkOutcome: ({ passed, exitCode }: NonNullable<Goal['lastCheck']>): string =>
    passed
      ? 'last run passed'
      : exitCode === null
        ? 'last run did not finish'
        : `last run exited ${exitCode}`,
  setAside: ({ problem: why, name }: NonNullable<SessionRecord['setAside']>): string =>
    `This session's stored record ${why === 'newer' ? 'is from a newer dsh-goalkeeper' : 'is corrupt'} and is kept as ${name}. ` +
    'Any limits, check and history that it held are unknown: set limits again before you go on.',
  noHistory: 'This session has had no goal.',
  historyTitle: (count: number): string => `${plural(count, 'goal')} in this session:`,

  startHint: 'Start one with /goal <objective>. /goal help shows the rest.',
  runningHint: 'You can /goal pause, /goal edit <objective> or /goal clear.',
  goalResumeHint: 'Go on with /goal resume.',
  abandonedHint: 'Take it up again with /goal resume, or start another with /goal <objective>.',
  resumeHint: 'Go on with /resume.',
  chooseHint: 'Choose /resume rerun to run them, or /resume skip to go on without them.',
  raiseHint: (line: string): string =>
    `Raise the limit, for example with ${line}, then /goal resume.`,
  setHint: (line: string): string => `To start this as a new goal, type: ${line}`,
  setHintLong: 'To start this as a new goal, put "set" before it: /goal set <objective>',
  didYouMean: (verb: string): string => `Did you mean /goal ${verb}?`,

  started: (title: string): string => `Goal started: ${title}`,
  replaced: (title: string): string =>
    `It replaces this goal, which stays in /goal history: ${title}`,
  startsAfterPlan: 'Plan mode is on, so rounds start when it ends.',
  trackerOnly:
    'On this host the goal is tracked, not driven: each exchange in the next conversation counts as a round.',
  noMessages: 'This host does not show the plugin its messages, so no rounds are counted.',
  edited: (title: string): string => `Goal reworded: ${title}`,
  wordingWas: (title: string): string => `It was: ${title}`,
  optionsChanged: 'Options changed.',
  noLimits: 'The goal has no limits and no check.',
  completed: (title: string): string => `Goal complete: ${title}`,
  stillRunning: (names: string): string => `Subagents still running: ${names}`,
  jobsRunning: (names: string): string => `Jobs still running: ${names}`,
  stillUnread: (names: string): string => `Results that the agent has not read: ${names}`,
  failed: (title: string): string => `Goal marked as failed: ${title}`,
  abandoned: (title: string): string => `Goal abandoned: ${title}`,
  cleared: (title: string): string => `Goal cleared; it stays in /goal history: ${title}`,
  alreadyComplete: 'The goal is already complete.',

  paused: 'Paused.',
  pausing: {
    wait: 'Paused. The reply or tool under way finishes, and nothing new starts.',
    stop: 'Paused. Running tools finish, and nothing new starts.',
  },
  taskPaused: 'The task is paused.',
  interrupted: 'These tools were interrupted and may have had partial effects:',
  heldCalls: 'The pause holds these calls:',
  choiceNeeded: 'Still paused. These calls were interrupted or held, and may no longer be wanted:',
  chosen: {
    rerun: (count: number): string => `Running ${plural(count, 'held call')} first.`,
    skip: (count: number): string => `Skipped ${plural(count, 'call')}.`,
  },
  goalResumed: 'Goal resumed.',
  taskResumed: 'Resumed.',
  cancelled: 'Cancelled.',
  goalStaysPaused: 'The goal is paused. Go on with /goal resume.',
  alreadyPaused: 'Already paused.',
  alreadyStopped: 'The goal is already stopped. /goal says why.',
  alreadyRunning: 'The goal is already running.',
  nothingToPause: 'Nothing is running, so there is nothing to pause.',
  nothingToResume: 'Nothing is paused.',
  nothingToCancel: 'Nothing is running, so there is nothing to cancel.',
  limitSpent: {
    'round-limit': 'Not resumed: the goal has used all its rounds.',
    'token-limit': 'Not resumed: the goal has spent its token budget.',
    'time-limit': 'Not resumed: the goal has used up its time.',
  },

  problem,
  noGoal: 'There is no goal.',
  noGoalFor: (verb: string): string => `There is no unfinished goal to ${verb}.`,
  noGoalForOptions:
    'There is no unfinished goal to change. Put the objective after the options to start one.',
  goalExists: (title: string): string =>
    `Nothing changed, because this goal is unfinished: ${title}`,
  tooLong: (max: number): string =>
    `The objective is over ${formatCount(max)} characters. Put the detail in a file and refer to it. Nothing changed.`,
  unsupported: (option: string): string =>
    `--${option} needs DSH: this host gives a plugin only commands, storage and messages. Nothing changed.`,
  staleView: 'The goal changed in the meantime, so nothing was done.',
  strayAttachments:
    'Attachments go with an objective: /goal <objective> or /goal edit <objective>. Nothing changed.',
  noSession: (id: string): string => `No open session has the id "${id}".`,
  subagentSession: "A subagent follows its parent. Use this command in the parent's session.",
  turnRejected: 'Another plugin or hook turned the round away before it reached the model.',
  notSaved: (error: string): string =>
    `Nothing changed, because the goal's record could not be saved: ${error}`,
  notDurable: (error: string): string =>
    `This is in effect, but it could not be saved and will not survive a restart: ${error}`,
  saveFailed: (error: string): string => `The goal's record could not be saved: ${error}`,
  notLoaded: (error: string): string =>
    `The stored goal could not be loaded, and nothing changed: ${error}`,
  ownFault: (error: string): string => `dsh-goalkeeper failed: ${error}`,
  unloadedWhilePaused: (id: string): string =>
    `unloaded while session ${id} is paused. The pause is stored and holds again once the plugin is back.`,
  interruptedRun: (id: string): string =>
    `Interrupted before the goal ended. Open session ${id} and type /goal resume to go on.`,
  ...setup,
  help: (drives: boolean): string =>
    [
      'How to use /goal',
      '/goal [options] <objective> — start a goal',
      '/goal — state, usage and what to type next',
      '/goal set [options] <objective> — replace an unfinished goal',
      '/goal edit <objective> — reword it, keeping progress',
      '/goal <options> — change its options',
      '/goal pause, resume, complete, clear, history',
      '/goal fail <reason>, abandon <reason>',
      `Options: --rounds 40  --time 1h30m${drives ? '  --tokens 500k  --check "npm test"' : ''}  (none removes one)`,
      ...(drives ? [`Any task: ${Object.values(USAGE).join('  ')}`] : []),
    ].join('\n'),
}
