/** What a rule works on: a private copy of the state, and the world as the event found it. */
import type { Goal, Moment } from '../model/record.ts'
import type { Settings } from '../model/settings.ts'
import type { State } from '../model/state.ts'
import type { Texts } from '../wording/texts/index.ts'

export interface HostTraits {
  /** False on a host where the plugin can only watch a conversation. */
  readonly drives: boolean
  readonly maxObjective: number
}

export interface World {
  readonly now: number
  readonly settings: Settings
  readonly texts: Texts
  readonly host: HostTraits
}

/** The one thing that cannot be read off the next state: end the running turn now. */
export type Effect = 'cut-turn'

export interface Draft extends State, World {
  readonly effects: Effect[]
}

/** What a person is told. */
export interface Reply {
  readonly ok: boolean
  readonly text: string
  /** Resuming needs `rerun` or `skip`. */
  readonly needsChoice?: true
  /** The command set or reworded the objective, so its attachments belong to the goal. */
  readonly tookObjective?: true
}

export const done = (...lines: (string | null | undefined | false)[]): Reply => ({
  ok: true,
  text: lines.filter(Boolean).join('\n'),
})
export const refused = (...lines: (string | null | undefined | false)[]): Reply => ({
  ...done(...lines),
  ok: false,
})

/** Rules assign to the fields of the record, the goal, the live state and the turn. Anything deeper is replaced whole. */
export function draftOf({ saved, live }: State, world: World): Draft {
  return {
    ...world,
    saved: { ...saved, goal: saved.goal && { ...saved.goal } },
    live: { ...live, turn: live.turn && { ...live.turn } },
    effects: [],
  }
}

export function cutTurn(d: Draft): void {
  const { turn } = d.live
  if (!turn || turn.stage === 'cut') return
  turn.stage = 'cut'
  d.effects.push('cut-turn')
}

const TIMELINE_LENGTH = 100

export function remember(goal: Goal, moment: Moment): void {
  goal.timeline = [...goal.timeline, moment].slice(-TIMELINE_LENGTH)
}
