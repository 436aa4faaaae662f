/** This process's claim on the goals that it runs. */
import type { Context } from '@deepseek-ai/cordis'
import { basename, join } from 'node:path'
import { messageOf } from '../../shared/model/text.ts'
import { service } from '../compat/host.ts'
import { warn } from '../warn.ts'
import { Markers, TOUCH_MS } from './markers.ts'

/** What a session's marker says about how it came to be opened. */
export interface Provenance {
  readonly because?: 'restarted' | 'reloaded'
  readonly elsewhere?: boolean
  readonly tookOver?: boolean
}

export const isHeadless = (ctx: Context): boolean => service(ctx, 'headlessStartup') !== undefined

/** The loader's base is the profile's folder. */
export const profileOf = (ctx: Context): string =>
  decodeURIComponent(basename((ctx.root as { baseUrl?: string }).baseUrl ?? ''))

/** `folder` is the plugin's own, under DSH's home. */
export function openMarkers(ctx: Context, folder: string): Markers {
  const markers = new Markers(join(folder, 'running'), {
    profile: profileOf(ctx),
    pid: process.pid,
    started: Math.round(performance.timeOrigin),
  })
  ctx.effect(() => {
    const timer = setInterval(() => {
      try {
        markers.touch()
      } catch (error) {
        warn(messageOf(error))
      }
    }, TOUCH_MS).unref()
    return () => clearInterval(timer)
  })
  return markers
}

/** A headless run does what its task says, so no goal goes on by itself in one. */
export function claimSession(ctx: Context, markers: Markers, sessionId: string): Provenance {
  const claim = markers.claim(sessionId)
  return 'sameProfile' in claim
    ? { because: claim.kind, tookOver: claim.sameProfile && !isHeadless(ctx) }
    : { elsewhere: claim.kind === 'elsewhere' }
}
