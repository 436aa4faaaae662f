/** The job registry, which takes an agent on rc.8 and a session id on 0.2. */
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JobRegistry, JobSnapshot } from '@deepseek-ai/dsh-jobs'

interface Jobs02 {
  list(owner: string): JobSnapshot[]
  kill(id: string, owner: string): unknown
  readonly events: {
    subscribe(
      filter: { owners: 'all' },
      listener: (event: { type: string; job?: { owner?: string } }) => void,
    ): () => void
  }
}

const jobs02 = (jobs: JobRegistry): Jobs02 | undefined =>
  'events' in jobs ? (jobs as unknown as Jobs02) : undefined

/** The agent's own jobs. The host also lists those that nobody owns. */
export function listJobs(jobs: JobRegistry, agent: Agent): JobSnapshot[] {
  const listed = jobs02(jobs)?.list(agent.id) ?? jobs.list(agent)
  return listed.filter(
    (job) => (job.ownerSession ?? (job as { owner?: string }).owner) === agent.id,
  )
}

export function killJob(jobs: JobRegistry, id: string, agent: Agent): void {
  if (jobs02(jobs)) jobs02(jobs)?.kill(id, agent.id)
  else jobs.kill(id as JobSnapshot['id'], agent)
}

/** Calls `listener` with the owner's session id whenever a job starts or ends. */
export function watchJobs(
  jobs: JobRegistry,
  listener: (owner: string | undefined) => void,
): () => void {
  return (
    jobs02(jobs)?.events.subscribe({ owners: 'all' }, ({ type, job }) => {
      if (type !== 'output' && type !== 'progress') listener(job?.owner)
    }) ?? jobs.onJobsChanged((owner) => listener(owner?.id))
  )
}
