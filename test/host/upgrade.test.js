import { expect, onTestFinished, test } from 'vitest'
import { calls, complete, gate, goal, say, startHost, status, tarballAt } from '../rig/stories.js'
import { mark, marks, OUR_TRACE } from '../rig/tasks.js'

/** The last commit that knew only DSH 0.1.0-rc.8. */
const OLD_COMMIT = '8452a0aec98ce3e7323125152eba94b48d03102d'
const OBJECTIVE = 'Move "quince" to the 顶层 shelf'

test('sessions, goals and settings made on rc.8 by an old build open whole on 0.2.1', async () => {
  const dsh = await startHost({ host: 'rc.8', plugin: await tarballAt(OLD_COMMIT) })
  onTestFinished(() => dsh.stop())
  await dsh.settings({ roundLimitMode: 'fixed', roundLimit: 7, pauseMode: 'force' })

  const chat = (await dsh.chat()).script(complete('The floor is swept.'))
  await chat.command('/goal sweep the floor')
  await chat.until(/^Complete/)
  await chat.idle()
  const cut = gate(calls(mark('fetch'), mark('deploy')).usage({ input: 200, output: 0 }))
  chat.script(say('A start.').usage({ input: 1_000, output: 34 }), cut)
  await chat.command(
    `/goal --rounds 9 --tokens 50k --time 2h --check "grep deploy log" ${OBJECTIVE}`,
  )
  await cut.reached
  await chat.command('/pause safe wait')
  cut.release()
  await chat.idle()

  const asking = (await dsh.chat()).script(goal('pause', { reason: 'I need DEPLOY_KEY.' }))
  await asking.command('/goal deploy it')
  await asking.until(/^Paused/)
  await asking.idle()

  await dsh.restart({ host: '0.2.1', between: () => dsh.plugin('add') })
  expect(dsh.version).toMatch(/^0\.2\.1/)

  const paused = await status(chat)
  expect(paused).toMatch(/^Paused/)
  for (const part of [
    OBJECTIVE,
    'Rounds: 2 / 9',
    'Tokens: 1,234 / 50,000',
    '/ 2h',
    'Check: grep deploy log',
    'Write fetch',
    'Write deploy',
  ])
    expect(paused).toContain(part)
  expect((await chat.command('/goal history')).text).toMatch(
    /sweep the floor.*The floor is swept\./s,
  )
  expect(await status(asking)).toMatch(/^Paused.*I need DEPLOY_KEY\..* \/ 7 /s)
  expect(await dsh.storedSettings()).toMatchObject({
    roundLimitMode: 'fixed',
    roundLimit: 7,
    pauseMode: 'force',
  })
  expect(marks(chat)).toEqual([])

  await chat.script(complete()).command('/resume')
  expect(await chat.until(/^Complete/)).toContain('passed')
  expect(marks(chat)).toEqual(['fetch', 'deploy'])
  expect(chat.requests.at(-1).text).toMatch(/sweep the floor.*A start\./s)
  expect(dsh.log()).not.toMatch(OUR_TRACE)
}, 120_000)
