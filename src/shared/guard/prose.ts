/** Telling whether a long text is mostly new, in any language. */
import { fingerprint } from '../model/text.ts'

/** Scripts that put no spaces between words. A pair of characters stands in for a word there. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`
const TOKEN = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`, 'gu')

const END_READ = 1_000
/** Words are compared by their first letters, so that "provide" and "providing" are one. */
const STEM = 5
/** A shorter text says too little to be work. */
const LEAST_WORDS = 40
/** Chapters on one subject stay above this share of new phrases, and rewordings soon fall below it. */
const NEW_SHARE = 0.62
/** A few replies' worth. With many more, any text on the subject would look familiar. */
const PHRASES_KEPT = 500
/** A long text is sampled by its smallest hashes, which picks the same phrases whenever they recur. */
const PHRASES_A_TEXT = 200

/** Short, because the record holds many. */
const hashOf = (phrase: string): number => fingerprint(phrase) % 999_983

/** The distinct words and pairs of words in a text, without numbers. Null for a short text. */
export function phrasesOf(text: string): number[] | null {
  const read =
    text.length > 2 * END_READ ? `${text.slice(0, END_READ)} ${text.slice(-END_READ)}` : text
  const phrases = new Set<number>()
  let words = 0
  let previous = ''
  for (const [token, unspaced] of read.toLowerCase().matchAll(TOKEN)) {
    if (unspaced) {
      words += token.length / 2
      for (let at = 1; at < token.length; at++) phrases.add(hashOf(token.slice(at - 1, at + 1)))
    } else {
      words++
      const stem = token.slice(0, STEM)
      phrases.add(hashOf(stem)).add(hashOf(`${previous} ${stem}`))
      previous = stem
    }
  }
  return words < LEAST_WORDS ? null : [...Uint32Array.from(phrases).sort().slice(0, PHRASES_A_TEXT)]
}

/** Judges `phrases` against those that are `known`, and gives what is known afterwards. */
export function compare(
  known: readonly number[],
  phrases: readonly number[],
): { mostlyNew: boolean; known: number[] } {
  const current = new Set(phrases)
  const others = known.filter((phrase) => !current.has(phrase))
  const shared = known.length - others.length
  return {
    mostlyNew: 1 - shared / phrases.length >= NEW_SHARE,
    known: [...others, ...phrases].slice(-PHRASES_KEPT),
  }
}
