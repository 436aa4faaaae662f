/** Putting a session's state into words. Command replies and the page's view are both built from these. */
import { z } from 'zod'
import { formatCount, formatTime } from '../input/amounts.ts'
import type { World } from '../rules/draft.ts'
import type { Goal, PastGoal, Stop } from '../model/record.ts'
import { phaseOf } from '../rules/host.ts'
import { roundLimit, spentLimit, type LimitCause } from '../rules/limits.ts'
import { heldCalls, isPausing, needsChoice, personPaused } from '../rules/pause.ts'
import { waitDeadline } from '../rules/waits.ts'
import type { Call, State } from '../model/state.ts'
import { oneLine } from '../model/text.ts'
import type { Texts } from './texts/index.ts'

export type Shown = 'running' | 'waiting' | 'paused' | 'blocked' | 'abandoned' | 'complete'
type Situation = State & World

const NAMES_SHOWN = 5
const CALLS_SHOWN = 20

export const titleOf = (goal: { objective: string }, length = 120): string =>
  oneLine(goal.objective, length)

export function shownAs(stop: Stop | null, { live }: State): Shown {
  if (!stop) return live.wait ? 'waiting' : 'running'
  if (stop.cause === 'abandoned') return 'abandoned'
  const phase = phaseOf(stop)
  return phase === 'active' ? 'paused' : phase
}

/** A bounded list of names, or the empty string. */
export function runNames(items: readonly { id: string; label: string }[], texts: Texts): string {
  return texts.list(
    items.slice(0, NAMES_SHOWN).map((item) => item.label || item.id),
    Math.max(0, items.length - NAMES_SHOWN),
  )
}

const described = z.lazy(() =>
  z.looseObject({
    description: z.string().optional(),
    command: z.string().optional(),
    file_path: z.string().optional(),
  }),
)

/** What a call is for: the model's own description, or else what it acts on. */
export function purposeOf({ args }: Call): string {
  let given: z.infer<typeof described> | undefined
  try {
    given = described.safeParse(JSON.parse(args)).data
  } catch {
    /* The model's arguments need not be JSON; they are shown as they are. */
  }
  return oneLine(
    [given?.description, given?.command ?? given?.file_path].filter(Boolean).join(' — ') || args,
    160,
  )
}

export function callList(calls: readonly Call[]): string {
  const more = calls.length > CALLS_SHOWN ? [`- … +${calls.length - CALLS_SHOWN}`] : []
  return [
    ...calls.slice(0, CALLS_SHOWN).map((call) => `- ${call.name}: ${purposeOf(call)}`),
    ...more,
  ].join('\n')
}

export interface Meter {
  readonly used: string
  readonly limit: string | null
  /** From 0 to 1, when there is a limit. */
  readonly share: number | null
  readonly note: string | null
}

export function metersOf(
  { rounds, limits, usage }: Goal | PastGoal,
  { texts, settings }: World,
): Record<'rounds' | 'tokens' | 'time', Meter> {
  const meter = (
    used: number,
    limit: number | null,
    format: (amount: number) => string,
  ): Meter => ({
    used: format(used),
    limit: limit === null ? null : format(limit),
    share: limit === null ? null : Math.min(1, used / limit),
    note: null,
  })
  const tokens = meter(usage.tokens, limits.tokens, formatCount)
  const notes = [
    usage.unreported > 0 && texts.unreported(usage.unreported),
    usage.cacheReads > 0 && texts.cacheReads(formatCount(usage.cacheReads)),
  ]
  return {
    rounds: meter(rounds, roundLimit(limits, settings), formatCount),
    tokens: {
      ...tokens,
      used:
        usage.unreported === 0
          ? tokens.used
          : usage.tokens === 0
            ? texts.unknown
            : `≥ ${tokens.used}`,
      note:
        texts.list(
          notes.filter((note) => note !== false),
          0,
        ) || null,
    },
    time: meter(usage.ms, limits.ms, texts.duration),
  }
}

export function usageLine(goal: Goal | PastGoal, world: World): string {
  const { texts, host } = world
  const meters = metersOf(goal, world)
  const names = host.drives
    ? (['rounds', 'tokens', 'time'] as const)
    : (['rounds', 'time'] as const)
  return names
    .map((name) => {
      const { used, limit, note } = meters[name]
      const amount = limit ? `${used} / ${limit}` : used
      return texts.field(texts.labels[name], note ? texts.aside(amount, note) : amount)
    })
    .join(' · ')
}

/** The limits and the check, or null when there are none. */
export function limitsLine(goal: Goal, world: World): string | null {
  const { texts } = world
  const { rounds, tokens, time } = metersOf(goal, world)
  const parts = Object.entries({
    rounds: rounds.limit,
    tokens: tokens.limit,
    time: time.limit,
    check: goal.limits.check,
  })
  return (
    parts
      .flatMap(([name, value]) =>
        value ? [texts.field(texts.limitLabels[name as keyof Texts['limitLabels']], value)] : [],
      )
      .join(' · ') || null
  )
}

/** The option to raise, with a value that leaves as much again as is used. */
export function raiseOffer(
  { rounds, usage }: Goal,
  limit: LimitCause,
): { option: 'rounds' | 'tokens' | 'time'; value: string } {
  if (limit === 'round-limit') return { option: 'rounds', value: String(rounds * 2) }
  if (limit === 'token-limit')
    return { option: 'tokens', value: `${Math.ceil(usage.tokens / 500)}k` }
  return { option: 'time', value: formatTime(Math.max(60_000, usage.ms * 2)) }
}

export function raiseHint(goal: Goal, limit: LimitCause, { texts }: World): string {
  const { option, value } = raiseOffer(goal, limit)
  return texts.raiseHint(`/goal --${option} ${value}`)
}

function waitText(s: Situation, goal: Goal): string | null {
  const { live, texts } = s
  if (!live.wait) return null
  const deadline = waitDeadline(s, s.settings)
  const { kind } = live.wait
  const jobs = kind === 'subagents' && !live.sleep ? [] : live.jobs.filter((job) => !job.subagent)
  const onWork = [
    live.sleep?.reason,
    runNames([...goal.runs.filter((run) => run.state === 'running'), ...jobs], texts),
  ]
  const details =
    kind === 'provider'
      ? [live.outage?.error]
      : ['sleep', 'subagents', 'jobs', 'question'].includes(kind)
        ? onWork
        : []
  const left =
    deadline && texts.duration(Math.ceil(Math.max(0, deadline.at - goal.usage.ms) / 1_000) * 1_000)
  return texts.waiting({
    what: texts.waits[kind],
    detail: details.filter(Boolean).join(' · '),
    since: texts.clock(live.wait.since),
    next: left && (deadline.checkIn ? texts.checkInIn(left) : texts.goesOnIn(left)),
  })
}

/** Why the goal waits or is stopped, and who stopped it. Null while it runs. */
export function whyText(s: Situation, goal: Goal): string | null {
  if (!goal.stop) return waitText(s, goal)
  return s.texts.sentences(s.texts.stopped(goal.stop), isPausing(s) ? s.texts.stillFinishing : '')
}

/** What to type next. */
export function nextHint(s: Situation): string {
  const {
    texts,
    saved: { goal },
  } = s
  if (needsChoice(s)) return texts.chooseHint
  if (s.saved.pause && !personPaused(s)) return texts.resumeHint
  if (!goal || goal.stop?.cause === 'complete') return texts.startHint
  if (!goal.stop) return texts.runningHint
  const limit = spentLimit(goal, s.settings)
  return limit
    ? raiseHint(goal, limit, s)
    : goal.stop.cause === 'abandoned'
      ? texts.abandonedHint
      : texts.goalResumeHint
}

export function statusText(s: Situation): string {
  const {
    texts,
    saved: { goal, setAside, pause },
  } = s
  const { labels, field } = texts
  const calls = [...heldCalls(s, 'cut'), ...heldCalls(s, 'held')]
  const about = goal
    ? [
        texts.headline(texts.states[shownAs(goal.stop, s)], whyText(s, goal)),
        goal.stop?.reason && field(labels.reason, goal.stop.reason),
        field(labels.objective, goal.objective),
        usageLine(goal, s),
        goal.limits.check &&
          field(
            labels.check,
            goal.lastCheck
              ? texts.aside(goal.limits.check, texts.checkOutcome(goal.lastCheck))
              : goal.limits.check,
          ),
        goal.lastReply &&
          goal.lastReply !== goal.stop?.reason &&
          field(labels.lastReply, oneLine(goal.lastReply, 300)),
      ]
    : [texts.noGoal, pause && texts.taskPaused]
  return [
    ...about,
    calls.length > 0 && `${texts.heldCalls}\n${callList(calls)}`,
    setAside && texts.setAside(setAside),
    nextHint(s),
  ]
    .filter(Boolean)
    .join('\n')
}

export function historyText(s: Situation): string {
  const {
    texts,
    saved: { goal, history },
  } = s
  const entries = [
    ...history.map((past) => ({ past, outcome: texts.outcomes[past.outcome] })),
    ...(goal ? [{ past: goal, outcome: texts.current(texts.states[shownAs(goal.stop, s)]) }] : []),
  ]
  return entries.length === 0
    ? texts.noHistory
    : [
        texts.historyTitle(entries.length),
        ...entries.map(({ past, outcome }, index) =>
          [
            `${index + 1}. ${texts.field(outcome, titleOf(past, 200))}`,
            usageLine(past, s),
            ...past.stops.map(
              (stop) =>
                `${texts.clock(stop.at)} ${texts.sentences(texts.stopped(stop), oneLine(stop.reason, 300))}`,
            ),
          ].join('\n   '),
        ),
      ].join('\n')
}
