/** A shutdown empties the inbox. What had queued up behind a paused turn is put back, and so outlasts it as it would a crash. */
import type { Keeper } from './keeper.ts'
import { isWake } from './messages.ts'

export function keepQueueOnShutdown(keeper: Keeper, turnIsDisposed: () => boolean): void {
  const { agent } = keeper
  const stop = agent.ctx.on('agent/inbox/discarded', ({ message }) => {
    if (agent.status !== 'running' || !keeper.state.saved.pause || isWake(message)) return
    // A person who removes a queued message looks the same, until the host has gone on to abort the turn.
    queueMicrotask(() => {
      if (keeper.state.live.closed || turnIsDisposed()) agent.inbox.append('next-step', message)
    })
  })
  // The plugin may unload before the agent does.
  keeper.onClose(() => void agent.whenIdle().then(stop))
}
