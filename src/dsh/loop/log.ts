/** Following a top-level session's log as it is written. */
import type { SessionEvent, TurnEndReason } from '@deepseek-ai/dsh-session'
import type { TurnEnd } from '../../shared/model/events.ts'
import { allGoals } from '../../shared/queries/goal.ts'
import { purposeOf } from '../../shared/wording/calls.ts'
import { briefIdOf } from '../../shared/wording/prompts.ts'
import { keepAbortLoggable, toolResultOf } from '../compat/host.ts'
import { callsIn, noteIn, textOf } from '../messages.ts'
import type { SessionController } from '../session/controller.ts'

export class SessionLog {
  /** The running turn's. */
  #signal: AbortSignal | undefined
  /** The decider already knows that the running turn was stopped. */
  #stopHeard = false
  readonly #controller: SessionController
  /** The latest brief in the model's context, and its place in the log if we saw it written. Unset until the context has been searched. */
  #brief: { id: string | undefined; seq?: number } | undefined

  constructor(controller: SessionController) {
    this.#controller = controller
    // The host goes idle without `turn/end` when it fails to log one.
    controller.onClose(
      controller.agent.ctx.on('agent/status', ({ status }) => {
        const { turn } = controller.state.live
        if (status !== 'idle' || !turn) return
        const known = turn.stage === 'cut' || this.#stopHeard
        controller.tell({ type: 'turnEnded', how: known ? 'cut' : 'stopped' })
      }),
    )
  }

  get #abortedBy(): string | undefined {
    return (this.#signal?.reason as { kind?: string } | undefined)?.kind
  }

  /** The host has aborted the turn in order to close the session. */
  get disposed(): boolean {
    return this.#abortedBy === 'disposed'
  }

  /** The log tells of Stop only at the turn's end, by which time the person may have given another command. */
  follow(signal: AbortSignal): void {
    if (signal === this.#signal) return
    this.#signal = signal
    keepAbortLoggable(signal)
    signal.addEventListener('abort', () => {
      if (this.#abortedBy !== 'user' || this.#controller.closed) return
      this.#stopHeard = true
      this.#controller.tell({ type: 'stopPressed' })
    })
  }

  briefed(): string | undefined {
    const { agent, state } = this.#controller
    if (!this.#brief && allGoals(state).length === 0) return undefined
    this.#brief ??= {
      id: agent.session
        .deriveMessages()
        .map((message) => briefIdOf(noteIn(message)))
        .findLast(Boolean),
    }
    return this.#brief.id
  }

  logged(event: SessionEvent): void {
    const controller = this.#controller
    if ('surfaceOp' in event && event.surfaceOp !== 'append')
      return this.#replaced(event.sourceEventSeqs)
    switch (event.type) {
      case 'turn/start':
        this.#stopHeard = false
        return controller.send({ type: 'turnStarted', number: event.data.turn })
      case 'user/message': {
        const id = briefIdOf(noteIn(event.data))
        if (id !== undefined) this.#brief = { id, seq: event.seq }
        return
      }
      case 'assistant/message': {
        const {
          message: { content },
          interrupted,
        } = event.data
        return controller.send({
          type: 'modelReplied',
          text: textOf(content),
          calls: callsIn(content),
          interrupted: interrupted === true,
        })
      }
      case 'tool/result': {
        const result = toolResultOf(event.data.message)
        if (!result) return
        const failure = this.#signal?.aborted ? 'aborted' : 'failed'
        controller.send({
          type: 'callEnded',
          id: result.callId,
          text: textOf(result.content),
          outcome: result.isError ? failure : 'ok',
        })
        return
      }
      case 'approval/asked': {
        const { id, callId = null, toolName, reason } = event.data
        const call = controller.state.live.calls.find((open) => open.id === callId)
        return controller.send({
          type: 'approvalAsked',
          id,
          callId,
          detail: `${toolName}: ${call ? purposeOf(call) : (reason ?? '')}`,
        })
      }
      case 'approval/decided':
        return controller.send({
          type: 'approvalDecided',
          id: event.data.id,
          allowed: event.data.outcome === 'allowed-once',
        })
      case 'turn/end':
        return controller.send({ type: 'turnEnded', ...this.#turnEnd(event.data.reason) })
      default:
    }
  }

  /** A compaction has taken these events out of the context. */
  #replaced(seqs: readonly number[] | undefined): void {
    const seq = this.#brief?.seq
    if (seq === undefined || !seqs) this.#brief = undefined
    else if (seqs.includes(seq)) this.#brief = { id: undefined }
  }

  #turnEnd(reason: TurnEndReason): TurnEnd {
    if (this.#stopHeard) return { how: 'cut' }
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
