/** How our slash commands behave in the composer. */
import type { Channel } from './channel.ts'
import { isOurCommand } from './chat/nodes.ts'
import type { Host } from './host.ts'

interface CommandUi {
  decorate(decoration: {
    name: string
    available(): boolean
    ui: { kind: 'action'; run(session: { sessionId: string }): void }
  }): unknown
}

interface RemoteCommands {
  execute(sessionId: string, line: string, attachments: readonly never[]): Promise<unknown>
}

/** A reply lands at the end of the chat, and the person who typed the command may have scrolled up. */
function showReply(sessionId: string): void {
  const chat = `[data-conversation-session="${CSS.escape(sessionId)}"] [data-conversation-scroll]`
  const scroller = document.querySelector(chat)
  scroller?.scrollTo({ top: scroller.scrollHeight })
}

/** Enter on a bare `/pause` or `/resume` runs it. DSH would only fill in the hint of a command that may take arguments. */
export function tuneCommands(scope: Host, channel: Channel): void {
  const commands = scope.get('remote.commands') as RemoteCommands
  for (const name of ['pause', 'resume']) {
    const run = ({ sessionId }: { sessionId: string }): void =>
      void commands.execute(sessionId, `/${name}`, []).then(() => showReply(sessionId))
    ;(scope.get('commandUi') as CommandUi).decorate({
      name,
      available: () => channel.status === 'open',
      ui: { kind: 'action', run },
    })
  }
  scope.on('command/executed', (sessionId, name) => isOurCommand(name) && showReply(sessionId))
}
