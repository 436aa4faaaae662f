import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { gate, goal, headless, say, startHost } from '../rig/index.js'
import { apollo, rival, RIVALS } from '../rig/rivals.js'

const SLOW = { timeout: 180_000 }
const off = (...ids) => ids.map((id) => ({ id, disabled: true }))
const profileFile = (dsh, name) => join(dsh.home, 'profiles/web', name)

async function ownHost() {
  const dsh = await startHost()
  onTestFinished(() => dsh.stop())
  return dsh
}

/** Restarts around `between`, and gives a reader of what the new process prints. */
async function reboot(dsh, between) {
  let start
  await dsh.restart({
    async between() {
      start = dsh.log().length
      await between()
    },
  })
  return () => dsh.log().slice(start)
}

async function expectChatWorks(dsh, options) {
  const chat = await dsh.chat(options)
  chat.script(say('Hello.'))
  await chat.send('Hi.')
  expect((await chat.event('turn/end')).data.reason.kind).toBe('completed')
  return chat
}

/** Gives the last reply to `/goal`. */
async function expectGoalsWork(dsh) {
  const chat = await dsh.chat()
  chat.script(say('Started.'), goal('complete', { reason: 'shipped' }))
  await chat.command('/goal ship it')
  const status = await chat.until(/^Complete/)
  expect(status).toContain('Rounds: 2')
  return status
}

/** Does as a message says: its rows go into the profile's patch file. */
function pasteRows(dsh, advice) {
  expect(advice).toContain('profiles/<profile>/cordis.patch.yml')
  const path = profileFile(dsh, 'cordis.patch.yml')
  writeFileSync(
    path,
    `${readFileSync(path, 'utf8').replace(/^\[\]$/m, '')}\n${advice.match(/^- .*/gm).join('\n')}\n`,
  )
}

describe('a missing optional service', () => {
  test.each([
    ['jobs', ['jobs', 'tool-jobs'], 'waiting for background jobs'],
    ['userQuestions', ['user-questions'], 'the question timeout'],
    ['settings', ['settings'], 'live settings'],
    ['shell', ['bash-sandbox', 'tool-bash', 'permission'], '--check'],
  ])(
    '%s turns off its one feature, says so, and lets a goal run',
    async (service, rows, feature) => {
      const run = await headless('/goal ship it', {
        patch: off(...rows),
        script: (chat) => chat.script(say('Started.'), goal('complete', { reason: 'shipped' })),
      })
      const { code, stdout, stderr } = await run.done
      expect(stderr.match(/^dsh-goalkeeper: .*/gm), stderr).toEqual([
        `dsh-goalkeeper: ${feature} is off, because this DSH has no ${service} service`,
      ])
      expect([code, stdout]).toEqual([0, 'Closing message.\n'])
    },
  )

  test('shell makes a check fail, so the goal cannot complete unchecked', async () => {
    const run = await headless('/goal --check true ship it', {
      patch: off('bash-sandbox', 'tool-bash', 'permission'),
      script: (chat) =>
        chat.script(
          goal('complete', { reason: 'shipped' }),
          goal('pause', { reason: 'The check cannot run.' }),
        ),
    })
    expect((await run.done).code).toBe(3)
    expect((await run.chat.request(2)).lastResult).toContain('has no shell')
  })
})

test(
  'without the row goal, chat works, and /goal gives rows that bring goals back',
  { ...SLOW, tags: 'long' },
  async () => {
    const dsh = await ownHost()
    const log = await reboot(dsh, () =>
      writeFileSync(profileFile(dsh, 'cordis.patch.yml'), '- { id: goal, disabled: true }\n'),
    )
    await expect.poll(log).toContain('dsh-goalkeeper is off, because this DSH lacks: goals')
    // DSH itself cannot mount a preset that has its goal tools and no goal service.
    const chat = await expectChatWorks(dsh, { preset: 'minimal' })
    const reply = await chat.command('/goal ship it')
    expect(reply).toMatchObject({ kind: 'error', text: expect.stringContaining('lacks: goals') })
    await reboot(dsh, () => pasteRows(dsh, reply.text))
    await expectGoalsWork(dsh)
  },
)

/** Ours stays off beside dsh-better-goal, and leaves `/goal` alone. Beside the others it runs. */
async function expectCoexistence(dsh, name, log) {
  const advice = `dsh plugin --profile <profile> remove ${name}`
  await expect.poll(log).toContain(advice)
  const chat = await expectChatWorks(dsh)
  if (name === 'dsh-better-goal') {
    // Where a preset mounts DSH's own command, that one comes before the rival's.
    expect((await chat.command('/goal')).text).toMatch(
      /^dsh-better-goal$|^No goal is currently set/,
    )
    expect((await chat.command('/pause')).text).toContain(advice)
  } else expect(await expectGoalsWork(dsh)).toContain(advice)
  if (name !== 'dsh-task-control') return
  expect(await (await fetch(`${dsh.url}/task-control/settings`)).text()).toBe(name)
  const held = gate()
  chat.script(held)
  await chat.command('/goal ship it')
  await held.reached
  await chat.command('/pause force')
  await chat.until(/^Paused/)
}

describe('beside another goal plugin', () => {
  const replacing = ['dsh-better-goal']
  const adding = Object.keys(RIVALS).filter((name) => !replacing.includes(name))

  test.each([[replacing], [adding]])(
    '%s: DSH boots in either install order, and removing them as told ends the warning',
    { ...SLOW, tags: 'long' },
    async (names) => {
      const dsh = await ownHost()
      const order = () =>
        JSON.parse(
          readFileSync(profileFile(dsh, 'package.json'), 'utf8'),
        ).dsh.profile.bundles.slice(-1 - names.length)

      let log = await reboot(dsh, () => dsh.plugin('add', ...names.map((name) => rival(dsh, name))))
      expect(order().at(0)).toBe('dsh-goalkeeper')
      for (const name of names) await expectCoexistence(dsh, name, log)

      log = await reboot(dsh, () => dsh.plugin('remove').then(() => dsh.plugin('add')))
      expect(order().at(-1)).toBe('dsh-goalkeeper')
      for (const name of names) await expectCoexistence(dsh, name, log)

      const told = new Set(log().match(/(?<=<profile> remove )[\w-]+/g))
      log = await reboot(dsh, () => dsh.plugin('remove', ...told))
      expect((await expectGoalsWork(dsh)) + log()).not.toContain('conflict')
    },
  )

  test(
    'under Apollo, dsh-better-goal cannot be removed, and the rows given turn it off and keep Apollo',
    { ...SLOW, tags: 'long' },
    async () => {
      const dsh = await ownHost()
      await expectCoexistence(
        dsh,
        'dsh-better-goal',
        await reboot(dsh, () => dsh.plugin('add', apollo(dsh))),
      )
      const { text } = await (await dsh.chat()).command('/pause')
      const log = await reboot(dsh, async () => {
        await expect(dsh.plugin('remove', 'dsh-better-goal')).rejects.toThrow(/CANNOT_REMOVE/)
        pasteRows(dsh, text)
      })
      expect((await expectGoalsWork(dsh)) + log()).not.toContain('conflict')
      expect((await (await dsh.chat()).command('/apollo')).text).toContain('dsh-apollo')
    },
  )
})
