/** The grammar of `/goal`, `/pause`, `/resume` and `/cancel`. It reads words and knows nothing of the state. */
import { distance } from 'fastest-levenshtein'
import { readOptions, type OptionProblem, type Options } from './options.ts'
import type { Pause } from '../model/record.ts'
import { clip } from '../model/text.ts'

export type Choice = 'rerun' | 'skip'
export type CommandName = 'goal' | 'pause' | 'resume' | 'cancel'

export type Problem =
  | OptionProblem
  | { readonly kind: 'needs-objective' | 'needs-reason'; readonly verb: string }
  | {
      readonly kind: 'unknown-word'
      readonly command: Exclude<CommandName, 'goal'>
      readonly word: string
    }

/** What a person can ask for. `input` is what they typed, for an error that offers it back. */
export type Command =
  | { readonly verb: 'status' | 'help' | 'history' | 'clear' | 'complete' | 'cancel' }
  | {
      readonly verb: 'start' | 'set' | 'edit'
      readonly objective: string
      readonly options: Options
      readonly input: string
    }
  | { readonly verb: 'options'; readonly options: Options }
  | { readonly verb: 'fail' | 'abandon'; readonly reason: string; readonly input: string }
  /** `safe` leaves the choice between `wait` and `stop` to the settings. */
  | { readonly verb: 'pause'; readonly mode?: Pause['mode'] | 'safe' }
  | { readonly verb: 'resume'; readonly choice?: Choice }
  | { readonly verb: 'invalid'; readonly problem: Problem }

type Verb = Exclude<Command['verb'], 'start' | 'options' | 'invalid' | 'cancel'>

const SPELLINGS: Record<Verb, readonly string[]> = {
  status: ['status', 'get', '状态'],
  pause: ['pause', 'off', '暂停'],
  resume: ['resume', 'on', '继续', '恢复'],
  complete: ['complete', '完成'],
  clear: ['clear', '清除'],
  history: ['history', '历史'],
  help: ['help', '--help', '-h', '帮助'],
  set: ['set', 'create'],
  edit: ['edit'],
  fail: ['fail'],
  abandon: ['abandon', '放弃'],
}
const VERBS = new Map(
  Object.entries(SPELLINGS).flatMap(([verb, words]) =>
    words.map((word) => [word, verb as Verb] as const),
  ),
)

/** Words that are no verbs, and the verb that their typist probably wants. */
const NEAR_MISSES = new Map<string, Verb>([
  ['stop', 'pause'],
  ['cancel', 'pause'],
  ['halt', 'pause'],
  ['停', 'pause'],
  ['取消', 'pause'],
  ['continue', 'resume'],
  ['start', 'resume'],
  ['done', 'complete'],
  ['finish', 'complete'],
  ['delete', 'clear'],
  ['remove', 'clear'],
  ['reset', 'clear'],
  ['删除', 'clear'],
  ['show', 'status'],
  ['list', 'history'],
])

const MODES = new Map<string, Pause['mode'] | 'safe'>([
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
const CHINESE_WORDS = new Map([
  ['安全', 'safe'],
  ['强制', 'force'],
  ['等待', 'wait'],
  ['停止', 'stop'],
  ['确认', 'confirm'],
  ['重跑', 'rerun'],
  ['跳过', 'skip'],
])

/** No verb is longer, so longer input is never folded. */
const LONGEST_WORDS = 40

/** A word as typed, without case, width, quotes or a closing full stop. */
function fold(word: string): string {
  return word
    .slice(0, LONGEST_WORDS)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^["'“”‘’]+|["'“”‘’.。!]+$/g, '')
}

const invalid = (problem: Problem): Command => ({ verb: 'invalid', problem })

function parseControl(command: Exclude<CommandName, 'goal'>, input: string): Command {
  if (input === '') return { verb: command }
  const words = input
    .split(/\s+/, 4)
    .map(fold)
    .map((word) => CHINESE_WORDS.get(word) ?? word)
    .join(' ')
  const mode = MODES.get(words)
  const choice = CHOICES.get(words)
  if (command === 'pause' && mode) return { verb: command, mode }
  if (command === 'resume' && choice) return { verb: command, choice }
  return invalid({ kind: 'unknown-word', command, word: clip(input, LONGEST_WORDS) })
}

function parseObjective(verb: 'start' | 'set' | 'edit', text: string, input: string): Command {
  const read = readOptions(text)
  if ('problem' in read) return invalid(read.problem)
  if (read.rest !== '') return { verb, objective: read.rest, options: read.options, input }
  if (verb === 'start' && Object.keys(read.options).length > 0)
    return { verb: 'options', options: read.options }
  return invalid({ kind: 'needs-objective', verb: verb === 'start' ? 'set' : verb })
}

const firstWord = (text: string): string => /^\S*/.exec(text)?.[0] ?? ''

/** `set up …` and `create a …` are how objectives begin. */
function beginsObjective(word: string, rest: string): boolean {
  const next = fold(firstWord(rest))
  return word === 'set' ? next === 'up' : ['a', 'an', 'the'].includes(next)
}

function parseGoal(input: string): Command {
  if (input === '') return { verb: 'status' }
  const head = /^放弃[:：]/.test(input) ? input.slice(0, 3) : firstWord(input)
  const word = fold(head).replace(/^(放弃):$/, '$1')
  const rest = input.slice(head.length).trim()
  const verb = VERBS.get(word)
  switch (verb) {
    case undefined:
      break
    case 'set':
      if (!beginsObjective(word, rest)) return parseObjective(verb, rest, input)
      break
    case 'edit':
      return parseObjective(verb, rest, input)
    case 'fail':
    case 'abandon':
      return rest === '' ? invalid({ kind: 'needs-reason', verb }) : { verb, reason: rest, input }
    case 'pause':
    case 'resume': {
      const control = parseControl(verb, rest)
      if (control.verb === verb) return control
      break
    }
    default:
      if (rest === '') return { verb }
  }
  return parseObjective('start', input, input)
}

export function parseCommand(name: CommandName, rawInput: string): Command {
  return name === 'goal' ? parseGoal(rawInput.trim()) : parseControl(name, rawInput.trim())
}

/** The verb that some text may be a slip for. */
export function nearestVerb(input: string): Verb | undefined {
  const word = fold(firstWord(input))
  const spellings = [...VERBS, ...NEAR_MISSES]
  const inside = spellings.find(
    ([spelling]) =>
      spelling === word ||
      (/\p{Script=Han}/u.test(spelling) && word.length <= 10 && word.includes(spelling)),
  )
  if (inside) return inside[1]
  const gap = (spelling: string): number => distance(word, spelling)
  const [nearest] = spellings
    .filter(([spelling]) => spelling.length > 3)
    .sort(([a], [b]) => gap(a) - gap(b))
  return nearest && word.length > 3 && gap(nearest[0]) <= (word.length > 4 ? 2 : 1)
    ? nearest[1]
    : undefined
}

/** The line that starts `input` as a new goal. */
export function setLine(input: string): string {
  return `/goal set ${beginsObjective('set', input) ? '-- ' : ''}${input}`
}
