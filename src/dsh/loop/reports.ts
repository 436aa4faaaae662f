/** Progress reports, for top-level agents and, if the settings say so, subagents. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent, PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import {
  afterReply,
  beforeStep,
  beforeTurnEnds,
  NO_REPORTS,
  reportStep,
  type Reporting,
} from '../../shared/rules/reports.ts'
import { isAgentClosed } from '../compat/host.ts'
import { callsIn, messageFor, textOf } from '../messages.ts'
import { isSubagent, type SessionControllers } from '../session/controllers.ts'

type AddReport = (
  step: { agent: Agent; step: number; turn: number },
  decision: PreStepDecision,
) => PreStepDecision

/** Gives the function that adds the request for a report to a step, when one is due. */
export function askForReports(ctx: Context, controllers: SessionControllers): AddReport {
  const { settings } = controllers
  const turns = new WeakMap<Session, Reporting>()

  ctx.on('session/event', (session, event) => {
    if (event.type !== 'assistant/message') return
    const reporting = turns.get(session)
    const { content } = event.data.message
    if (reporting)
      turns.set(session, afterReply(reporting, textOf(content), callsIn(content).length > 0))
  })

  ctx.on('agent/turn-stopping', ({ agent }) => {
    const { session } = agent
    if (controllers.get(agent.id)?.state.live.turn?.goal) return
    const [reporting, nudge] = beforeTurnEnds(turns.get(session) ?? NO_REPORTS, settings.current)
    if (!nudge) return
    turns.set(session, reporting)
    try {
      agent.steer(messageFor(session, settings, nudge))
    } catch (error) {
      if (!isAgentClosed(error)) throw error
    }
  })

  return ({ agent: { session }, step, turn }, decision) => {
    if (step === 1) turns.delete(session)
    if (decision.kind === 'reject' || (step === 1 && decision.messages.length === 0))
      return decision
    const counted = reportStep(
      step,
      isSubagent(session),
      controllers.get(session.id)?.state,
      settings.current,
    )
    if (counted === null) return decision
    const [reporting, note] = beforeStep(
      turns.get(session) ?? NO_REPORTS,
      counted,
      turn,
      settings.current,
    )
    if (!note) return decision
    turns.set(session, reporting)
    return { ...decision, messages: [...decision.messages, messageFor(session, settings, note)] }
  }
}
