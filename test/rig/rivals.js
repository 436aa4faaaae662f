// Stand-ins for the five community plugins: their package names, their rows, and the registrations that could collide with ours.
import { dirname, join } from 'node:path'
import { writeFile } from './home.js'

const NATIVE_GOAL_ROWS = ['goal', 'goal-round-driver', 'command-goal', 'tool-goal', 'ui-goal']

export const RIVALS = {
  'dsh-better-goal': {
    row: 'dsh-better-goal',
    commands: ['goal'],
    tools: ['goal'],
    service: 'goals',
    disables: NATIVE_GOAL_ROWS,
  },
  'dsh-goal-ops': { row: 'agent-goal-ops', tools: ['goal_abandon'], needs: ['goals'] },
  'dsh-goal-quiescence': {
    row: 'goal-quiescence',
    tools: ['goal_quiescence_status', 'goal_quiescence_ack'],
    needs: ['goals'],
  },
  'dsh-task-control': {
    row: 'task-control',
    commands: ['pause', 'resume', 'cancel'],
    service: 'taskControl',
    route: '/task-control',
  },
  'dsh-step-pause': { row: 'dsh-step-pause' },
}

/** It runs in the host, from its source text. Everything that it registers answers with its package's name. */
function register(ctx, name, { commands = [], tools = [], service, route }) {
  for (const command of commands)
    ctx.commands.register({
      name: command,
      description: name,
      handler: () => ({ kind: 'success', text: name }),
    })
  for (const tool of tools) {
    const output = { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] }
    ctx.tools.register({
      name: tool,
      description: name,
      parameters: { type: 'object', properties: {} },
      output,
      execute: async () => name,
    })
  }
  if (service) ctx.provide(service, { get() {} })
  if (route)
    ctx.effect(() =>
      ctx.webServer.register({
        kind: 'prefix',
        path: route,
        handler: (_request, response) => response.end(name),
      }),
    )
}

const patchOf = (name) => [
  ...(RIVALS[name].disables?.map((id) => ({ id, disabled: true })) ?? []),
  { insert: [{ id: RIVALS[name].row, name }] },
]

function writePackage(dsh, name, patch, source, dependencies) {
  const folder = join(dirname(dsh.home), 'packages', name)
  const manifest = {
    name,
    version: '0.1.0',
    type: 'module',
    main: 'index.js',
    dependencies,
    dsh: { bundle: { patch: './cordis.patch.yml' } },
  }
  writeFile(join(folder, 'package.json'), JSON.stringify(manifest))
  writeFile(join(folder, 'cordis.patch.yml'), JSON.stringify(patch))
  writeFile(join(folder, 'index.js'), source)
  return `file:${folder}`
}

/** Writes a stand-in beside the host's home, and gives its spec for `dsh plugin add`. */
export function rival(dsh, name) {
  const { needs = [], ...parts } = RIVALS[name]
  return writePackage(
    dsh,
    name,
    patchOf(name),
    `export const inject = ${JSON.stringify(['commands', 'tools', 'webServer', ...needs])}
export const apply = ctx => (${register})(ctx, '${name}', ${JSON.stringify(parts)})`,
  )
}

/** The Apollo collection, which depends on dsh-better-goal and inserts its row. Its own row has the command `/apollo`. */
export function apollo(dsh) {
  const name = '@menghuan1918/dsh-apollo'
  return writePackage(
    dsh,
    name,
    [...patchOf('dsh-better-goal'), { insert: [{ id: 'apollo-skills', name }] }],
    `export const inject = ['commands']
export const apply = ctx => (${register})(ctx, '${name}', { commands: ['apollo'] })`,
    { 'dsh-better-goal': rival(dsh, 'dsh-better-goal') },
  )
}
