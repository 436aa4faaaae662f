/**
 * Teaches DSH's chat to make a kind of row from events in a session's log.
 * DSH folds a finished turn, and leaves in sight only rows that stand outside its process or outside the turn.
 */
import type { Source } from '../compat.ts'
import type { Content } from '../host.ts'

export interface LogEvent {
  readonly type: string
  readonly seq: number
  readonly time: number
  readonly data: {
    readonly turn?: number
    readonly source?: Source
    readonly content?: Content
    readonly message?: { readonly content?: Content }
    readonly commandId?: string
    readonly name?: string
    readonly args?: string
    readonly kind?: string
    readonly text?: string
  }
}

export interface Location {
  readonly kind: string
  readonly turn?: { readonly turn: number }
  readonly step?: { readonly step: number }
}

interface Match {
  readonly event: LogEvent
  readonly location: Location
}

interface Reader {
  previous(kind: string): { readonly state?: Row<unknown> } | undefined
}

/** `input` opens a turn, `turn` stays in sight when it folds, and `outside` belongs to no turn. */
type Level = 'input' | 'turn' | 'outside'

interface Row<Data> {
  readonly seq: number
  readonly level: Level
  /** Null makes no row. */
  readonly data: Data | null
}

interface Context<Data> {
  readonly key: string
  readonly id: string
  readonly state?: Row<Data>
  readonly start?: Match
}

/** `exclusive` keeps DSH from making its own row of the event. */
export type Claim = {
  readonly id: string
  readonly role: 'start' | 'update'
  readonly exclusive?: true
} | null

export interface Definition {
  readonly kind: string
}

export function define<Data>(
  kind: string,
  match: (event: LogEvent) => Claim,
  start: (match: Match, reader: Reader) => Row<Data>,
  update: (row: Row<Data>, event: LogEvent) => Row<Data> = (row) => row,
): Definition {
  const definition = {
    kind,
    target: 'chat',
    match,
    start: (_: Context<Data>, first: Match, reader: Reader) => start(first, reader),
    update: ({ state }: Context<Data>, { event }: Match) => state && update(state, event),
    buildViewNode({ key, id, state, start: first }: Context<Data>) {
      if (!state?.data || !first) return null
      const place =
        state.level === 'outside'
          ? { location: { kind: 'unresolved' } }
          : { location: first.location, groupTree: state.level }
      return {
        key,
        id,
        kind,
        target: 'chat',
        visibility: 'visible',
        data: state.data,
        anchorSeq: state.seq,
        ...place,
      }
    },
  }
  return definition
}
