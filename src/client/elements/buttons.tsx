/** Buttons, drawn as DSH draws its own. */
import React, { type MouseEvent, type ReactElement } from 'react'
import * as dsh from '../primitives.ts'
import { Icon, type IconName } from './icon.tsx'

interface ButtonProps {
  readonly label: string
  /** Shown in place of the label. */
  readonly icon?: IconName
  readonly primary?: boolean
  readonly disabled?: boolean
  readonly expanded?: boolean
  readonly opensDialog?: boolean
  readonly onClick: (button: HTMLElement) => void
}

/** Greyed with aria-disabled, so that it keeps the focus. A double click counts once: pause may have become resume. */
export function Button({
  label,
  icon,
  primary,
  disabled,
  expanded,
  opensDialog,
  onClick,
}: ButtonProps): ReactElement {
  const common = {
    'aria-disabled': disabled,
    'aria-expanded': expanded,
    'aria-haspopup': opensDialog ? ('dialog' as const) : undefined,
    onClick: ({ detail, currentTarget }: MouseEvent<HTMLElement>) => {
      const repeated = detail > 1 && expanded === undefined
      if (!disabled && !repeated) onClick(currentTarget)
    },
  }
  return icon ? (
    <dsh.Tooltip label={label} side="top" delayMs={500} portal>
      <button {...common} type="button" className="gk-round" aria-label={label}>
        <Icon name={icon} />
      </button>
    </dsh.Tooltip>
  ) : (
    <dsh.Button {...common} variant={primary ? 'primary' : 'outline'} size="sm">
      {label}
    </dsh.Button>
  )
}

interface ToggleProps {
  readonly label: string
  readonly open: boolean
  readonly onChange: (open: boolean) => void
}

/** A link that unfolds something in place. */
export function Toggle({ label, open, onChange }: ToggleProps): ReactElement {
  return (
    <button type="button" className="gk-link" aria-expanded={open} onClick={() => onChange(!open)}>
      {label}
    </button>
  )
}
