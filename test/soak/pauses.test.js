import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { bash, call, calls, goal, say, useHost } from '../rig/index.js'
import { seeded } from '../rig/random.js'
import { marks, occurrences } from '../rig/tasks.js'
import { probes } from '../host/probes/index.js'

const dsh = useHost({ patch: [probes('effects')] })

const SEED = Number(process.env.SOAK_SEED ?? 1)
const REPLIES = 10

/** The task's replies, each a list of serial and parallel calls. */
function planOf(random) {
  let count = 0
  const step = () => ({
    name: `c${++count}`,
    ms: random.below(15),
    kind: random.pick(['bash', 'serial', 'parallel', 'parallel']),
  })
  return Array.from({ length: REPLIES }, () => Array.from({ length: 1 + random.below(4) }, step))
}

const callOf = ({ name, ms, kind }) =>
  kind === 'bash'
    ? bash(`echo ${name}-start >> log; echo ${name}-end >> log; echo "<${name}" "done>"`)
    : call('effect', { name, ms, parallel: kind === 'parallel' })

/** A model that makes the first reply of its plan that is not yet in its context, and so repeats one that was cut. */
const follow = (plan, ending, random) => async (request) => {
  const made = request.messages.filter((message) => message.tool_calls?.length).length
  await delay(random.below(15))
  return made < plan.length ? calls(...plan[made].map(callOf)) : ending
}

async function startTask(seed, withGoal) {
  const random = seeded(seed)
  const plan = planOf(random)
  const chat = await dsh.chat()
  chat.always(
    follow(
      plan,
      withGoal ? goal('complete', { reason: 'All ran.' }) : say('All ran.'),
      seeded(-seed),
    ),
  )
  await (withGoal ? chat.command('/goal --rounds 1 run them all') : chat.send('run them all'))
  await chat.request(1)
  return { chat, plan, random, withGoal, pauses: 0, over: false }
}

/** Pauses at a random moment. Sometimes it resumes at once, and otherwise it leaves the task at rest. */
async function pause(task) {
  const { chat, random } = task
  for (;;) {
    await delay(random.below(80))
    task.over =
      (await chat.command(`/pause safe ${random.pick(['wait', 'stop'])}`)).kind === 'error'
    if (!task.over) task.pauses++
    if (task.over || random.below(3) > 0) return chat.idle()
    await resume(task)
  }
}

async function resume({ chat }) {
  expect(await chat.command('/resume')).toMatchObject({ kind: 'success' })
}

test(`tasks paused at random moments run every call exactly once and in order (SOAK_SEED=${SEED})`, async () => {
  const tasks = await Promise.all(
    [0, 1, 2, 3].map((index) => startTask(SEED * 10 + index, index % 2 === 0)),
  )
  const restarts = { 1: 'SIGKILL', 3: 'SIGTERM' }
  for (let lap = 0, open = tasks; open.length > 0; lap++) {
    await Promise.all(open.map(pause))
    open = open.filter((task) => !task.over)
    if (restarts[lap]) await dsh.restart({ signal: restarts[lap] })
    await Promise.all(open.map(resume))
  }

  for (const { chat, plan, pauses, withGoal } of tasks) {
    const steps = plan.flat()
    const log = marks(chat)
    expect(pauses).toBeGreaterThan(2)
    expect(log.toSorted()).toEqual(
      steps.flatMap(({ name }) => [`${name}-start`, `${name}-end`]).toSorted(),
    )
    expect(log.filter((line) => line.endsWith('-start'))).toEqual(
      steps.map(({ name }) => `${name}-start`),
    )
    for (const { name } of steps.filter((step) => step.kind !== 'parallel')) {
      const before = log.slice(0, log.indexOf(`${name}-start`)).join()
      expect(occurrences(before, '-end'), `calls that had ended before ${name}`).toBe(
        occurrences(before, '-start'),
      )
      expect(log[log.indexOf(`${name}-start`) + 1]).toBe(`${name}-end`)
    }
    const { text, answer } = chat.requests.at(-1)
    expect(answer).toContain('All ran.')
    expect(text.match(/<c\d+ done>/g)).toEqual(steps.map(({ name }) => `<${name} done>`))
    if (withGoal) expect((await chat.command('/goal')).text).toMatch(/^Complete[^]*Rounds: 1 \/ 1/)
  }
}, 120_000)
