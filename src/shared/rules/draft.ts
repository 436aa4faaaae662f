/** What a rule works on: a private copy of the state, and the world as the event found it. */
import type { Note } from '../model/answers.ts'
import type { Goal, Happening } from '../model/goal.ts'
import type { Alert } from '../model/record.ts'
import type { State, World } from '../model/state.ts'
import { clip } from '../model/text.ts'
import { stopOf } from '../queries/goal.ts'

/** The one thing that cannot be read off the next state: end the running turn now. */
export type Effect = 'cut-turn'

export interface Draft extends State, World {
  readonly effects: Effect[]
}

const TIMELINE_LENGTH = 200
const DETAIL_LENGTH = 300
const ALERTS_KEPT = 20

/** Rules assign to the fields of the objects that are copied here. Anything deeper is replaced whole. */
export function draftOf({ saved, live }: State, world: World): Draft {
  return {
    ...world,
    saved: { ...saved, goal: saved.goal && { ...saved.goal } },
    live: {
      ...live,
      turn: live.turn && { ...live.turn },
      pace: { ...live.pace },
      dialog: { ...live.dialog },
      work: { ...live.work },
    },
    effects: [],
  }
}

export function cutTurn(d: Draft): void {
  const { turn } = d.live
  if (!turn || turn.stage === 'cut') return
  turn.stage = 'cut'
  d.effects.push('cut-turn')
}

/** Adds to the goal's timeline. */
export function remember({ now, live }: Draft, goal: Goal, happening: Happening): void {
  const bounded =
    'detail' in happening
      ? { ...happening, detail: clip(happening.detail, DETAIL_LENGTH) }
      : happening
  goal.timeline = [...goal.timeline, { ...bounded, at: now, turn: live.turnNumber }].slice(
    -TIMELINE_LENGTH,
  )
}

/** Keeps a note for the next request. */
export function tellModel({ live }: Draft, note: Note): void {
  live.notes = [...live.notes, note]
}

/** The alert is stored with the change that caused it, so a restart neither loses nor repeats it. */
export function raiseAlert(
  { saved, now, host }: Draft,
  goal: Goal,
  event: Alert['event'],
  detail = '',
): void {
  if (!host.drives) return
  const id = (saved.alerts.at(-1)?.id ?? 0) + 1
  const alert = {
    id,
    event,
    goalId: goal.id,
    at: now,
    stop: stopOf(goal),
    detail: clip(detail, DETAIL_LENGTH),
    sent: false,
  }
  saved.alerts = [...saved.alerts, alert].slice(-ALERTS_KEPT)
}
