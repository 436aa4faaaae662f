/** What differs between DSH versions in the browser, chosen by feature test. */
import { CHANNEL_PATH } from '../shared/data/channel.ts'
import { textOf, type Content, type Dispose, type Followed, type Host } from './host.ts'

/** DSH Desktop serves its page from `dsh-app:`, and says here how to reach the host. */
interface Transport {
  readonly streamBaseUrl?: string
  readonly createWebSocket?: (url: string) => WebSocket
}

/** Relative to `base`, since 0.2 can be served under a path prefix. */
export function channelUrl(base: string): string {
  return new URL(CHANNEL_PATH, base).href.replace(/^http/, 'ws')
}

export function openSocket(): WebSocket {
  const transport = (globalThis as { __DSH_TRANSPORT__?: Transport }).__DSH_TRANSPORT__
  const url = channelUrl(transport?.streamBaseUrl ?? document.baseURI)
  return transport?.createWebSocket?.(url) ?? new WebSocket(url)
}

/** Tells `hear` whether DSH's own connection is up. Each version has a value that is defined only then. */
export function followConnection(scope: Host, hear: (up: boolean) => void): Dispose {
  const connection = scope.get('connection') as {
    generation?: Followed<unknown>
    hostDescription: Followed<unknown>
  }
  const source = connection.generation ?? connection.hostDescription
  const tell = (): void => hear(source.getSnapshot() !== undefined)
  tell()
  return source.subscribe(tell)
}

export function openSession(host: Host, sessionId: string): void {
  const workspace = host.get('uiWorkspace') as { openSession(id: string): void } | undefined
  if (workspace) workspace.openSession(sessionId)
  else (host.get('sessions') as { open(id: string): void }).open(sessionId)
}

export interface ToolBlock {
  readonly kind?: string
  /** Absent on 0.2 while the call is still being written. */
  readonly argsRaw?: string
  readonly call?: { readonly argsRaw: string } | null
  readonly content?: Content
  readonly isError?: boolean
}

export interface ToolCall {
  readonly state: 'running' | 'done' | 'refused'
  readonly action: string
  readonly objective: string
  readonly reason: string
  readonly result: string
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
  }
}

export interface Source {
  readonly kind?: string
  readonly plugin?: string
  /** On a message of ours: what kind it is, and a line about it for the person. */
  readonly note?: string
  readonly summary?: string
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

/** Calls `use` with the registry of chat rows. `folds`: the chat folds finished turns, and shows no plugin's messages. */
export function withRowKinds(
  host: Host,
  use: (scope: Host, kinds: RowKinds, folds: boolean) => void,
): void {
  host.inject(['slots', 'conversationEvents'], (scope) =>
    use(scope, scope.get('conversationEvents') as RowKinds, false),
  )
  host.inject(['slots', 'uiConversation'], (scope) =>
    use(scope, (scope.get('uiConversation') as { events: RowKinds }).events, true),
  )
}
