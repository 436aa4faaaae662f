/** What the completion gate asks the host to find out, and what comes back. */

export type Inquiry =
  | {
      readonly verifier: 'protect'
      readonly globs: readonly string[]
      readonly baseline: string | null
    }
  | { readonly verifier: 'check'; readonly command: string; readonly folder: string | null }
  | { readonly verifier: 'review' }

/** The agent's claim that the goal is complete, on its way through the verifiers. */
export interface Claim {
  /** The top-level tool call that makes it. */
  readonly callId: string
  readonly reason: string
  /** The brief that it answers. */
  readonly briefId: string
  /** The unfinished items of the agent's own to-do list. */
  readonly todos: readonly string[]
  /** How many verifiers it has passed. */
  readonly passed: number
}

export interface CheckFinding {
  readonly verifier: 'check'
  readonly ended: 'exited' | 'timed-out' | 'failed-to-start'
  readonly exitCode: number | null
  readonly output: string
  /** Where it ran, if the agent has moved to another folder since the person set it. */
  readonly ranIn: string | null
}

export interface ProtectFinding {
  readonly verifier: 'protect'
  readonly changed: readonly string[]
  readonly removed: readonly string[]
  readonly added: readonly string[]
  /** Why the files could not be compared, which is never a pass. */
  readonly error: string | null
}

export interface ReviewFinding {
  readonly verifier: 'review'
  /** `none`: the reviewer ended without one. */
  readonly verdict: 'pass' | 'fail' | 'none'
  readonly findings: string
}

export type Finding = CheckFinding | ProtectFinding | ReviewFinding
