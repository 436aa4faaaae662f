/** Everything that can happen to a session, and what the decider answers to each. */
import type { Denial, Note, Reply, ToolAnswer } from './answers.ts'
import type { Command, Options } from './command.ts'
import type { ChangedFiles, Fault, GoalId, Interruption } from './goal.ts'
import type { Call } from './hold.ts'
import type { SessionRecord } from './record.ts'
import type { Failure, HostJob } from './state.ts'
import type { Claim, Finding } from './verification.ts'

/** What the host knows that bears on a goal's options. */
export interface Surroundings {
  /** Where the session stands. */
  readonly folder: string | null
  readonly model: string | null
  /** The workspace's default options. */
  readonly defaults: Options
  /** The stored state of the files that this command protects. */
  readonly baseline: string | null
}

export const NO_SURROUNDINGS: Surroundings = {
  folder: null,
  model: null,
  defaults: {},
  baseline: null,
}

export interface ToolCall {
  readonly action: 'get' | 'set' | 'pause' | 'resume' | 'complete' | 'abandon' | 'wait' | 'ack'
  readonly objective?: string
  readonly reason?: string
  readonly max_goal_rounds?: number
  readonly max_tokens?: number
  readonly max_minutes?: number
  readonly seconds?: number
  readonly run_id?: string
}

/** A message that a step would bring to the model. */
export type Arrival =
  | { readonly kind: 'person'; readonly id: string }
  /** The end of the subagent or job `from`, or a message from that subagent. */
  | { readonly kind: 'result' | 'report'; readonly from: string }
  /** Scheduled reminders that are due. `ids` is empty on a host whose reminders no goal owns. */
  | { readonly kind: 'reminder'; readonly ids: readonly string[] }
  /** `answer` is a person's late answer, and `wake` our own call for a turn. */
  | { readonly kind: 'answer' | 'wake' | 'other' }

export interface TokenCount {
  readonly input: number
  readonly cacheWrites: number
  readonly cacheReads: number
  readonly output: number
}

export type TurnEnd =
  /** `held`: a pre-step hook turned the next step away. `stopped`: a cancel that is not ours, unless `stopPressed` has told of it. */
  | { readonly how: 'finished' | 'cut-off' | 'held' | 'cut' | 'stopped' | 'closed' }
  | { readonly how: 'error'; readonly failure: Failure }

/** The host's own goal, as far as both sides write it. */
export interface HostGoalFields {
  readonly id: string | null
  readonly objective: string
  readonly phase: 'active' | 'paused' | 'blocked' | 'complete'
  readonly armed: boolean
  readonly block: { readonly code: string; readonly message: string } | null
  readonly maxRounds: number | null
}

export interface HostGoal extends HostGoalFields {
  readonly id: string
  readonly rounds: number
  readonly updatedAt: number
}

export interface Opening {
  /** Undefined on a host that has no goals of its own. */
  readonly host?: HostGoal | null
  readonly because?: Interruption
  /** Another process runs this goal. */
  readonly elsewhere?: boolean
  /** This process has taken over from the one that ran the goal, so an unattended goal goes on. */
  readonly tookOver?: boolean
  /** For a fork that has no record yet: its parent's. */
  readonly parent?: SessionRecord | null
  /** The log shows that this plugin has run the host's goal, so there should be a record. */
  readonly wasOurs?: boolean
  /** The ids of all the host's goals that the log has. */
  readonly loggedGoals?: readonly string[]
  /** Subagents that are still going, as after a reload of the plugin. */
  readonly alive?: readonly string[]
  /** Held calls whose results the log has. */
  readonly finished?: readonly string[]
  /** Calls that were under way when the host went down. */
  readonly cut?: readonly Call[]
  /** Held calls after which the log has a person's message. */
  readonly overtaken?: readonly string[]
  /** The ids of the messages and tool results after the model's last reply. A crash may have lost others. */
  readonly unanswered?: readonly string[]
  /** The host's number for the last turn. */
  readonly turnNumber?: number
  /** A turn is under way, as after a reload of the plugin. */
  readonly busy?: boolean
}

export interface CallResult {
  readonly id: string
  readonly text: string
  /** `aborted`: it failed because its turn was aborted. */
  readonly outcome: 'ok' | 'failed' | 'aborted'
}

/** `reader` and `parent` name a subagent, or with null the session's own agent. */
export type Event =
  // From a person. `goalId` is the goal that a button was drawn for (null: none).
  | {
      type: 'commandGiven'
      command: Command
      goalId?: string | null
      surroundings?: Surroundings
      attached?: boolean
    }
  | { type: 'personWrote'; id: string }
  | { type: 'personWithdrew'; id: string }
  | { type: 'pausedMessagesChanged'; messages: readonly unknown[] }
  | { type: 'approvalAsked'; id: string; callId: string | null; detail: string }
  | { type: 'approvalDecided'; id: string; allowed: boolean }
  | { type: 'questionAsked'; callId: string; detail: string }
  /** `open`: the tool call has stopped waiting, and the person can still answer. */
  | { type: 'questionReturned'; open: boolean; detail: string; answer: string | null }
  | { type: 'questionClosed'; answer: string | null }
  | { type: 'planChanged'; on: boolean }
  // From the agent. `callId` is the top-level call, which in code mode is the program.
  | {
      type: 'toolCalled'
      call: ToolCall | { problem: string }
      callId: string
      todos?: readonly string[]
      surroundings?: Surroundings
    }
  /** A null finding means that the inquiry was stopped. */
  | { type: 'inquiryEnded'; claim: Claim; finding: Finding | null }
  | { type: 'modelReplied'; text: string; calls: readonly Call[]; interrupted: boolean }
  // From the agent's loop. `briefed` is the latest brief in the model's context.
  | { type: 'turnStarted'; number: number }
  | { type: 'stepArrived'; arrivals: readonly Arrival[]; personQueued: boolean }
  | { type: 'workspaceSeen'; fingerprint: string | null }
  /** `wakeOnly`: our own call opened the turn, and it has no other message. */
  | { type: 'stepComposed'; briefed: string | undefined; wakeOnly: boolean }
  /** `woke`: they opened a turn, so they are more than context that someone added to one. */
  | { type: 'messagesKept'; arrivals: readonly Arrival[]; woke: boolean }
  | { type: 'requestStarting' }
  | { type: 'replyStreaming' }
  /** `hostGaveUp`: the host's own retries are over. */
  | { type: 'requestFailed'; failure: Failure; hostGaveUp: boolean }
  | { type: 'compactionFailed'; failure: Failure }
  | { type: 'requestRetrying'; briefed: string | undefined }
  | { type: 'tokensUsed'; child: string | null; model: string; tokens: TokenCount | null }
  | { type: 'stopPressed' }
  | ({ type: 'turnEnded' } & TurnEnd)
  /** `program` is the code-mode call that makes this one. */
  | { type: 'callStarting'; id: string; program: string | null }
  | ({ type: 'callEnded' } & CallResult)
  | { type: 'nestedCallEnded'; program: string; name: string }
  | { type: 'nextHeldCall' }
  | { type: 'heldCallsFailed'; fault: Fault; reason: string }
  // From subagents, jobs and scheduled reminders.
  | {
      type: 'runStarted'
      id: string
      child: string
      parent: string | null
      label: string
      role: 'subagent' | 'workflow-agent' | 'reviewer'
      /** The call that started it, and the top-level call that this belongs to. */
      callId: string | null
      rootCallId: string | null
    }
  | { type: 'runEnded'; id: string; child: string; outcome: string; output: string }
  | { type: 'childRequesting'; child: string }
  | { type: 'childReplied'; child: string; hasCalls: boolean }
  /** The host has queued a subagent's message, or with null text the notice of its end, for its parent. */
  | {
      type: 'childMessageSent'
      child: string
      to: string | null
      messageId: string
      text: string | null
    }
  /** `foreground`: the agent's turn cannot go on without it. */
  | { type: 'childParked'; foreground: boolean }
  | { type: 'childStranded'; child: string; stranded: boolean }
  | { type: 'messageLogged'; reader: string | null; id: string }
  /** The top-level call `callId` has fetched the output of the job that `startedBy` started. */
  | { type: 'jobOutputFetched'; callId: string; startedBy: string }
  | { type: 'toolResultLogged'; reader: string; callId: string; text: string; program: boolean }
  /** `jobs` are those that still run, and `failed` names those that have ended badly. */
  | { type: 'jobsChanged'; jobs: readonly HostJob[]; failed?: readonly string[] }
  | { type: 'reminderSet'; id: string; label: string }
  | { type: 'remindersGone'; ids: readonly string[] }
  // From the host.
  | ({ type: 'sessionOpened' } & Opening)
  | { type: 'sessionArchived' }
  | { type: 'sessionClosed' }
  | { type: 'goalLinked'; hostId: string }
  | { type: 'hostGoalChanged'; host: HostGoal | null }
  | { type: 'filesCompared'; goalId: GoalId; files: ChangedFiles }
  | { type: 'alertsSent'; ids: readonly number[] }
  | {
      type: 'messageObserved'
      scope: string
      sequence: number
      from: 'person' | 'assistant'
      text: string
    }
  | { type: 'fault'; fault: Fault; reason: string }
  /** Time has passed, or a setting has changed. */
  | { type: 'tick' }

export type EventType = Event['type']
export type EventOf<Type extends EventType> = Extract<Event, { type: Type }>

/** Events that are not listed here get no answer. */
interface Answers {
  commandGiven: Reply
  toolCalled: ToolAnswer
  inquiryEnded: ToolAnswer
  /** Whether the step may go ahead. If not, its messages are kept and the turn ends. */
  stepArrived: boolean
  /** What to add to the step's request, or null if the turn must end after all. */
  stepComposed: readonly Note[] | null
  /** `retry`: wait until the outage's deadline has passed. `host`: it is for the host to decide. */
  requestFailed: 'retry' | 'give-up' | 'host'
  /** The brief, if a compaction has just removed it. */
  requestRetrying: Note | null
  callStarting: Denial | null
  /** How a held call came out, if it was one and ran to an end. */
  callEnded: 'ran' | 'failed' | 'rejected' | null
  nextHeldCall: Call | null
}

export type AnswerTo<Type extends EventType> = Type extends keyof Answers
  ? Answers[Type]
  : undefined
