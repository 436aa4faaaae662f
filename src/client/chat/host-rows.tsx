/** Where a row of DSH's own would mislead, because DSH does not know of a pause or a goal. */
import React, { type ReactElement } from 'react'
import { NAME, REPORT_SOURCE } from '../../shared/data/names.ts'
import { isFrom, type Source } from '../compat.ts'
import { Call } from '../elements/call.tsx'
import { useStory, useTexts } from '../hooks.ts'
import type { NodeProps, SessionProps } from '../host.ts'
import type { Wrapping } from '../seats.ts'
import { NOTHING } from './rows.tsx'

/** The log holds a held call as an error that was written for the model. The story shows such calls instead. */
export function HideReplacedCalls({ sessionId }: SessionProps): ReactElement | null {
  const { calls, entries } = useStory(sessionId)
  const ids = [...calls.map(({ id }) => id), ...entries.flatMap(({ callId }) => callId ?? [])]
  if (ids.length === 0) return null
  const replaced = ids.map((id) => `[data-chat-call-id="${CSS.escape(id)}"]`).join()
  const others = `[data-chat-call-id]:not(${replaced}),[data-chat-group-part]`
  return (
    <style>{`:is([data-chat-flow-kind],[data-chat-group-key]):has(${replaced}):not(:has(${others})){display:none}`}</style>
  )
}

/** DSH finds an approval's command among the calls that it runs itself, which a held call is not. */
export function ApprovalDetail({
  Host,
  ...props
}: Wrapping<SessionProps & { callId: string }>): ReactElement {
  const call = useStory(props.sessionId).calls.find(({ id }) => id === props.callId)
  return call ? <span className="gk-text">{call.text}</span> : <Host {...props} />
}

/** rc.8's approval has no place for a held call's command, so the call floats over the chat while it waits. */
export function AwaitingCall({ sessionId }: SessionProps): ReactElement | undefined {
  const call = useStory(sessionId).calls.find(({ state }) => state === 'awaiting')
  return (
    call && (
      <div className="gk gk-card gk-panel gk-floating">
        <div className="gk-scroll">
          <Call call={call} />
        </div>
      </div>
    )
  )
}

interface TurnProps extends SessionProps {
  readonly node: {
    readonly data: { readonly turn: number }
    readonly location: {
      readonly turn?: {
        readonly end?: { readonly data: { readonly reason: { readonly kind: string } } }
      }
    }
  }
  readonly t: (key: string, values?: object) => string
}

/** DSH heads each turn "Completed in 8s". It keeps that only if the work did not go on, wait or stop. */
export function TurnHeading({ Host, ...props }: Wrapping<TurnProps>): ReactElement {
  const texts = useTexts()
  const { entries } = useStory(props.sessionId)
  const { turn } = props.node.data
  const own = entries.filter(({ place }) => place?.turn === turn)
  const completed = own.some(({ kind }) => kind === 'complete')
  // A pause ends a turn by turning its next step away.
  const paused = props.node.location.turn?.end?.data.reason.kind === 'blocked'
  const unfinished = paused || own.length > 0
  const t: TurnProps['t'] = (key, values) => texts.turnHeadings[key] ?? props.t(key, values)
  return <Host {...props} t={unfinished && !completed ? t : props.t} />
}

/** rc.8 has a row for every plugin message, and a report's prompt and a held call have their own. */
export function ContextRow({
  Host,
  ...props
}: Wrapping<NodeProps<{ readonly source?: Source }>>): ReactElement {
  const { source } = props.node.data
  const replaced =
    isFrom(REPORT_SOURCE, source) || (isFrom(NAME, source) && source?.note === 'rerun')
  return replaced ? NOTHING : <Host {...props} />
}
