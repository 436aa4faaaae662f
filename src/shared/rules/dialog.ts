/** What passes between the agent and its person outside commands: messages, approvals and questions. */
import type { EventOf } from '../model/events.ts'
import type { OpenCall } from '../model/state.ts'
import { activeGoal, openGoal } from '../queries/goal.ts'
import { pauseOf } from '../queries/holds.ts'
import { raiseAlert, remember, type Draft } from './draft.ts'
import { changePause, dropHold } from './holds.ts'
import { notePerson } from './progress.ts'

/** A chat message ends the pause of a plain task. A paused goal stays paused. */
export function personWrote(d: Draft, { id }: EventOf<'personWrote'>): void {
  const { dialog } = d.live
  dialog.unseenMessages = [...dialog.unseenMessages, id]
  changePause(d, 'goal', { overtaken: true })
  notePerson(d)
  if (pauseOf(d, 'chat')) dropHold(d, 'chat')
}

export function personWithdrew(
  { live: { dialog } }: Draft,
  { id }: EventOf<'personWithdrew'>,
): void {
  dialog.unseenMessages = dialog.unseenMessages.filter((other) => other !== id)
}

function changeCall(
  { live }: Draft,
  id: string | null | undefined,
  change: Partial<OpenCall>,
): void {
  live.calls = live.calls.map((call) => (call.id === id ? { ...call, ...change } : call))
}

function alertIfRunning(d: Draft, event: 'approval' | 'question', detail: string): void {
  const goal = activeGoal(d)
  if (goal) raiseAlert(d, goal, event, detail)
}

export function approvalAsked(d: Draft, { id, callId, detail }: EventOf<'approvalAsked'>): void {
  const { dialog } = d.live
  dialog.approvals = [...dialog.approvals, { id, callId }]
  changeCall(d, callId, { stage: 'awaiting' })
  alertIfRunning(d, 'approval', detail)
}

export function approvalDecided(d: Draft, { id, allowed }: EventOf<'approvalDecided'>): void {
  const { dialog } = d.live
  const approval = dialog.approvals.find((open) => open.id === id)
  dialog.approvals = dialog.approvals.filter((open) => open !== approval)
  changeCall(d, approval?.callId, allowed ? { stage: 'running' } : { rejected: true })
}

export function questionAsked(d: Draft, { callId, detail }: EventOf<'questionAsked'>): void {
  const { dialog } = d.live
  const goal = activeGoal(d)
  dialog.asking = [...dialog.asking, detail]
  if (goal) remember(d, goal, { kind: 'question', callId, detail })
  alertIfRunning(d, 'question', detail)
}

function rememberAnswer(d: Draft, answer: string | null): void {
  const goal = openGoal(d)
  if (goal && answer !== null) remember(d, goal, { kind: 'answer', detail: answer })
}

export function questionReturned(
  d: Draft,
  { open, detail, answer }: EventOf<'questionReturned'>,
): void {
  const { dialog } = d.live
  dialog.asking = dialog.asking.toSpliced(dialog.asking.indexOf(detail), 1)
  if (open) dialog.unanswered++
  rememberAnswer(d, answer)
}

export function questionClosed(d: Draft, { answer }: EventOf<'questionClosed'>): void {
  d.live.dialog.unanswered--
  rememberAnswer(d, answer)
}
