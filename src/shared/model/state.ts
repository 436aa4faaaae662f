/** One session's state: what is stored, and what holds only while the host is up. */
import type { Note } from './answers.ts'
import {
  NO_USAGE,
  type GoalId,
  type Run,
  type Usage,
  type VerifierName,
  type WaitKind,
} from './goal.ts'
import type { Call, Task } from './hold.ts'
import type { SessionRecord } from './record.ts'
import type { Settings } from './settings.ts'

export interface HostTraits {
  /** False on a host where the plugin can only watch a conversation. */
  readonly drives: boolean
  readonly maxObjective: number
}

/** What an event finds around it. */
export interface World {
  readonly now: number
  readonly settings: Settings
  readonly host: HostTraits
}

/** Why a request to the model failed. */
export interface Failure {
  readonly code: string
  readonly message: string
  readonly retryAfterMs?: number
}

/** A step is `composed`, then `requesting`, then `calling` its tools. `ending` and `cut` make no more requests. */
export type Stage = 'opening' | 'composed' | 'requesting' | 'calling' | 'ending' | 'cut'

/**
 * `closing-due`: the agent has stopped the goal, and its next request is the `closing` one.
 * `dropped`: the person cancelled the turn, or paused it and then changed course.
 */
export type Purpose = 'work' | 'check-in' | 'wrap-up' | 'closing-due' | 'closing' | 'dropped'

/** `goal` is the goal that it works for, and that pays for it. */
export type TurnOrigin =
  | { readonly kind: 'round'; goal: GoalId }
  /** `person`: it holds a new chat message. `background`: anything else that is not a round. */
  | { readonly kind: 'person' | 'background'; goal: GoalId | null }

export type Turn = TurnOrigin & {
  stage: Stage
  purpose: Purpose
  /** It holds a new chat message from a person, as a round does once they steer it. */
  asked: boolean
  requests: number
  /** The brief that its last request held. */
  briefId: string | null
  /** It waits on a foreground subagent that a pause holds. */
  parked: boolean
  /** `goal` calls in a row that changed nothing. */
  idleCalls: number
  /** It called `wait`. */
  sleep: { readonly ms: number | null; readonly reason: string } | null
  /** What it has spent while it worked for no goal. */
  spent: Usage
  /** On the goal's clock: when the turn last moved, or the wrap-up began. */
  heardAt: number
  /** Why the host could not compact after its latest failed request, if that is an outage. */
  compactionOutage: Failure | null
}

/** A call of the current reply that has no result yet. */
export interface OpenCall extends Call {
  /** `awaiting`: it waits for the person's approval or answer, and has had no effect yet. */
  readonly stage: 'planned' | 'running' | 'awaiting'
  readonly startedAt: number
  /** The person refused its approval. */
  readonly rejected: boolean
  /** What it has called so far, if it is a code-mode program. */
  readonly nested: 'nothing' | 'goal' | 'work'
}

/** Who a subagent or job works for. */
export interface Lineage {
  readonly owner: GoalId | null
  /** The task whose pause holds it. */
  readonly task: Task
  /** The turn from which it descends. */
  readonly turn: number | null
  readonly cancelled: boolean
}

/** A running subagent, at any depth. */
export interface Child extends Lineage {
  readonly id: string
  readonly run: Run
  readonly startedAt: number
  /** The reviewer of a completion, whose output goes to the gate and not to the agent. */
  readonly reviewer: boolean
  /** It has just sent its parent a message, and may be about to end. */
  readonly reported: boolean
  /** It has made a request that has no reply yet. */
  readonly requesting: boolean
}

export interface HostJob {
  readonly id: string
  readonly label: string
  /** A workflow, and a subagent that the host runs as a job, count as subagents. */
  readonly kind: 'command' | 'subagent' | 'workflow'
  /** The tool call that started it. */
  readonly callId: string | null
}

export type Job = HostJob & Lineage & { readonly startedAt: number }

/** The session's background work. */
export interface Work {
  children: readonly Child[]
  jobs: readonly Job[]
  /** Subagents, jobs and reminders, also ended ones, whose results wake only a running goal: this one, or with null none. */
  wakes: readonly { readonly id: string; readonly goal: GoalId | null }[]
}

/** The provider is failing. Times are on the goal's clock, and `until` is null while a retry is under way. */
export interface Outage {
  readonly from: number
  readonly tries: number
  readonly badReplies: number
  readonly until: number | null
  readonly error: string
  readonly quota: boolean
}

/** When a running goal's next round starts. */
export interface Pace {
  /** `since` is wall time, `from` the goal's clock. */
  wait: { readonly kind: WaitKind; readonly since: number; readonly from: number } | null
  /** Why the next round need not wait for subagents or jobs. */
  due: 'news' | 'check-in' | 'resume' | null
  sleep: { readonly until: number | null; readonly reason: string } | null
  /** The last round did no work. */
  idle: boolean
  /** Rounds in a row that ended in `wait` without progress. */
  naps: number
  checkIns: number
  outage: Outage | null
}

/** What stands between the agent and its person. */
export interface Dialog {
  plan: boolean
  approvals: readonly { readonly id: string; readonly callId: string | null }[]
  /** The texts of the questions that block their tool call. */
  asking: readonly string[]
  /** Questions that timed out and can still be answered. */
  unanswered: number
  /** A person's messages that the model has not seen, written since the last pause. */
  unseenMessages: readonly string[]
}

export interface Live {
  /** `elsewhere`: another process runs this session's goal, and this one only shows it. */
  session: 'open' | 'closed' | 'elsewhere'
  turn: Turn | null
  /** The host's number for the latest turn. */
  turnNumber: number | null
  /** The host has begun a turn, and its first step has not reached us yet. */
  turnBeginning: boolean
  calls: readonly OpenCall[]
  /** What a claim of completion is waiting for. */
  verifying: VerifierName | null
  /** When the goal's clock was last charged. */
  clock: number
  pace: Pace
  dialog: Dialog
  work: Work
  /** What starts next without a running goal: a resumed chat, its closing message, or the queue. */
  upNext: 'work' | 'closing' | 'queue' | null
  /** For the next request. */
  notes: readonly Note[]
  /** The stop that the model was last told of. */
  told: string | null
}

export interface State {
  readonly saved: SessionRecord
  readonly live: Live
}

export const STEADY_PACE: Pace = {
  wait: null,
  due: null,
  sleep: null,
  idle: false,
  naps: 0,
  checkIns: 0,
  outage: null,
}

export function initialState(saved: SessionRecord, now: number): State {
  return {
    saved,
    live: {
      session: 'open',
      turn: null,
      turnNumber: null,
      turnBeginning: false,
      calls: [],
      verifying: null,
      clock: now,
      pace: STEADY_PACE,
      dialog: { plan: false, approvals: [], asking: [], unanswered: 0, unseenMessages: [] },
      work: { children: [], jobs: [], wakes: [] },
      upNext: null,
      notes: [],
      told: null,
    },
  }
}

export function newTurn(origin: TurnOrigin): Turn {
  return {
    ...origin,
    stage: 'opening',
    purpose: 'work',
    asked: false,
    requests: 0,
    briefId: null,
    parked: false,
    idleCalls: 0,
    sleep: null,
    spent: NO_USAGE,
    heardAt: 0,
    compactionOutage: null,
  }
}
