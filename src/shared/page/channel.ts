/** The WebSocket between a page and the host. Each frame is one of these messages, as JSON. */
import type { Action, Alert, View } from './view.ts'
import type { Settings } from '../data/settings.ts'

/** Sent on connecting, and again whenever any of it changes. */
export interface PageState {
  readonly type: 'page'
  readonly locale: string
  /** The sessions whose views it shows. */
  readonly sessions: readonly string[]
  readonly hidden: boolean
  /** The person allowed notifications. */
  readonly notifies: boolean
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
  | { readonly type: 'save'; readonly values: Readonly<Record<string, unknown>> }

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
  /** Null for a page that is not on loopback, to which the host shows no settings either. */
  readonly settings: Partial<Settings> | null
  readonly warnings: readonly string[]
}

export type HostMessage =
  | { readonly type: 'setup'; readonly setup: Setup }
  | { readonly type: 'view'; readonly sessionId: string; readonly view: View }
  | { readonly type: 'alert'; readonly sessionId: string; readonly alert: Alert }
  /** `id` is null when the frame had none. */
  | { readonly type: 'answer'; readonly id: number | null; readonly answer: Answer }
