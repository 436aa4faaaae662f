/** What a session's log says of its past, for when the record may have missed the last of it. */
import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Opening } from '../../shared/model/events.ts'
import { briefIdOf, rerunCallOf } from '../../shared/wording/prompts.ts'
import { eventsOf, toolResultOf } from '../compat/host.ts'
import { callsIn, isPersons, noteIn } from '../messages.ts'

/** The call that a message has a good result for. */
function finishedCall(message: Message): string | undefined {
  const result = toolResultOf(message)
  return result && !result.isError ? result.callId : rerunCallOf(noteIn(message))
}

export function readPast(session: Session): Opening {
  const messages = session.deriveMessages()
  const events = eventsOf(session)
  const lastReply = messages.findLastIndex((message) => message.role === 'assistant')
  const finished = messages.flatMap((message) => finishedCall(message) ?? [])
  const beforePerson = messages.slice(0, Math.max(0, messages.findLastIndex(isPersons)))
  return {
    turnNumber: events.findLast((event) => event.type === 'turn/start')?.data.turn,
    wasOurs: events.some(
      (event) => event.type === 'user/message' && briefIdOf(noteIn(event.data)) !== undefined,
    ),
    loggedGoals: events.flatMap((event) =>
      event.type === 'goal/change' && event.data.operation === 'create' ? event.data.goal.id : [],
    ),
    finished,
    cut: callsIn(messages[lastReply]?.content ?? []).filter(({ id }) => !finished.includes(id)),
    overtaken: beforePerson.flatMap(({ content }) => callsIn(content).map(({ id }) => id)),
    unanswered: messages
      .slice(lastReply + 1)
      .map((message) => toolResultOf(message)?.callId ?? message.id),
  }
}
