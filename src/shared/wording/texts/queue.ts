/** The queue, and a workspace's default options. */
import { MAX_QUEUE, QUEUE_OBJECTIVES } from '../../data/limits.ts'
import { formatCount } from '../../input/amounts.ts'
import { plural } from './phrasing.ts'

export const en = {
  enqueued: (position: number, title: string): string => `Queued as number ${position}: ${title}`,
  dequeued: (titles: string): string => `Removed from the queue: ${titles}`,
  queued: (count: number, title: string): string =>
    `Queue: ${plural(count, 'goal')}, starting with: ${title}`,
  upNext: (title: string): string => `Next in the queue, starting now: ${title}`,
  queueTitle: (count: number): string => `${plural(count, 'goal')} in the queue:`,
  queueUsage: 'Each starts when the one before completes. /goal next drop <number> removes one.',
  queueHint: 'Go on with the queue with /goal next start.',
  queueEmpty: 'The queue is empty. /goal next <objective> adds a goal behind the current one.',
  queueFull: (longest: number): string =>
    `The queue holds ${MAX_QUEUE} goals, and ${formatCount(QUEUE_OBJECTIVES * longest)} characters in all. Nothing changed.`,
  noSuchPosition: (number: number, count: number): string =>
    `There is no number ${number} in the queue, which holds ${plural(count, 'goal')}. Nothing changed.`,
  defaults: (options: string): string =>
    `New goals in this workspace start with: ${options}\n/goal defaults none removes these.`,
  noDefaults: 'This workspace has no default options. Set them with /goal defaults <options>.',
}

export const zh: typeof en = {
  enqueued: (position, title) => `已排在第 ${position} 位：${title}`,
  dequeued: (titles) => `已从队列中移除：${titles}`,
  queued: (count, title) => `队列：${count} 个目标，下一个是：${title}`,
  upNext: (title) => `队列中的下一个目标现在开始：${title}`,
  queueTitle: (count) => `队列中有 ${count} 个目标：`,
  queueUsage: '前一个完成后，下一个才会开始。输入 /goal 队列 删除 <序号> 可移除。',
  queueHint: '输入 /goal 队列 开始 即可继续执行队列。',
  queueEmpty: '队列是空的。输入 /goal 排队 <目标> 可在当前目标之后添加一个。',
  queueFull: (longest) =>
    `队列最多容纳 ${MAX_QUEUE} 个目标，合计 ${formatCount(QUEUE_OBJECTIVES * longest)} 个字符。未做任何更改。`,
  noSuchPosition: (number, count) =>
    `队列中没有第 ${number} 个目标，目前共有 ${count} 个。未做任何更改。`,
  defaults: (options) =>
    `这个工作区的新目标默认使用：${options}\n输入 /goal 默认 none 可全部取消。`,
  noDefaults: '这个工作区没有默认选项。可用 /goal 默认 <选项> 设置。',
}
