import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  ask,
  bash,
  call,
  calls,
  code,
  contextOverflow,
  dropConnection,
  fastRetries,
  fillWindow,
  gate,
  headless,
  httpError,
  modelWith,
  pixel,
  say,
  smallWindow,
  useHost,
  waitForFile,
} from '../rig/index.js'

describe('the rig on native DSH Web', { tags: 'long' }, () => {
  const dsh = useHost({ plugin: false, provider: fastRetries(2) })

  test('plays a script in order and runs its tools in the workspace', async () => {
    const chat = await dsh.chat({ files: { 'in.txt': 'pear' } })
    chat.script(calls('Copying.', bash('cat in.txt | tee out.txt')), (request) =>
      say(`Saw ${request.lastResult}`),
    )
    await chat.send('copy it')
    expect(await waitForFile(join(chat.dir, 'out.txt'), { matching: /pear/ })).toBe('pear')
    await chat.idle()
    expect(chat.requests[0].tools).toContain('bash')
    expect(chat.requests[0].added).toContain('copy it')
    expect(chat.requests[1].added).toBe('pear')
    expect(chat.transcript()).toContain('Saw pear')
  })

  test('fails a wait on an unscripted request and shows the conversation', async () => {
    const chat = await dsh.chat()
    await chat.send('anyone there?')
    await expect(chat.request(2)).rejects.toThrow(/Unscripted request.*anyone there\?/s)
  })

  test('shows the last reply when /goal never matches', async () => {
    const chat = await dsh.chat()
    await expect(chat.until(/never said/, { timeout: 500 })).rejects.toThrow(/No goal/)
  })

  test('holds a reply mid-stream until it is released or stopped', async () => {
    const [first, second] = [gate(say('one')), gate(say('two'))]
    const chat = (await dsh.chat()).script(first, second)
    await chat.send('go')
    await first.reached
    await chat.steer('also this')
    first.release()
    expect((await second.reached).added).toContain('also this')
    expect(await chat.running()).toBe(true)
    await chat.stop()
    await second.aborted
    expect((await chat.event('turn/end')).data.reason.kind).toBe('aborted')
  })

  test('reports usage, a cut-off reply and provider errors as the host reads them', async () => {
    const chat = await dsh.chat()
    chat.script(
      httpError(500),
      dropConnection(),
      say('half a').usage({ input: 7, output: 3, cacheRead: 50 }).cutOff(),
    )
    await chat.send('go')
    expect((await chat.event('turn/end')).data.reason.kind).toBe('max-tokens')
    expect((await chat.event('assistant/message')).data.usage).toMatchObject({
      inputTokens: 7,
      outputTokens: 3,
      cacheReadTokens: 50,
    })
    expect(chat.requests).toHaveLength(3)
  })

  test('gives each subagent its own script, at any depth', async () => {
    const chat = await dsh.chat()
    const review = chat.child('review')
    const lint = review.child('lint').script(say('lint is clean'))
    review.script(lint.start({ background: false }), (request) =>
      say(`Verdict: ${request.lastResult}`),
    )
    chat.script(review.start()).always(say('noted'))
    await chat.send('delegate')
    await chat.waitFor(
      () => chat.requests.at(-1)?.text.match(/Verdict: .*lint is clean/s),
      () => 'the verdict.',
    )
    expect(new Set([chat.id, review.id, lint.id]).size).toBe(3)
  })

  test('runs a program in code mode', async () => {
    const chat = await dsh.chat({ preset: 'code' })
    chat.script(code('return 6 * 7'), say('done'))
    await chat.send('multiply')
    expect((await chat.request(2)).lastResult).toContain('42')
  })

  test('answers a question and an approval', async () => {
    const chat = await dsh.chat()
    const escalated = bash('echo allowed', {
      sandbox_permissions: 'danger-full-access',
      justification: 'To see an approval.',
    })
    chat.script(ask('Which?', ['Red', 'Blue']), escalated, say('done'))
    await chat.send('go')
    await (await chat.question()).answer('Blue')
    await (await chat.approval()).reject()
    const { results } = await chat.request(3)
    expect(results).toEqual([expect.stringContaining('Blue'), expect.stringContaining('rejected')])
  })

  test('compacts mid-turn after an overflow', async () => {
    const chat = await dsh.chat()
    chat.script(bash('seq 500'), bash('echo more'), contextOverflow(), say('done'))
    await chat.send('the secret word is quince')
    expect((await chat.request(4)).text).not.toContain('quince')
    expect(chat.compactions).toHaveLength(1)
  })

  test('compacts between steps when a small window fills', async () => {
    await dsh.settings(smallWindow, 'llm-deepseek')
    const chat = await dsh.chat()
    chat.script(fillWindow(), say('done'))
    await chat.send('the secret word is quince')
    expect((await chat.request(2)).text).not.toContain('quince')
  })

  test('undoes the settings of the test before', async () => {
    expect((await dsh.storedSettings('llm-deepseek')).models[0].contextWindow).toBe(1_000_000)
  })

  test('sends images to a model that takes them', async () => {
    await dsh.settings(modelWith({ images: true }), 'llm-deepseek')
    const chat = (await dsh.chat({ listed: true })).script(say('a dot'))
    await chat.send('look', { images: [pixel] })
    expect((await chat.request(1)).added).toContain('[image]')
  })

  test('keeps a chat and its goal through kill -9, and forks it', async () => {
    const chat = await dsh.chat()
    chat.script(
      call('get_goal'),
      (request) => {
        const { id, revision } = JSON.parse(request.lastResult).goal
        return call('update_goal', { goal_id: id, revision, action: 'complete' })
      },
      say('Shipped.'),
    )
    expect(await chat.hostGoal()).toBeNull()
    await chat.command('/goal ship it')
    await chat.until(/Status: complete/)
    await chat.idle()
    await chat.script(say('Hello.')).send('hello')
    await chat.request(4)
    const { pid, url } = dsh
    await dsh.restart({ signal: 'SIGKILL' })
    expect([dsh.pid === pid, dsh.url]).toEqual([false, url])
    expect(await chat.until(/Status: complete/)).toContain('ship it')
    expect(await (await chat.fork()).hostGoal()).toMatchObject({
      objective: 'ship it',
      phase: 'complete',
    })
  })

  test('unloads and loads a row in the running host', async () => {
    const chat = await dsh.chat()
    await dsh.reloadPlugin({
      id: 'command-feedback',
      between: () => expect(chat.command('/feedback')).rejects.toThrow(/no command/),
    })
    expect((await chat.command('/feedback')).text).toMatch(/feedback/i)
  })
})

describe('the rig on native headless DSH', { tags: 'long' }, () => {
  test('runs a task to its end', async () => {
    const run = await headless('say hello', {
      plugin: false,
      script: (chat) => chat.script(bash('echo hi > hi.txt'), say('Hello.')),
    })
    expect(await run.done).toMatchObject({ code: 0, stdout: 'Hello.\n' })
    expect(run.chat.read('hi.txt')).toBe('hi\n')
  })
})
