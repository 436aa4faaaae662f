/** The host's headless runner exits at the agent's first idle. It does not count maintenance as idle, so we fill each gap with some. */
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { arrivalOf } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'

export class KeepAlive {
  readonly #controller: SessionController
  #release: (() => void) | undefined

  constructor(controller: SessionController) {
    this.#controller = controller
    const { agent } = controller
    controller.onClose(agent.ctx.on('agent/inbox/inserted', ({ message }) => this.#heard(message)))
    controller.onClose(
      agent.ctx.on('agent/status', ({ status }) => {
        if (status === 'idle' && !controller.closed)
          controller.attempt(() => this.#hold(), undefined)
      }),
    )
  }

  /** The agent has nothing to do, and only we keep the process up. */
  get idle(): boolean {
    return this.#release !== undefined
  }

  #hold(): void {
    const { agent } = this.#controller
    const { promise, resolve } = Promise.withResolvers<undefined>()
    const release = (this.#release = (): void => {
      this.#release = undefined
      resolve(undefined)
    })
    void agent.runMaintenance((signal) => {
      signal.addEventListener('abort', release)
      return promise
    })
    if (agent.inbox.nextTurn.length > 0) this.#wake()
  }

  #heard(message: UserMessage): void {
    if (this.#controller.agent.inbox.nextTurn.length > 0) this.#release?.()
    else if (this.idle && arrivalOf(message).kind === 'result') this.#wake()
  }

  #wake(): void {
    this.#controller.agent.followup(this.#controller.message({ kind: 'wake' }))
  }
}
