/** Splitting typed text into words, whatever the keyboard, input method or shell made of it. */

/** No verb or amount is longer, so longer words are cut before they are compared or shown. */
export const LONGEST_WORD = 40

/** A backslash that continues the line, as in a shell script. */
const CONTINUATION = String.raw`\\[^\S\r\n]*(?:[\r\n]|$)`
const GAP = new RegExp(String.raw`^(?:\s+|${CONTINUATION})+`)
const WORD_END = new RegExp(String.raw`\s|${CONTINUATION}`)
const CONTINUATIONS = new RegExp(String.raw`[^\S\r\n]?${CONTINUATION}\s*`, 'g')

/** `text` without the spaces and continued lines at its start. */
export const skipGap = (text: string): string => text.replace(GAP, '')

/** `text` with each continued line joined to the next. */
export const joinLines = (text: string): string => text.replace(CONTINUATIONS, ' ').trim()

export function splitWord(text: string): { word: string; rest: string } {
  const end = text.search(WORD_END)
  return end < 0
    ? { word: text, rest: '' }
    : { word: text.slice(0, end), rest: skipGap(text.slice(end)) }
}

/** A word as typed, without case, width, invisible characters, quotes or closing punctuation. */
export function fold(word: string): string {
  return word
    .slice(0, LONGEST_WORD)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/^["'“”‘’「]+|["'“”‘’」.。!]+$/g, '')
}
