import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A fresh copy of this package's manifest, after `change` has edited it. */
export function manifest(change = () => {}) {
  const copy = JSON.parse(readFileSync(new URL('../dsh-plugin.json', import.meta.url), 'utf8'))
  change(copy)
  return copy
}

/** A temporary folder holding these files, removed when the test ends. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'goalkeeper-conformance-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}
