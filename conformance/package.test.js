import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { folderOf, manifest } from './fixtures.js'
import { checkImports } from './imports.ts'
import { checkPackage } from './package.ts'

const { name, version } = manifest()
const packageJson = (changes) =>
  JSON.stringify({ name, version, type: 'module', files: ['lib', 'dsh-plugin.json'], ...changes })
const entry = (...commands) => `export default {
  activate({ extensions, scope }) {
    for (const name of ${JSON.stringify(commands)}) {
      scope.add(extensions.publish({ apiVersion: 'commands.dsh/v1alpha1', kind: 'Command' }, name, { execute() {} }))
    }
  },
}`
const packageOf = (files) =>
  folderOf({
    'package.json': packageJson(),
    'dsh-plugin.json': JSON.stringify(manifest()),
    'lib/fabric.js': entry('goal'),
    ...files,
  })

describe('a package', { timeout: 30_000 }, () => {
  it('passes when it agrees with its manifest', async () => {
    const folder = packageOf({
      'dsh-plugin.json': JSON.stringify(manifest((m) => (m.facets.host.entry = './lib/fabric.js'))),
      'lib/fabric.js': `import 'zod'; import './chunk.js'; ${entry('goal')}`,
      'lib/chunk.js': "import 'fastest-levenshtein'",
    })
    symlinkSync(
      join(import.meta.dirname, '../node_modules'),
      join(folder, 'node_modules'),
      'junction',
    )
    await expect(checkPackage(folder)).resolves.toMatchObject({ name, version })
  })

  it.each([
    ['id: is missing', { 'dsh-plugin.json': JSON.stringify(manifest((m) => delete m.id)) }],
    ['npm cannot pack', { 'package.json': '{' }],
    [
      `name: is "${name}", but package.json says "other"`,
      { 'package.json': packageJson({ name: 'other' }) },
    ],
    [
      `version: is "${version}", but package.json says "99.0.0"`,
      { 'package.json': packageJson({ version: '99.0.0' }) },
    ],
    [
      'lib/fabric.js is not in the packed tarball',
      { 'package.json': packageJson({ files: ['dsh-plugin.json'] }) },
    ],
    [
      'dsh-plugin.json is not in the packed tarball',
      { 'package.json': packageJson({ files: ['lib'] }) },
    ],
    ['dev.goalkeeper.dsh.goal is declared but not published', { 'lib/fabric.js': entry() }],
    ['publishes the undeclared command "pause"', { 'lib/fabric.js': entry('goal', 'pause') }],
    ['lib/fabric.js imports "node:fs"', { 'lib/fabric.js': `import 'node:fs'; ${entry('goal')}` }],
    ['failed at import with Error: early', { 'lib/fabric.js': "throw new Error('early')" }],
    ['default export is undefined', { 'lib/fabric.js': 'export function activate() {}' }],
  ])('fails with: %s', async (problem, files) => {
    await expect(checkPackage(packageOf(files))).rejects.toMatchObject({
      problems: [expect.stringContaining(problem)],
    })
  })
})

describe("an entry's imports", () => {
  const check = (source, others = {}) => {
    const files = { 'lib/a.js': source, ...others }
    return checkImports(folderOf(files), 'lib/a.js', new Set(Object.keys(files)))
  }

  it.each([
    ["import fs from 'fs'", '"fs"'],
    ["import { Context } from '@deepseek-ai/cordis'", '"@deepseek-ai/cordis"'],
    ["import 'zod-extras'", '"zod-extras"'],
    ["export * from 'ws'", '"ws"'],
    ['const later = () => import(`node:os`)', '"node:os"'],
    ["require('node:os')", '"node:os"'],
    ["__require('node:os')", '"node:os"'],
    ["process.getBuiltinModule('os')", '"os"'],
    ["import('node:' + 'os')", "the computed name 'node:' + 'os'"],
    ["import '../src/a.js'", '"../src/a.js", which is not in the packed tarball'],
  ])('are refused for %s', (source, named) => {
    expect(check(source)).toEqual([expect.stringContaining(`lib/a.js imports ${named}`)])
  })

  it('are followed through the files of the package, round a cycle too', () => {
    const problems = check("import './b.js'", { 'lib/b.js': "import './a.js'; import 'ws'" })
    expect(problems).toEqual([expect.stringMatching(/^lib\/b.js .*"ws"/)])
  })

  it('are not seen in comments or strings', () => {
    expect(check("// import 'fs'\nexport const help = `require('fs')`")).toEqual([])
  })
})
