/** DSH's own components and icons, so that our parts look like the rest of its page. */
import type { ComponentType } from 'react'
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'

export const { Button, DisclosureRow, MarkdownText, Menu, StateDot, Switch, Tooltip } = primitives
export const plainText = primitives.extractMarkdownPlainText

export type IconName =
  | 'Api'
  | 'Archive'
  | 'Check'
  | 'ChevronDown'
  | 'Clock'
  | 'Close'
  | 'Edit'
  | 'Goal'
  | 'Pause'
  | 'Play'
  | 'Question'
  | 'Trash'
  | 'Warning'

export type Glyph = ComponentType<{ size: number }>

/** rc.8 names an icon by its size, and has no clock. */
export function glyphOf(name: IconName): Glyph {
  const icons = primitives as unknown as Partial<Record<string, Glyph>>
  const found = ['Regular', '16', '14', '20'].map((form) => icons[`Icon${name}Outline${form}`])
  return found.find(Boolean) ?? (name === 'Goal' ? () => null : glyphOf('Goal'))
}
