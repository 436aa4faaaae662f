/** Archived sessions. */
import type { Context } from '@deepseek-ai/cordis'
import { onUntyped, service } from './host.ts'

export const archivedSessions = (ctx: Context): readonly string[] =>
  service<{ archivedSessionIds: string[] }>(ctx, 'workspaceRegistry')?.archivedSessionIds ?? []

/** The host raises no event for archiving. It stores the list of archived sessions, which raises this one. */
export function onArchiving(ctx: Context, listener: () => void): void {
  onUntyped(ctx, 'domain/changed', ({ domain }: { domain: string }) => {
    if (domain === 'workspace') setImmediate(listener)
  })
  // 0.2 stops the session first, just as Stop does. So we must hear of this before the host's own listener.
  onUntyped(ctx, 'workspace/session-stop', listener, { prepend: true })
}
