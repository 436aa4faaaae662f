/** Asking DSH about stored sessions without opening them. */
import type { Context } from '@deepseek-ai/cordis'
import { service } from './host.ts'

interface Header {
  readonly id: string
  readonly cwd?: string
}

/** rc.8 has no `stat`, and lists bare headers. */
interface Persistence {
  list(): Promise<readonly (Header | { readonly header: Header })[]>
  stat?(sessionId: string): Promise<{ readonly header: Header } | undefined>
}

/** For more sessions than this, one listing is cheaper than a search for each. */
const FEW = 8

/** The folder in which each session began. A session that is gone, or that DSH cannot read, is left out. */
export async function workspacesOf(
  ctx: Context,
  sessionIds: readonly string[],
): Promise<Map<string, string>> {
  const store = service<Persistence>(ctx, 'sessionPersistence')
  const found =
    store?.stat && sessionIds.length <= FEW
      ? await Promise.all(sessionIds.map(async (id) => store.stat?.(id).catch(() => undefined)))
      : ((await store?.list()) ?? [])
  const headers = found.flatMap((entry) =>
    entry && 'header' in entry ? entry.header : (entry ?? []),
  )
  return new Map(headers.map(({ id, cwd }) => [id, cwd ?? '']))
}
