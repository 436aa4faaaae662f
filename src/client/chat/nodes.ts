/**
 * Teaches DSH's chat to make rows of ours from events in a session's log.
 * DSH folds a finished turn, and leaves in sight only rows that stand outside its process or outside the turn.
 */
import { NAME, REPORT_SOURCE } from '../../shared/data/names.ts'
import { isFrom, type Source } from '../compat.ts'
import { textOf, type Content } from '../host.ts'

export const COMMANDS = ['goal', 'pause', 'resume', 'cancel']

interface LogEvent {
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

interface Location {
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
type Claim = {
  readonly id: string
  readonly role: 'start' | 'update'
  readonly exclusive?: true
} | null

export interface Definition {
  readonly kind: string
}

function define<Data>(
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

const alone = ({ seq }: LogEvent): NonNullable<Claim> => ({ id: String(seq), role: 'start' })
const messageFrom = (plugin: string, { type, data }: LogEvent): boolean =>
  type === 'user/message' && isFrom(plugin, data.source)
const stepOf = ({ turn, step }: Location): string => `${turn?.turn} ${step?.step}`

export interface TurnEdge {
  readonly turn: number | undefined
  readonly side: 'before' | 'after'
}

/** Clear of the rows that DSH puts within 0.1 of a turn's first and last event. */
const BEYOND_TURN = 0.2

/** A place before and after each turn, for what the goal's record says happened there. */
export const TURN_EDGES = define<TurnEdge>(
  `${NAME}-edge`,
  (event) => (event.type === 'turn/start' || event.type === 'turn/end' ? alone(event) : null),
  ({
    event: {
      type,
      seq,
      data: { turn },
    },
  }) =>
    type === 'turn/start'
      ? { seq: seq - BEYOND_TURN, level: 'outside', data: { turn, side: 'before' } }
      : { seq: seq + BEYOND_TURN, level: 'outside', data: { turn, side: 'after' } },
)

export interface Note {
  readonly opensRound: boolean
  readonly turn: number | undefined
  readonly at: number
  readonly summary: string
}

const SHOWN_NOTES = ['round', 'checkIn', 'carryOn']

/** Our messages to the model. DSH would show the one that wakes the agent as a request of unknown origin, and no other. */
export const NOTES = define<Note>(
  `${NAME}-note`,
  (event) => (messageFrom(NAME, event) ? { ...alone(event), exclusive: true } : null),
  ({ event: { seq, time, data }, location }) => {
    const { note = '', summary = '' } = data.source ?? {}
    const shown = { opensRound: note === 'round', turn: location.turn?.turn, at: time, summary }
    return {
      seq,
      level: location.step?.step === 1 ? 'input' : 'turn',
      data: SHOWN_NOTES.includes(note) ? shown : null,
    }
  },
)

export interface Said {
  readonly text: string
  readonly step: string
}

export const REPORT_PROMPTS = define<Said>(
  REPORT_SOURCE,
  (event) => (messageFrom(REPORT_SOURCE, event) ? alone(event) : null),
  ({ event, location }) => ({
    seq: event.seq,
    level: 'turn',
    data: { text: textOf(event.data.content), step: stepOf(location) },
  }),
)

/** The model's reply in a step that asked for a report. */
export const REPORTS = define<Said>(
  `${NAME}-reported`,
  (event) => (event.type === 'assistant/message' ? alone(event) : null),
  ({ event, location }, reader) => {
    const prompt = reader.previous(REPORT_SOURCE)?.state?.data as Said | undefined
    const step = stepOf(location)
    const text = textOf(event.data.message?.content?.filter(({ type }) => type === 'text')).trim()
    return {
      seq: event.seq + 0.01,
      level: 'turn',
      data: text && prompt?.step === step ? { text, step } : null,
    }
  },
)

export interface Exchange {
  readonly name: string | null
  readonly args?: string | null
  readonly outcome: { readonly kind?: string; readonly text?: string } | null
}

/** The event that ends a command does not name it. */
const ourCommands = new Set<string>()

function matchCommand({ type, data: { commandId: id = '', name = '' } }: LogEvent): Claim {
  if (type === 'command/run' && COMMANDS.includes(name)) ourCommands.add(id)
  if (!type.startsWith('command/') || !ourCommands.has(id)) return null
  return { id, role: type === 'command/run' ? 'start' : 'update', exclusive: true }
}

/** Our commands with their replies, which DSH would fold away with the turn in which they were typed. */
export const EXCHANGES = define<Exchange>(
  `${NAME}-command`,
  matchCommand,
  ({ event: { seq, data } }) => ({
    seq,
    level: 'turn',
    data: { name: data.name ?? null, args: data.args, outcome: null },
  }),
  (row, { data: { kind, text } }) => ({
    ...row,
    data: row.data && { ...row.data, outcome: { kind, text } },
  }),
)
