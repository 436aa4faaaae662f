/** One session's state: what is stored, and what holds only while the host is up. */
import type { Goal, SessionRecord, WaitKind } from './record.ts'
import type { Texts } from '../wording/texts/index.ts'

/** A message of ours to the model. `label` and `detail` title its row in the chat. */
export interface Note {
  readonly label: keyof Texts['notes']
  readonly detail?: string
  readonly text: string
}

export interface Call {
  readonly id: string
  readonly name: string
  readonly args: string
}

export interface Job {
  readonly id: string
  readonly label: string
  /** A one-shot background subagent, which the host runs as a job. */
  readonly subagent: boolean
}

export interface Turn {
  /** `person`: a person opened it. `round`: the goal did. `other`: anything else, outside a running goal. */
  kind: 'person' | 'round' | 'other'
  /** `opening` has made no request yet; `ending` and `cut` will make no more. */
  stage: 'opening' | 'working' | 'ending' | 'cut'
  /** It holds a new chat message from a person. */
  asked: boolean
  /** It answers a person during a pause, and so may work. */
  answering: boolean
  /** The pause that held it was dropped rather than resumed, so it starts nothing more. */
  dropped: boolean
  /** The goal that pays for it. */
  goalId: string | null
  /** The brief that its last request held. */
  wording: string | null
  purpose: 'work' | 'check-in' | 'wrap-up'
  /** It waits on a foreground subagent that the pause holds. */
  parked: boolean
  /** `goal` calls in a row that changed nothing. */
  idleCalls: number
  /** What the running code-mode program has called so far. */
  nested: 'nothing' | 'goal' | 'work'
  /** Fingerprints of its tool calls with their results, and of its text. */
  work: number | null
  text: number | undefined
  textLength: number
  /** It called `wait`. */
  sleep: { readonly ms: number | null; readonly reason: string } | null
}

export interface Live {
  turn: Turn | null
  /** The calls of the current reply that have no result yet. */
  calls: readonly (Call & { readonly started: boolean })[]
  /** When the goal's clock was last charged. */
  clock: number
  /** `since` is wall time, `from` the goal's clock. */
  wait: { readonly kind: WaitKind; readonly since: number; readonly from: number } | null
  /** Why the next turn need not wait for subagents or jobs. */
  due: 'news' | 'check-in' | 'resume' | null
  sleep: { readonly until: number | null; readonly reason: string } | null
  /** The last round did no work. */
  idle: boolean
  /** Rounds in a row that ended in `wait` without progress. */
  naps: number
  checkIns: number
  outage: {
    readonly from: number
    readonly tries: number
    readonly until: number | null
    readonly error: string
  } | null
  plan: boolean
  approvals: number
  /** Questions that block their tool call, and those that timed out and can still be answered. */
  asking: number
  unanswered: number
  /** A person's messages that the model has not seen, written since the last pause. */
  letters: readonly string[]
  jobs: readonly (Job & { readonly goalId: string | null })[]
  /** Running subagents at any depth. `free` ones were started for a person during a pause. */
  children: readonly { readonly id: string; readonly free: boolean }[]
  /** Subagents and jobs that a running goal started. Their results wake nobody once it has stopped. */
  owned: readonly string[]
  /** For the next request. */
  notes: readonly Note[]
  /** The standing of a stopped goal that the model was last told of. */
  told: string | null
  closed: boolean
}

export interface State {
  readonly saved: SessionRecord
  readonly live: Live
}

export function initialState(saved: SessionRecord, now: number): State {
  return {
    saved,
    live: {
      turn: null,
      calls: [],
      clock: now,
      wait: null,
      due: null,
      sleep: null,
      idle: false,
      naps: 0,
      checkIns: 0,
      outage: null,
      plan: false,
      approvals: 0,
      asking: 0,
      unanswered: 0,
      letters: [],
      jobs: [],
      children: [],
      owned: [],
      notes: [],
      told: null,
      closed: false,
    },
  }
}

export function newTurn(kind: Turn['kind']): Turn {
  return {
    kind,
    stage: 'opening',
    asked: false,
    answering: false,
    dropped: false,
    goalId: null,
    wording: null,
    purpose: 'work',
    parked: false,
    idleCalls: 0,
    nested: 'nothing',
    work: null,
    text: undefined,
    textLength: 0,
    sleep: null,
  }
}

/** The goal, if it is running or waiting. */
export function activeGoal({ saved }: State): Goal | null {
  return saved.goal?.stop === null ? saved.goal : null
}

/** The goal, unless it is complete or abandoned. */
export function openGoal({ saved: { goal } }: State): Goal | null {
  return goal?.stop?.cause === 'complete' || goal?.stop?.cause === 'abandoned' ? null : goal
}

/** The turn, while it may still make requests. */
export function liveTurn({ live: { turn } }: State): Turn | null {
  return turn?.stage === 'opening' || turn?.stage === 'working' ? turn : null
}
