import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bash, gate, goal, httpError } from '../rig/index.js'
import { pipeline } from '../rig/runs.js'
import { mark } from '../rig/tasks.js'

const complete = goal('complete', { reason: 'The build is green.' })
const resultOf = (chat) => JSON.parse(chat.read('result.json'))

describe('--result', () => {
  test('holds the whole outcome of a complete goal', { tags: 'rc8' }, async () => {
    const price = { input: 1, cacheRead: 0.5, output: 10 }
    const { chat, run } = await pipeline({
      config: { prices: { 'deepseek-flash': price, 'deepseek-v4-flash': price } },
    })
    execFileSync('git', ['init', '--quiet'], { cwd: chat.dir })
    chat.script(mark('one').usage({ input: 100, output: 10, cacheRead: 2_000 }), complete)
    const { code } = await run('/goal --check "cat log" --result result.json fix "it"\n修复')

    expect(code).toBe(0)
    expect(resultOf(chat)).toEqual({
      sessionId: chat.id,
      workspace: chat.dir,
      objective: 'fix "it"\n修复',
      state: 'complete',
      cause: 'complete',
      reason: 'The build is green.',
      closingMessage: 'Closing message.',
      rounds: 1,
      tokens: 330,
      cacheReads: 2_000,
      cost: 0.0016,
      seconds: expect.any(Number),
      check: {
        command: 'cat log',
        passed: true,
        exitCode: 0,
        output: expect.stringMatching(/one/),
      },
      review: null,
      changedFiles: { added: ['log'], changed: [], removed: [], more: 0 },
    })
  })

  test('is written after an error too', async () => {
    const { chat, run } = await pipeline()
    chat.script(httpError(401, { message: 'Bad key.' }))
    expect((await run('/goal --result result.json build it')).code).toBe(1)
    expect(resultOf(chat)).toMatchObject({
      state: 'blocked',
      cause: 'runtime-error',
      reason: expect.stringContaining('Bad key.'),
      cost: null,
    })
  })

  test.each([
    ['SIGTERM', 3],
    ['SIGHUP', 3],
    ['SIGINT', 130],
  ])('is written on %s', async (signal, code) => {
    const { chat, start } = await pipeline({ files: { 'result.json': '{"state":"complete"}' } })
    chat.script(mark('one'), gate())
    const run = start('/goal --result result.json build it')
    await chat.request(2)
    expect(existsSync(join(chat.dir, 'result.json'))).toBe(false)
    run.child.kill(signal)
    expect(await run.done()).toMatchObject({ code, stdout: '' })
    expect(resultOf(chat)).toMatchObject({ state: 'paused', cause: 'interrupted', rounds: 1 })
  })

  test('fails before any request if it cannot be written, and a refused goal leaves it alone', async () => {
    const { chat, run } = await pipeline({ files: { 'result.json': 'earlier' } })
    for (const [options, named] of [
      ['--result no/such/result.json', /--result no\/such\/result.json cannot be written.*ENOENT/],
      ['--result .', /--result \. cannot be written.*not a regular file/],
      ['--result result.json --cost 5', /prices/],
    ])
      expect(await run(`/goal ${options} build it`)).toMatchObject({
        code: 1,
        stdout: '',
        stderr: expect.stringMatching(named),
      })
    expect([readdirSync(chat.dir), chat.read('result.json')]).toEqual([['result.json'], 'earlier'])
  })

  test('replaces a link that the agent put in its place, and does not write through it', async () => {
    const { chat, run } = await pipeline({ files: { precious: 'mine' } })
    chat.script(bash('ln -s precious result.json'), complete)
    await run('/goal --result result.json build it')
    expect([chat.read('precious'), resultOf(chat).state]).toEqual(['mine', 'complete'])
  })

  test('fails the run if it can no longer be written at the end', async () => {
    const { chat, run } = await pipeline({ files: { 'out/keep': '', 'other/keep': '' } })
    chat.script(bash('rm -r out'), () => {
      symlinkSync('other', join(chat.dir, 'out'))
      return complete
    })
    const { code, stderr } = await run('/goal --result out/result.json build it')
    expect([code, stderr]).toEqual([1, expect.stringContaining('replaced by a link')])
    expect(readdirSync(join(chat.dir, 'other'))).toEqual(['keep'])
  })
})
