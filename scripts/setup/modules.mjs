import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './folders.mjs'
import { install } from './programs.mjs'

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/** Runs `npm ci` unless every locked package is in place. npm may skip a native one on an old Node, so those count too. */
export function ensureModules() {
  const libc = process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl'
  const needed = (entry) =>
    !entry.optional ||
    (entry.os?.includes(process.platform) &&
      (entry.cpu?.includes(process.arch) ?? true) &&
      (entry.libc?.includes(libc) ?? true))
  const stale = Object.entries(readJson(join(root, 'package-lock.json')).packages).find(
    ([path, entry]) => {
      const manifest = join(root, path, 'package.json')
      return (
        path &&
        needed(entry) &&
        !(existsSync(manifest) && readJson(manifest).version === entry.version)
      )
    },
  )
  if (!stale) return
  console.error(`${stale[0]} is missing or out of date. Running npm ci.`)
  install('npm', ['ci', '--include=dev', '--include=optional'])
}
