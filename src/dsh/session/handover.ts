/** The gap in a reload of the plugin, in which none of our hooks hold a paused agent. */
import type { Agent } from '@deepseek-ai/dsh-agent'
import { canAppendMessage } from '../compat/host.ts'
import { isPersons, isWake } from '../messages.ts'

/** How long a hold outlasts the plugin's unloading, for it to come back or for the host to shut down. */
export const HANDOVER_MS = 2_000

const holds = new WeakMap<Agent, () => unknown>()

/** Leaves one hook on the agent, which logs a notice without a request. A person's message goes through. */
export function beginHandover(agent: Agent): void {
  const release = agent.ctx.on(
    'agent/pre-step',
    ({ agent: stepping, messages, step }, next) => {
      if (
        stepping !== agent ||
        step > 1 ||
        messages.some((message) => isPersons(message) || isWake(message)) ||
        !canAppendMessage(agent.session)
      )
        return next()
      for (const message of messages)
        agent.session.append('user/message', message, { surfaceOp: 'append' })
      return Promise.resolve({ kind: 'reject' })
    },
    { prepend: true },
  )
  holds.set(agent, release)
  setTimeout(release, HANDOVER_MS).unref()
}

export function endHandover(agent: Agent): void {
  holds.get(agent)?.()
  holds.delete(agent)
}
