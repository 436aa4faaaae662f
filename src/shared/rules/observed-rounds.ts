/** On a host that only observes, a round is one exchange: a person's message and the reply to it. */
import type { EventOf } from '../model/events.ts'
import { clip } from '../model/text.ts'
import { activeGoal } from '../queries/goal.ts'
import type { Draft } from './draft.ts'
import { countRound } from './lifecycle.ts'
import { LAST_REPLY } from './turns.ts'

export function messageObserved(
  d: Draft,
  { scope, sequence, from, text }: EventOf<'messageObserved'>,
): void {
  const goal = activeGoal(d)
  if (!goal) return
  const last = goal.conversation
  if (last && (last.scope !== scope || sequence <= last.sequence)) return
  goal.conversation = { scope, sequence, answered: from === 'assistant' }
  if (from === 'person') return
  // A second reply in a row belongs to the same exchange, unless a gap shows that the message between them was missed.
  if (!last?.answered || sequence > last.sequence + 1) countRound(d, goal)
  if (text.trim() !== '') goal.lastReply = clip(text.trim(), LAST_REPLY)
}
