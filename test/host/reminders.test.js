// The reminders that the agent sets itself under a goal: they go with a goal that ends unfinished, and stay after one that is complete.
import { expect, test } from 'vitest'
import { call, code, complete, exchange, gate, goal, say, useGoalHost } from '../rig/stories.js'

const dsh = useGoalHost({ reminders: true })

const hourly = (title) => ({ title, prompt: title, every_seconds: 3_600 })
const remind = (title) => call('schedule_create', hourly(title))
const pause = goal('pause', { reason: 'No key.' })
const DELETED = /now deleted: Look at CI$/m

async function scheduled(chat) {
  const reminders = await dsh.api.call('schedule/list', { request: { sessionId: chat.id } })
  return reminders.map(({ title }) => title)
}

test.for(['clear', 'abandon not needed', 'set write the docs'])(
  "/goal %s deletes and names the agent's own reminder, and not one that the person asked for",
  async (line) => {
    const chat = await dsh.withGoal('build it', remind('Look at CI'), pause)
    await chat.untilIdle(/^Paused/)
    await exchange(chat, 'Go on, and remind me.', goal('resume'), remind('Stretch'), pause)
    await chat.closingRequest(2)
    await chat.idle()

    expect((await chat.script(gate()).command(`/goal ${line}`)).text).toMatch(DELETED)
    await expect.poll(() => scheduled(chat)).toEqual(['Stretch'])
  },
)

test('one that was set in code mode goes with a goal that the agent abandons', async () => {
  const giveUp = gate(code("await tools.goal({ action: 'abandon', reason: 'Too hard.' })"))
  const chat = await dsh.chat({ preset: 'code' })
  chat.script(code(`await tools.schedule_create(${JSON.stringify(hourly('Look at CI'))})`), giveUp)
  await chat.command('/goal build it')
  await giveUp.reached
  expect(await scheduled(chat)).toEqual(['Look at CI'])
  giveUp.release()
  await expect.poll(() => scheduled(chat)).toEqual([])
})

test('a complete goal leaves its reminder, also when it is then cleared', async () => {
  const chat = await dsh.withGoal('remind me hourly to stretch', remind('Stretch'), complete())
  await chat.untilIdle(/^Complete/)
  expect((await chat.command('/goal clear')).text).not.toMatch(/deleted/)
  await dsh.expectQuiet(chat, 2)
  expect(await scheduled(chat)).toEqual(['Stretch'])
})

test('/goal complete names the reminder that it leaves', async () => {
  const chat = await dsh.withGoal('build it', remind('Look at CI'), pause)
  await chat.untilIdle(/^Paused/)
  expect((await chat.command('/goal complete')).text).toMatch(/you delete them: Look at CI$/m)
  await dsh.expectQuiet(chat, 2)
  expect(await scheduled(chat)).toEqual(['Look at CI'])
})

test('one that fell due during the round wakes nobody once the goal is cleared', async () => {
  const held = gate(say('Working.'))
  const chat = await dsh.chat()
  await chat.script(chat.remind('Look again.', 1), held).command('/goal build it')
  await chat.request(2)
  await expect.poll(() => scheduled(chat)).toEqual([])
  await chat.command('/goal clear')
  held.release()
  await chat.event(
    ({ type, data }) => type === 'user/message' && JSON.stringify(data).includes('Look again.'),
  )
  await dsh.expectQuiet(chat, 2)
})

test('the goal still owns it after a crash', async () => {
  const chat = await dsh.withGoal('build it', remind('Look at CI'), pause)
  await chat.untilIdle(/^Paused/)
  await dsh.restart({ signal: 'SIGKILL' })
  expect((await chat.command('/goal clear')).text).toMatch(DELETED)
  await expect.poll(() => scheduled(chat)).toEqual([])
})
