/** Background jobs. The host also lists a foreground command as a job, so a job counts only once its call has returned. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JobSnapshot } from '@deepseek-ai/dsh-jobs'
import { z } from 'zod'
import type { HostJob } from '../../shared/model/state.ts'
import { oneLine } from '../../shared/model/text.ts'
import { listJobs, watchJobs } from '../compat/jobs.ts'
import type { SessionControllers } from '../session/controllers.ts'
import type { CurrentStarter, Starter } from './starters.ts'

const jobArgs = z.lazy(() => z.object({ job_id: z.string() }))

const kindOf = (kind: string): HostJob['kind'] =>
  kind === 'subagent' || kind === 'workflow' ? kind : 'command'

/** To the host a command that exits with an error has completed. */
const hasFailed = ({ status, detail = '' }: JobSnapshot): boolean =>
  status === 'failed' || status === 'killed' || /exit code: -?[1-9]/.test(detail)

export function followJobs(
  ctx: Context,
  controllers: SessionControllers,
  currentStarter: CurrentStarter,
): void {
  const { jobs: registry, agents } = ctx
  /** The call that started each job that the host lists. */
  const startedBy = new WeakMap<Agent, Map<string, Starter | undefined>>()

  function report(agent: Agent): void {
    const listed = listJobs(registry, agent)
    const known = startedBy.get(agent)
    const current = currentStarter()
    const starter = current?.agent === agent && current.open ? current : undefined
    if (starter && listed.some(({ id }) => !known?.has(id))) starter.onReturn = () => changed(agent)
    const starters = new Map(
      listed.map(({ id }) => [id as string, known?.has(id) ? known.get(id) : starter]),
    )
    startedBy.set(agent, starters)
    const jobs = listed
      .filter(
        ({ id, status }) =>
          (status === 'running' || status === 'stopping') && !starters.get(id)?.open,
      )
      .map(({ id, label, kind }) => ({
        id,
        label: oneLine(label, 80),
        kind: kindOf(kind),
        callId: starters.get(id)?.callId ?? null,
      }))
    const controller = controllers.get(agent.id)
    if (controller && jobs.length + controller.state.live.work.jobs.length > 0)
      controller.send({
        type: 'jobsChanged',
        jobs,
        failed: listed.filter(hasFailed).map(({ id }) => id),
      })
  }

  function changed(agent: Agent | undefined): void {
    if (agent) controllers.above(agent.session)?.attempt(() => report(agent), undefined)
  }

  ctx.effect(() => watchJobs(registry, (owner) => changed(agents.get(owner as Agent['id']))))
  ctx.effect(() => controllers.onOpen(({ agent }) => changed(agent)))

  ctx.on('tools/result', ({ agent, name, arguments: args, rootCallId }, { isError }) => {
    const jobId =
      agent && name === 'job_output' && !isError ? jobArgs.safeParse(args).data?.job_id : undefined
    const starter = agent && jobId !== undefined ? startedBy.get(agent)?.get(jobId) : undefined
    if (starter)
      controllers
        .above(agent?.session)
        ?.tell({ type: 'jobOutputFetched', callId: rootCallId, startedBy: starter.callId })
    return undefined
  })
}
