/** Rows in the chat that come from the log alone: `goal` calls, our commands, and progress reports. */
import React, { useState, type ReactElement } from 'react'
import { toolCallOf, type ToolBlock } from '../compat.ts'
import { Icon } from '../elements/icon.tsx'
import { Clamp } from '../elements/text.tsx'
import { useLive, useTexts } from '../hooks.ts'
import type { NodeProps } from '../host.ts'
import { DisclosureRow, MarkdownText, plainText } from '../primitives.ts'
import type { Exchange, Said } from './nodes.ts'

/** The style sheet also removes DSH's box around it, which would leave a gap. */
export const NOTHING = <span className="gk-gone" hidden />

export function Markdown({ text }: { text: string }): ReactElement {
  return (
    <div className="gk-markdown">
      <MarkdownText text={text} labels={useTexts().markdown} />
    </div>
  )
}

/** One line that unfolds, as DSH draws its own tools. */
function Row({
  title,
  summary,
  body,
}: {
  title: string
  summary: string
  body: string
}): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <DisclosureRow
      icon={<Icon name="Goal" />}
      title={title}
      open={open}
      expandable={body !== ''}
      expandOnRowClick
      onToggle={() => setOpen(!open)}
      collapsedContent={
        summary && <span className="gk-summary gk-line">{summary.slice(0, 300)}</span>
      }
    >
      <div className="gk">
        <Clamp lines={12} className="gk-code gk-text">
          {body}
        </Clamp>
      </div>
    </DisclosureRow>
  )
}

export function GoalCall({ block }: { block: ToolBlock }): ReactElement {
  const texts = useTexts()
  const { state, action, objective, reason, result } = toolCallOf(block)
  const title = {
    running: action === 'complete' ? texts.completing : texts.goal,
    refused: texts.refused,
    done: texts.calls.get(action) ?? texts.goal,
  }[state]
  // A refusal is written for the model. The story says it in the person's language.
  const summary = state === 'refused' ? '' : objective || plainText(reason) || result
  return (
    <Row
      title={title}
      summary={summary}
      body={[objective, reason, result].filter(Boolean).join('\n\n')}
    />
  )
}

/** DSH would cut a reply to one line, and ours say what to type next on their last. */
export function CommandReply({ node: { outcome } }: { node: Exchange }): ReactElement {
  const failed = outcome?.kind === 'error'
  return (
    <div className="gk gk-entry gk-reply" data-tone={failed ? 'bad' : undefined}>
      <Icon
        name={outcome ? (failed ? 'Warning' : 'Api') : 'Busy'}
        tone={failed ? 'bad' : undefined}
      />
      <Clamp lines={30} className="gk-text">
        {outcome?.text}
      </Clamp>
    </div>
  )
}

export function ReportPrompt({ node: { data } }: NodeProps<Said>): ReactElement {
  const texts = useTexts()
  const shown = useLive(({ setup }) => setup?.showPromptInChat)
  return shown ? <Row title={texts.reportPrompt} summary={data.text} body={data.text} /> : NOTHING
}

/** The style sheet hides this copy while the model's own message is in sight. */
export function Report({ node: { data } }: NodeProps<Said>): ReactElement {
  return (
    <div className="gk gk-entry gk-report" role="note" aria-label={useTexts().report}>
      <Icon name="Goal" />
      <Markdown text={data.text} />
    </div>
  )
}
