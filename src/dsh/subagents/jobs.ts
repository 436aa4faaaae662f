/** A top-level agent's background jobs. */
import type { Context } from '@deepseek-ai/cordis'
import { oneLine } from '../../shared/model/text.ts'
import { listJobs, watchJobs } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'

export function followJobs(ctx: Context, controllers: SessionControllers): void {
  const report = (controller: SessionController | undefined): void =>
    controller?.attempt(() => {
      const jobs = listJobs(ctx.jobs, controller.agent)
        .filter((job) => job.status === 'running' || job.status === 'stopping')
        .map((job) => ({
          id: job.id,
          label: oneLine(job.label, 80),
          subagent: job.kind === 'subagent',
        }))
      controller.send('jobsChanged', { jobs })
    }, undefined)
  ctx.effect(() => watchJobs(ctx.jobs, (owner) => report(controllers.get(owner))))
  ctx.effect(() => controllers.onOpen(report))
}
