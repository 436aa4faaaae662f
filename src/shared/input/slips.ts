/** Finds control text that is about to become an objective, and the line that was probably meant. */
import { ECHO_LENGTH } from '../data/limits.ts'
import type { ObjectiveCommand, Problem } from '../model/command.ts'
import { clip } from '../model/text.ts'
import { MAX_CHECK, startsWithOption, trailingOptions } from './options.ts'
import { slipFor, type Verb } from './verbs.ts'
import { joinLines, LONGEST_WORD, splitWord } from './words.ts'

/** What a lone verb after `next` probably asks of the queue. */
const QUEUE_LINES: Partial<Record<Verb, string>> = { clear: 'next drop all', resume: 'next start' }

interface Typed {
  readonly verb: ObjectiveCommand['verb']
  /** The options before the objective, as typed. */
  readonly leading: string
  readonly objective: string
}

const line = (...parts: string[]): string => ['/goal', ...parts].filter(Boolean).join(' ')
const shown = (options: string): string => clip(joinLines(options), 2 * MAX_CHECK)

/** A verb or a near miss with no other words: `stauts`, `--rounds 9 resume`, `stop --force`. */
function nearVerb({ verb, leading, objective }: Typed): Problem | undefined {
  if (verb === 'set' || verb === 'edit' || objective.length > ECHO_LENGTH) return undefined
  const { word, rest } = splitWord(objective)
  const nearest = slipFor(word)
  if (!nearest) return undefined
  const ours = trailingOptions(` ${rest}`) === 1
  if (rest !== '' && !ours && !rest.split(/\s+/).every(startsWithOption)) return undefined
  const takesOptions = nearest === 'resume' || nearest === 'defaults'
  return {
    kind: 'near-verb',
    word: clip(word, LONGEST_WORD),
    meant:
      verb === 'next'
        ? line(QUEUE_LINES[nearest] ?? 'next')
        : line(nearest, ...(takesOptions ? [shown(leading), ours ? shown(rest) : ''] : [])),
    literal: line(
      verb === 'next' ? 'next' : 'set',
      shown(leading),
      verb === 'next' || rest !== '' ? '--' : '',
      objective,
    ),
  }
}

function optionsAtEnd({ verb, leading, objective }: Typed): Problem | undefined {
  const start = trailingOptions(objective)
  if (start === undefined) return undefined
  return {
    kind: 'trailing-options',
    head: line(verb === 'start' ? '' : verb, shown(leading)),
    objective:
      start > ECHO_LENGTH
        ? undefined
        : objective.slice(0, start).trimEnd().replace(/\\$/, '').trimEnd(),
    options: shown(objective.slice(start)),
  }
}

export const findSlip = (typed: Typed): Problem | undefined =>
  nearVerb(typed) ?? optionsAtEnd(typed)
