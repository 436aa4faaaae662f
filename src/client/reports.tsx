/** Progress-report prompts in the chat: a row of their own with `showPromptInChat`, and otherwise none. */
import React, { type ComponentType, type ReactElement } from 'react'
import { REPORT_SOURCE } from '../shared/data/names.ts'
import { isFrom, type Source } from './compat.ts'
import { useLive, useTexts } from './hooks.ts'
import { textOf, type Content, type Slots } from './host.ts'
import { Row } from './rows.tsx'

export const NODE_SLOT = 'conversation.chat.node'

interface LogEvent {
  readonly type: string
  readonly seq: number
  readonly data: { readonly id?: string; readonly source?: Source; readonly content?: Content }
}

interface Prompt {
  readonly seq: number
  readonly text: string
}

interface Match {
  readonly key: string
  readonly id: string
  readonly state?: Prompt
  readonly start?: { readonly location?: object }
}

/** Teaches the chat to make a node of our kind from each prompt in the log. */
export const REPORT_ROWS = {
  kind: REPORT_SOURCE,
  target: 'chat',
  match: ({ type, seq, data }: LogEvent): object | null =>
    type === 'user/message' && isFrom(REPORT_SOURCE, data.source)
      ? { id: String(seq), role: 'start' }
      : null,
  start: (_: Match, { event }: { event: LogEvent }): Prompt => ({
    seq: event.seq,
    text: textOf(event.data.content),
  }),
  update: ({ state }: Match): Prompt | undefined => state,
  buildViewNode: ({ key, id, state, start }: Match): object | null =>
    state
      ? {
          key,
          id,
          kind: REPORT_SOURCE,
          target: 'chat',
          visibility: 'visible',
          data: state,
          anchorSeq: state.seq,
          location: start?.location ?? { kind: 'unresolved' },
        }
      : null,
}

/** The style sheet also removes the host's box around it, which would leave a gap. */
const gone = <span className="gk-gone" hidden />

export function ReportRow({ node: { data } }: { node: { data: Prompt } }): ReactElement {
  const texts = useTexts()
  return useLive(({ setup }) => setup?.showPromptInChat) ? (
    <Row title={texts.reportPrompt} summary={data.text} body={data.text} />
  ) : (
    gone
  )
}

interface ContextProps {
  readonly node: { readonly data: { readonly source?: Source } }
}

/** Stands before the host's row for plugin messages, and leaves it every message but the prompts. */
export function contextRow(slots: Slots): ComponentType<ContextProps> {
  return function ContextRow(props) {
    const HostRow = slots
      .entries(NODE_SLOT)
      .findLast(({ options }) => options.key === 'context' && !options.priority)
      ?.component as ComponentType<ContextProps>
    return isFrom(REPORT_SOURCE, props.node.data.source) ? gone : <HostRow {...props} />
  }
}
