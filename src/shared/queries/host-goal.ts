/** What the host's own goal should say about ours. */
import type { HostGoalFields } from '../model/events.ts'
import { INTERRUPTIONS, type Goal, type Status } from '../model/goal.ts'
import type { Settings } from '../model/settings.ts'
import { limitOf } from './budgets.ts'

/** An interrupted goal stays active on the host, disarmed, as the host itself leaves it after a restart. */
export function phaseOf(status: Status): HostGoalFields['phase'] {
  if (status.kind === 'abandoned') return 'blocked'
  const interrupted =
    status.kind === 'paused' && INTERRUPTIONS.some((cause) => cause === status.cause)
  return interrupted ? 'active' : status.kind
}

export function blockCodeOf(status: Status): string | undefined {
  if (status.kind === 'abandoned') return 'abandoned'
  return status.kind === 'blocked' ? (status.code ?? status.cause) : undefined
}

/** All but the block, whose message takes wording. */
export function hostFieldsOf(goal: Goal, settings: Settings): Omit<HostGoalFields, 'block'> {
  return {
    id: goal.hostId,
    objective: goal.objective,
    phase: phaseOf(goal.status),
    armed: goal.status.kind === 'active',
    maxRounds: limitOf(goal, 'rounds', settings)?.amount ?? null,
  }
}
