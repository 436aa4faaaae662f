/** The person's check command, and how its last run went. */
import React, { type ReactElement } from 'react'
import type { CheckView } from '../../shared/page/shapes.ts'
import { useTexts } from '../hooks.ts'

export function Check({ check: { command, last } }: { check: CheckView }): ReactElement {
  const texts = useTexts()
  return (
    <p className="gk-check gk-text">
      {texts.check} <code>{command}</code>{' '}
      <span data-tone={last && !last.passed ? 'bad' : undefined}>
        {last?.outcome ?? texts.notRun}
      </span>
    </p>
  )
}
