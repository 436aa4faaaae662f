import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Markers } from '../../src/dsh/restart/markers.ts'

const DEAD = spawnSync(process.execPath, ['-e', '']).pid
const ALIVE = process.ppid

let folder
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'markers-'))))
afterEach(() => {
  vi.useRealTimers()
  rmSync(folder, { recursive: true })
})

let starts = 0
const boot = (pid = process.pid, profile = 'web', started = ++starts) =>
  new Markers(folder, { profile, pid, started })

test('a session whose goal has stopped is free', () => {
  const first = boot(ALIVE)
  first.keep('s')
  first.remove('s')
  expect([boot().claim('s'), readdirSync(folder)]).toEqual([{ kind: 'free' }, []])
})

test("a live process keeps its goal, and a dead one's is taken over", () => {
  boot(ALIVE).keep('live')
  boot(DEAD).keep('a@b/c')
  const next = boot()
  expect(next.unowned().sort()).toEqual(['a@b/c', 'live'])
  expect(next.elsewhere()).toEqual(['live'])
  expect(next.claim('live')).toEqual({ kind: 'elsewhere' })
  expect(next.claim('a@b/c')).toEqual({ kind: 'restarted', sameProfile: true })
  expect(next.claim('a@b/c')).toEqual({ kind: 'restarted', sameProfile: true })
  expect(next.unowned()).toEqual(['live'])
})

test("another profile's goals are not listed, and are claimed as such", () => {
  boot(DEAD, 'web').keep('s')
  const headless = boot(process.pid, 'headless')
  expect(headless.unowned()).toEqual([])
  expect(headless.claim('s')).toEqual({ kind: 'restarted', sameProfile: false })
})

test('a restart that gets the same process id is a restart, and a reload is not', () => {
  const first = boot(process.pid, 'web', 1_000)
  first.keep('s')
  first.release('s')
  expect(boot(process.pid, 'web', 1_000).claim('s').kind).toBe('reloaded')
  expect(boot(process.pid, 'web', 2_000).claim('s').kind).toBe('restarted')
})

test('a marker that nobody touches is taken, although its process id is in use', () => {
  const owner = boot(ALIVE)
  owner.keep('s')
  vi.useFakeTimers({ now: Date.now() + 600_000 })
  owner.touch()
  expect(boot().claim('s').kind).toBe('elsewhere')
  vi.advanceTimersByTime(600_000)
  expect(boot().claim('s').kind).toBe('restarted')
})

test('a claim that came to nothing leaves the marker as it was found', () => {
  boot(DEAD).keep('s')
  const next = boot()
  next.claim('s')
  next.release('s')
  expect(next.claim('s').kind).toBe('restarted')
})

test('stray files are passed over', () => {
  for (const name of ['.DS_Store', '%zz@web@1@1']) writeFileSync(join(folder, name), '')
  expect(boot().unowned()).toEqual([])
})

test('of two processes that claim the same goals at once, one gets each', async () => {
  const sessions = Array.from({ length: 100 }, (_, n) => `s${n}`)
  const dead = boot(DEAD)
  for (const id of sessions) dead.keep(id)
  const program = `
    import { Markers } from '${new URL('../../src/dsh/restart/markers.ts', import.meta.url)}'
    const markers = new Markers(process.argv[1], { profile: 'web', pid: process.pid, started: 0 })
    process.on('message', (ids) => process.send(ids.filter((id) => markers.claim(id).kind === 'restarted')))
    process.send('ready')`
  const racers = [1, 2].map(() =>
    spawn(process.execPath, ['--input-type=module', '-e', program, folder], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    }),
  )
  const replies = () => Promise.all(racers.map(async (racer) => (await once(racer, 'message'))[0]))
  await replies()
  for (const racer of racers) racer.send(sessions)
  const taken = await replies()
  for (const racer of racers) racer.disconnect()
  expect(taken.flat().sort()).toEqual(sessions.sort())
})
