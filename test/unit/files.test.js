import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'

// The writer takes its functions from `fs` as it loads, so the spy goes in first.
const rename = vi.spyOn(fs, 'renameSync')
const { readJson, writeJson } = await import('../../src/dsh/session/files.ts')

function storedFile() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'goalkeeper-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const path = join(folder, 'record.json')
  writeJson(path, 'old', false)
  return { folder, path }
}

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code })
}

test('a rename that a virus scanner holds up for a moment is tried again', () => {
  const { path } = storedFile()
  rename.mockClear().mockImplementationOnce(failing('EPERM'))
  writeJson(path, 'new', true)
  expect([readJson(path), rename.mock.calls.length]).toEqual(['new', 2])
})

test('a write that fails leaves the old file, and nothing beside it', () => {
  const { folder, path } = storedFile()
  rename.mockImplementationOnce(failing('EIO'))
  expect(() => writeJson(path, 'new', true)).toThrow('EIO')
  expect([readJson(path), fs.readdirSync(folder)]).toEqual(['old', ['record.json']])
})
