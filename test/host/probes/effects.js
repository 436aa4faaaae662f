// A plugin with one side-effecting tool that, unlike bash, may run beside other calls. It logs to the workspace's file `log`.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'

export const inject = ['tools']

export function apply(ctx) {
  ctx.tools.register({
    name: 'effect',
    description: 'Log a name, work for some milliseconds, and log it again.',
    parameters: {
      type: 'object',
      properties: {
        name: { type: 'string' },
        ms: { type: 'number' },
        parallel: { type: 'boolean' },
      },
    },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    isConcurrencySafe: ({ parallel }) => parallel === true,
    async execute({ name, ms }, { agent, signal }) {
      const log = (line) => appendFileSync(join(agent.session.header.cwd, 'log'), `${line}\n`)
      log(`${name}-start`)
      await delay(ms, undefined, { signal })
      log(`${name}-end`)
      return `<${name} done>`
    },
  })
}
