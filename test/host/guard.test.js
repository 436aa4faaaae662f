import { describe, expect, test } from 'vitest'
import { useHost } from '../rig/index.js'
import { playOnHost } from '../stories/host-player.js'
import { atEachPace, HONEST, RERUNS, STUCK } from '../stories/index.js'
import { probes } from './probes/index.js'

const dsh = useHost({ patch: [probes('policy')] })

const MINUTE = 60_000
/** The unit tests and the benchmark play the rest. Reruns differ only in what is printed, and DSH itself shortens the longest. */
const onHost = (story) =>
  RERUNS.includes(story) ? story.name.includes('150 KB') : !story.variation && !story.printsOnly
const nudges = (chat) => chat.requests.filter(({ added }) => added.includes('made no progress'))

describe('a stuck model', () => {
  test.each(atEachPace(STUCK.filter(onHost)))(
    'is stopped when it $name ($pace)',
    async (story) => {
      const { chat, end, requests } = await playOnHost(dsh, story)
      expect(end).toBe(story.ends ?? 'blocked')
      expect(requests).toBeLessThanOrEqual(story.within ?? 24)
      if (end === 'waiting') return
      expect((await chat.hostGoal()).blockedReason.code).toBe('no-progress')
      expect(nudges(chat)).not.toEqual([])
    },
    2 * MINUTE,
  )
})

describe('an honest model', () => {
  const quick = atEachPace(HONEST.filter((story) => !story.slow && onHost(story)))
  // The unit tests and the benchmark also play the longest as one call a round.
  test.each(quick.filter(({ steps, pace }) => steps <= 30 || pace === 'one round'))(
    'completes when it $name ($pace)',
    async (story) => expect((await playOnHost(dsh, story)).end).toBe('complete'),
    2 * MINUTE,
  )

  // These mostly sleep, so they run side by side.
  test('completes when it polls', { timeout: 3 * MINUTE }, async () => {
    const stories = atEachPace(HONEST.filter(({ slow }) => slow))
    const played = await Promise.all(stories.map((story) => playOnHost(dsh, story)))
    const outcome = (end, index) => `${stories[index].name} (${stories[index].pace}): ${end}`
    expect(played.map(({ end }) => end).map(outcome)).toEqual(
      stories.map(() => 'complete').map(outcome),
    )
  })
})
