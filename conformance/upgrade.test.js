// What release 0.1.0 stored on a Fabric host opens whole under this build.
import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tarballAt } from '../test/rig/index.js'
import { loadFabric } from './entries.js'
import { folderOf } from './fixtures.js'
import { FabricHost } from './host/host.ts'
import { Storage } from './host/storage.ts'

const RELEASE = '8452a0aec98ce3e7323125152eba94b48d03102d'

async function activate({ manifest, plugin }, storage) {
  const host = new FabricHost(manifest, plugin, { storage })
  await host.activate()
  return host
}

async function loadRelease() {
  const folder = folderOf({})
  execFileSync('tar', ['-xf', await tarballAt(RELEASE), '-C', folder])
  symlinkSync(join(import.meta.dirname, '../node_modules'), join(folder, 'node_modules'))
  return loadFabric(join(folder, 'package'))
}

test('a goal, its limits, its rounds, its pause and the history open whole', async () => {
  const storage = new Storage()
  const old = await activate(await loadRelease(), storage)
  for (const line of ['write the docs', 'abandon not needed', '--rounds 2 --time 1h ship it'])
    await old.command('goal', line)
  await old.message('message.received', 'Go on.')
  await old.message('message.sent', 'Half done.')
  await old.command('goal', 'pause')
  await old.deactivate()
  expect([...storage.raw.values()].join()).toContain('"version":1')

  const host = await activate(await loadFabric(), storage)
  const say = async (line) => (await host.command('goal', line)).text
  expect(await say('')).toMatch(
    /^Paused\. You paused it\.\nObjective: ship it\nRounds: 1 \/ 2 · Time: \w+ \/ 1h\nLatest reply: Half done\./,
  )
  expect(await say('history')).toMatch(
    /1\. Abandoned: write the docs[^]*You gave it up\. not needed/,
  )
  expect(await say('resume')).toBe('Goal resumed.')
  await host.message('message.received', 'Go on.')
  await host.message('message.sent', 'More.')
  expect(await say('')).toMatch(/^Blocked\. It reached its round limit/)
  await host.deactivate()
})
