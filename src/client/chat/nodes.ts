/** The kinds of row that we make from events in a session's log. */
import { COMMAND_NAMES, NAME, REPORT_SOURCE } from '../../shared/data/names.ts'
import { isFrom } from '../compat.ts'
import { textOf } from '../host.ts'
import { define, type Claim, type Location, type LogEvent } from './define.ts'

export const isOurCommand = (name: string): boolean => COMMAND_NAMES.some((ours) => ours === name)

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

export interface TimedExchange extends Exchange {
  readonly typedAt: number
  /** The same as `typedAt` until there is a reply. */
  readonly answeredAt: number
  /** The turn after whose end it was typed. Undefined if it was typed during one. */
  readonly afterTurn: number | undefined
}

/** The event that ends a command does not name it. */
const ourCommands = new Set<string>()

function matchCommand({ type, data: { commandId: id = '', name = '' } }: LogEvent): Claim {
  if (type === 'command/run' && isOurCommand(name)) ourCommands.add(id)
  if (!type.startsWith('command/') || !ourCommands.has(id)) return null
  return { id, role: type === 'command/run' ? 'start' : 'update', exclusive: true }
}

/** Our commands with their replies, which DSH would fold away with the turn in which they were typed. */
export const EXCHANGES = define<TimedExchange>(
  `${NAME}-command`,
  matchCommand,
  ({ event: { seq, time, data } }, reader) => {
    const edge = reader.previous(TURN_EDGES.kind)?.state?.data as TurnEdge | undefined
    return {
      seq,
      level: 'turn',
      data: {
        name: data.name ?? null,
        args: data.args,
        outcome: null,
        typedAt: time,
        answeredAt: time,
        afterTurn: edge?.side === 'after' ? edge.turn : undefined,
      },
    }
  },
  (row, { time, data: { kind, text } }) => ({
    ...row,
    data: row.data && { ...row.data, outcome: { kind, text }, answeredAt: time },
  }),
)
