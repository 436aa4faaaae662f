/** What a page is given to show, already worded, and what its buttons ask for. */
import type { Choice } from '../model/command.ts'
import type { Budget } from '../model/goal.ts'
import type { Meter } from '../wording/meters.ts'
import type { Shown } from '../wording/status.ts'

export type { Budget, Meter, Shown }

export type Action =
  | { readonly verb: 'pause' | 'cancel' | 'clear' }
  /** `goal`: it passes over a chat that is paused beside the goal. */
  | { readonly verb: 'resume'; readonly choice?: Choice; readonly goal?: boolean }
  /** `revision` is that of the wording that the person began from. */
  | { readonly verb: 'edit'; readonly objective: string; readonly revision: number }
  | { readonly verb: 'start'; readonly objective: string }
  /** Sets limits, as the person typed them, and resumes the goal. */
  | { readonly verb: 'raise'; readonly limits: Readonly<Partial<Record<Budget, string>>> }
  /** `title` is what the page showed at that position, which counts from 1. */
  | { readonly verb: 'queue-drop'; readonly position: number; readonly title: string }

/** A tool call that a pause held or cut. */
export interface CallView {
  readonly id: string
  readonly name: string
  /** The model's own description of it, if it gave one. */
  readonly purpose: string
  /** The command, the question, or else the arguments. */
  readonly text: string
  readonly state:
    | 'held'
    | 'interrupted'
    | 'awaiting'
    | 'running'
    | 'ran'
    | 'failed'
    | 'rejected'
    | 'skipped'
    | 'dropped'
  readonly output: string
  /** The turn that runs it, or else the turn that held it. */
  readonly turn: number | null
  /** Held calls run as a turn begins. One that is not to run yet stays where its turn ended. */
  readonly side: 'before' | 'after'
}

export interface CheckView {
  readonly command: string
  readonly last: {
    readonly passed: boolean
    readonly outcome: string
    readonly output: string
  } | null
}

export interface GoalView {
  /** Sent back with every action. */
  readonly id: string
  readonly revision: number
  readonly state: Shown
  readonly stateLabel: string
  readonly objective: string
  /** `objective` is only the start, and the whole must be asked for. */
  readonly objectiveCut: boolean
  /** Our sentence on the wait or the stop, and the words of whoever stopped it. */
  readonly why: string | null
  readonly reason: string | null
  readonly progress: string | null
  readonly meters: Readonly<Partial<Record<Budget, Meter>>>
  readonly check: CheckView | null
  /** A line each for its other options, its last review and its changed files. */
  readonly facts: readonly string[]
  /** Unfinished runs first. */
  readonly runs: readonly {
    readonly id: string
    readonly label: string
    readonly running: boolean
    readonly state: string
  }[]
  readonly moreRuns: number
  readonly jobs: readonly { readonly id: string; readonly label: string }[]
  /** Something other than the person's own word has stopped it or holds it, and only they can help. */
  readonly needsPerson: boolean
  /** It has ended, and the conversation has gone on since. */
  readonly bygone: boolean
}

/** False if there is nothing to resume. `choose`: the person must first say whether to rerun or skip these calls. */
export type Resume = boolean | { readonly choose: readonly CallView[] }

export interface View {
  /** The chat's own task if it has one, and otherwise the goal's. */
  readonly task: 'idle' | 'running' | 'pausing' | 'paused'
  /** A chat that is paused beside a stopped goal, or without one, and how many calls it holds. */
  readonly pausedChat: { readonly calls: number } | null
  readonly actions: {
    readonly pause: boolean
    readonly resume: Resume
    readonly cancel: boolean
    readonly pauseGoal: boolean
    readonly resumeGoal: Resume
    readonly edit: boolean
    readonly clear: boolean
    /** Each spent limit, and a value to offer for it. */
    readonly raise: readonly { readonly option: Budget; readonly value: string }[]
  }
  readonly goal: GoalView | null
  readonly queue: readonly { readonly title: string; readonly options: string | null }[]
  readonly warning: string | null
}

/** One thing that happened to a goal. */
export interface Entry {
  readonly goalId: string
  readonly at: number
  readonly kind:
    | Exclude<Shown, 'running'>
    | 'start'
    | 'round'
    | 'resume'
    | 'change'
    | 'trouble'
    | 'question'
    | 'answer'
  readonly text: string
  /** Someone else's words: a reason, an error, a check's output, a question or an answer. */
  readonly detail: string
  /** The turn during or after which the chat shows it. Null: in the timeline only. */
  readonly place: { readonly turn: number; readonly part: 'during' | 'after' } | null
  /** The call whose row in the chat it replaces. */
  readonly callId?: string
  /** The chat shows it as a card, with the goal's changed files and usage while it is the latest stop. */
  readonly card?: { readonly facts: readonly string[]; readonly check: CheckView | null }
}

/** What has happened in a session, oldest first. It changes far less often than the view. */
export interface Story {
  readonly entries: readonly Entry[]
  readonly calls: readonly CallView[]
}
