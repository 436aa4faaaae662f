/** The overview's own labels. Every sentence about a goal comes worded from the host. */
import type { Channel } from '../channel.ts'
import { zh as pageZh } from '../texts/zh.ts'

export const en = {
  title: 'Goals',
  empty: 'No open or recent goals. Start one in any session with /goal.',
  loading: 'Reading stored goals…',
  needYou: (count: number): string => `${count} ${count === 1 ? 'needs' : 'need'} you`,
  marks: { needsYou: 'Goal needs you', running: 'Goal in progress', paused: 'Goal paused' },
}

export const zh: typeof en = {
  title: '目标',
  empty: '没有未完成或刚结束的目标。在任意会话中输入 /goal 即可开始。',
  loading: '正在读取已保存的目标…',
  needYou: (count) => `${count} 个需要你处理`,
  marks: { needsYou: '目标需要你处理', running: '目标进行中', paused: '目标已暂停' },
}

export const labelsOf = ({ texts }: Channel): typeof en => (texts === pageZh ? zh : en)
