// A Cordis plugin that prints what goes to `ctx.logger`, which DSH itself shows nowhere.
import { format } from 'node:util'

const WARN = 2

const print = ({ type, name, args }) => console.error(`[${type}] ${name}: ${format(...args)}`)

export function apply(ctx) {
  ctx.logger.buffer.forEach(print)
  ctx.logger.exporter({ levels: { default: WARN }, export: print })
}
