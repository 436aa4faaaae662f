/** The verbs of `/goal`, their spellings, and the words that are typed in mistake for them. */
import { distance } from 'fastest-levenshtein'
import { fold, splitWord } from './words.ts'

/**
 * The twins of `set` and `edit` are not 设置 and 修改. Many objectives begin with those, and would
 * replace or reword the current goal.
 */
const SPELLINGS = {
  status: ['status', 'get', '状态'],
  pause: ['pause', 'off', '暂停'],
  resume: ['resume', 'on', '继续', '恢复'],
  complete: ['complete', '完成'],
  clear: ['clear', '清除'],
  history: ['history', '历史'],
  list: ['list', '列表', '总览'],
  help: ['help', '--help', '-h', '帮助'],
  set: ['set', 'create', '新目标'],
  edit: ['edit', '改为'],
  fail: ['fail', '失败'],
  abandon: ['abandon', '放弃'],
  next: ['next', '排队', '队列', '下一个'],
  defaults: ['defaults', '默认', '默认值'],
} as const

export type Verb = keyof typeof SPELLINGS

/** Other tools' verbs and everyday words, under the verb that their typist probably wants. */
const NEAR_MISSES: Partial<Record<Verb, readonly string[]>> = {
  status: ['show', 'info', 'state', 'progress', '查看', '进度'],
  pause: ['stop', 'cancel', 'halt', 'abort', 'exit', 'quit', '停', '停止', '取消', '中止', '终止'],
  resume: ['continue', 'start', 'restart', 'unpause', 'retry', '开始', '接着', '重试'],
  complete: ['done', 'finish', 'finished', '结束'],
  clear: ['delete', 'remove', 'reset', 'none', 'unset', '删除', '清空', '重置'],
  history: ['log', '记录'],
  list: ['ls'],
  help: ['?', 'usage'],
  set: ['new', 'replace', '设置', '新建', '创建'],
  edit: ['update', 'change', 'modify', '修改', '编辑', '更新'],
  next: ['queue'],
  defaults: ['default'],
}

const byWord = (table: Partial<Record<Verb, readonly string[]>>): Map<string, Verb> =>
  new Map(
    Object.entries(table).flatMap(([verb, words]) => words.map((word) => [word, verb as Verb])),
  )

const VERBS = byWord(SPELLINGS)
const KNOWN_WORDS = new Map([...VERBS, ...byWord(NEAR_MISSES)])

/** Short words have too many honest neighbours (`stop`, `step`) for their typos to be guessed. */
const OFTEN_MISTYPED = [...KNOWN_WORDS].filter(
  ([word]) => /^[a-z]{4,}$/.test(word) && (VERBS.has(word) || word.length > 5),
)

/** What Chinese puts around a verb to make a request of it, as in 先暂停一下 and 继续吧. */
const POLITE_WORDS =
  /^(?:请|先|快|你|帮我|麻烦|可以|已经?)+|(?:一下|一会儿?|下来?|当前|这个|目标|任务|执行|工作|[做吧了啊呀吗呢哦])+$/g

/** The longest Chinese phrase that is searched for a verb. */
const SHORT_PHRASE = 10

export const verbOf = (word: string): Verb | undefined => VERBS.get(fold(word))

const letters = (word: string): string => [...word].sort().join('')

/** One wrong letter or two swapped ones, or two wrong letters in a long word. */
function isTypo(typed: string, word: string): boolean {
  if (typed.length < 4 || typed[0] !== word[0]) return false
  const twoAllowed = word.length > 7 || letters(typed) === letters(word)
  return distance(typed, word) <= (twoAllowed ? 2 : 1)
}

/** The verb that a whole word is, or is surely a slip for. */
export function slipFor(typed: string): Verb | undefined {
  const word = fold(typed).replace(/^\/|(?<=.)[?,;:~]+$/g, '')
  return (
    KNOWN_WORDS.get(word) ??
    KNOWN_WORDS.get(word.replace(POLITE_WORDS, '')) ??
    OFTEN_MISTYPED.find(([known]) => isTypo(word, known))?.[1]
  )
}

/** The verb that some text may have been meant as. It is a hint, so it guesses more freely than `slipFor`. */
export function nearestVerb(input: string): Verb | undefined {
  const { word } = splitWord(input)
  const holds = (known: string): boolean => /\p{Script=Han}/u.test(known) && word.includes(known)
  const inside =
    word.length <= SHORT_PHRASE ? [...KNOWN_WORDS].find(([known]) => holds(known)) : null
  return slipFor(word) ?? inside?.[1]
}
