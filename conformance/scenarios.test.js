import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { useHost } from '../test/rig/index.js'
import { DSH_OPTIONS, loadFabric, onDsh, onFabric } from './entries.js'
import { folderOf } from './fixtures.js'
import { CONTRACTS } from './host/contracts.ts'
import { runScenario } from './run.js'
import { scenarios } from './scenarios.js'

const built = await loadFabric()
const table = scenarios.map((scenario) => [scenario.title, scenario])

describe('the Fabric entry on the reference host', () => {
  test.each(table)('%s', async (_title, scenario) => {
    expect(await runScenario(scenario, onFabric(built))).toBe(scenario.needs ? 'refused' : 'pass')
  })
})

describe('the Cordis entry on DSH', { tags: 'rc8' }, () => {
  const dsh = useHost(DSH_OPTIONS)
  test.each(table)('%s', async (_title, scenario) => {
    expect(await runScenario(scenario, onDsh(dsh))).toBe('pass')
  })
})

/** The built entry, with one part of what passes between it and its host spoilt. */
function spoilt({
  input = (text) => text,
  result = (reply) => reply,
  events = (event) => [event],
  storage = (client) => client,
  tidy = true,
}) {
  const observer = (client) => ({
    subscribe: (listener, filter) =>
      client.subscribe((event) => Promise.all(events(event).map(listener)), filter),
  })
  return {
    activate: ({ extensions, protocols, scope }) =>
      built.plugin.activate({
        scope: tidy ? scope : { add() {} },
        protocols: {
          client: (contract) =>
            (contract.kind === CONTRACTS.storage.kind ? storage : observer)(
              protocols.client(contract),
            ),
        },
        extensions: {
          publish: (contract, name, handler) =>
            extensions.publish(contract, name, {
              execute: async ({ rawInput }) =>
                result(await handler.execute({ rawInput: input(rawInput) })),
            }),
        },
      }),
  }
}

describe('a broken entry', () => {
  const twice = (event) =>
    [event.sequence * 4, event.sequence * 4 + 2].map((sequence) => ({ ...event, sequence }))

  test.each([
    [
      'stores nothing',
      { storage: (client) => ({ ...client, set() {} }) },
      "keeps a person's pause",
      /Step 3 \(restart\).*'none'/s,
    ],
    ['hears no messages', { events: () => [] }, 'counts rounds', /Step 2 \(round\).*Built it/s],
    ['counts each reply twice', { events: twice }, 'counts rounds', /Step 3 \(round\).*'blocked'/s],
    [
      'changes an objective',
      { input: (text) => text.replaceAll('\n', ' ') },
      'objective exactly',
      /Step 1.*objective/s,
    ],
    [
      'knows no Chinese',
      { input: (text) => text.replace(/[^ -~]/g, '?') },
      'Chinese verbs',
      /Step 1.*发布新版本/s,
    ],
    [
      'lets a slip replace the goal',
      { input: (text) => text.replace('puase', 'set puase') },
      'no slip',
      /Step 2.*kind success/s,
    ],
    [
      'drops --check in silence',
      { input: (text) => text.replace(/--check.*/, '') },
      'check passes',
      /Step 2.*kind success/s,
    ],
    [
      'changes the goal while it refuses',
      {
        input: (text) => text.replace('--round 3', '--rounds 3'),
        result: (reply) =>
          reply.text.startsWith('Options')
            ? { kind: 'error', text: 'Unknown option --round. Did you mean --rounds' }
            : reply,
      },
      'bad option',
      /Step 2.*roundLimit/s,
    ],
    [
      'refuses without a reason',
      { result: (reply) => (reply.kind === 'error' ? { ...reply, text: 'No.' } : reply) },
      'token budget',
      /needs DSH/,
    ],
    ['cleans nothing up', { tidy: false }, 'with no goal', /left the command "goal" published/],
  ])('fails if it %s', async (_fault, fault, title, problem) => {
    const scenario = scenarios.find(({ title: full }) => full.includes(title))
    await runScenario(scenario, onFabric({ ...built, plugin: spoilt({}) }))
    await expect(
      runScenario(scenario, onFabric({ ...built, plugin: spoilt(fault) })),
    ).rejects.toThrow(problem)
  })
})

describe('the matrix', () => {
  const matrix = (...args) =>
    spawnSync(process.execPath, [join(import.meta.dirname, 'matrix.js'), ...args], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'zh_CN.UTF-8' },
    })
  const packageOf = (entry) =>
    folderOf({
      'package.json': '{ "type": "module" }',
      'dsh-plugin.json': JSON.stringify(built.manifest),
      'lib/fabric.js': entry,
    })

  test("has a row for each scenario and exits 0 for a good entry, whatever the system's language", () => {
    const { status, stdout } = matrix(packageOf(`export { default } from '${built.url}'`))
    expect(stdout.match(/^(pass|refused) /gm)).toHaveLength(scenarios.length)
    expect(status).toBe(0)
  })

  test('names the failing step and exits 1 for a broken entry', () => {
    const { status, stdout, stderr } = matrix(
      packageOf(`export default { activate: ({ scope, extensions }) => scope.add(
      extensions.publish(${JSON.stringify(CONTRACTS.commands)}, 'goal', { execute: () => ({ kind: 'success', text: 'OK' }) })) }`),
    )
    expect(stdout.match(/^FAIL /gm)).toHaveLength(scenarios.length)
    expect(stderr).toContain('Step 1 (/goal ship the release)')
    expect(status).toBe(1)
  })

  test('explains a folder with no manifest, and an unknown argument', () => {
    expect(matrix(folderOf({}))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cannot be loaded.*dsh-plugin\.json/),
    })
    expect(matrix('--all')).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage') })
  })
})
