/** A shutdown empties the inbox, so a person's messages that queue behind a pausing turn are copied to the record. */
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { pausedTask } from '../../shared/queries/holds.ts'
import { canAppendMessage } from '../compat/host.ts'
import type { Inbox } from './inbox.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionLog } from './log.ts'
import { isPersons } from '../messages.ts'

const storedMessage = z.lazy(() =>
  z.looseObject({
    id: z.string(),
    role: z.literal('user'),
    content: z.array(z.looseObject({ type: z.string() })),
    source: z.looseObject({ kind: z.literal('user') }),
  }),
)

/** Puts the copies in the log, unless it has them already. After a crash the inbox still holds them too. */
function restore({ agent, state }: SessionController, inbox: Inbox): void {
  const logged = new Set<string>(agent.session.deriveMessages().map(({ id }) => id))
  const copies = state.saved.pausedMessages.flatMap(
    (copy) => storedMessage.safeParse(copy).data ?? [],
  )
  inbox.moveToLog(copies.filter(({ id }) => !logged.has(id)) as unknown as UserMessage[])
}

export function keepPausedMessages(
  controller: SessionController,
  inbox: Inbox,
  log: SessionLog,
): void {
  const { agent } = controller
  if (controller.state.saved.pausedMessages.length > 0 && agent.status === 'idle')
    restore(controller, inbox)
  controller.align('messages', () => {
    const { state } = controller
    if (!pausedTask(state) && state.saved.pausedMessages.length === 0) return
    if (state.live.session !== 'open' || log.disposed) return
    const messages = pausedTask(state)
      ? [...agent.inbox.nextStep, ...agent.inbox.nextTurn].filter(isPersons)
      : []
    // Before its first request a session's log takes no message, so when a shutdown empties the inbox the copies are all there is.
    const emptied = messages.length === 0 && pausedTask(state) && !canAppendMessage(agent.session)
    if (!emptied && !isDeepStrictEqual(messages, state.saved.pausedMessages))
      controller.send({ type: 'pausedMessagesChanged', messages })
  })
}
