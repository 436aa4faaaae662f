/** What sets the reviewer apart from other subagents: it cannot write, and the agent cannot reach it. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { PROGRAM_TOOL } from '../../shared/data/names.ts'
import { REVIEW_DENIALS } from '../../shared/wording/review.ts'
import { producerOf } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'

const READERS = ['read', 'read_image', 'glob', 'grep']
/** These can write, unless a sandbox stops them. */
const SHELLS = ['bash', 'pwsh', 'job_output', 'job_kill']
const VERDICT_TOOL = 'structured_output'
/** The no-progress guard does not watch subagents, so this ends a reviewer that goes in circles. */
const MOST_STEPS = 150
/** The host hands every agent the workspace's AGENTS.md and skills, which the agent under review can write. */
const FROM_WORKSPACE = /instructions|skill/

/** Call it before the reviewer's first step. */
export function confine(ctx: Context, controller: SessionController, reviewer: Agent): void {
  const tools = reviewer.ctx.get('tools')
  if (!tools) throw new Error('the reviewer has no tools')
  const sandboxed = ctx.get('shell')?.sandboxMode !== undefined
  const allow = [...READERS, ...(sandboxed ? SHELLS : [])].filter((name) =>
    ctx.tools.get(name, reviewer),
  )
  reviewer.session.append('sandbox/mode', { mode: 'read-only' })
  tools.restrict({ allow })
  // A tool that a plugin registers on the reviewer itself is out of reach of `restrict`.
  const allowed = [...allow, VERDICT_TOOL, PROGRAM_TOOL]
  tools.guard(({ name }) => (allowed.includes(name) ? undefined : REVIEW_DENIALS.tool))
  reviewer.ctx.on(
    'agent/pre-step',
    async ({ agent, step }, next) => {
      if (agent !== reviewer) return next()
      const decision = step > MOST_STEPS ? ({ kind: 'reject' } as const) : await next()
      if (decision.kind === 'reject') return decision
      const messages = decision.messages.filter(
        ({ source }) => !FROM_WORKSPACE.test(producerOf(source)),
      )
      return { ...decision, messages }
    },
    { prepend: true },
  )
  // This outlasts the review, because a message would wake a reviewer that has ended.
  const { id } = reviewer
  const unguard = controller.agent.ctx
    .get('tools')
    ?.guard(({ name, arguments: args }) =>
      name === 'send_message' && JSON.stringify(args).includes(id)
        ? REVIEW_DENIALS.contact
        : undefined,
    )
  controller.onClose(() => unguard?.())
}
