/** The goals that wait for the current one to complete. */
import { accepted, refused, type Reply } from '../model/answers.ts'
import type { Options } from '../model/command.ts'
import type { Surroundings } from '../model/events.ts'
import { stopIsSettled } from '../queries/alerts.ts'
import { openGoal } from '../queries/goal.ts'
import { pauseOf } from '../queries/holds.ts'
import type { Draft } from './draft.ts'
import { startGoal } from './lifecycle.ts'
import { newOptions, withAgentLimits, withOptions } from './options.ts'
import { MAX_QUEUE, QUEUE_OBJECTIVES } from '../data/limits.ts'

export function enqueue(
  d: Draft,
  objective: string,
  typed: Options,
  surroundings: Surroundings,
): Reply {
  const { saved } = d
  const length = saved.queue.reduce(
    (sum, queued) => sum + queued.objective.length,
    objective.length,
  )
  if (saved.queue.length >= MAX_QUEUE || length > QUEUE_OBJECTIVES * d.host.maxObjective)
    return refused({ kind: 'queue-full' })
  const before = openGoal(d) ?? saved.queue.at(-1)
  // The agent chose its number of rounds for the objective before.
  const inherited = before && withAgentLimits(before.options, { rounds: null })
  const options = inherited
    ? withOptions(inherited, typed, surroundings)
    : newOptions(d, typed, surroundings)
  saved.queue = [...saved.queue, { objective, options }]
  return accepted({ kind: 'queued' })
}

export function dropQueued({ saved }: Draft, position: number | 'all'): Reply {
  const { queue } = saved
  if (queue.length === 0) return refused({ kind: 'queue-empty' })
  const dropped = queue.filter((_, index) => position === 'all' || index + 1 === position)
  if (position !== 'all' && dropped.length === 0)
    return refused({ kind: 'no-such-position', number: position, count: queue.length })
  saved.queue = queue.filter((_, index) => position !== 'all' && index + 1 !== position)
  return accepted({ kind: 'dropped', objectives: dropped.map(({ objective }) => objective) })
}

export function startQueued(d: Draft): Reply {
  const [next, ...rest] = d.saved.queue
  if (!next) return refused({ kind: 'queue-empty' })
  if (openGoal(d)) return refused({ kind: 'queue-blocked' })
  d.saved.queue = rest
  return accepted({
    kind: 'started',
    replaced: null,
    left: startGoal(d, next.objective, next.options).left,
  })
}

/** The next goal starts once the one before has had its last word, and no pause stands in the way. */
export function advanceQueue(d: Draft): void {
  const { live } = d
  if (
    live.upNext !== 'queue' ||
    live.turn ||
    live.session !== 'open' ||
    pauseOf(d, 'chat') ||
    !stopIsSettled(d)
  )
    return
  live.upNext = null
  startQueued(d)
}
