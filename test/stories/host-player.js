// Plays a story on a real DSH, with or without the plugin.
import { setTimeout as sleep } from 'node:timers/promises'
import { bash, call, gate, goal, say } from '../rig/index.js'

/** The plugin takes no notice of this folder, so a script in it is not a change to the workspace. */
const BACKSTAGE = '.venv'
const TICKER = 'for i in $(seq 60); do echo line $i; sleep 1; done'
const ASK_EVERY_MS = 100
const background = { run_in_background: true }

/** A command that is the same each time, and does what this step of the story says. */
function staged(chat, { run, prints, exit = 0, ms, writes = {}, description = 'Run it' }) {
  const lines = Object.entries(writes).map(([file, text]) => `printf %s '${text}' > ${file}`)
  if (ms) lines.push(`sleep ${ms / 1_000}`)
  chat.write(`${BACKSTAGE}/output`, prints)
  chat.write(`${BACKSTAGE}/step`, [...lines, `cat ${BACKSTAGE}/output`, `exit ${exit}`].join('\n'))
  return bash(`. ${BACKSTAGE}/step # ${run}`, { description })
}

/** Starts a subagent with the same prompt each time. The rig knows a child by a marker in its prompt. */
function sameSubagent(chat, report) {
  const earlier = chat.children.at(-1)
  const child = chat.child('login').script(say(report))
  if (earlier) [child.marker, earlier.marker] = [earlier.marker, child.marker]
  return child.start()
}

function replyFor(chat, step) {
  if (step.say !== undefined) return step.cutOff ? say(step.say).cutOff() : say(step.say)
  if (step.job) return bash(`sleep 0.3; echo ${step.job}; exit 1`, background)
  if (step.subagent) return sameSubagent(chat, step.subagent)
  if (step.tool) return call(step.tool, step.args)
  return step.real ? bash(step.run) : staged(chat, step)
}

async function staysIdle(chat) {
  const before = chat.requests.length
  await sleep(2_000)
  return chat.requests.length === before && !(await chat.running())
}

function opening(chat, story) {
  if (story.ticking) return [bash(TICKER, background)]
  if (!story.unread) return []
  const { marker } = chat.child('review').script(say('A finding. '.repeat(2_000)))
  const script = `await agent('Review it. ${marker}'); return 'ended'`
  // What the agents of a background workflow found stays unread until its job's output is fetched.
  const meta = { name: 'review', description: 'Review' }
  return [call('workflow', { meta, script, ...background }), goal('wait'), goal('get')]
}

/**
 * Resolves with `{ chat, end, requests }`, where `end` is `blocked`, `complete`, `paused`, `waiting`,
 * or `running` once a stuck story has had `cap` requests. `complete` is the replies that complete a goal.
 */
export async function playOnHost(dsh, story, options = {}) {
  const { cap = 30, complete = [goal('complete', { reason: 'Done.' })], plugin = true } = options
  const chat = await dsh.chat({ files: story.files })
  const closing = [...complete]
  const ids = {}
  let n = 0
  let roundIsDone = false
  const overran = () => story.steps === undefined && chat.requests.length > cap

  chat.script(...opening(chat, story)).always(({ lastResult }) => {
    ids.job ??= /job (\S+)/.exec(lastResult)?.[1]
    ids.run ??= /run_id (\S+) /.exec(lastResult)?.[1]
    if (overran()) return gate()
    if (n === story.steps) return closing.shift() ?? say('Done.')
    const step = roundIsDone ? { say: 'Continuing.' } : story.step(n++, ids)
    const waits = step.args?.action === 'wait'
    roundIsDone = story.pace === 'rounds' && step.say === undefined && !waits
    if (story.unread && !ids.run) throw new Error(`No run is unread: ${lastResult}`)
    // Native DSH has no `wait`, and its model waits by ending the turn.
    return waits && !plugin ? say('Waiting.') : replyFor(chat, step)
  })
  await chat.command(`/goal ${plugin ? (story.options ?? '') : ''} fix the build`)

  const end = await chat.waitFor(
    async () => {
      if (overran()) return 'running'
      // Asking at every event would slow the host more than the story does.
      await sleep(ASK_EVERY_MS)
      const { phase } = await chat.hostGoal()
      if (phase !== 'active') return phase
      // After a reply that was cut off, native DSH starts no more rounds, and its goal stays active.
      if (!plugin && story.step(0, ids).cutOff) return (await staysIdle(chat)) && 'paused'
      const mayWait = story.ends === 'waiting' && plugin
      return mayWait && /^Waiting/.test((await chat.command('/goal')).text) && 'waiting'
    },
    () => `the story "${story.name}" to end.`,
    { timeout: 120_000 },
  )
  await (end === 'running' ? chat.stop() : chat.idle())
  return { chat, end, requests: chat.requests.length }
}
