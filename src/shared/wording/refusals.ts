/** Why a person's command was refused, and what to type instead. */
import { ECHO_LENGTH } from '../data/limits.ts'
import { nearestVerb, setLine } from '../input/grammar.ts'
import type { Refused } from '../model/answers.ts'
import { callList } from './calls.ts'
import { meterOf } from './meters.ts'
import { lines, optionsChanged, raiseHint, titleOf, type Situation } from './status.ts'

function setHint({ texts }: Situation, input: string): string {
  return input.length > ECHO_LENGTH ? texts.setHintLong : texts.setHint(setLine(input))
}

export function refusedText(s: Situation, reply: Refused): string | null {
  const {
    texts,
    saved: { goal },
  } = s
  switch (reply.kind) {
    case 'invalid':
      return texts.problem(reply.problem)
    case 'goal-exists': {
      const nearest = nearestVerb(reply.input)
      return (
        goal &&
        lines(
          texts.goalExists(titleOf(goal)),
          nearest && nearest !== 'set' && texts.didYouMean(nearest),
          setHint(s, reply.input),
        )
      )
    }
    case 'no-goal-for':
      return lines(texts.noGoalFor(reply.verb), setHint(s, reply.input))
    case 'no-goal-to-complete':
      return texts.noGoal
    case 'no-goal-for-options':
      return texts.noGoalForOptions
    case 'stale-view':
      return texts.staleView
    case 'stale-edit':
      return texts.staleEdit
    case 'too-long':
      return texts.tooLong(s.host.maxObjective)
    case 'elsewhere':
      return texts.elsewhere
    case 'stray-attachments':
      return texts.strayAttachments
    case 'unsupported':
      return s.host.drives ? texts.headlessOnly(reply.what) : texts.unsupported(reply.what)
    case 'nothing-to-pause':
      return texts.nothingToPause
    case 'already-stopped':
      return texts.alreadyStopped
    case 'nothing-to-resume':
      return texts.nothingToResume
    case 'nothing-to-cancel':
      return texts.nothingToCancel
    case 'choice-needed':
      return lines(texts.choiceNeeded, callList(reply.calls), texts.chooseHint)
    case 'limit-spent':
      return (
        goal &&
        lines(
          reply.optionsChanged && optionsChanged(s, goal),
          texts.limitSpent[reply.budget],
          raiseHint(goal, reply.budget, s),
        )
      )
    case 'limit-too-low':
      return goal && texts.limitTooLow(meterOf(goal, reply.budget, s).used)
    case 'unpriced':
      return texts.sentences(texts.faults.unpriced(reply.model), texts.nothingChanged)
    case 'other-currency':
      return texts.otherCurrency(reply.currency, s.settings.currency)
    case 'no-such-goal':
      return texts.noSuchGoal(reply.number, reply.count)
    case 'no-such-position':
      return texts.noSuchPosition(reply.number, reply.count)
    case 'queue-full':
      return texts.queueFull(s.host.maxObjective)
    case 'queue-empty':
      return texts.queueEmpty
    case 'queue-blocked':
      return goal && texts.goalExists(titleOf(goal))
  }
}
