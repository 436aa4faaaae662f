// `npm run demo` plays a goal on the real DSH. `npm run demo -- --web` serves DSH Web, so that you can play one yourself.
import { Host } from '../test/rig/host.js'
import { tellStory } from './demo/story.js'
import { hostOptions, serve } from './demo/web.js'

const args = process.argv.slice(2)
const unknown = args.find((arg) => arg !== '--web')
if (unknown !== undefined) {
  console.error(`Unknown argument "${unknown}". Usage: npm run demo [-- --web]`)
  process.exit(1)
}
const web = args.length > 0

console.log('Building the plugin and installing it into a temporary DSH home…')
const dsh = new Host(web ? hostOptions() : {})
let leaving
const leave = (code) => (leaving ??= dsh.stop().finally(() => process.exit(code)))
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => leave(web ? 0 : 130))

try {
  await dsh.start()
  if (web) await serve(dsh)
  else await tellStory(dsh).then(() => leave(0))
} catch (error) {
  // Ctrl-C reaches the host too, and what that breaks is no news.
  if (!leaving) console.error(error)
  await leave(1)
}
