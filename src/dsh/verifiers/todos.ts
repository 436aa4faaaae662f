/** The agent's own to-do list. The host's projection of it clears at each turn, so it is read from the log. */
import type { Session } from '@deepseek-ai/dsh-session'
import { eventsOf } from '../compat/host.ts'

/** The unfinished items of the latest list, if it was written at or after `since`. */
export function openTodos(session: Session, since: number): string[] {
  const written = eventsOf(session).findLast((event) => event.type === 'todo/write')
  const todos = written && written.time >= since ? written.data.todos : []
  return todos.filter(({ status }) => status !== 'completed').map(({ content }) => content)
}
