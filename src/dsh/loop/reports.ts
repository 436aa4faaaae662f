/** Progress reports, for top-level agents and, if the settings say so, subagents. */
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { REPORT_SOURCE } from '../../shared/data/names.ts'
import {
  afterReply,
  beforeStep,
  beforeTurnEnds,
  NO_REPORTS,
  reportStep,
  type Reporting,
} from '../../shared/rules/reports.ts'
import { isAgentClosed } from '../compat/host.ts'
import { isSubagent, type SessionControllers } from '../session/controllers.ts'
import { messageFor, textOf } from '../messages.ts'

/** Install after the loop's hooks, so that this one runs around them and sees the step that they let through. */
export function askForReports(ctx: Context, controllers: SessionControllers): void {
  const turns = new WeakMap<Session, Reporting>()

  ctx.on(
    'agent/pre-step',
    async ({ agent, step, turn }, next) => {
      const decision = await next()
      const { session } = agent
      const settings = controllers.settings.current
      if (step === 1) turns.delete(session)
      if (decision.kind === 'reject' || (step === 1 && decision.messages.length === 0))
        return decision
      const counted = reportStep(
        step,
        isSubagent(session),
        controllers.get(agent.id)?.state,
        settings,
      )
      if (counted === null) return decision
      const [reporting, note] = beforeStep(
        turns.get(session) ?? NO_REPORTS,
        counted,
        turn,
        settings,
      )
      if (!note) return decision
      turns.set(session, reporting)
      return {
        ...decision,
        messages: [
          ...decision.messages,
          messageFor(session, controllers.settings.texts(), note, [], REPORT_SOURCE),
        ],
      }
    },
    { prepend: true },
  )

  ctx.on('session/event', (session, event) => {
    if (event.type !== 'assistant/message') return
    const reporting = turns.get(session)
    const { content } = event.data.message
    if (reporting)
      turns.set(
        session,
        afterReply(
          reporting,
          textOf(content),
          content.some((block) => block.type === 'tool-call'),
        ),
      )
  })

  ctx.on('agent/turn-stopping', ({ agent }) => {
    const { session } = agent
    if (controllers.get(agent.id)?.state.live.turn?.goalId) return
    const [reporting, nudge] = beforeTurnEnds(turns.get(session) ?? NO_REPORTS)
    if (!nudge) return
    turns.set(session, reporting)
    try {
      agent.steer(messageFor(session, controllers.settings.texts(), nudge, [], REPORT_SOURCE))
    } catch (error) {
      if (!isAgentClosed(error)) throw error
    }
  })
}
