/** How sessions, the shell and settings differ between DSH versions. Each difference is chosen by a feature test. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-goal'
import type { ContentBlock, Message, MessageSource } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { ShellExecSpec, ShellExecutor, ShellRunResult } from '@deepseek-ai/dsh-shell'
import type {} from '@deepseek-ai/dsh-subagent'
import type {} from '@deepseek-ai/dsh-user-approval'
import type {} from '@deepseek-ai/dsh-user-questions'

/** A service that has no types here, or whose shape depends on the version. */
export function service<Shape>(ctx: Context, name: string): Shape | undefined {
  return ctx.get(name) as Shape | undefined
}

/** Log format 4 refuses the kind `plugin`, and earlier formats cannot migrate any other. */
export function pluginSource(
  session: Session,
  plugin: string,
  summary: string,
  note: string,
): MessageSource {
  const producer =
    session.header.version >= 4 ? { kind: `plugin:${plugin}`, note } : { kind: 'plugin', plugin }
  return { ...producer, form: 'notice', summary } as MessageSource
}

/** Who wrote a message: a plugin's name, or the source's kind. */
export function producerOf(source: MessageSource): string {
  return source.kind === 'plugin' ? source.plugin : source.kind.replace(/^plugin:/, '')
}

/** 0.2 gives tool results their own role, and no longer wraps them in a block. */
export function toolResultOf(
  message: Message,
): { callId: string; content: readonly ContentBlock[]; isError: boolean } | undefined {
  if (message.source.kind !== 'tool') return undefined
  const [block] = message.content
  const { content, isError } =
    block?.type === 'tool-result' ? block : (message as Message & { isError?: boolean })
  return { callId: message.source.callId, content, isError: isError === true }
}

/** On log format 4 a message before the first system message makes the session unloadable. */
export const canAppendMessage = (session: Session): boolean => session.deriveMessages().length > 0

/** The whole log. It is a copy, so this is not for every step. */
export function eventsOf(session: Session): readonly SessionEvent[] {
  return (session as { snapshotEvents?(): SessionEvent[] }).snapshotEvents?.() ?? session.events
}

/** The model that the session's next request will use. */
export function modelOf(ctx: Context, { session, options }: Agent): string | null {
  const last = eventsOf(session).findLast(({ type }) =>
    ['model/selection', 'request/header'].includes(type),
  )
  const chosen =
    (last?.data as { model?: string } | undefined)?.model ?? session.requestHeader()?.config.model
  const fallback = service<{ currentSelection(): { model: string } }>(ctx, 'agentDefaultModel')
  return chosen ?? fallback?.currentSelection().model ?? options.model ?? null
}

interface Lineages {
  lineageOf?(agent: Agent): { root: Agent } | undefined
}

/** After 0.2.1-rc.2 a subagent can outlive its parent, and the host then still knows its top-level session. */
export function rootOfLineage(ctx: Context, session: Session): string | undefined {
  const agent = ctx.get('agents')?.get(session.id)
  return agent && service<Lineages>(ctx, 'subagents')?.lineageOf?.(agent)?.root.id
}

export function isFork({ header }: Session): boolean {
  return (header as { isSeeded?: boolean }).isSeeded ?? header.parentSession !== undefined
}

export function workspaceOf(ctx: Context, session: Session): string | undefined {
  return (
    service<{ get(session: Session): string | undefined }>(ctx, 'workingDirectory')?.get(session) ??
    session.header.cwd
  )
}

export async function runShell(shell: ShellExecutor, spec: ShellExecSpec): Promise<ShellRunResult> {
  const newer = shell as ShellExecutor & {
    execute?(spec: ShellExecSpec): Promise<{ result(): Promise<ShellRunResult> }>
  }
  return newer.execute ? (await newer.execute(spec)).result() : shell.run(spec)
}

/** After 0.2.2-rc.1 an agent that is shutting down refuses input with this error. */
export const isAgentClosed = (error: unknown): boolean =>
  (error as { code?: unknown } | null | undefined)?.code === 'AGENT_CLOSED'

/** Each version reads its own key and ignores the other. */
export const TAKES_ATTACHMENTS = { images: true, attachments: true }

export interface SettingsScope {
  get(): object
  watch(listener: () => void): unknown
}

export interface SettingsService {
  /** Gone on 0.2, where a row's volatile Config is its settings. */
  register?(
    namespace: string,
    schema: unknown,
    options: { base: object; validate(value: object): void },
  ): SettingsScope
  configure?(options: { auto: boolean }, fiber: unknown): () => void
  describe(): { ns: string; value: unknown }[]
}

/** On 0.2 each volatile field of a Config arrives as a live reference. */
export function isLiveValue(value: unknown): value is { get(): unknown } {
  return typeof (value as { get?: unknown } | null | undefined)?.get === 'function'
}

/** Listens to an event that the host's rc.8 types do not declare. */
export function onUntyped(
  ctx: Context,
  event: string,
  listener: (...args: never[]) => void,
  options?: { prepend: boolean },
): void {
  ;(ctx as unknown as { on(...args: unknown[]): void }).on(event, listener, options)
}

interface Loader {
  entries(): Iterable<{
    options: { name?: string }
    disabled?: boolean
    fiber?: { config?: { trustedHosts?: readonly string[] } }
  }>
  await(): Promise<unknown>
}

/** What loads the profile's rows. */
export const loaderOf = (ctx: Context): Loader | undefined => service(ctx, 'loader')

function freezeReason(this: AbortSignal): void {
  Object.freeze(this.reason)
}

/** Node's fetch adds a `stack` to the reason for an abort, and rc.8 then fails to log the turn's end. */
export function keepAbortLoggable(signal: AbortSignal): void {
  signal.addEventListener('abort', freezeReason, { once: true })
}
