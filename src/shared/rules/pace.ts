/** Starting and ending a running goal's waits. */
import type { Goal } from '../model/goal.ts'
import { activeGoal } from '../queries/goal.ts'
import { awaited, waitDeadline, waitKind } from '../queries/waits.ts'
import { remember, type Draft } from './draft.ts'

const NAMES_KEPT = 5

export function updateWait(d: Draft, goal: Goal): void {
  const { pace } = d.live
  const passed = (at: number | null | undefined): boolean => at != null && goal.usage.ms >= at
  if (passed(pace.outage?.until)) pace.outage &&= { ...pace.outage, until: null }
  if (passed(pace.sleep?.until)) pace.due ??= 'news'
  const deadline = waitKind(d) === pace.wait?.kind ? waitDeadline(d, d.settings) : null
  if (deadline?.checkIn && passed(deadline.at)) {
    pace.due = 'check-in'
    pace.checkIns++
  }
  const kind = waitKind(d)
  if (kind === (pace.wait?.kind ?? null)) return
  pace.wait = kind && { kind, since: d.now, from: goal.usage.ms }
  if (kind)
    remember(d, goal, {
      kind: 'wait',
      wait: kind,
      detail: awaited(d, kind).slice(0, NAMES_KEPT).join(' · '),
    })
}

/** Something that a running goal may be waiting for has happened. */
export function gotNews(d: Draft): void {
  const { pace } = d.live
  if (!activeGoal(d)) return
  pace.due = pace.due === 'resume' ? 'resume' : 'news'
  pace.checkIns = 0
}

/** The turn has moved, so a silence counts from now. A wrap-up keeps its one deadline. */
export function endSilence({ live: { turn }, saved }: Draft): void {
  if (turn && turn.purpose !== 'wrap-up') turn.heardAt = saved.goal?.usage.ms ?? 0
}
