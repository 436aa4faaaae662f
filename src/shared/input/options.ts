/** The options that stand before an objective. */
import { closest, distance } from 'fastest-levenshtein'
import type { OptionName, Options, Problem } from '../model/command.ts'
import { clip } from '../model/text.ts'
import { readMoney, readRounds, readTime, readTokens } from './amounts.ts'
import { fold, LONGEST_WORD, skipGap, splitWord } from './words.ts'

export const MAX_CHECK = 4_000
const MAX_PATH = 1_000
export const MAX_GLOBS = 50

/** Each option, with what other tools call it. Those names are refused with a pointer to ours. */
const OTHER_NAMES: Record<OptionName, readonly string[]> = {
  rounds: ['iterations', 'iters', 'turns', 'steps', 'loops', 'goal-rounds', '轮数'],
  tokens: ['budget', 'token-budget', '预算'],
  time: ['timeout', 'duration', 'deadline', 'minutes', 'hours', '时间'],
  cost: ['budget-usd', 'usd', 'price', 'money', 'spend', '费用'],
  check: ['verify', 'test', 'until', 'completion-promise', '检查'],
  protect: ['readonly', 'read-only', 'lock', 'freeze', '保护'],
  review: ['judge', 'audit', '审查', '评审'],
  unattended: ['auto-resume', 'background', 'daemon', '无人值守'],
  file: ['prompt-file', 'spec', 'from', '文件'],
  result: ['output', 'out', 'json', 'report', '结果'],
}

export const OPTION_NAMES = Object.keys(OTHER_NAMES) as readonly OptionName[]

const AMOUNTS = { rounds: readRounds, tokens: readTokens, time: readTime, cost: readMoney }

/** Two hyphens, or what an input method or autocorrect makes of them. */
const DASHES = '(?:--|－－|[—–]{1,2}(?=[a-z]))'
const NAME_END = String.raw`(?=[\s=＝\\]|$)`
const OURS = `(${OPTION_NAMES.join('|')})${NAME_END}`
/** One hyphen makes an option only of a name of ours. */
const OPTION = new RegExp(String.raw`^(?:${DASHES}([^\s=＝\\-][^\s=＝\\]*)|-${OURS})([=＝])?`, 'i')
const END_OF_OPTIONS = new RegExp(String.raw`^(?:--|－－)(?=\s|\\\s|$)`)
/** Where an option may start inside a text. Chinese needs no space before it. */
const OPTION_START = new RegExp(
  String.raw`(?<=[\s\p{Script=Han}，。；])(?:${DASHES}|-)[a-zａ-ｚ]`,
  'giu',
)

const QUOTE_END = String.raw`(?=\s|\\\s|$|\p{Script=Han})`
/** A value in quotes ends at the first closing quote that ends a word; `\"` is a quote inside it. */
const DOUBLE_QUOTED = new RegExp(String.raw`^["“”＂](.*?)(?<!\\)["“”＂]${QUOTE_END}`, 'su')
const SINGLE_QUOTED = new RegExp(String.raw`^['‘’＇](.*?)['‘’＇]${QUOTE_END}`, 'su')

/** After a switch these are surely meant as its value, so they must not begin the objective. */
const YES_OR_NO = ['true', 'false', 'on', 'off', 'yes', 'no']

interface Value {
  readonly value: string
  readonly rest: string
}

export interface ReadOptions {
  readonly options: Options
  readonly rest: string
  /** A lone `--` ended the options, so the rest is to be taken as it stands. */
  readonly literal: boolean
}

export const startsWithOption = (text: string): boolean => OPTION.test(text)
export const isNone = (word: string): boolean => ['none', '无'].includes(fold(word))

const foldAmount = (text: string): string =>
  clip(text, LONGEST_WORD).normalize('NFKC').toLowerCase().replace(/\s/g, '')

function nearestOption(typed: string): OptionName | undefined {
  const name = typed.replaceAll('_', '-').replace(/^(max|no)-?|-limit$/g, '')
  const nearest = closest(name, OPTION_NAMES) as OptionName
  return (
    OPTION_NAMES.find((option) => OTHER_NAMES[option].includes(name)) ??
    OPTION_NAMES.find((option) => name.startsWith(option)) ??
    OPTION_NAMES.find((option) => name !== '' && option.startsWith(name)) ??
    (distance(name, nearest) <= 2 ? nearest : undefined)
  )
}

/** The value that `text` starts with, or undefined if its quote is never closed. */
function readValue(text: string): Value | undefined {
  if (OPTION.test(text) || END_OF_OPTIONS.test(text)) return { value: '', rest: text }
  if (!/^["“”＂'‘’＇]/.test(text)) {
    const { word, rest } = splitWord(text)
    return { value: word, rest }
  }
  const double = DOUBLE_QUOTED.exec(text)
  const [quoted, inside = ''] = double ?? SINGLE_QUOTED.exec(text) ?? []
  if (quoted === undefined) return undefined
  const value = double ? inside.replaceAll('\\"', '"') : inside
  return { value: value.trim(), rest: skipGap(text.slice(quoted.length)) }
}

/** A switch has a value only after `=`, or when the next word can be nothing else. */
function readSwitchValue(text: string): Value {
  const { word, rest } = splitWord(text)
  const removes = isNone(word) && fold(splitWord(rest).word) !== 'of'
  return removes || YES_OR_NO.includes(fold(word))
    ? { value: word, rest }
    : { value: '', rest: text }
}

/** Takes in the next word when it is the rest of the amount, as in `30 元`, `2 hours` and `1h 30m`. */
function withUnit(option: keyof typeof AMOUNTS, { value, rest }: Value): Value {
  const next = splitWord(rest)
  const [first, second] = [foldAmount(value), foldAmount(next.word)]
  const continues = /^\d/.test(second)
    ? option === 'time' && (readTime(second) ?? Infinity) < (readTime(first) ?? 0)
    : /\d$/.test(first)
  return continues && AMOUNTS[option](first + second) !== undefined
    ? { value: value + next.word, rest: next.rest }
    : { value, rest }
}

/** What an option sets when it is given `value`, or undefined for a bad value. */
function interpret(option: OptionName, value: string, earlier: Options): Options | undefined {
  const fits = (max: number): boolean => value !== '' && value.length <= max
  switch (option) {
    case 'review':
    case 'unattended':
      return value === '' || isNone(value) ? { [option]: value === '' } : undefined
    case 'file':
    case 'result':
      return fits(MAX_PATH) && !isNone(value) ? { [option]: value } : undefined
    case 'check':
      return fits(MAX_CHECK) ? { check: isNone(value) ? null : value } : undefined
    case 'protect': {
      const globs = [...new Set([...(earlier.protect ?? []), value])]
      if (isNone(value)) return { protect: null }
      return fits(MAX_PATH) && globs.length <= MAX_GLOBS ? { protect: globs } : undefined
    }
    default: {
      const amount = isNone(value) ? null : AMOUNTS[option](foldAmount(value))
      return amount === undefined ? undefined : { [option]: amount }
    }
  }
}

function valueFor(option: OptionName, text: string, afterEquals: boolean): Value | undefined {
  if (!afterEquals && (option === 'review' || option === 'unattended')) return readSwitchValue(text)
  const read = readValue(text)
  return read && option in AMOUNTS ? withUnit(option as keyof typeof AMOUNTS, read) : read
}

/** Takes the leading options off `input`. */
export function readOptions(input: string): ReadOptions | { problem: Problem } {
  let options: Options = {}
  let rest = skipGap(input)
  for (let match; (match = OPTION.exec(rest));) {
    const typed = foldAmount(match[1] ?? match[2] ?? '')
    const option = OPTION_NAMES.find((name) => name === typed)
    if (!option)
      return { problem: { kind: 'unknown-option', option: typed, nearest: nearestOption(typed) } }
    const read = valueFor(option, skipGap(rest.slice(match[0].length)), match[3] !== undefined)
    if (!read) return { problem: { kind: 'open-quote', option } }
    const addsGlob = option === 'protect' && !isNone(read.value)
    if (option in options && !addsGlob) return { problem: { kind: 'repeated-option', option } }
    const given = interpret(option, read.value, options)
    if (!given)
      return { problem: { kind: 'bad-value', option, value: clip(read.value, LONGEST_WORD) } }
    options = { ...options, ...given }
    rest = read.rest
  }
  const literal = END_OF_OPTIONS.test(rest)
  return { options, rest: literal ? skipGap(rest.slice(2)) : rest, literal }
}

/** Where the valid options that end `text` begin, if it ends in any. */
export function trailingOptions(text: string): number | undefined {
  const starts = Array.from(text.matchAll(OPTION_START), (match) => match.index)
  return starts.slice(-(MAX_GLOBS + OPTION_NAMES.length)).find((start) => {
    const read = readOptions(text.slice(start))
    return 'rest' in read && read.rest === ''
  })
}
