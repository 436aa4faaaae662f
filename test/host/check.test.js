import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  bash,
  calls,
  code,
  complete,
  exchange,
  gate,
  goal,
  status,
  untilFile,
  useGoalHost,
  waitForFile,
} from '../rig/stories.js'

const dsh = useGoalHost()

/** What the model is told when it completes a goal that has this check. */
async function refusalOf(check) {
  const chat = await dsh.withGoal(`--check '${check}' fix it`, complete(), gate())
  const { lastResult } = await chat.request(2)
  expect(await status(chat)).toMatch(/^Running/)
  return lastResult
}

/** A goal whose check has begun, and passes once the file `go` exists. */
async function checking(...replies) {
  const chat = await dsh.withGoal(`--check '${untilFile('go')}' fix it`, complete(), ...replies)
  await waitForFile(join(chat.dir, 'started'))
  return chat
}

test(
  'a failing check refuses with its output, and a passing one accepts',
  { tags: 'rc8' },
  async () => {
    const chat = await dsh.chat({
      files: { 'test.sh': 'echo 3 passed; [ -e fixed ] || { echo 1 failed >&2; exit 1; }' },
    })
    const fix = gate(bash('touch fixed'))
    await chat.script(complete(), fix, complete()).command('/goal --check "sh test.sh" fix it')
    expect((await fix.reached).lastResult).toMatch(/^Error.*exited 1.*3 passed.*1 failed/s)
    expect(chat.requests[0].added).toContain('sh test.sh')
    expect(await status(chat)).toMatch(/^Running.*exited 1/s)

    fix.release()
    expect(await chat.until(/^Complete/)).toContain('passed')
    await dsh.expectQuiet(chat, 3)
  },
)

test('it runs anew for each complete, from a program in code mode too', async () => {
  const chat = await dsh.chat({ preset: 'code' })
  const finish = code('return tools.goal({ action: "complete", reason: "Done." })')
  await chat.script(finish, finish, gate()).command('/goal --check "echo ran >> log; false" fix it')
  expect((await chat.request(3)).results).toEqual(
    Array(2).fill(expect.stringContaining('exited 1')),
  )
  expect(chat.read('log')).toBe('ran\nran\n')
})

test('it sees what the calls before it in the same reply did', async () => {
  const chat = await dsh.withGoal(
    '--check "test ! -e broken" fix it',
    calls(bash('sleep 0.1; touch broken'), complete()),
    gate(),
  )
  expect((await chat.request(2)).lastResult).toContain('exited 1')
})

test("it runs under the session's sandbox", { tags: 'rc8' }, async () => {
  const chat = await dsh.chat()
  expect(await chat.command('/permission read-only')).toMatchObject({ kind: 'success' })
  await chat.script(complete(), gate()).command('/goal --check "touch written" fix it')
  expect((await chat.request(2)).lastResult).toContain('exited 1')
  expect(existsSync(join(chat.dir, 'written'))).toBe(false)
})

describe('the model', () => {
  test('can neither set, change nor shed it', async () => {
    const withOwnCheck = goal('complete', { reason: 'Done.', check: 'true' })
    const chat = await dsh.withGoal(
      '--check false fix it',
      withOwnCheck,
      goal('pause', { reason: 'It fails.' }),
    )
    await chat.until(/^Paused/)
    const anew = goal('set', { objective: '--check true fix it', check: 'true' })
    const { lastResult } = await exchange(chat, 'Try again.', anew, complete(), gate())
    expect(lastResult).toContain('"false" exited 1')
    expect(await status(chat)).toContain('Check: false')
  })

  test('gets nothing that it wrote into the command', async () => {
    const chat = await dsh.withGoal(
      '--check \'{ echo "$0 $*"; env; cat; } > seen\' fix it',
      complete('quince $(touch injected)'),
    )
    await chat.until(/^Complete/)
    expect(chat.read('seen')).not.toContain('quince')
    expect(existsSync(join(chat.dir, 'injected'))).toBe(false)
  })
})

describe('a bad check gives a clear, bounded refusal when it', () => {
  test('does not exist', async () => {
    expect(await refusalOf('no-such-program')).toMatch(/exited 127.*goal pause.*not found/s)
  })

  test('hangs', { tags: 'rc8' }, async () => {
    await dsh.settings({ checkTimeoutSeconds: 0.3 })
    expect(await refusalOf('sleep 60')).toMatch(/did not finish in 0.3 s/)
  })

  test('hangs, and exits 0 when it is told to stop', async () => {
    await dsh.settings({ checkTimeoutSeconds: 0.3 })
    expect(await refusalOf('trap "exit 0" TERM; sleep 60 & wait')).toMatch(/did not finish/)
  })

  test('floods its output', async () => {
    const refusal = await refusalOf('seq 1000000; seq 2000000 >&2; exit 2')
    expect(refusal).toMatch(/exited 2.*999999\n1000000.*1999999\n2000000$/s)
    expect(refusal.length).toBeLessThan(8_192)
  })
})

describe('while it runs', () => {
  test.each([
    ['/goal pause', (chat) => chat.command('/goal pause')],
    ['Stop', (chat) => chat.stop()],
  ])('%s stops it', async (_, halt) => {
    const chat = await checking()
    await halt(chat)
    await dsh.expectQuiet(chat, 1)
    expect(await status(chat)).toMatch(/^Paused/)

    chat.write('go', '')
    await chat.script(complete()).command('/goal resume')
    await chat.until(/^Complete/)
    expect(chat.requests).toHaveLength(2)
  })

  test('a new check takes its place', async () => {
    const chat = await checking(complete(), gate())
    await chat.command('/goal --check false')
    chat.write('go', '')
    expect((await chat.request(3)).lastResult).toContain('"false" exited 1')
  })

  test('a replaced goal is not completed by it', async () => {
    const chat = await checking(gate())
    await chat.command('/goal set something else')
    chat.write('go', '')
    await chat.request(2)
    expect(await status(chat)).toMatch(/^Running.*something else/s)
  })
})

test('a person removes it with none, and the goal completes', async () => {
  const chat = await dsh.withGoal(
    '--check false fix it',
    complete(),
    goal('pause', { reason: 'The check is wrong.' }),
  )
  await chat.until(/^Paused/)
  await chat.command('/goal --check none')
  await exchange(chat, 'I removed it.', goal('resume'), complete())
  await chat.until(/^Complete/)
})
