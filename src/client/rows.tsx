/** Our rows in the chat: `goal` calls, and replies to our commands. */
import React, { type ReactElement } from 'react'
import { toolCallOf, type ToolBlock } from './compat.ts'
import { Icon } from './elements.tsx'
import { useTexts } from './hooks.ts'

interface RowProps {
  readonly title: string
  readonly summary: string
  /** Shown on a click. */
  readonly body: string
  readonly failed?: boolean
}

/** One line, as the host draws its own tools. */
export function Row({ title, summary, body, failed }: RowProps): ReactElement {
  return (
    <details className="gk gk-row" data-failed={failed || undefined}>
      <summary>
        <Icon name="goal" />
        <span>{title}</span>
        {summary && <span className="gk-line">{summary.slice(0, 300)}</span>}
      </summary>
      {body && <pre className="gk-output">{body}</pre>}
    </details>
  )
}

/** After these the agent says no more, so their reason is its closing message and is shown in full. */
const CLOSING = { complete: 'done', pause: 'pause', abandon: 'cancel' } as const

export function GoalCall({ block }: { block: ToolBlock }): ReactElement {
  const texts = useTexts()
  const { state, action, objective, reason, result, usage } = toolCallOf(block)
  const title = texts.calls.get(action) ?? texts.goal
  if (state === 'done' && Object.hasOwn(CLOSING, action)) {
    return (
      <article className="gk gk-closing" data-action={action} aria-label={title}>
        <h4>
          <Icon name={CLOSING[action as keyof typeof CLOSING]} />
          {title}
        </h4>
        {reason && <p className="gk-text">{reason}</p>}
        {usage && <small>{usage}</small>}
      </article>
    )
  }
  const body = [objective, reason, result].filter(Boolean).join('\n\n')
  if (state === 'refused')
    return <Row title={texts.refused} summary={result.replace(/^Error: /, '')} body={body} failed />
  return (
    <Row
      title={state === 'running' ? texts.goal : title}
      summary={objective || reason || result}
      body={body}
    />
  )
}

interface CommandNode {
  readonly name: string | null
  readonly outcome: { readonly kind: string; readonly text?: string } | null
}

/** The host would fold a reply into one clipped line, and ours say what to type next on their last. */
export function CommandReply({ node: { name, outcome } }: { node: CommandNode }): ReactElement {
  return (
    <div className="gk gk-reply" data-failed={outcome?.kind === 'error' || undefined}>
      <Icon name="goal" />
      <span>{name}</span>
      <p className="gk-text">{outcome ? outcome.text : '…'}</p>
    </div>
  )
}
