/** What a person can ask for, however they asked: typed, by a button or through the service. */

import type { COMMAND_NAMES } from '../data/names.ts'

export type CommandName = (typeof COMMAND_NAMES)[number]
export type Choice = 'rerun' | 'skip'
/** `wait` lets the reply and running tools finish, `stop` cuts the reply, and `force` cuts both. */
export type PauseMode = 'wait' | 'stop' | 'force'

export interface Money {
  readonly amount: number
  /** The sign or word that was typed with it, as the currency codes that it can stand for. */
  readonly currencies?: readonly string[]
}

/** Null, or false for a switch, removes an option. */
export interface Options {
  rounds?: number | null
  tokens?: number | null
  /** In milliseconds. */
  time?: number | null
  cost?: Money | null
  check?: string | null
  protect?: readonly string[] | null
  review?: boolean
  unattended?: boolean
  /** The objective's file. It is read, and taken out of the options, before the rules see them. */
  file?: string
  /** Where a headless run writes its result. It is taken out in the same way. */
  result?: string
}

export type OptionName = keyof Options

/** Why some input was refused. Text that was typed is clipped to a length that a reply can show. */
export type Problem =
  | { readonly kind: 'unknown-option'; readonly option: string; readonly nearest?: OptionName }
  | { readonly kind: 'bad-value'; readonly option: OptionName; readonly value: string }
  | { readonly kind: 'repeated-option' | 'open-quote'; readonly option: OptionName }
  | { readonly kind: 'misplaced-option'; readonly option: OptionName; readonly verb: string }
  | { readonly kind: 'needs-objective' | 'needs-reason'; readonly verb: string }
  /** Text after the options of a verb that takes no objective. */
  | { readonly kind: 'extra-text'; readonly verb: string; readonly text: string }
  | { readonly kind: 'bad-number'; readonly verb: 'history' | 'next drop'; readonly value: string }
  | {
      readonly kind: 'unknown-word'
      readonly command: Exclude<CommandName, 'goal'>
      readonly word: string
    }
  /** `meant` is the line that was probably meant, and `literal` makes the word an objective. */
  | {
      readonly kind: 'near-verb'
      readonly word: string
      readonly meant: string
      readonly literal: string
    }
  /** The line was `head`, `objective` and `options`. A long objective is left out. */
  | {
      readonly kind: 'trailing-options'
      readonly head: string
      readonly objective?: string
      readonly options: string
    }

/** `input` is what the person typed after `/goal`, for an error that offers it back. */
export interface ObjectiveCommand {
  /** `start` is bare text, and `next` queues the objective. */
  readonly verb: 'start' | 'set' | 'edit' | 'next'
  readonly objective: string
  readonly options: Options
  readonly input: string
  /** For `edit`: the goal's revision when the editor opened. An edit of an older one is refused. */
  readonly revision?: number
}

export type Command =
  | ObjectiveCommand
  | { readonly verb: 'status' | 'help' | 'list' | 'clear' | 'complete' | 'cancel' }
  /** `number` counts the session's goals from 1. */
  | { readonly verb: 'history'; readonly number?: number }
  | { readonly verb: 'options'; readonly options: Options }
  | { readonly verb: 'fail' | 'abandon'; readonly reason: string; readonly input: string }
  /** `safe` leaves the choice between `wait` and `stop` to the settings. */
  | { readonly verb: 'pause'; readonly mode?: PauseMode | 'safe' }
  /** `goal`: it was `/goal resume` or the bar, which pass over a paused side chat. */
  | {
      readonly verb: 'resume'
      readonly choice?: Choice
      readonly goal?: boolean
      readonly options?: Options
    }
  | { readonly verb: 'queue' | 'queue-start' }
  | { readonly verb: 'queue-drop'; readonly position: number | 'all' }
  /** Without `options` it shows the workspace's defaults, and null removes them. */
  | { readonly verb: 'defaults'; readonly options?: Options | null }
  | { readonly verb: 'invalid'; readonly problem: Problem }
