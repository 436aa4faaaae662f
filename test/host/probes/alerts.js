// A plugin that hears alerts and provides the service `notifier`. It logs both, as lines of JSON, in DSH's home.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'

const log = (file, value) =>
  appendFileSync(join(process.env.DSH_HOME, file), `${JSON.stringify(value)}\n`)

export function apply(ctx) {
  ctx.on('goalkeeper/alert', ({ objective }) => {
    if (objective.includes('[throw]')) throw new Error('The listener broke.')
  })
  ctx.on('goalkeeper/alert', (alert) => log('events.log', alert))
  ctx.provide('notifier', {
    async push(message, options) {
      if (message.title.includes('[throw]')) throw new Error('The notifier broke.')
      log('pushes.log', { ...message, ...options })
      return { ok: true, failed: [] }
    },
  })
}
