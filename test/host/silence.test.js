// A provider that fails or says nothing, in a request that is not the agent's own.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  bash,
  call,
  complete,
  contextOverflow,
  fastRetries,
  httpError,
  say,
  silence,
  startHost,
} from '../rig/stories.js'

// These wait for real seconds, so they share one host at the same time.
let dsh
beforeAll(async () => {
  dsh = await startHost({ provider: fastRetries(1) })
})
afterAll(() => dsh?.stop())

const pass = call('structured_output', {
  requirements: [{ requirement: 'It is built', evidence: 'out.js', met: true }],
  verdict: 'pass',
})

describe.concurrent('the time limit', () => {
  test('ends the silent request of a subagent that the agent awaits', async () => {
    const chat = await dsh.chat()
    const child = chat.child('builder').script(silence)
    await chat
      .script(child.start({ background: false }), say('Out of time.'))
      .command('/goal build it')
    await child.request(1)
    await chat.command('/goal --time 1s')
    await chat.untilBlocked('time-limit')
    expect([child.requests.length, chat.requests.at(-1).added]).toEqual([
      1,
      expect.stringContaining('time budget is spent'),
    ])
  })

  test('ends a silent compaction, and asks for no other', async () => {
    const chat = await dsh.chat()
    chat.summary(silence)
    await chat.script(bash('seq 500'), bash('true'), contextOverflow()).command('/goal build it')
    await chat.waitFor(
      () => chat.compactions[0],
      () => 'the compaction.',
    )
    await chat.command('/goal --time 1s')
    await chat.untilBlocked('time-limit')
    await chat.idle()
    expect([chat.requests.length, chat.compactions.length]).toEqual([3, 1])
  })
})

describe.concurrent("a provider's error in the review", () => {
  test('is waited out when it will pass, and is no failed review', async () => {
    const chat = await dsh.chat()
    const busy = httpError(429, { message: 'Usage limit reached. Try again in 2 seconds.' })
    const reviewer = chat.child('reviewer').script(httpError(503), httpError(503), pass)
    await chat
      .script(busy, complete(`Built. ${reviewer.marker}`))
      .command('/goal --review build it')
    await chat.until(/^Waiting.*Usage limit reached/)
    await chat.until(/^Waiting.*SERVER/)
    expect(await chat.until(/^Complete/)).toContain('Last review passed')
    expect(chat.requests).toHaveLength(2)
  })

  test('is named when it will not', async () => {
    const chat = await dsh.chat()
    const reviewer = chat.child('reviewer').script(httpError(400, { message: 'No such model' }))
    await chat
      .script(complete(`Built. ${reviewer.marker}`), silence)
      .command('/goal --review build it')
    expect((await chat.request(2)).lastResult).toMatch(/no verdict[^]*No such model/)
  })
})
