/** The goals of all sessions, as a page is given them: ordered and worded. */
import type { Shown } from './shapes.ts'

export type Group = 'needsYou' | 'running' | 'paused' | 'finished'

export interface OverviewRow {
  readonly sessionId: string
  readonly goalId: string
  readonly state: Shown
  readonly stateLabel: string
  /** When it stopped, or else when it began. */
  readonly at: number
  /** The session's folder, and the last part of that. */
  readonly workspace: string
  readonly workspaceName: string
  readonly objective: string
  /** Why it waits or stopped, or how it ended. Empty while it simply runs. */
  readonly reason: string
  readonly spend: string
  readonly changed: string | null
  /** Null if neither applies, or if going on takes a choice that only the session offers. */
  readonly action: 'pause' | 'resume' | null
}

export interface OverviewSection {
  readonly group: Group
  readonly title: string
  readonly count: number
  readonly rows: readonly OverviewRow[]
  /** Says how many goals have no row. */
  readonly more: string | null
}

/** An alert, worded for the browser. `key` is the same on every page and after every restart. */
export interface Notice {
  readonly key: string
  readonly sessionId: string
  readonly at: number
  readonly title: string
  readonly body: string
}

export interface Overview {
  /** Those that have a goal, in the order in which they are shown. */
  readonly sections: readonly OverviewSection[]
  /** By session, the group of its unfinished goal. */
  readonly marks: Readonly<Record<string, Exclude<Group, 'finished'>>>
  /** Oldest first. */
  readonly notices: readonly Notice[]
  /** Stored records are still being read, so goals may be missing. */
  readonly partial: boolean
}
