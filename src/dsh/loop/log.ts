/** Following a top-level session's log as it is written. */
import type { SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session'
import { wordingOf } from '../../shared/wording/prompts.ts'
import type { TurnEnd } from '../../shared/rules/turns.ts'
import { toolResultOf } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import { noteIn, textOf, tokensOf } from '../messages.ts'

export class SessionLog {
  /** The running turn's. */
  #signal: AbortSignal | undefined
  readonly #controller: SessionController
  /** The latest brief in the model's context. Unset until the context has been searched, and again after a compaction. */
  #brief: { wording: string | undefined } | undefined

  constructor(controller: SessionController) {
    this.#controller = controller
    // The host goes idle without `turn/end` when it fails to log one.
    controller.onClose(
      controller.agent.ctx.on('agent/status', ({ status }) => {
        const { turn } = controller.state.live
        if (status === 'idle' && turn)
          controller.attempt(
            () => controller.send('turnEnded', { how: turn.stage === 'cut' ? 'cut' : 'stopped' }),
            undefined,
          )
      }),
    )
  }

  /** The host has aborted the turn in order to close the session. */
  get disposed(): boolean {
    return (this.#signal?.reason as { kind?: string } | undefined)?.kind === 'disposed'
  }

  follow(signal: AbortSignal): void {
    if (signal === this.#signal) return
    this.#signal = signal
    // Node's fetch adds a `stack` to the reason for an abort, and the host then refuses to log that reason in `turn/end`.
    signal.addEventListener('abort', () => void Object.freeze(signal.reason), { once: true })
  }

  briefed(): string | undefined {
    const {
      agent,
      state: { saved },
    } = this.#controller
    if (!saved.goal && saved.history.length === 0) return undefined
    this.#brief ??= {
      wording: agent.session
        .deriveMessages()
        .map((message) => wordingOf(noteIn(message)))
        .findLast(Boolean),
    }
    return this.#brief.wording
  }

  logged(event: SessionEvent): void {
    const controller = this.#controller
    if ('surfaceOp' in event && event.surfaceOp !== 'append') {
      this.#brief = undefined
      return
    }
    switch (event.type) {
      case 'user/message': {
        const wording = wordingOf(noteIn(event.data))
        if (wording !== undefined) this.#brief = { wording }
        return
      }
      case 'assistant/message': {
        const {
          message: { content },
          usage,
          interrupted,
        } = event.data
        const calls = content.flatMap((block) =>
          block.type === 'tool-call'
            ? [{ id: block.id, name: block.name, args: block.arguments }]
            : [],
        )
        return controller.send('modelReplied', {
          text: textOf(content),
          calls,
          tokens: tokensOf(usage),
          interrupted: interrupted === true,
        })
      }
      case 'tool/result': {
        const result = toolResultOf(event.data.message)
        if (result)
          controller.send('callEnded', {
            id: result.callId,
            text: textOf(result.content),
            aborted: result.isError && this.#signal?.aborted === true,
          })
        return
      }
      case 'approval/asked':
      case 'approval/decided':
        return controller.send('approvalChanged', { open: event.type === 'approval/asked' })
      case 'turn/end':
        return controller.send('turnEnded', this.#turnEnd(event.data.reason))
      default:
    }
  }

  #turnEnd(reason: TurnEndReason): TurnEnd {
    switch (reason.kind) {
      case 'error':
        return { how: 'error', failure: reason.error }
      case 'blocked':
        return { how: 'held' }
      case 'max-tokens':
        return { how: 'cut-off' }
      case 'aborted':
        if (reason.reason.kind === 'disposed') return { how: 'closed' }
        return {
          how:
            reason.reason.kind === 'hook' && this.#controller.state.live.turn?.stage === 'cut'
              ? 'cut'
              : 'stopped',
        }
      default:
        return { how: 'finished' }
    }
  }
}
