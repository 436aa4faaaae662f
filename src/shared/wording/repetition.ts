/** Telling the model, and then the person, what the agent keeps doing. */
import type { Repetition } from '../guard/repetition.ts'
import { quote } from './quoting.ts'

export function stallNudge({ what }: Repetition): string {
  const repeats = what.length > 0 ? ` You keep repeating: ${what.map(quote).join(', ')}.` : ''
  return `The last steps made no progress.${repeats} Do something different now, or call goal with complete, pause, wait or abandon. More of the same blocks the goal.`
}

export const en = {
  noProgress: (repetition?: Repetition): string =>
    `It made no progress${repetition?.what.length ? `, and kept repeating: ${repetition.what.join('; ')}` : ''}.`,
}

export const zh: typeof en = {
  noProgress: (repetition) =>
    `没有进展${repetition?.what.length ? `，一直在重复：${repetition.what.join('；')}` : ''}。`,
}
