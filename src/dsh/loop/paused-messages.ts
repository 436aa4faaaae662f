/** A shutdown empties the inbox, so a person's messages that queue behind a pausing turn are copied to the record. */
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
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
  const copies = state.saved.queued.flatMap((copy) => storedMessage.safeParse(copy).data ?? [])
  inbox.moveToLog(copies.filter(({ id }) => !logged.has(id)) as unknown as UserMessage[])
}

export function keepQueue(controller: SessionController, inbox: Inbox, log: SessionLog): void {
  const { agent } = controller
  if (controller.state.saved.queued.length > 0 && agent.status === 'idle')
    restore(controller, inbox)
  controller.onChange(() => {
    const { saved, live } = controller.state
    if (live.closed || log.disposed) return
    const messages = saved.pause
      ? [...agent.inbox.nextStep, ...agent.inbox.nextTurn].filter(isPersons)
      : []
    if (!isDeepStrictEqual(messages, saved.queued)) controller.send('queueChanged', { messages })
  })
}
