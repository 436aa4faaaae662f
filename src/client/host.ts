/** The part of DSH's browser runtime that we use. Its own types are not published for every version. */
import type { ComponentType } from 'react'

export type Dispose = () => void

export interface Seat {
  /** The slot. */
  readonly name: string
  /** `id` names an entry of a list slot, and `key` one of a keyed slot. */
  readonly id?: string
  readonly key?: string
  readonly order?: number
  /** Among entries of one id or key the lowest is shown, and the next if that one throws. */
  readonly priority?: number
  readonly label?: () => string
  /** The dictionary behind the prop `t`. */
  readonly locale?: string
}

export interface Slots {
  /** Runs `register` once the slot exists. */
  inject(name: string, register: () => Dispose): Dispose
  register<Props>(seat: Seat, component: ComponentType<Props>): Dispose
  entries(name: string): readonly { readonly options: Partial<Seat>; readonly component: unknown }[]
}

/** A value of DSH's that changes. */
export interface Followed<Value> {
  getSnapshot(): Value
  subscribe(listener: () => void): Dispose
}

export interface Host {
  inject(services: readonly string[], use: (scope: Host) => void): unknown
  effect(start: () => Dispose): unknown
  on(event: 'command/executed', listener: (sessionId: string, name: string) => unknown): unknown
  get(service: string): unknown
  /** Only in a scope that injected them. */
  readonly slots: Slots
  readonly locale: Followed<{ readonly active: string }>
}

export interface SessionProps {
  readonly sessionId: string
}

/** What DSH gives every part that belongs to a session. */
export interface StandardProps extends SessionProps {
  readonly useSession: <Value>(
    read: (session: { blank: boolean; subagent: unknown }) => Value,
  ) => Value
}

/** A row of the chat. */
export interface NodeProps<Data> extends SessionProps {
  readonly node: { readonly data: Data }
}

export type Content = readonly { readonly type: string; readonly text?: string }[]

export const textOf = (content: Content = []): string =>
  content.map((block) => block.text ?? '').join('')
