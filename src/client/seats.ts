/** Putting a part of ours in a slot of DSH's page. A part that fails is logged and left out. */
import { createElement, type ComponentType, type ReactElement } from 'react'
import { PACKAGE } from '../shared/data/names.ts'
import type { Channel } from './channel.ts'
import { ChannelContext } from './hooks.ts'
import type { Dispose, Seat, SessionProps, Slots } from './host.ts'

/** Before the host's own entries, at 0. Two entries at one priority throw, and other plugins tend to take -1. */
export const FIRST = -17
/** The slot above the composer. */
export const DOCK = 'conversation.input.dock'
/** The slot beside a session's title. */
export const HEADER = 'conversation.session.header.actions'

/** `Host` is DSH's own component for the same place. */
export type Wrapping<Props> = Props & { readonly Host: ComponentType<Props> }

export function attempt<Result>(part: string, job: () => Result): Result | undefined {
  try {
    return job()
  } catch (error) {
    console.error(`${PACKAGE}: ${part} is off:`, error)
    return undefined
  }
}

export class Seats {
  readonly #slots: Slots
  readonly #channel: Channel

  constructor(slots: Slots, channel: Channel) {
    this.#slots = slots
    this.#channel = channel
  }

  /** Seats a part while `wanted` gives anything but false or undefined, and anew whenever that changes. */
  add<Props extends object>(
    place: Seat,
    Part: ComponentType<Props>,
    wanted = (): unknown => true,
  ): void {
    const slots = this.#slots
    const channel = this.#channel
    // Keyed, so that nothing which is open follows the person into another session.
    const Seated = (props: Props): ReactElement =>
      createElement(
        ChannelContext.Provider,
        { value: channel },
        createElement(Part, { ...props, key: (props as Partial<SessionProps>).sessionId }),
      )
    const keepSeated = (): Dispose => {
      let leave: Dispose | undefined
      let last: unknown
      const follow = (): void => {
        if (last === wanted()) return
        last = wanted()
        leave?.()
        leave = last ? attempt(place.name, () => slots.register(place, Seated)) : undefined
      }
      const unsubscribe = channel.subscribe(follow)
      follow()
      return () => {
        unsubscribe()
        leave?.()
      }
    }
    attempt(place.name, () => slots.inject(place.name, keepSeated))
  }

  /** Seats a part unless the channel is absent, in which case DSH's own parts serve. */
  addLive<Props extends object>(place: Seat, Part: ComponentType<Props>): void {
    // DSH reads a label once, so a part that has one is seated anew in each language.
    this.add(place, Part, () => this.#channel.status !== 'absent' && (place.label?.() ?? true))
  }

  /** Seats a part in front of DSH's own, which it gets as the prop `Host`. */
  wrap<Props extends object>(place: Seat, Part: ComponentType<Wrapping<Props>>): void {
    const Wrapper = (props: Props): ReactElement => {
      const own = this.#slots
        .entries(place.name)
        .find(({ options }) => options.key === place.key && !options.priority)
      return createElement(Part, { ...props, Host: own?.component as ComponentType<Props> })
    }
    this.add({ ...place, priority: FIRST }, Wrapper)
  }
}
