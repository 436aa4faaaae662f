/** Taking a baseline when a goal starts, saying at each stop which files have changed, and clearing up afterwards. */
import type { Context } from '@deepseek-ai/cordis'
import { once } from 'node:events'
import { GOAL_TOOL } from '../../shared/data/names.ts'
import type { ChangedFiles, Goal, Status } from '../../shared/model/goal.ts'
import { messageOf } from '../../shared/model/text.ts'
import { baselinesInUse, filesBaselineOf } from '../../shared/queries/verification.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'
import { warn } from '../warn.ts'
import { BaselineFiles } from './baseline-files.ts'
import { changedFiles, takeBaseline } from './changed-files.ts'
import { baselinesOf, workspaceFor } from './workspace.ts'

/** The reply to `/goal` and the first request go out before the disk is read. */
const HEAD_START_MS = 100

class Follower {
  readonly #ctx: Context
  readonly #controller: SessionController
  readonly #store: BaselineFiles
  #goalId: string | undefined
  #inUse: readonly string[]
  #comparing: Status | null = null
  /** Begins to take the current goal's baseline, if that has not begun, and resolves once it is stored. It is null from then on. */
  pendingBaseline: (() => Promise<void>) | null = null

  constructor(ctx: Context, controller: SessionController) {
    this.#ctx = ctx
    this.#controller = controller
    this.#store = baselinesOf(controller)
    this.#goalId = controller.state.saved.goal?.id
    this.#inUse = baselinesInUse(controller.state)
    const parent = controller.agent.session.header.parentSession
    if (parent === undefined) return
    const parents = new BaselineFiles(controller.folder, parent)
    for (const name of this.#inUse) this.#quietly(() => this.#store.inherit(name, parents))
  }

  align(): void {
    const { state } = this.#controller
    const { goal } = state.saved
    if (state.live.session !== 'open') return
    if (goal && goal.id !== this.#goalId && !goal.inheritedBaseline) this.#begin(goal)
    this.#goalId = goal?.id
    const inUse = baselinesInUse(state)
    for (const name of this.#inUse)
      if (!inUse.includes(name)) this.#quietly(() => this.#store.remove(name))
    this.#inUse = inUse
    if (goal?.changedFiles === 'pending' && this.#comparing !== goal.status)
      void this.#compare(goal)
  }

  async changes(goal: Goal): Promise<ChangedFiles> {
    await this.pendingBaseline?.()
    const workspace = workspaceFor(this.#ctx, this.#controller)
    return changedFiles(workspace, this.#store, filesBaselineOf(goal))
  }

  #begin(goal: Goal): void {
    const name = filesBaselineOf(goal)
    let stored: Promise<void> | undefined
    const baseline = (): Promise<void> =>
      (stored ??= takeBaseline(workspaceFor(this.#ctx, this.#controller)).then((found) => {
        if (this.#inUse.includes(name)) this.#quietly(() => this.#store.write(name, found))
        if (this.pendingBaseline === baseline) this.pendingBaseline = null
      }))
    this.pendingBaseline = baseline
    setTimeout(() => {
      if (!this.#controller.closed) void baseline()
    }, HEAD_START_MS).unref()
  }

  async #compare(goal: Goal): Promise<void> {
    this.#comparing = goal.status
    const files = await this.changes(goal)
    // The goal may have gone on and stopped again meanwhile, and that stop has its own look.
    if (this.#comparing === goal.status && !this.#controller.closed)
      this.#controller.tell({ type: 'filesCompared', goalId: goal.id, files })
  }

  /** A baseline that the disk refuses is reported as missing when it is needed, and stops nothing. */
  #quietly(job: () => void): void {
    try {
      job()
    } catch (error) {
      warn(`session ${this.#controller.agent.id}: baseline of files: ${messageOf(error)}`)
    }
  }
}

const followers = new WeakMap<SessionController, Follower>()

/** The files that differ now from when the goal began. */
export async function changesSoFar(
  controller: SessionController,
  goal: Goal,
): Promise<ChangedFiles> {
  return (await followers.get(controller)?.changes(goal)) ?? { unknown: 'no-baseline' }
}

export function followWorkspaces(controllers: SessionControllers): void {
  controllers.onOpen((controller) => {
    const { ctx } = controller.agent
    const follower = new Follower(ctx, controller)
    followers.set(controller, follower)
    controller.align('workspace', () => follower.align())
    // A goal's first call waits for the baseline, or what it changes would be missing from it.
    const unhook = ctx.on('tools/execute', async ({ name, signal }, next) => {
      if (follower.pendingBaseline && name !== GOAL_TOOL && !signal.aborted)
        await Promise.race([follower.pendingBaseline(), once(signal, 'abort')])
      return next()
    })
    controller.onClose(unhook)
  })
}
