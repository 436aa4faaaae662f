/** What differs between DSH versions in the browser, chosen by feature test. */
import { CHANNEL_PATH } from '../shared/data/channel.ts'
import { textOf, type Content, type Host } from './host.ts'

/** 0.2 can be served under a path prefix. */
export function channelUrl(baseURI: string): string {
  return new URL(CHANNEL_PATH, baseURI).href.replace(/^http/, 'ws')
}

export interface ToolBlock {
  readonly kind?: string
  /** Absent on 0.2 while the call is still being written. */
  readonly argsRaw?: string
  readonly call?: { readonly argsRaw: string } | null
  readonly content?: Content
  readonly isError?: boolean
  readonly meta?: { readonly usage?: unknown } | null
}

export interface ToolCall {
  readonly state: 'running' | 'done' | 'refused'
  readonly action: string
  readonly objective: string
  readonly reason: string
  readonly result: string
  readonly usage: string
}

function parseArguments(raw = ''): Record<string, unknown> {
  try {
    return { ...(JSON.parse(raw) as object) }
  } catch {
    return {}
  }
}

/** A `goal` call, whatever the model wrote and whichever phase it is in. */
export function toolCallOf(block: ToolBlock): ToolCall {
  const done = block.kind === 'tool-result'
  const { action, objective, reason } = parseArguments(done ? block.call?.argsRaw : block.argsRaw)
  const text = (value: unknown): string => (typeof value === 'string' ? value.trim() : '')
  return {
    state: !done ? 'running' : block.isError ? 'refused' : 'done',
    action: text(action).toLowerCase(),
    objective: text(objective),
    reason: text(reason),
    result: textOf(block.content),
    usage: text(block.meta?.usage),
  }
}

export interface Source {
  readonly kind?: string
  readonly plugin?: string
}

/** rc.8 names a plugin beside the kind, and 0.2 inside it. */
export function isFrom(plugin: string, source: Source | null | undefined): boolean {
  return (
    source?.kind === `plugin:${plugin}` || (source?.kind === 'plugin' && source.plugin === plugin)
  )
}

export interface RowKinds {
  register(definition: object): unknown
}

/** Calls `use` with the registry of chat rows. `showsContext`: the chat has a row of its own for every plugin message. */
export function withRowKinds(
  host: Host,
  use: (scope: Host, kinds: RowKinds, showsContext: boolean) => void,
): void {
  host.inject(['slots', 'conversationEvents'], (scope) =>
    use(scope, scope.get('conversationEvents') as RowKinds, true),
  )
  host.inject(['slots', 'uiConversation'], (scope) =>
    use(scope, (scope.get('uiConversation') as { events: RowKinds }).events, false),
  )
}
