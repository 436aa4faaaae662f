/** The host's messages: making ours, and telling everyone's apart. */
import {
  createUserMessage,
  type ContentBlock,
  type Message,
  type UserMessage,
} from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { NAME, REPORT_SOURCE } from '../shared/data/names.ts'
import type { Note } from '../shared/model/answers.ts'
import type { Arrival } from '../shared/model/events.ts'
import type { Call } from '../shared/model/hold.ts'
import { isLateAnswer, noteText, WAKE } from '../shared/wording/prompts.ts'
import type { Texts } from '../shared/wording/texts/index.ts'
import { pluginSource, producerOf } from './compat/host.ts'
import type { LiveSettings } from './settings/live.ts'

/** The title of a note's row in the chat. */
function summaryOf(note: Note, texts: Texts): string {
  const title = texts.notes[note.kind]
  if (note.kind === 'round')
    return texts.field(
      title,
      note.limit === null ? `${note.round}` : `${note.round} / ${note.limit}`,
    )
  return note.kind === 'rerun' ? texts.field(title, note.call.name) : title
}

/** Never of source `user`, which carries a person's authority, nor `goal`, which a stale message corrupts. */
export function messageFor(
  session: Session,
  settings: LiveSettings,
  note: Note,
  extra: readonly ContentBlock[] = [],
): UserMessage {
  const producer = note.kind === 'report' ? REPORT_SOURCE : NAME
  return createUserMessage({
    content: [{ type: 'text', text: noteText(note, settings.current) }, ...extra],
    source: pluginSource(session, producer, summaryOf(note, settings.texts()), note.kind),
  })
}

export function textOf(content: readonly ContentBlock[]): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('')
}

export function callsIn(content: readonly ContentBlock[]): Call[] {
  return content.flatMap((block) =>
    block.type === 'tool-call' ? [{ id: block.id, name: block.name, args: block.arguments }] : [],
  )
}

/** The note in a message of ours, without what follows it, or the empty string for anyone else's. */
export function noteIn({ source, content: [first] }: Message): string {
  return producerOf(source) === NAME && first?.type === 'text' ? first.text : ''
}

export const isWake = (message: Message): boolean => noteIn(message) === WAKE
export const isPersons = (message: Message): boolean => message.source.kind === 'user'

export function arrivalOf(message: Message): Arrival {
  const { source } = message
  if (isPersons(message)) return { kind: 'person', id: message.id }
  if (isWake(message)) return { kind: 'wake' }
  if (isLateAnswer(noteIn(message)) || producerOf(source) === 'user-question-reply')
    return { kind: 'answer' }
  // A reminder's message names it in its text only.
  if (producerOf(source) === 'schedule')
    return { kind: 'reminder', ids: textOf(message.content).match(/schedule-[\da-f-]{36}/g) ?? [] }
  if ('senderSessionId' in source)
    return {
      kind: source.kind === 'subagent-settled' ? 'result' : 'report',
      from: source.senderSessionId,
    }
  // A job's notice names the job in its text only.
  const job =
    producerOf(source) === 'tool-jobs' ? /job (\S+)/.exec(textOf(message.content))?.[1] : undefined
  return job === undefined ? { kind: 'other' } : { kind: 'result', from: job }
}
