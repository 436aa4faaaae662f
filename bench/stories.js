// How many stuck models are stopped, how soon, and how many honest ones are stopped by mistake.
import { playOnHost } from '../test/stories/host-player.js'
import { probes } from '../test/host/probes/index.js'
import { atEachPace, HONEST, STUCK } from '../test/stories/index.js'
import { onEach } from './sides.js'
import { atMost, each, exactly, median, row } from './table.js'

const WITHIN = 24
/** Native DSH has no `goal` tool, and so cannot be told these stories as they are written. */
const usesOurTool = (story) => story.unread || story.step(0, {}).tool === 'goal'

async function stories() {
  const stuck = atEachPace(STUCK)
  const honest = atEachPace(HONEST)
  const results = await onEach(
    async (dsh, side) => {
      const play = (story) =>
        playOnHost(dsh, story, { cap: WITHIN, complete: side.complete(), plugin: side.plugin })
      const stopped = []
      for (const story of stuck.filter((one) => side.plugin || !usesOurTool(one))) {
        const { end, requests } = await play(story)
        if (end !== 'running') stopped.push(requests)
      }
      // The slow ones mostly sleep, so they run side by side.
      const ends = await Promise.all(honest.filter(({ slow }) => slow).map(play))
      for (const story of honest.filter(({ slow }) => !slow)) ends.push(await play(story))
      return { stopped, wronged: ends.filter(({ end }) => end !== 'complete').length }
    },
    { patch: [probes('policy')] },
  )
  const requests = (pick) =>
    each(results, ({ stopped }) => (stopped.length > 0 ? pick(stopped) : undefined))
  return [
    row(
      `Stuck stories stopped within ${WITHIN} requests, of ${stuck.length} (native: of ${stuck.filter((story) => !usesOurTool(story)).length})`,
      each(results, ({ stopped }) => stopped.length),
      { target: exactly(stuck.length) },
    ),
    row('Requests until a stuck story stops, median', requests(median)),
    row(
      'Requests until a stuck story stops, most',
      requests((counts) => Math.max(...counts)),
      { target: atMost(WITHIN) },
    ),
    row(
      `Honest stories stopped, of ${honest.length}`,
      each(results, ({ wronged }) => wronged),
      { target: exactly(0) },
    ),
  ]
}

export const benchmarks = { stories }
