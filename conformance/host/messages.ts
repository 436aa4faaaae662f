import { randomUUID } from 'node:crypto'

/** `message.received` is the person's, `message.sent` the assistant's. */
export type MessageKind = 'message.received' | 'message.sent'
export type Block =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'image'; readonly [key: string]: unknown }

export interface MessageEvent {
  readonly eventType: 'messages.observe'
  readonly eventVersion: '0.15'
  readonly eventId: string
  readonly scope: string
  readonly sequence: number
  readonly privacyClass: string
  readonly summary: string
  readonly payload: {
    readonly kind: MessageKind
    readonly messageId: string
    readonly content: readonly Block[]
  }
}

/** Makes well-formed message events, numbered in order within each scope. */
export class Messages {
  readonly #sequences = new Map<string, number>()

  /** The scope's next event. One that is never emitted leaves a gap. */
  next(
    kind: MessageKind,
    content: string | readonly Block[],
    scope = 'session:main',
  ): MessageEvent {
    const sequence = (this.#sequences.get(scope) ?? 0) + 1
    this.#sequences.set(scope, sequence)
    return {
      eventType: 'messages.observe',
      eventVersion: '0.15',
      eventId: randomUUID(),
      scope,
      sequence,
      privacyClass: 'sensitive',
      summary: kind,
      payload: {
        kind,
        messageId: randomUUID(),
        content: typeof content === 'string' ? [{ type: 'text', text: content }] : content,
      },
    }
  }
}
