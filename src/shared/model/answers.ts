/** What the rules answer, as data. Wording turns it into text for a person or for the model. */
import type { Repetition } from '../guard/repetition.ts'
import type { Choice, OptionName, Options, PauseMode, Problem } from './command.ts'
import type { Budget, Goal, GoalOptions, Limit, Run, Stop } from './goal.ts'
import type { Call } from './hold.ts'
import type { Claim, Finding, Inquiry } from './verification.ts'

export interface Named {
  readonly id: string
  readonly label: string
}

/** The background work that a command cancelled, or left running. */
export interface LeftWork {
  readonly cancelled: readonly Named[]
  readonly jobs: readonly Named[]
  /** The goal's scheduled reminders, and what became of them. */
  readonly reminders?: { readonly fate: 'deleted' | 'kept'; readonly names: readonly Named[] }
}

export type Accepted =
  | {
      readonly kind:
        | 'help'
        | 'status'
        | 'list'
        | 'queue'
        | 'no-goal'
        | 'already-complete'
        | 'already-paused'
        | 'already-running'
        | 'queued'
    }
  | { readonly kind: 'history'; readonly number: number | undefined }
  | { readonly kind: 'started'; readonly replaced: Goal | null; readonly left: LeftWork }
  | { readonly kind: 'edited'; readonly before: Goal }
  | { readonly kind: 'options-changed' }
  | {
      readonly kind: 'completed' | 'failed' | 'abandoned' | 'cleared'
      readonly before: Goal
      readonly left: LeftWork
    }
  | { readonly kind: 'paused'; readonly mode: PauseMode; readonly interrupted: readonly Call[] }
  | {
      readonly kind: 'resumed'
      readonly goal: boolean
      readonly choice: Choice
      readonly calls: number
      readonly optionsChanged: boolean
    }
  | { readonly kind: 'cancelled'; readonly interrupted: readonly Call[]; readonly left: LeftWork }
  | { readonly kind: 'dropped'; readonly objectives: readonly string[] }
  /** If they `changed`, the adapter stores them before it replies. */
  | { readonly kind: 'defaults'; readonly options: Options; readonly changed: boolean }

export type Refused =
  | {
      readonly kind:
        | 'no-goal-to-complete'
        | 'no-goal-for-options'
        | 'stale-view'
        | 'stale-edit'
        | 'too-long'
        | 'elsewhere'
        | 'stray-attachments'
        | 'nothing-to-pause'
        | 'already-stopped'
        | 'nothing-to-resume'
        | 'nothing-to-cancel'
        | 'queue-full'
        | 'queue-empty'
        | 'queue-blocked'
    }
  | { readonly kind: 'invalid'; readonly problem: Problem }
  | { readonly kind: 'goal-exists'; readonly input: string }
  | {
      readonly kind: 'no-goal-for'
      readonly verb: 'edit' | 'fail' | 'abandon'
      readonly input: string
    }
  /** The host lacks what this option or verb needs. */
  | {
      readonly kind: 'unsupported'
      readonly what: `--${OptionName}` | '/goal list' | '/goal defaults'
    }
  | {
      readonly kind: 'no-such-goal' | 'no-such-position'
      readonly number: number
      readonly count: number
    }
  | { readonly kind: 'unpriced'; readonly model: string }
  | { readonly kind: 'other-currency'; readonly currency: string }
  | { readonly kind: 'limit-spent'; readonly budget: Budget; readonly optionsChanged: boolean }
  | { readonly kind: 'limit-too-low'; readonly budget: Budget }
  | { readonly kind: 'choice-needed'; readonly calls: readonly Call[] }

/** The answer to a person's command. */
export type Reply = (Accepted & { readonly ok: true }) | (Refused & { readonly ok: false })

export const accepted = (reply: Accepted): Reply => ({ ...reply, ok: true })
export const refused = (reply: Refused): Reply => ({ ...reply, ok: false })

/** Why a claim of completion was turned down. */
export type Objection =
  | {
      readonly verifier: 'runs'
      readonly running: readonly Named[]
      /** Unread outputs that fit in the refusal whole, and those that do not. */
      readonly shown: readonly Run[]
      readonly unshown: readonly Run[]
      /** A result arrived, or a subagent was lost, after the model's last request. */
      readonly fresh: boolean
      readonly lost: boolean
    }
  | { readonly verifier: 'todos'; readonly todos: readonly string[] }
  | Finding

export type ToolAccepted =
  | { readonly kind: 'state' | 'paused' | 'complete' | 'abandoned' | 'waiting' }
  | { readonly kind: 'set'; readonly carried: boolean; readonly ignored: readonly Budget[] }
  | { readonly kind: 'running'; readonly ignored: readonly Budget[] }
  | { readonly kind: 'output'; readonly run: Run }

export type ToolRefused =
  | {
      readonly kind:
        | 'no-turn'
        | 'no-goal'
        | 'elsewhere'
        | 'too-long'
        | 'already-complete'
        | 'already-running'
        | 'already-stopped'
        | 'person-only'
        | 'set-unasked'
        | 'raise-unasked'
        | 'stale-brief'
        | 'resume-first'
        | 'not-running'
        | 'nothing-running'
        | 'run-unfinished'
        | 'interrupted'
    }
  | { readonly kind: 'bad-arguments'; readonly problem: string }
  | { readonly kind: 'missing'; readonly action: string; readonly parameter: string }
  | { readonly kind: 'unasked'; readonly stop: Stop }
  | { readonly kind: 'limit-spent'; readonly budget: Budget; readonly limit: Limit }
  | { readonly kind: 'no-such-run'; readonly id: string }
  | { readonly kind: 'not-complete'; readonly objection: Objection }

/** The answer to a `goal` call. With `verify`, the adapter makes the inquiry and reports its finding. */
export type ToolAnswer =
  | { readonly kind: 'accepted'; readonly result: ToolAccepted }
  | { readonly kind: 'refused'; readonly result: ToolRefused }
  | { readonly kind: 'verify'; readonly inquiry: Inquiry; readonly claim: Claim }

export const allow = (result: ToolAccepted): ToolAnswer => ({ kind: 'accepted', result })
export const deny = (result: ToolRefused): ToolAnswer => ({ kind: 'refused', result })

/** Why a tool call may not start. */
export type Denial = 'held' | 'goal-call' | 'dropped' | 'stopped' | 'wrap-up' | 'closing'

/** Something to tell the model, in a message of the plugin's. */
export type Note =
  | {
      readonly kind: 'brief'
      readonly id: string
      readonly objective: string
      readonly options: GoalOptions
    }
  | { readonly kind: 'round'; readonly round: number; readonly limit: number | null }
  | { readonly kind: 'stall'; readonly repetition: Repetition }
  | { readonly kind: 'wrapUp'; readonly budget: Budget }
  | { readonly kind: 'closing'; readonly stop: Stop }
  /** The goal no longer runs. Null: it was cleared. */
  | { readonly kind: 'standing'; readonly stop: Stop | null }
  | { readonly kind: 'lostRuns'; readonly runs: readonly Run[] }
  | { readonly kind: 'skipped' | 'dropped' | 'restarted'; readonly calls: readonly Call[] }
  | { readonly kind: 'rerun'; readonly call: Call; readonly outcome: 'ran' | 'failed' | 'rejected' }
  | {
      readonly kind: 'lateAnswer'
      readonly questions: readonly string[]
      readonly answers: unknown
    }
  | { readonly kind: 'report'; readonly step: number; readonly turn: number }
  | { readonly kind: 'checkIn' | 'resumed' | 'attachments' | 'wake' | 'carryOn' }
