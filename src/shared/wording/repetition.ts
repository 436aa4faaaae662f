/** Telling the model, and then the person, what the agent keeps doing. */
import type { Repetition } from '../guard/repetition.ts'
import { quote } from './quoting.ts'

const WAYS_OUT =
  'Do something different now, or call goal: complete if it is all done, pause if you need the user, abandon if it cannot be done.'

function observation({ kind, what }: Repetition): string {
  const named = what.map(quote).join(', ')
  switch (kind) {
    case 'idle':
      return `They did nothing new. ${WAYS_OUT}`
    case 'reply':
      return `You keep saying the same, and nobody reads it until the goal stops: ${named}. ${WAYS_OUT}`
    case 'calls':
      return `You keep repeating these calls, with the same results: ${named}. ${WAYS_OUT}`
    case 'polling':
      return `You keep polling, with the same results: ${named}. If you are waiting for something, call goal wait with seconds. Otherwise: ${WAYS_OUT}`
    case 'background':
      return `You keep starting the same work, and it ends the same way: ${named}. ${WAYS_OUT}`
  }
}

export const stallNudge = (repetition: Repetition): string =>
  `The last steps made no progress. ${observation(repetition)} More of the same blocks the goal.`

type Sentences = Record<Repetition['kind'], (what: string, times: number) => string>

const EN: Sentences = {
  idle: (_, times) => ` ${times === 1 ? 'A round' : `${times} rounds`} brought nothing new.`,
  reply: (what) => ` The agent kept saying the same: ${what}`,
  calls: (what) => ` The agent kept repeating, with the same results: ${what}`,
  polling: (what) => ` The agent kept polling, and nothing changed: ${what}`,
  background: (what) => ` The agent kept restarting work that ended the same way: ${what}`,
}

const ZH: Sentences = {
  idle: (_, times) => `已有 ${times} 轮没有新内容。`,
  reply: (what) => `智能体一直在说同样的话：${what}`,
  calls: (what) => `智能体一直在重复，结果没有变化：${what}`,
  polling: (what) => `智能体一直在轮询，结果没有变化：${what}`,
  background: (what) => `智能体反复启动同样的工作，结果都一样：${what}`,
}

export const en = {
  noProgress: (repetition?: Repetition): string =>
    `It made no progress.${repetition ? EN[repetition.kind](repetition.what.join('; '), repetition.times) : ''}`,
}

export const zh: typeof en = {
  noProgress: (repetition) =>
    `没有进展。${repetition ? ZH[repetition.kind](repetition.what.join('；'), repetition.times) : ''}`,
}
