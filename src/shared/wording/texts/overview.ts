/** The goals of all sessions. */
import { plural } from './phrasing.ts'

const asIs = (amount: string): string => amount

export const en = {
  overview: {
    groups: {
      needsYou: 'Needs you',
      running: 'Running',
      paused: 'Paused by you',
      finished: 'Finished in the last day',
    },
    spent: {
      rounds: (count: string): string => `${count} ${count === '1' ? 'round' : 'rounds'}`,
      tokens: (count: string): string => `${count} tokens`,
      time: asIs,
      cost: asIs,
    },
    asks: { approval: 'It needs your approval:', question: 'It asks:' },
    waitsFor: (what: string, detail: string): string =>
      `Waiting for ${what}${detail && ` (${detail})`}.`,
    elsewhere: 'Another DSH process runs it, and only that one can change it.',
    orphaned: 'The DSH process that ran it has ended.',
    thisSession: 'this session',
    more: (count: number): string => `${plural(count, 'older goal')} not shown.`,
    empty: 'No session has an unfinished goal, and none finished in the last day.',
  },
}

export const zh: typeof en = {
  overview: {
    groups: {
      needsYou: '需要你处理',
      running: '进行中',
      paused: '你已暂停',
      finished: '最近一天内结束',
    },
    spent: {
      rounds: (count) => `${count} 轮`,
      tokens: (count) => `${count} Token`,
      time: asIs,
      cost: asIs,
    },
    asks: { approval: '需要你批准：', question: '智能体问：' },
    waitsFor: (what, detail) => `正在等待${what}${detail && `（${detail}）`}。`,
    elsewhere: '它由另一个 DSH 进程执行，只能在那个进程里更改。',
    orphaned: '执行它的 DSH 进程已经退出。',
    thisSession: '当前会话',
    more: (count) => `另有 ${count} 个较早的目标未显示。`,
    empty: '所有会话都没有未完成的目标，最近一天内也没有目标结束。',
  },
}
