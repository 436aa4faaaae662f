/** Everything that differs between DSH versions, chosen by feature test. docs/compatibility.md lists each seam. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-goal'
import type { JobRegistry, JobSnapshot } from '@deepseek-ai/dsh-jobs'
import type {
  CallId,
  ContentBlock,
  Message,
  MessageSource,
  UserMessage,
} from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { ShellExecSpec, ShellExecutor, ShellRunResult } from '@deepseek-ai/dsh-shell'
import type {} from '@deepseek-ai/dsh-subagent'
import type { ToolExecutionResult, ToolRuntime } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import type {} from '@deepseek-ai/dsh-user-questions'
import type { Call } from '../../shared/model/hold.ts'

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

interface Jobs02 {
  list(owner: string): JobSnapshot[]
  kill(id: string, owner: string): unknown
  readonly events: {
    subscribe(
      filter: { owners: 'all' },
      listener: (event: { type: string; job?: { owner?: string } }) => void,
    ): () => void
  }
}

const jobs02 = (jobs: JobRegistry): Jobs02 | undefined =>
  'events' in jobs ? (jobs as unknown as Jobs02) : undefined

/** The agent's own jobs. The host also lists those that nobody owns. */
export function listJobs(jobs: JobRegistry, agent: Agent): JobSnapshot[] {
  const listed = jobs02(jobs)?.list(agent.id) ?? jobs.list(agent)
  return listed.filter(
    (job) => (job.ownerSession ?? (job as { owner?: string }).owner) === agent.id,
  )
}

export function killJob(jobs: JobRegistry, id: string, agent: Agent): void {
  if (jobs02(jobs)) jobs02(jobs)?.kill(id, agent.id)
  else jobs.kill(id as JobSnapshot['id'], agent)
}

/** Calls `listener` with the owner's session id whenever a job starts or ends. */
export function watchJobs(
  jobs: JobRegistry,
  listener: (owner: string | undefined) => void,
): () => void {
  return (
    jobs02(jobs)?.events.subscribe({ owners: 'all' }, ({ type, job }) => {
      if (type !== 'output' && type !== 'progress') listener(job?.owner)
    }) ?? jobs.onJobsChanged((owner) => listener(owner?.id))
  )
}

interface BatchResult {
  readonly results: readonly { result: ToolExecutionResult }[]
  readonly additionalContexts: UserMessage[]
}

interface BatchTools {
  execute(batch: { calls: object[]; agent: Agent; signal: AbortSignal }): Promise<BatchResult>
}

/** A batch that fails after the call has finished still carries its result, and a finished call must not run again. */
function committedPart(error: unknown): BatchResult {
  const partial = (error as { partial?: BatchResult } | null | undefined)?.partial
  if (!partial?.results.length) throw error
  return partial
}

/** As the host's loop does, text that is not JSON is passed on for the tool to refuse. */
function parseArguments(args: string): unknown {
  try {
    return JSON.parse(args || '{}')
  } catch {
    return args
  }
}

/** Runs one call outside the loop, through the host's guards and approvals. */
export async function executeCall(
  tools: ToolRuntime,
  agent: Agent,
  { id, name, args }: Call,
  signal: AbortSignal,
): Promise<ToolExecutionResult> {
  if (!('setExecutor' in tools))
    return tools.execute({
      callId: id as CallId,
      name,
      arguments: parseArguments(args),
      agent,
      signal,
    })
  const batch = { calls: [{ type: 'tool-call', id, name, arguments: args }], agent, signal }
  const {
    results: [first],
    additionalContexts,
  } = await (tools as unknown as BatchTools).execute(batch).catch(committedPart)
  if (!first) throw new Error(`the host gave no result for the held call ${id}`)
  return { ...first.result, additionalContexts }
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
  update(namespace: string, patch: object): Promise<void>
  describe(): { ns: string; value: unknown }[]
}

/** On 0.2 each volatile field of a Config arrives as a live reference. */
export function isLiveValue(value: unknown): value is { get(): unknown } {
  return typeof (value as { get?: unknown } | null | undefined)?.get === 'function'
}

/** Listens to an event that the host's rc.8 types do not declare. */
export function onUntyped(ctx: Context, event: string, listener: (...args: never[]) => void): void {
  ;(ctx as unknown as { on(event: string, listener: unknown): void }).on(event, listener)
}
