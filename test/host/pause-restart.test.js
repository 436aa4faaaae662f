import { describe, expect, test } from 'vitest'
import { gate, goal, say, useHost } from '../rig/index.js'
import {
  building,
  buildingHeld,
  catchUp,
  endsAfter,
  mark,
  marks,
  occurrences,
  OUR_TRACE,
  slow,
  startGoal,
  startTask,
} from '../rig/tasks.js'

const dsh = useHost()

const complete = goal('complete', { reason: 'Built.' })
const status = async (chat) => (await chat.command('/goal')).text

/** Each story brings a chat into a paused state, and returns what must hold once the host is back. */
const STORIES = {
  async 'the held calls of a plain task run once'() {
    const { chat, build } = await building(await dsh.chat(), startTask)
    await chat.command('/pause')
    await build.finish()
    await chat.idle()
    return async () => {
      expect(await status(chat)).toMatch(/The task is paused[^]*Write deploy/)
      await chat.script(say('Built.')).command('/resume')
      await endsAfter(chat, 2)
      expect(marks(chat)).toEqual(['fetch', 'build-start', 'build-end', 'deploy'])
    }
  },

  async "a person's pause holds against the agent, and the round then goes on"() {
    const { chat, build } = await building(await dsh.chat(), (next) =>
      next.command('/goal --rounds 1 build it'),
    )
    await chat.command('/pause')
    await build.finish()
    await chat.idle()
    return async () => {
      expect(await status(chat)).toMatch(/^Paused\. You paused it/)
      await chat.script(goal('resume'), say('Only you can.')).send('go on')
      expect((await endsAfter(chat, 3)).lastResult).toContain('Only the user')
      await chat.script(complete).command('/resume rerun')
      expect(await chat.until(/^Complete/)).toContain('Rounds: 1 / 1')
      expect(marks(chat)).toEqual(['fetch', 'build-start', 'build-end', 'deploy'])
    }
  },

  async 'a force pause still needs its choice'() {
    const { chat } = await building(await dsh.chat(), startTask)
    await chat.command('/pause force')
    return async () => {
      expect(await chat.command('/resume')).toMatchObject({
        kind: 'error',
        text: expect.stringMatching(/Run build[^]*Write deploy/),
      })
      await chat.script(say('Skipped.')).command('/resume skip')
      await endsAfter(chat, 2)
      expect(marks(chat)).toEqual(['fetch', 'build-start'])
    }
  },

  async 'a tool that a safe pause was waiting for counts as interrupted'() {
    const { chat, build } = await building(await dsh.chat(), startGoal)
    await chat.command('/pause')
    return async () => {
      expect(await chat.command('/resume')).toMatchObject({
        kind: 'error',
        text: expect.stringMatching(/Run build[^]*Write deploy/),
      })
      await chat.script(complete).command('/resume rerun')
      await build.started(2)
      await build.finish()
      await chat.until(/^Complete/)
      expect(marks(chat).filter((line) => !line.startsWith('build'))).toEqual(['fetch', 'deploy'])
    }
  },

  async 'a reply that a safe pause was waiting for is asked for again'() {
    const reply = gate(mark('never'))
    const chat = (await dsh.chat()).script(reply)
    await chat.send('build it')
    await reply.reached
    await chat.command('/pause')
    return async () => {
      expect((await chat.script(say('Built.')).command('/resume')).kind).toBe('success')
      expect((await endsAfter(chat, 2)).text).toContain('build it')
      expect(marks(chat)).toEqual([])
    }
  },

  async 'a result that came during the pause is read once'() {
    const chat = await dsh.chat()
    const verdict = gate(say('The review found 3 bugs.'))
    await chat
      .script(chat.child('review').script(verdict).start(), say('Waiting.'))
      .command('/goal get it reviewed')
    await Promise.all([verdict.reached, chat.until(/^Waiting/)])
    await chat.command('/pause')
    verdict.release()
    await chat.event((event) => event.data.source?.kind === 'subagent-settled')
    await status(chat)
    return async () => {
      await chat.always(complete).command('/resume')
      await chat.until(/^Complete/)
      expect(occurrences(chat.requests[2].text, 'The review found 3 bugs.')).toBe(1)
      expect(chat.requests).toHaveLength(3)
    }
  },

  async 'a message from before the pause is not lost'() {
    const { chat } = await building(await dsh.chat(), startTask)
    await chat.send('and update the docs')
    await chat.command('/pause')
    return async () => {
      await chat.always(say('Noted.')).command('/resume skip')
      await chat.waitFor(
        () => chat.requests.at(-1).text.includes('and update the docs'),
        () => 'the message.',
      )
    }
  },

  async 'a held foreground subagent makes no request, and can be run again'() {
    const chat = await dsh.chat()
    const work = slow(chat, 'review')
    const review = chat.child('review').script(work.call, say('The review found 3 bugs.'))
    await chat.script(review.start({ background: false })).command('/goal get it reviewed')
    await work.started()
    await chat.command('/pause')
    await work.finish()
    await chat.until(/^Paused\. You paused it\.\n/)
    return async () => {
      expect(review.requests).toHaveLength(1)
      await chat.always(complete).command('/resume rerun')
      await chat.until(/^Complete/)
      expect(chat.requests.at(-1).text).toContain('The review found 3 bugs.')
    }
  },
}

const RESTART_STORIES = {
  ...STORIES,

  async 'a held call that was running is not run again unasked'() {
    const { chat } = await buildingHeld(await dsh.chat(), startGoal, mark('fetch'))
    return async () => {
      const { kind, text } = await chat.command('/resume')
      expect([kind, text]).toEqual(['error', expect.stringMatching(/Run build[^]*Write deploy/)])
      expect(text).not.toContain('fetch')
      expect(marks(chat)).toEqual(['fetch', 'build-start'])
    }
  },

  async 'a held background subagent is reported as lost'() {
    const chat = await dsh.chat()
    const work = slow(chat, 'review')
    const review = chat.child('review').script(work.call)
    await chat.script(review.start(), say('Waiting.')).command('/goal get it reviewed')
    await Promise.all([work.started(), chat.until(/^Waiting/)])
    await chat.command('/pause')
    await work.finish()
    return async () => {
      await chat.always(complete).command('/resume')
      await chat.until(/^Complete/)
      expect(chat.requests.at(-1).text).toMatch(/"review" \((lost|aborted)\)/)
      expect(review.requests).toHaveLength(1)
    }
  },
}

// All stories of one kind share one restart.
describe.each([
  ['SIGTERM', RESTART_STORIES, () => dsh.restart()],
  ['kill -9', RESTART_STORIES, () => dsh.restart({ signal: 'SIGKILL' })],
  ['a reload of the plugin', STORIES, () => dsh.reloadPlugin()],
])('after %s', (_, stories, disturb) => {
  test('every paused task goes on from where it stopped', async () => {
    const endings = await Promise.all(
      Object.entries(stories).map(async ([title, story]) => [title, await story()]),
    )
    await disturb()
    await catchUp(dsh)
    expect(dsh.log()).not.toMatch(OUR_TRACE)
    await Promise.all(
      endings.map(([title, ending]) =>
        ending().catch((error) => expect.soft(error, title).toBeUndefined()),
      ),
    )
  })
})

describe('unloading the plugin', () => {
  test('in mid-pause stops the turn, says so, and leaves a chat that works', async () => {
    const { chat } = await building(await dsh.chat(), startTask)
    await chat.command('/pause')
    await dsh.reloadPlugin({
      async between() {
        await chat.idle()
        expect(dsh.log()).toContain(`session ${chat.id} is paused`)
        await chat.script(say('Hello.')).send('hello')
        await endsAfter(chat, 2)
      },
    })
    expect(marks(chat)).toEqual(['fetch', 'build-start'])
  })

  test('while a held call runs cuts the call, and the next load asks what to do with it', async () => {
    const { chat } = await buildingHeld(await dsh.chat(), startTask)

    await dsh.reloadPlugin()
    await chat.idle()
    expect((await chat.command('/resume')).text).toMatch(
      /Run build[^]*Write deploy[^]*\/resume rerun/,
    )
    await chat.script(say('Skipped.')).command('/resume skip')
    await endsAfter(chat, 2)
    expect(marks(chat)).toEqual(['build-start'])
    expect(dsh.log()).not.toMatch(OUR_TRACE)
  })

  test('and loading it again lets no notice wake a paused task in between, and keeps the notice', async () => {
    const chat = await dsh.chat()
    const job = slow(chat, 'job', { run_in_background: true })
    await chat.script(job.call, goal('wait')).command('/goal build it')
    await Promise.all([job.started(), chat.until(/^Waiting/)])
    await chat.command('/pause')
    await dsh.reloadPlugin({
      async between() {
        await job.finish()
        await chat.event('turn/end', { nth: 2 })
      },
    })
    expect(chat.requests).toHaveLength(2)

    await chat.script(complete).command('/resume')
    await chat.until(/^Complete/)
    expect(chat.requests[2].added).toMatch(/job .*finished/)
  })

  test(
    'and loading it again keeps a background subagent held until the resume',
    { tags: 'rc8' },
    async () => {
      const chat = await dsh.chat()
      const work = slow(chat, 'review')
      const review = chat.child('review').script(work.call, say('The review found 3 bugs.'))
      await chat.script(review.start(), say('Waiting.'), complete).command('/goal get it reviewed')
      await Promise.all([work.started(), chat.until(/^Waiting/)])
      await chat.command('/pause')
      await work.finish()
      await catchUp(dsh)

      await dsh.reloadPlugin()
      await catchUp(dsh)
      expect(review.requests).toHaveLength(1)

      await chat.command('/resume')
      await chat.until(/^Complete/)
      expect(chat.requests[2].added).toContain('The review found 3 bugs.')
    },
  )

  test('and loading it again registers nothing twice', { tags: 'rc8-long' }, async () => {
    const chat = await dsh.chat()
    await dsh.settings({ everyNSteps: 1, progressPrompt: 'Report now.' })
    await dsh.reloadPlugin()
    await dsh.reloadPlugin()

    await chat.script(mark('one'), say('One.'), complete).command('/goal build it')
    expect(await chat.untilIdle(/^Complete/)).toContain('Rounds: 2 · Tokens: 440 ')
    const [{ tools, added }] = chat.requests
    expect(tools.filter((name) => name.includes('goal'))).toEqual(['goal'])
    expect(
      ['[goal brief', 'Goal round 1', 'Report now.'].map((part) => occurrences(added, part)),
    ).toEqual([1, 1, 1])
    expect(dsh.log()).not.toMatch(/already registered|duplicate/i)
  })
})
