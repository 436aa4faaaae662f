// A plugin that holds up each step before any pre-step hook, while the workspace has a file named `hold`. It then writes the file `held`.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'

export function apply(ctx) {
  ctx.on('agent/created', ({ agent }) => {
    const file = (name) => join(agent.session.header.cwd, name)
    agent.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
      if (agent.status === 'running' && existsSync(file('hold'))) writeFileSync(file('held'), '')
      while (agent.status === 'running' && existsSync(file('hold'))) await delay(10)
      return next()
    })
  })
}
