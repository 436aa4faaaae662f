/** The host's messages: making ours, and telling everyone's apart. */
import {
  createUserMessage,
  type ContentBlock,
  type Message,
  type TokenUsage,
  type UserMessage,
} from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { NAME } from '../shared/data/names.ts'
import { isLateAnswer, wake } from '../shared/wording/prompts.ts'
import type { TokenCount } from '../shared/rules/limits.ts'
import type { Arrival } from '../shared/rules/turns.ts'
import type { Note } from '../shared/model/state.ts'
import type { Texts } from '../shared/wording/texts/index.ts'
import { pluginSource, producerOf } from './compat/host.ts'

/** Never of source `user`, which carries a person's authority, nor `goal`, which a stale message corrupts. */
export function messageFor(
  session: Session,
  texts: Texts,
  note: Note,
  extra: readonly ContentBlock[] = [],
  producer = NAME,
): UserMessage {
  const summary = note.detail
    ? texts.field(texts.notes[note.label], note.detail)
    : texts.notes[note.label]
  return createUserMessage({
    content: [{ type: 'text', text: note.text }, ...extra],
    source: pluginSource(session, producer, summary),
  })
}

export function textOf(content: readonly ContentBlock[]): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('')
}

/** The note in a message of ours, without what follows it, or the empty string for anyone else's. */
export function noteIn({ source, content: [first] }: Message): string {
  return producerOf(source) === NAME && first?.type === 'text' ? first.text : ''
}

export const isWake = (message: Message): boolean => noteIn(message) === wake.text
export const isPersons = (message: Message): boolean => message.source.kind === 'user'

export function arrivalOf(message: Message): Arrival {
  const { source } = message
  if (isPersons(message)) return { kind: 'person', id: message.id }
  if (isWake(message)) return { kind: 'wake' }
  if (isLateAnswer(noteIn(message)) || producerOf(source) === 'user-question-reply')
    return { kind: 'answer' }
  if ('senderSessionId' in source) return { kind: 'result', from: source.senderSessionId }
  // A job's notice names the job in its text only.
  const job =
    producerOf(source) === 'tool-jobs' ? /job (\S+)/.exec(textOf(message.content))?.[1] : undefined
  return job === undefined ? { kind: 'other' } : { kind: 'result', from: job }
}

export function tokensOf(usage: TokenUsage | undefined): TokenCount | null {
  return usage
    ? {
        input: usage.inputTokens,
        output: usage.outputTokens,
        cacheReads: usage.cacheReadTokens ?? 0,
        cacheWrites: usage.cacheWriteTokens ?? 0,
      }
    : null
}
