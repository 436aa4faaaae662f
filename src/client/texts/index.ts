import { en } from './en.ts'
import { zh } from './zh.ts'

/** The page's own labels. Every sentence about a goal comes worded from the host. */
export type Texts = typeof en

export const textsFor = (locale: string): Texts => (locale.startsWith('zh') ? zh : en)
