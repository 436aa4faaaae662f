/**
 * Desktop notifications. The host sends every page the recent alerts that still hold, so a page that
 * was away catches up. One tab of the browser shows them, and remembers which it has dealt with.
 */
import { useEffect, useSyncExternalStore } from 'react'
import { NAME } from '../../shared/data/names.ts'
import type { Notice } from '../../shared/page/overview-shapes.ts'
import type { Channel } from '../channel.ts'
import type { Dispose, SessionProps } from '../host.ts'
import { permission } from '../notifications.ts'
import { attempt } from '../seats.ts'
import { Store } from '../store.ts'

/** Well above the number that the host sends. */
const REMEMBERED = 200
/** A page that has just loaded gets this long to show its session. */
const LOADING_MS = 2_000

/** Alerts from before `since`, when this browser first opened DSH with us, are never shown. */
const memory = new Store<{ since: number; keys: readonly string[] }>('alerts', 'localStorage')

/** Holds one of the browser's locks, which all its tabs share, and runs `start` while it has it. */
function hold(name: string, mode: LockMode, start?: () => Dispose): Dispose {
  if (permission() === 'unsupported') return () => undefined
  const release = new AbortController()
  const { signal } = release
  navigator.locks
    .request(name, { mode, signal }, async () => {
      if (signal.aborted) return
      const stop = start?.()
      await new Promise((resolve) => signal.addEventListener('abort', resolve))
      stop?.()
    })
    .catch((error: unknown) => signal.aborted || console.error(error))
  return () => release.abort()
}

const inSight = (sessionId: string): string => `${NAME} shows ${sessionId}`

function onVisibility(listener: () => void): Dispose {
  document.addEventListener('visibilitychange', listener)
  return () => document.removeEventListener('visibilitychange', listener)
}

/** Draws nothing. It tells all tabs that the person can see this session. */
export function InSight({ sessionId }: SessionProps): null {
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden)
  useEffect(() => (hidden ? undefined : hold(inSight(sessionId), 'shared')), [sessionId, hidden])
  return null
}

async function show(notice: Notice, open: (sessionId: string) => void): Promise<void> {
  const { key, title, body, sessionId } = notice
  const { held = [] } = await navigator.locks.query()
  if (permission() !== 'granted' || held.some(({ name }) => name === inSight(sessionId))) return
  attempt('the notification', () => {
    const notification = new Notification(title, { body, tag: `${NAME} ${key}` })
    notification.onclick = () => {
      notification.close()
      window.focus()
      open(sessionId)
    }
  })
}

export function showAlerts(channel: Channel, open: (sessionId: string) => void): Dispose {
  return hold(`${NAME} notifies`, 'exclusive', () => {
    let dealtWith = memory.get('seen') ?? { since: performance.timeOrigin, keys: [] }
    let unsubscribe: Dispose | undefined
    const catchUp = (): void => {
      const { since, keys } = dealtWith
      const fresh = channel.overview?.notices.filter(
        ({ at, key }) => at > since && !keys.includes(key),
      )
      if (!fresh?.length) return
      dealtWith = { since, keys: [...keys, ...fresh.map(({ key }) => key)].slice(-REMEMBERED) }
      memory.set('seen', dealtWith)
      for (const notice of fresh) void show(notice, open)
    }
    memory.set('seen', dealtWith)
    const timer = setTimeout(() => {
      unsubscribe = channel.subscribe(catchUp)
      catchUp()
    }, LOADING_MS)
    return () => {
      clearTimeout(timer)
      unsubscribe?.()
    }
  })
}
