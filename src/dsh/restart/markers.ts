/**
 * Which process runs which goal. Each running goal has an empty file whose name says so. A boot
 * finds them all in one listing, and a takeover is one rename, which only one process can win.
 */
import {
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { hasCode, isMissing } from '../errno.ts'

/** An owner touches its markers this often. */
export const TOUCH_MS = 15_000
/** A marker that is older has no owner, although some other program may have its process id by now. */
const STALE_MS = 8 * TOUCH_MS
/** The process id in a marker that its owner has let go of. */
const NOBODY = 0

export interface Owner {
  readonly profile: string
  readonly pid: number
  /** When the process started. In a container, each start has the same process id. */
  readonly started: number
}

interface Marker extends Owner {
  readonly sessionId: string
}

export type Claim =
  /** `free`: no goal was running in the session. `elsewhere`: another process runs it. */
  | { readonly kind: 'free' | 'elsewhere' }
  /** It is ours now. It was last run by a process that has gone, or by this one. */
  | { readonly kind: 'restarted' | 'reloaded'; readonly sameProfile: boolean }

function parse(name: string): Marker[] {
  const [, sessionId, profile, pid, started] = /^([^@]+)@([^@]*)@(\d+)@(\d+)$/.exec(name) ?? []
  if (sessionId === undefined || profile === undefined) return []
  try {
    const names = { sessionId: decodeURIComponent(sessionId), profile: decodeURIComponent(profile) }
    return [{ ...names, pid: Number(pid), started: Number(started) }]
  } catch {
    return []
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'EPERM')
  }
}

export class Markers {
  readonly #folder: string
  readonly #me: Owner
  /** The sessions that we own, each with the marker that it had before, if any. */
  readonly #owned = new Map<string, Marker | undefined>()

  constructor(folder: string, me: Owner) {
    this.#folder = folder
    this.#me = me
  }

  /** The sessions whose goals this profile was running, and that this process does not own. */
  unowned(): string[] {
    return this.#list()
      .filter(
        ({ profile, sessionId }) => profile === this.#me.profile && !this.#owned.has(sessionId),
      )
      .map(({ sessionId }) => sessionId)
  }

  /** The sessions whose goals another process is running now, in any profile. */
  elsewhere(): string[] {
    return this.#list()
      .filter((marker) => this.#hasOtherOwner(marker))
      .map(({ sessionId }) => sessionId)
  }

  /** Takes the session's marker over, unless its owner is alive. Asking again gives the same answer. */
  claim(sessionId: string): Claim {
    if (!this.#owned.has(sessionId)) {
      const marker = this.#list().find((other) => other.sessionId === sessionId)
      if (!marker) return { kind: 'free' }
      if (this.#hasOtherOwner(marker) || !this.#move(marker, this.#mine(sessionId)))
        return { kind: 'elsewhere' }
      this.#owned.set(sessionId, marker)
      this.touch()
    }
    const before = this.#owned.get(sessionId) ?? this.#me
    return {
      kind: before.started === this.#me.started ? 'reloaded' : 'restarted',
      sameProfile: before.profile === this.#me.profile,
    }
  }

  /** Marks the session's goal as running here. */
  keep(sessionId: string): void {
    if (!this.#owned.has(sessionId)) {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
      writeFileSync(this.#path(this.#mine(sessionId)), '', { mode: 0o600 })
    }
    this.#owned.set(sessionId, undefined)
  }

  remove(sessionId: string): void {
    if (!this.#owned.has(sessionId)) return
    rmSync(this.#path(this.#mine(sessionId)), { force: true })
    this.#owned.delete(sessionId)
  }

  /** Leaves the marker for the next process, or the next load of the plugin, to claim. */
  release(sessionId: string): void {
    if (!this.#owned.has(sessionId)) return
    const mine = this.#mine(sessionId)
    this.#move(mine, { ...(this.#owned.get(sessionId) ?? mine), pid: NOBODY })
    this.#owned.delete(sessionId)
  }

  /** Shows other processes that this one is still alive. */
  touch(): void {
    const now = new Date()
    for (const sessionId of this.#owned.keys()) {
      try {
        utimesSync(this.#path(this.#mine(sessionId)), now, now)
      } catch (error) {
        if (!isMissing(error)) throw error
        this.#owned.delete(sessionId)
      }
    }
  }

  #hasOtherOwner(marker: Marker): boolean {
    if (marker.pid === NOBODY || marker.pid === this.#me.pid || !isRunning(marker.pid)) return false
    // A rename moves the change time, so a marker is fresh from the moment that it is taken over.
    const { mtimeMs, ctimeMs } = statSync(this.#path(marker), { throwIfNoEntry: false }) ?? {}
    return Date.now() - Math.max(mtimeMs ?? Infinity, ctimeMs ?? 0) < STALE_MS
  }

  /** False if another process has moved it first. */
  #move(from: Marker, to: Marker): boolean {
    try {
      renameSync(this.#path(from), this.#path(to))
      return true
    } catch (error) {
      if (isMissing(error)) return false
      throw error
    }
  }

  #list(): Marker[] {
    try {
      return readdirSync(this.#folder).flatMap(parse)
    } catch (error) {
      if (isMissing(error)) return []
      throw error
    }
  }

  #mine(sessionId: string): Marker {
    return { ...this.#me, sessionId }
  }

  #path({ sessionId, profile, pid, started }: Marker): string {
    return join(this.#folder, [sessionId, profile, pid, started].map(encodeURIComponent).join('@'))
  }
}
