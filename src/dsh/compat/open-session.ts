/** Opening a stored session as the host's own API does, with its preset and its model. */
import type { Context } from '@deepseek-ai/cordis'
import { service } from './host.ts'

interface Typert {
  readonly lookups: { get(key: 'agent'): { resolve(sessionId: string): unknown } | undefined }
}

interface LookupError {
  readonly code?: string
  readonly failure?: { readonly code?: string; readonly message?: string }
}

/** Throws if the session exists and cannot be opened, or if this profile has no way to open one. */
export async function openSession(ctx: Context, sessionId: string): Promise<'open' | 'gone'> {
  try {
    const agent = await service<Typert>(ctx, 'typert')?.lookups.get('agent')?.resolve(sessionId)
    if (!agent) throw new Error('this profile opens a session only when a person does')
    return 'open'
  } catch (error) {
    const { code, failure } = error as LookupError
    if (code === 'session/not-found' || failure?.code === 'session-not-found') return 'gone'
    throw failure?.message ? new Error(failure.message, { cause: error }) : error
  }
}
