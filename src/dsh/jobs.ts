/** A top-level agent's background jobs. */
import type { Context } from '@deepseek-ai/cordis'
import { oneLine } from '../shared/text.ts'
import { listJobs, watchJobs } from './compat.ts'
import type { Keeper } from './keeper.ts'
import type { Keepers } from './keepers.ts'

export function followJobs(ctx: Context, keepers: Keepers): void {
  const report = (keeper: Keeper | undefined): void =>
    keeper?.attempt(() => {
      const jobs = listJobs(ctx.jobs, keeper.agent)
        .filter((job) => job.status === 'running' || job.status === 'stopping')
        .map((job) => ({
          id: job.id,
          label: oneLine(job.label, 80),
          subagent: job.kind === 'subagent',
        }))
      keeper.send('jobsChanged', { jobs })
    }, undefined)
  ctx.effect(() => watchJobs(ctx.jobs, (owner) => report(keepers.get(owner))))
  ctx.effect(() => keepers.onOpen(report))
}
