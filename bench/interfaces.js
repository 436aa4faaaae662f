// The latency of each way in, on a small input and on the largest that it takes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { FabricHost } from '../conformance/host/host.ts'
import { builtPackage, gate, headless as runHeadless, say } from '../test/rig/index.js'
import { gapBefore } from './latency.js'
import { alternate, command as type, objectiveOf, SIDES, withHosts } from './sides.js'
import { each, median, row, timed, timesNative } from './table.js'

export const LENGTHS = [20, 100_000]
const FABRIC_LENGTHS = [20, 20_000]

/** A row of medians for each length. `sample` takes a text of that length and gives `{ native, ours }` lists. The target is for the shortest. */
export async function byLength(title, lengths, sample, target) {
  const rows = []
  for (const length of lengths) {
    rows.push(
      row(
        `${title}, ${length.toLocaleString('en-US')} characters`,
        each(await sample(objectiveOf(length)), median),
        { unit: 'ms', target: length === lengths[0] ? target : undefined },
      ),
    )
  }
  return rows
}

/** Times `measure` in new sessions. The model hangs after its script, and each session is stopped before the next begins. */
const inSessions = (title, measure, target) =>
  withHosts((hosts) =>
    byLength(
      title,
      LENGTHS,
      (objective) =>
        alternate(hosts, 15, async (dsh, side) => {
          const chat = (await dsh.chat()).always(() => gate())
          const ms = await measure(chat, side, objective)
          await type(chat, '/goal pause')
          await chat.stop()
          await chat.idle()
          return ms
        }),
      target,
    ),
  )

const command = async () => [
  ...(await inSessions(
    'Command: /goal to its reply',
    (chat, _side, objective) => timed(() => type(chat, `/goal ${objective}`)),
    timesNative(2),
  )),
  ...(await inSessions('Command: /goal to the first request', async (chat, _side, objective) => {
    const typed = performance.now()
    await type(chat, `/goal ${objective}`)
    return (await chat.request(1)).at - typed
  })),
]

const tool = () =>
  inSessions('Tool: setting a goal to the next request', async (chat, side, objective) => {
    chat.script(side.set(objective))
    await chat.send('Make this a goal.')
    await chat.request(2)
    return gapBefore(chat, 1)
  })

async function headlessRun(side, task, replies) {
  const script = (chat) => chat.script(...replies)
  const run = await runHeadless(task, { plugin: side.plugin, script })
  try {
    return await timed(async () => {
      const { code, stderr } = await run.done
      if (code !== 0) throw new Error(`Headless exited ${code}: ${stderr}`)
    })
  } finally {
    await run.stop()
  }
}

async function headless() {
  const entrants = SIDES.map((side) => ({ side }))
  const plain = (side, task) => headlessRun(side, task, [say('Done.')])
  const noGoal = await alternate(entrants, 15, (_dsh, side) => plain(side, objectiveOf(20)))
  // Native headless has no `/goal`, so its figure is a plain task of one request.
  const withGoal = await byLength('Headless: a goal, launch to exit', LENGTHS, (objective) =>
    alternate(entrants, 3, (_dsh, side) =>
      side.plugin
        ? headlessRun(side, `/goal ${objective}`, side.complete())
        : plain(side, objective),
    ),
  )
  return [
    row('Headless: a task with no goal, launch to exit', each(noGoal, median), {
      unit: 'ms',
      target: timesNative(1.05),
    }),
    ...withGoal,
  ]
}

async function fabric() {
  const built = await builtPackage()
  const { default: plugin } = await import(pathToFileURL(join(built, 'lib/fabric.js')))
  const host = new FabricHost(
    JSON.parse(readFileSync(join(built, 'dsh-plugin.json'), 'utf8')),
    plugin,
  )
  const repeated = (job) => async (text) => {
    const ours = []
    while (ours.length < 100) ours.push(await timed(() => job(text)))
    return { ours }
  }
  await host.activate()
  try {
    return [
      ...(await byLength(
        'Fabric: goal set',
        FABRIC_LENGTHS,
        repeated(async (objective) => {
          const { kind, text } = await host.command('goal', `set ${objective}`)
          if (kind !== 'success') throw new Error(`Fabric refused the goal: ${text}`)
        }),
      )),
      ...(await byLength(
        'Fabric: an observed exchange',
        FABRIC_LENGTHS,
        repeated(async (text) => {
          await host.message('message.received', text)
          await host.message('message.sent', text)
        }),
      )),
    ]
  } finally {
    await host.deactivate()
  }
}

export const benchmarks = { command, tool, headless, fabric }
