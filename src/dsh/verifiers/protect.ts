/** `--protect`: recording the files when the option is set, and comparing them at completion. */
import { randomUUID } from 'node:crypto'
import type { Event, Surroundings } from '../../shared/model/events.ts'
import type { Inquiry, ProtectFinding } from '../../shared/model/verification.ts'
import { protections } from '../../shared/queries/verification.ts'
import { decide } from '../../shared/rules/decide.ts'
import type { ProtectProblem } from '../../shared/wording/texts/verifiers.ts'
import type { SessionController } from '../session/controller.ts'
import { protectedChanges, protectFiles } from '../workspace/protected-files.ts'
import { baselinesOf, placeOf } from '../workspace/workspace.ts'

const UNKNOWN = {
  'no-baseline': 'the record of how they were is missing',
  'timed-out': 'there are too many to read in time',
  failed: 'they could not be read',
}

/**
 * Records the files that `event` would protect, and gives the surroundings that name the record.
 * Which globs those are, typed or by default, is for the rules to say, so they are asked without effect.
 */
export async function withBaseline(
  controller: SessionController,
  event: Extract<Event, { type: 'commandGiven' | 'toolCalled' }>,
  surroundings: Surroundings,
): Promise<Surroundings | ProtectProblem> {
  const named = { ...surroundings, baseline: randomUUID() }
  const { state } = decide(controller.state, controller.world(), { ...event, surroundings: named })
  const globs = protections(state).find(({ baseline }) => baseline === named.baseline)?.globs
  if (!globs) return surroundings
  const keep = (found: unknown): void => baselinesOf(controller).write(named.baseline, found)
  return (await protectFiles(placeOf(controller), globs, keep)) ?? named
}

export async function compareProtected(
  controller: SessionController,
  { baseline }: Extract<Inquiry, { verifier: 'protect' }>,
  signal: AbortSignal,
): Promise<ProtectFinding> {
  const { home } = placeOf(controller)
  const found = await protectedChanges(home, baselinesOf(controller), baseline ?? '', signal)
  if ('unknown' in found)
    return {
      verifier: 'protect',
      changed: [],
      removed: [],
      added: [],
      error: UNKNOWN[found.unknown],
    }
  const { changed, removed, added } = found
  return { verifier: 'protect', changed, removed, added, error: null }
}
