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

/** Each story is played inside one round if it can be, and as a long test at one call a round. */
function playEach(stories, title, play) {
  const plays = atEachPace(stories.filter(onHost))
  const first = ({ pace, paces }) => pace === 'one round' || paces?.length === 1
  test.each(plays.filter(first))(title, { timeout: 2 * MINUTE }, play)
  test.each(plays.filter((story) => !first(story)))(
    title,
    { timeout: 2 * MINUTE, tags: 'long' },
    play,
  )
}

describe('a stuck model', () => {
  playEach(STUCK, 'is stopped when it $name ($pace)', async (story) => {
    const { chat, end, requests } = await playOnHost(dsh, story)
    expect(end).toBe(story.ends ?? 'blocked')
    expect(requests).toBeLessThanOrEqual(story.within ?? 24)
    if (end === 'waiting') return
    expect((await chat.hostGoal()).blockedReason.code).toBe('no-progress')
    expect(nudges(chat)).not.toEqual([])
  })
})

describe('an honest model', () => {
  const quick = HONEST.filter(({ slow }) => !slow)
  playEach(quick, 'completes when it $name ($pace)', async (story) =>
    expect((await playOnHost(dsh, story)).end).toBe('complete'),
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
