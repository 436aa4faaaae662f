/** What differs between DSH versions for our routes, chosen by feature test. */
import type { Context } from '@deepseek-ai/cordis'
import type { IncomingMessage } from 'node:http'
import { loaderOf, service } from './host.ts'
import { isLoopback, isTrusted } from './origin-check.ts'

/** On 0.2 the host lends out its own fence, which also asks for its cookie. */
interface Connection {
  admit?(request: IncomingMessage): { rejection?: number }
  requestRejection?(request: IncomingMessage): number | undefined
}

/** rc.8 keeps its fence to itself, but the list that it was given is in its row's config. */
function trustedHosts(ctx: Context): readonly string[] {
  const rows = [...(loaderOf(ctx)?.entries() ?? [])]
  return (
    rows.find((row) => row.options.name === '@deepseek-ai/dsh-client-connection' && row.fiber)
      ?.fiber?.config?.trustedHosts ?? []
  )
}

/** The status with which the host's API would turn this request away, if it would. */
export function rejectionOf(ctx: Context, request: IncomingMessage): number | undefined {
  const connection = service<Connection>(ctx, 'connection')
  if (connection?.admit) return connection.admit(request).rejection
  if (connection?.requestRejection) return connection.requestRejection(request)
  return isTrusted(request.headers, trustedHosts(ctx)) ? undefined : 403
}

/** Whether the host would show and change settings for a request that it has let in. rc.8 has no login, and does so on loopback only. */
export function maySetSettings(ctx: Context, request: IncomingMessage): boolean {
  const connection = service<Connection>(ctx, 'connection')
  const hasLogin = connection?.admit !== undefined || connection?.requestRejection !== undefined
  return hasLogin || isLoopback(request.headers)
}
