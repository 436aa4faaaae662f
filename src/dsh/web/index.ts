/** What DSH Web gets beyond commands. */
import type { Context } from '@deepseek-ai/cordis'
import type { Keepers } from '../keepers.ts'
import type { TaskControl } from '../task-control.ts'

export interface Served {
  readonly keepers: Keepers
  /** Absent when another plugin owns the service and its routes. */
  readonly control: TaskControl | undefined
  /** Installed plugins that conflict with ours. */
  readonly rivals: readonly string[]
}

export function serveWeb(ctx: Context, served: Served): void {
  void ctx
  void served
}
