// The two things compared, and what a sensible model does with the goal tools of each.
import { setTimeout as sleep } from 'node:timers/promises'
import { call, goal, say, startHost } from '../test/rig/index.js'

const POLL_MS = 50

/** The host's tools want the id and revision that `get_goal` gave, and then a closing message. */
const nativeUpdate = (change) => [
  call('get_goal'),
  ({ lastResult }) => {
    // With a long objective the host cuts the result, which is then no longer JSON.
    const [, id, revision] = /"id":"(.+?)","revision":(\d+)/.exec(lastResult)
    return call('update_goal', { goal_id: id, revision: Number(revision), ...change })
  },
  say('That is all.'),
]

export const native = {
  name: 'native',
  plugin: false,
  /** The packages that the plugin replaces. */
  code: /\/dsh-(goal-round-driver|tool-goal|command-goal)\/lib\//,
  set: (objective) => call('create_goal', { objective }),
  complete: () => nativeUpdate({ action: 'complete' }),
  // The host refuses to complete a goal in a turn that a notice woke. This model knows that, and waits for the next round.
  mayComplete({ messages }) {
    const endsTurn = ({ role, tool_calls: calls }) => role === 'assistant' && !calls?.length
    return JSON.stringify(messages.slice(messages.findLastIndex(endsTurn) + 1)).includes(
      '<goal_round>',
    )
  },
  // The host refuses `blocked` before the third round. This model knows that, and wastes no call on trying.
  stop: (reason) => [
    say(reason),
    say(reason),
    ...nativeUpdate({ action: 'blocked', blocked_reason: reason }),
  ],
  interrupt: (chat) => chat.stop(),
}

export const ours = {
  name: 'ours',
  plugin: true,
  code: /\/dsh-goalkeeper\/lib\//,
  set: (objective) => goal('set', { objective }),
  complete: () => [goal('complete', { reason: 'That is all.' })],
  mayComplete: () => true,
  stop: (reason) => [goal('pause', { reason })],
  interrupt: (chat) => command(chat, '/pause force'),
}

export const SIDES = [native, ours]

/** A step of real work that starts no process. No two are alike. */
export const work = (step) =>
  call('todo_write', { todos: [{ content: `Part ${step}`, status: 'completed' }] })

/** The replies of `count` rounds, each a step of work and a closing line. */
export const rounds = (count) =>
  Array.from({ length: count }, (_, round) => [work(round), say(`Part ${round} is done.`)]).flat()

export const objectiveOf = (length) =>
  'Tidy the parser. '.repeat(Math.ceil(length / 17)).slice(0, length - 1) + '.'

/** Every request of a chat that its person pays for, the closing ones included. */
export const paidFor = (chat) => [...chat.requests, ...chat.closings]

/** Types a command, and throws if it is refused. */
export async function command(chat, line) {
  const { kind, text } = await chat.command(line)
  if (kind !== 'success') throw new Error(`${line.slice(0, 40)} was refused: ${text}`)
}

/** Resolves once the goal has stopped and the agent is idle. Throws if it ended in another phase. */
export async function ended(chat, phase = /complete/) {
  for (;;) {
    chat.model.verify()
    const now = (await chat.hostGoal())?.phase
    if (phase.test(now)) return chat.idle()
    if (now !== 'active') throw new Error(`The goal ended as ${now}.\n${chat.transcript()}`)
    await sleep(POLL_MS)
  }
}

/** Starts a goal, and resolves when the last reply is asked for. It asks the host nothing meanwhile, which would slow it. */
export async function playToLast(
  chat,
  replies,
  { objective = objectiveOf(20), timeout = 120_000 } = {},
) {
  let atLast = false
  chat.script(...replies.slice(0, -1), () => {
    atLast = true
    return replies.at(-1)
  })
  await command(chat, `/goal ${objective}`)
  await chat.waitFor(
    () => atLast,
    () => 'the script to end.',
    { timeout },
  )
}

/** Runs a goal to its end. */
export async function play(chat, replies, { phase, ...options } = {}) {
  await playToLast(chat, replies, options)
  await ended(chat, phase)
  return chat
}

/** Starts a host for each side, and lends them to `use` as `{ side, dsh }`. */
export async function withHosts(use, options) {
  const hosts = []
  try {
    for (const side of SIDES)
      hosts.push({ side, dsh: await startHost({ ...options, plugin: side.plugin }) })
    return await use(hosts)
  } finally {
    for (const { dsh } of hosts) await dsh.stop()
  }
}

/** Measures one side and then the other, each on a new host, and gives `{ native, ours }`. */
export const onEach = (measure, options) =>
  withHosts(async (hosts) => {
    const results = {}
    for (const { side, dsh } of hosts) results[side.name] = await measure(dsh, side)
    return results
  }, options)

/**
 * Gives `{ native, ours }` lists of samples. The entrants take turns to go first, so that drift hits both alike, and a first
 * pass is thrown away as warm-up. `measure` gives one sample or several.
 */
export async function alternate(entrants, repeats, measure) {
  const samples = { native: [], ours: [] }
  for (let pass = 0; pass <= repeats; pass++) {
    for (const { side, dsh } of pass % 2 ? entrants : entrants.toReversed()) {
      const taken = await measure(dsh, side)
      if (pass > 0) samples[side.name].push(...[taken].flat())
    }
  }
  return samples
}
