/** The options that stand before an objective. */
import { closest } from 'fastest-levenshtein'
import { readRounds, readTime, readTokens } from './amounts.ts'
import { clip } from '../model/text.ts'

/** Null removes a limit or the check. */
export interface Options {
  rounds?: number | null
  tokens?: number | null
  time?: number | null
  check?: string | null
}

export type OptionName = keyof Options

export type OptionProblem =
  | { readonly kind: 'unknown-option'; readonly option: string; readonly nearest: string }
  | { readonly kind: 'bad-value'; readonly option: OptionName; readonly value: string }
  | { readonly kind: 'repeated-option' | 'open-quote'; readonly option: OptionName }

export const MAX_CHECK = 4_000
const SHOWN = 40
const AMOUNTS = { rounds: readRounds, tokens: readTokens, time: readTime }
const NAMES: readonly OptionName[] = ['rounds', 'tokens', 'time', 'check']

/** Two hyphens, or what an input method or autocorrect makes of them. One hyphen is an option only before a known name. */
const OPTION =
  /^(?:(?:--|－－|[—–]{1,2}(?=[a-z]))([^\s=＝-][^\s=＝]*)|-(rounds|tokens|time|check)(?=[\s=＝]))(?:[=＝]|\s*)/i

/** A value in quotes ends at the first closing quote that ends a word; `\"` is a quote inside it. */
const QUOTED = [
  /^["“”](.*?)(?<!\\)["“”](?=\s|$|\p{Script=Han})/su,
  /^['‘’](.*?)['‘’](?=\s|$|\p{Script=Han})/su,
]

function readValue(text: string): { value: string; length: number } | undefined {
  if (!/^["“”'‘’]/.test(text)) {
    const value = OPTION.test(text) ? '' : (/^\S*/.exec(text)?.[0] ?? '')
    return { value, length: value.length }
  }
  const [double, single] = QUOTED.map((pattern) => pattern.exec(text))
  if (double)
    return { value: (double[1] ?? '').replaceAll('\\"', '"').trim(), length: double[0].length }
  return single ? { value: (single[1] ?? '').trim(), length: single[0].length } : undefined
}

/** Takes the leading options off `input`. A lone `--` ends them, for an objective that starts like one. */
export function readOptions(
  input: string,
): { options: Options; rest: string } | { problem: OptionProblem } {
  const options: Options = {}
  let rest = input
  for (let match; (match = OPTION.exec(rest));) {
    const typed = clip(match[1] ?? match[2] ?? '', SHOWN)
      .normalize('NFKC')
      .toLowerCase()
    const option = NAMES.find((name) => name === typed)
    if (!option)
      return { problem: { kind: 'unknown-option', option: typed, nearest: closest(typed, NAMES) } }
    if (option in options) return { problem: { kind: 'repeated-option', option } }
    const read = readValue(rest.slice(match[0].length))
    if (!read) return { problem: { kind: 'open-quote', option } }
    const bad = { problem: { kind: 'bad-value', option, value: clip(read.value, SHOWN) } } as const
    const folded = bad.problem.value.normalize('NFKC').toLowerCase().replace(/\s/g, '')
    if (folded === 'none' || folded === '无') options[option] = null
    else if (option === 'check') {
      if (read.value === '' || read.value.length > MAX_CHECK) return bad
      options.check = read.value
    } else {
      const amount = AMOUNTS[option](folded)
      if (amount === undefined) return bad
      options[option] = amount
    }
    rest = rest.slice(match[0].length + read.length).trimStart()
  }
  return { options, rest: rest.replace(/^--(\s+|$)/, '') }
}
