/** An agent's inbox: waking it, and seeing that no message is lost or stranded when we end a turn. */
import type { Context } from '@deepseek-ai/cordis'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { keepsMessages, outlivesAbort } from '../../shared/queries/holds.ts'
import { wantsTurn } from '../../shared/queries/waits.ts'
import { canAppendMessage } from '../compat/host.ts'
import { arrivalOf, isPersons, isWake } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'

export class Inbox {
  /** The context refuses to give these once the plugin has unloaded, which may be in mid-step. */
  readonly #services: Pick<Context, 'agents' | 'sessions'>
  readonly #controller: SessionController
  /** Taken from the inbox and not yet in the log. The host drops these if the turn is aborted. */
  #claimed: UserMessage[] = []
  #dropped: UserMessage[] = []
  /** We ended the last turn, and the host does not go on to what is queued behind it. */
  #endedByUs = false
  /** We are shuffling messages, so their arrivals are no news. */
  #moving = false

  constructor({ agents, sessions }: Context, controller: SessionController) {
    this.#services = { agents, sessions }
    this.#controller = controller
    const { agent } = controller
    const heard =
      (type: 'personWrote' | 'personWithdrew') =>
      ({ message }: { message: UserMessage }): void => {
        if (this.#moving) return
        if (isPersons(message)) controller.tell({ type, id: message.id })
        else if (type === 'personWrote' && !isWake(message)) controller.actSoon()
      }
    controller.onClose(agent.ctx.on('agent/inbox/inserted', heard('personWrote')))
    controller.onClose(agent.ctx.on('agent/inbox/discarded', heard('personWithdrew')))
    controller.onClose(
      agent.ctx.on('agent/inbox/claimed', ({ message }) => void this.#claimed.push(message)),
    )
    controller.onClose(agent.ctx.on('agent/status', () => controller.actSoon()))
    controller.align('turn', () => this.#tend())
  }

  /** Ends the turn without a request, and keeps the step's messages for the next one. */
  hold(messages: readonly UserMessage[], opening: boolean): void {
    this.#claimed = []
    this.#endedByUs = true
    this.#keep(
      messages.filter((message) => !isWake(message)),
      opening,
    )
  }

  /** Keeps messages for the next request, and wakes nobody. Only while the agent is idle. */
  moveToLog(messages: readonly UserMessage[]): void {
    for (const { id } of messages) this.#controller.agent.inbox.remove(id)
    this.#keep(messages, false)
  }

  logged(event: SessionEvent): void {
    if (event.type === 'user/message')
      this.#claimed = this.#claimed.filter((message) => message.id !== event.data.id)
    else if (event.type === 'assistant/message') this.#claimed = []
    else if (event.type === 'turn/start') this.#endedByUs = false
    else if (event.type === 'turn/end') {
      const { state } = this.#controller
      this.#endedByUs ||= state.live.turn?.stage === 'cut'
      const aborted = event.data.reason.kind === 'aborted' ? this.#claimed : []
      this.#dropped.push(...aborted.filter((message) => outlivesAbort(state, arrivalOf(message))))
      this.#claimed = []
    }
  }

  /** Straight into the log, since a shutdown empties the inbox. `woke`: these messages opened a turn. */
  #keep(messages: readonly UserMessage[], woke: boolean): void {
    if (messages.length === 0) return
    const controller = this.#controller
    const { agent } = controller
    const direct = canAppendMessage(agent.session)
    for (const message of messages) {
      if (direct) agent.session.append('user/message', message, { surfaceOp: 'append' })
      else this.#move(() => agent.inbox.append('next-step', message))
    }
    controller.send({ type: 'messagesKept', arrivals: messages.map(arrivalOf), woke })
    this.#services.sessions.flush(agent.session).catch((error: unknown) => controller.fail(error))
  }

  #move(shuffle: () => void): void {
    this.#moving = true
    try {
      shuffle()
    } finally {
      this.#moving = false
    }
  }

  #followup(message: UserMessage): void {
    const { agent } = this.#controller
    this.#move(() => {
      agent.inbox.remove(message.id)
      // Otherwise the turn would run as part of whichever agent's event brought us here.
      this.#services.agents.withoutInitiator(() => agent.followup(message))
    })
  }

  #tend(): void {
    const controller = this.#controller
    const { agent, state } = controller
    const { inbox } = agent
    if (state.live.session !== 'open') return
    if (this.#dropped.length > 0) controller.actSoon()
    for (const message of this.#dropped.splice(0).reverse())
      this.#move(() => inbox.prepend('next-step', message))
    if (agent.status !== 'idle') return

    const quiet = keepsMessages(state)
      ? inbox.nextStep.filter((message) => !isPersons(message))
      : []
    if (quiet.length > 0 && canAppendMessage(agent.session)) this.moveToLog(quiet)
    const unanswered = (message: UserMessage): boolean =>
      isPersons(message) &&
      (canAppendMessage(agent.session) || state.live.dialog.unseenMessages.includes(message.id))
    const stranded = this.#endedByUs
      ? (inbox.nextTurn.at(-1) ?? inbox.nextStep.findLast(unanswered))
      : undefined
    this.#endedByUs = false
    if (stranded) this.#followup(stranded)
    else if (wantsTurn(controller.state, controller.settings))
      this.#followup(inbox.nextTurn.find(isWake) ?? controller.message({ kind: 'wake' }))
  }
}
