/** The grammar of `/goal`, `/pause`, `/resume` and `/cancel`. It reads words and knows nothing of the state. */
import type {
  Choice,
  Command,
  CommandName,
  ObjectiveCommand,
  OptionName,
  Options,
  PauseMode,
  Problem,
} from '../model/command.ts'
import { clip } from '../model/text.ts'
import { isNone, readOptions, startsWithOption } from './options.ts'
import { findSlip } from './slips.ts'
import { verbOf, type Verb } from './verbs.ts'
import { fold, LONGEST_WORD, skipGap, splitWord } from './words.ts'

export { nearestVerb } from './verbs.ts'

const MODES = new Map<string, PauseMode | 'safe'>([
  ['safe', 'safe'],
  ['force', 'force'],
  ['wait', 'wait'],
  ['stop', 'stop'],
  ['safe wait', 'wait'],
  ['safe stop', 'stop'],
])
const CHOICES = new Map<string, Choice>([
  ['confirm', 'rerun'],
  ['rerun', 'rerun'],
  ['confirm rerun', 'rerun'],
  ['skip', 'skip'],
  ['confirm skip', 'skip'],
])
/** The twins of the words that follow a verb. */
const CHINESE_WORDS = new Map([
  ['安全', 'safe'],
  ['强制', 'force'],
  ['等待', 'wait'],
  ['停止', 'stop'],
  ['确认', 'confirm'],
  ['重跑', 'rerun'],
  ['跳过', 'skip'],
  ['开始', 'start'],
  ['删除', 'drop'],
  ['移除', 'drop'],
  ['全部', 'all'],
  ['所有', 'all'],
])

/** The options that make no sense after a verb. */
const MISPLACED: Partial<Record<Verb | 'start', readonly OptionName[]>> = {
  next: ['result'],
  resume: ['file'],
  defaults: ['file', 'result'],
}

const invalid = (problem: Problem): Command => ({ verb: 'invalid', problem })
const shown = (text: string): string => clip(text, LONGEST_WORD)

/** The first few words of `text`, folded and in English. */
const keywords = (text: string): string =>
  text
    .split(/\s+/, 4)
    .map(fold)
    .map((word) => CHINESE_WORDS.get(word) ?? word)
    .join(' ')

function parseControl(command: Exclude<CommandName, 'goal'>, input: string): Command {
  if (input === '') return { verb: command }
  const mode = MODES.get(keywords(input))
  const choice = CHOICES.get(keywords(input))
  if (command === 'pause' && mode) return { verb: command, mode }
  if (command === 'resume' && choice) return { verb: command, choice }
  return invalid({ kind: 'unknown-word', command, word: shown(input) })
}

function optionsAfter(verb: Verb | 'start', text: string): ReturnType<typeof readOptions> {
  const read = readOptions(text)
  const option = 'options' in read && MISPLACED[verb]?.find((name) => name in read.options)
  return option ? { problem: { kind: 'misplaced-option', option, verb } } : read
}

const anyOf = (options: Options): boolean => Object.keys(options).length > 0

function parseObjective(verb: ObjectiveCommand['verb'], text: string, input: string): Command {
  const read = optionsAfter(verb, text)
  if ('problem' in read) return invalid(read.problem)
  const { options, rest: objective, literal } = read
  if (objective === '' && options.file === undefined)
    return verb === 'start' && anyOf(options)
      ? { verb: 'options', options }
      : invalid({ kind: 'needs-objective', verb: verb === 'start' ? 'set' : verb })
  const leading = text.slice(0, text.length - objective.length)
  const slip = literal ? undefined : findSlip({ verb, leading, objective })
  return slip ? invalid(slip) : { verb, objective, options, input }
}

/** `resume [choice] [options] [choice]`. Other text makes the whole input an objective. */
function parseResume(text: string): Command | undefined {
  let before = ''
  let rest = text
  for (let next; rest !== '' && !startsWithOption(rest); rest = next.rest) {
    next = splitWord(rest)
    before = `${before} ${next.word}`.trimStart()
    if (!CHOICES.has(keywords(before))) return undefined
  }
  const read = optionsAfter('resume', rest)
  if ('problem' in read) return invalid(read.problem)
  const words = `${before} ${read.rest}`.trim()
  const choice = CHOICES.get(keywords(words))
  if (words !== '' && !choice)
    return invalid({ kind: 'extra-text', verb: 'resume', text: shown(read.rest) })
  return {
    verb: 'resume',
    goal: true,
    ...(choice && { choice }),
    ...(anyOf(read.options) && { options: read.options }),
  }
}

function parseDefaults(text: string): Command | undefined {
  if (text === '') return { verb: 'defaults' }
  if (isNone(text) || verbOf(text) === 'clear') return { verb: 'defaults', options: null }
  if (!startsWithOption(text)) return undefined
  const read = optionsAfter('defaults', text)
  if ('problem' in read) return invalid(read.problem)
  return read.rest === ''
    ? { verb: 'defaults', options: read.options }
    : invalid({ kind: 'extra-text', verb: 'defaults', text: shown(read.rest) })
}

/** A place in a list, counted from 1. */
function readPosition(text: string): number | undefined {
  const digits = /^#?([1-9]\d{0,8})$/.exec(fold(text))?.[1]
  return digits === undefined ? undefined : Number(digits)
}

const hasNoLetters = (text: string): boolean => !/\p{L}/u.test(text)

function parseHistory(text: string): Command | undefined {
  if (text === '' || keywords(text) === 'all') return { verb: 'history' }
  const number = readPosition(text)
  if (number) return { verb: 'history', number }
  return hasNoLetters(text)
    ? invalid({ kind: 'bad-number', verb: 'history', value: shown(text) })
    : undefined
}

function parseNext(text: string, input: string): Command {
  if (text === '' || verbOf(text) === 'list') return { verb: 'queue' }
  if (keywords(text) === 'start') return { verb: 'queue-start' }
  const { word, rest } = splitWord(text)
  // `next drop the old tables` queues an objective.
  const drops = keywords(word) === 'drop' && (hasNoLetters(rest) || splitWord(rest).rest === '')
  if (!drops) return parseObjective('next', text, input)
  const position = keywords(rest) === 'all' ? 'all' : readPosition(rest)
  return position
    ? { verb: 'queue-drop', position }
    : invalid({ kind: 'bad-number', verb: 'next drop', value: shown(rest) })
}

/** `set up …`, `set the …` and `create a …` are how objectives begin. */
function beginsObjective(word: string, rest: string): boolean {
  const next = fold(splitWord(rest).word)
  const article = ['a', 'an', 'the'].includes(next)
  return word === 'set' ? article || next === 'up' : word === 'create' && article
}

/** Chinese puts a colon after a verb, or nothing before a number, where English has a space. */
function splitVerb(input: string): { word: string; rest: string } {
  const [head, word] = /^(\p{Script=Han}{2,3})(?:[:：]|(?=\p{Nd}+$))/u.exec(input) ?? []
  return head && word ? { word, rest: skipGap(input.slice(head.length)) } : splitWord(input)
}

/** Undefined when the input does not begin with a verb after all. */
function parseVerb(input: string): Command | undefined {
  const { word, rest } = splitVerb(input)
  const verb = verbOf(word)
  switch (verb) {
    case undefined:
      return undefined
    case 'set':
    case 'edit':
      return beginsObjective(fold(word), rest) ? undefined : parseObjective(verb, rest, input)
    case 'fail':
    case 'abandon':
      return rest === '' ? invalid({ kind: 'needs-reason', verb }) : { verb, reason: rest, input }
    case 'pause': {
      const control = parseControl(verb, rest)
      return control.verb === verb ? control : undefined
    }
    case 'resume':
      return parseResume(rest)
    case 'history':
      return parseHistory(rest)
    case 'next':
      return parseNext(rest, input)
    case 'defaults':
      return parseDefaults(rest)
    default:
      return rest === '' ? { verb } : undefined
  }
}

export function parseCommand(name: CommandName, rawInput: string): Command {
  const input = skipGap(rawInput).trimEnd()
  if (name !== 'goal') return parseControl(name, input)
  if (input === '') return { verb: 'status' }
  return parseVerb(input) ?? parseObjective('start', input, input)
}

/** The line that starts `input` as a new goal. A verb that options follow is no part of the objective. */
export function setLine(input: string): string {
  const { word, rest } = splitVerb(input)
  const hasOptions = ['edit', 'next'].includes(verbOf(word) ?? '') && startsWithOption(rest)
  if (hasOptions) return `/goal set ${rest}`
  return `/goal set ${beginsObjective('set', input) ? '-- ' : ''}${input}`
}
