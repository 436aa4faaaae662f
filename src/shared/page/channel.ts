/** The WebSocket between a page and the host. Each frame is one of these messages, as JSON. */
import type { Action, Story, View } from './shapes.ts'
import type { Overview } from './overview-shapes.ts'
import type { Settings } from '../data/settings.ts'

/** Sent on connecting, and again whenever any of it changes. */
export interface PageState {
  readonly type: 'page'
  readonly locale: string
  /** Such as `Asia/Shanghai`. */
  readonly zone?: string
  /** The sessions whose views it shows. */
  readonly sessions: readonly string[]
  readonly hidden: boolean
}

/** `goalId` is the goal that the page showed, or null for none. */
export type PageRequest =
  | {
      readonly type: 'act'
      readonly sessionId: string
      readonly goalId: string | null
      readonly action: Action
    }
  | { readonly type: 'objective'; readonly sessionId: string; readonly goalId: string }
  /** `values` are as the person typed them. `from` holds the saved values that they began from. */
  | {
      readonly type: 'save'
      readonly values: Readonly<Record<string, unknown>>
      readonly from?: Readonly<Record<string, unknown>>
    }

export type PageMessage = PageState | (PageRequest & { readonly id: number })

export interface Answer {
  readonly ok: boolean
  /** The objective that was asked for, or something that the person must read. Often empty. */
  readonly text: string
  /** One sentence per bad setting. */
  readonly problems?: Readonly<Record<string, string>>
}

/** What holds for every session. */
export interface Setup {
  /** The language that the views are in. */
  readonly language: 'en' | 'zh'
  readonly showPromptInChat: boolean
  /** Null for a page to which the host shows no settings either. */
  readonly settings: Partial<Settings> | null
  /** By key, a sentence for each stored setting that is bad. */
  readonly ignoredSettings: Readonly<Record<string, string>>
  readonly warnings: readonly string[]
}

export type HostMessage =
  | { readonly type: 'setup'; readonly setup: Setup }
  | { readonly type: 'view'; readonly sessionId: string; readonly view: View }
  /** `past` is about the goals in the history, and `present` about the rest. */
  | {
      readonly type: 'story'
      readonly sessionId: string
      readonly part: 'past' | 'present'
      readonly story: Story
    }
  | { readonly type: 'overview'; readonly overview: Overview }
  /** `id` is null when the frame had none. */
  | { readonly type: 'answer'; readonly id: number | null; readonly answer: Answer }
