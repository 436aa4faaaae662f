import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { folderOf, manifest } from './fixtures.js'
import { parseManifest, readManifest } from './manifest.ts'

const good = JSON.stringify(manifest(), null, 2)
const fileOf = (content) => join(folderOf({ 'dsh-plugin.json': content }), 'dsh-plugin.json')

describe('a manifest', () => {
  it.each([
    ['as this package ships it', () => {}],
    [
      'without its containers',
      (m) =>
        ['requires', 'permissions', 'contributes', 'subscriptions'].forEach((key) => delete m[key]),
    ],
    [
      'with x- keys at the top and in contributes',
      (m) => (m['x-note'] = m.contributes['x-panels'] = [1]),
    ],
    ['with an empty list of services', (m) => (m.requires.services = [])],
    ['with an id joined by a hyphen', (m) => (m.id = 'goal-keeper')],
    ['with an entry that starts with ./', (m) => (m.facets.host.entry = './lib/a..b.js')],
    [
      'with a subscription as an object',
      (m) => (m.subscriptions = [{ apiVersion: 'a.dsh/v1', kind: 'A', scope: 'session:*' }]),
    ],
    [
      'with every optional key',
      (m) =>
        Object.assign(m, {
          source: { repository: 'https://example.com/a', revision: 'abc' },
          artifact: { digest: 'abc', algorithm: 'sha256', path: 'a.tgz' },
          compat: { hosts: ['dsh-tui'] },
          overrides: [{ target: 'cordis.patch.yml', kind: 'patch', description: 'Adds a row.' }],
        }),
    ],
  ])('is valid %s', (_, change) => {
    expect(parseManifest(manifest(change))).toEqual(manifest(change))
  })

  it.each([
    ...['$schema', 'manifestVersion', 'id', 'name', 'version', 'facets'].map((key) => [
      `${key}: is missing. Write `,
      (m) => delete m[key],
    ]),
    [
      '$schema: cannot be "./schema.json". Write an absolute URI',
      (m) => (m.$schema = './schema.json'),
    ],
    [
      'manifestVersion: cannot be 0.15. Write the string "0.15".',
      (m) => (m.manifestVersion = 0.15),
    ],
    ['manifestVersion: cannot be "0.16"', (m) => (m.manifestVersion = '0.16')],
    [
      'id: cannot be "goalkeeper". Write two or more lower-case parts',
      (m) => (m.id = 'goalkeeper'),
    ],
    ['id: cannot be "Dev.Goal"', (m) => (m.id = 'Dev.Goal')],
    ['name: cannot be " ". Write a string that is not empty.', (m) => (m.name = ' ')],
    ['version: cannot be 1.', (m) => (m.version = 1)],
    ['facets.host.entry: is missing. Write a relative path', (m) => delete m.facets.host.entry],
    ...['../a.js', 'lib/../../a.js', '/a.js', 'C:/a.js', 'lib\\a.js', 'lib/', ''].map((entry) => [
      `facets.host.entry: cannot be ${JSON.stringify(entry)}. Write a relative path inside the package`,
      (m) => (m.facets.host.entry = entry),
    ]),
    ['facets.host.apiVersion: cannot be "0.15"', (m) => (m.facets.host.apiVersion = '0.15')],
    [
      'facets.client: is not a v0.15 key. Remove it; the keys here are host.',
      (m) => (m.facets.client = {}),
    ],
    [
      'description: is not a v0.15 key. Remove it, or rename it to x-description.',
      (m) => (m.description = 'Goals'),
    ],
    ['provides: is not a v0.15 key', (m) => (m.provides = {})],
    ['permisions: is not a v0.15 key. Did you mean permissions?', (m) => (m.permisions = [])],
    ['"a\\nb": is not a v0.15 key', (m) => (m['a\nb'] = 1)],
    ['requires.x-note: is not a v0.15 key', (m) => (m.requires['x-note'] = 1)],
    [
      'requires.services: cannot be ["goals"]. Write an empty list',
      (m) => (m.requires.services = ['goals']),
    ],
    ['requires.contracts[0].kind: is missing', (m) => delete m.requires.contracts[0].kind],
    [
      'requires.contracts[0].apiVersion: cannot be "commands"',
      (m) => (m.requires.contracts[0].apiVersion = 'commands'),
    ],
    [
      'requires.contracts[1].optional: cannot be "yes". Write true or false.',
      (m) => (m.requires.contracts[1].optional = 'yes'),
    ],
    ['permissions[2].scope: is missing', (m) => delete m.permissions[2].scope],
    ['permissions[0].why: is not a v0.15 key', (m) => (m.permissions[0].why = 'So')],
    ['contributes.tools: is not a v0.15 key', (m) => (m.contributes.tools = [])],
    ['contributes.commands[0].title: is missing', (m) => delete m.contributes.commands[0].title],
    ['subscriptions[0]: cannot be 7. Write an event name', (m) => (m.subscriptions = [7])],
    ['subscriptions[0].kind: is missing', (m) => (m.subscriptions = [{ apiVersion: 'a.dsh/v1' }])],
    ['source: cannot be "npm:a". Write an object with repository', (m) => (m.source = 'npm:a')],
    [`source: cannot be "${'a'.repeat(59)}…. Write`, (m) => (m.source = 'a'.repeat(10_000))],
    ['artifact.digest: is missing', (m) => (m.artifact = { algorithm: 'sha256', path: 'a.tgz' })],
    ['compat.hosts: cannot be "dsh"', (m) => (m.compat = { hosts: 'dsh' })],
    ['overrides[0].target: is missing', (m) => (m.overrides = [{ kind: 'patch' }])],
  ])('is refused with: %s', (problem, change) => {
    expect(() => parseManifest(manifest(change))).toThrow(
      expect.objectContaining({ problems: [expect.stringContaining(problem)] }),
    )
  })

  it('has all its problems reported at once', () => {
    expect(() => parseManifest(manifest((m) => (m.id = m.name = '')))).toThrow(/^id: .*\nname: .*$/)
  })

  it.each(['0.1', '0.1.0'])('of version %s is told only what replaced it', (manifestVersion) => {
    const old = { manifestVersion, id: 'a.b', entrypoints: { host: 'a.js' }, capabilities: {} }
    expect(() => parseManifest(old)).toThrow(
      /^manifestVersion: this is a v0.1 manifest, which v0.15 replaced.*requires.contracts.*$/,
    )
  })
})

describe('a manifest file', () => {
  it.each([
    ['a BOM', `\uFEFF${good}`],
    ['CRLF', good.replaceAll('\n', '\r\n')],
  ])('reads the same with %s', (_, content) => {
    expect(readManifest(fileOf(content))).toEqual(manifest())
  })

  it.each([
    ['is empty', ''],
    ['is empty', '\uFEFF\r\n'],
    ['is not JSON', 'id: a.b'],
    ['(line 2 column 1)', '{"id": "a.b",\n}'],
    ['UTF-16', Buffer.from(`\uFEFF${good}`, 'utf16le')],
    ['UTF-16', Buffer.from(good, 'utf16le').swap16()],
    ['is not valid UTF-8', Buffer.from('{"name": "café"}', 'latin1')],
    ['the manifest: cannot be []. Write one JSON object', '[]'],
    ['the manifest: cannot be null', 'null'],
  ])('is refused with: %s', (cause, content) => {
    expect(() => readManifest(fileOf(content))).toThrow(cause)
  })

  it('is told apart from a folder and from nothing', () => {
    const folder = folderOf({})
    expect(() => readManifest(folder)).toThrow(`${folder} is a folder`)
    expect(() => readManifest(join(folder, 'a.json'))).toThrow('a.json does not exist')
  })
})

describe('the validate command', () => {
  const validate = (args, INIT_CWD) =>
    spawnSync(process.execPath, [join(import.meta.dirname, 'validate.ts'), ...args], {
      encoding: 'utf8',
      env: { INIT_CWD },
    })

  it('exits 0 on a valid file, found from where npm was called', () => {
    const stdout = 'dev.goalkeeper.dsh: valid v0.15 manifest\n'
    expect(validate(['a.json'], folderOf({ 'a.json': good }))).toMatchObject({ status: 0, stdout })
  })

  it('exits 1 with the problems on stderr', () => {
    const stderr = expect.stringContaining('is not valid:\n  $schema: is missing')
    expect(validate([fileOf('{}')])).toMatchObject({ status: 1, stdout: '', stderr })
  })

  it.each([[['a.json', 'b.json']], [['--strict']]])('exits 2 with usage on %j', (args) => {
    expect(validate(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`argument ${args.at(-1)}.\nUsage`),
    })
  })
})
