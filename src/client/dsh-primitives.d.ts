/** The part of DSH's own components that we use. The page lends them, and their types are not published for every version. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, ComponentType, ReactElement, ReactNode } from 'react'

  export const Button: ComponentType<
    ButtonHTMLAttributes<HTMLButtonElement> & { variant: 'primary' | 'outline'; size: 'sm' }
  >
  export const Tooltip: ComponentType<{
    label: string
    side: 'top'
    delayMs: number
    portal: boolean
    children: ReactElement
  }>
  export const Menu: ComponentType<{
    open: boolean
    anchor: ReactElement
    items: readonly { id: string; label: string }[]
    selectedId: string
    align: 'end'
    portal: boolean
    onSelect(id: string): void
    onClose(): void
  }>
  export const DisclosureRow: ComponentType<{
    icon: ReactElement
    title: string
    open: boolean
    expandable: boolean
    expandOnRowClick: boolean
    collapsedContent: ReactNode
    onToggle(): void
    children: ReactNode
  }>
  export const StateDot: ComponentType<{ state: 'ongoing' }>
  export const MarkdownText: ComponentType<{ text: string; labels: object }>
  export function extractMarkdownPlainText(markdown: string): string
  /** Absent on rc.8. */
  export const Switch:
    ComponentType<{ checked: boolean; label: string; onChange(checked: boolean): void }> | undefined
}
