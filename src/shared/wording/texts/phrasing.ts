/** How each language joins words. */
import { formatTime } from '../../input/amounts.ts'
import { clock } from './common.ts'

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`

export const en = {
  clock,
  duration: (ms: number): string => formatTime(ms),
  aside: (text: string, note: string): string => `${text} (${note})`,
  sentences: (...parts: string[]): string => parts.filter(Boolean).join(' '),
  field: (label: string, value: string): string => `${label}: ${value}`,
  list: (items: readonly string[], more: number): string =>
    items.join(', ') + (more > 0 ? ` and ${more} more` : ''),
  nothingChanged: 'Nothing changed.',
}

export const zh: typeof en = {
  clock,
  duration: (ms) => formatTime(ms, ['天', '小时', '分', '秒']),
  aside: (text, note) => `${text}（${note}）`,
  sentences: (...parts) => parts.join(''),
  field: (label, value) => `${label}：${value}`,
  list: (items, more) => items.join('、') + (more > 0 ? `，另有 ${more} 个` : ''),
  nothingChanged: '未做任何更改。',
}
