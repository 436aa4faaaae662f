/** The browser entry: it says which part goes where in DSH's page. */
import { NAME, PACKAGE } from '../shared/data/names.ts'
import { Bar } from './bar/bar.tsx'
import { HeaderStatus, Toolbar } from './bar/controls.tsx'
import { Channel } from './channel.ts'
import { seatCalls, seatRows } from './chat/index.ts'
import { tuneCommands } from './commands.ts'
import { followConnection, openSession, withRowKinds } from './compat.ts'
import type { Dispose, Host } from './host.ts'
import { showAlerts } from './overview/alerts.ts'
import { seatOverview } from './overview/index.ts'
import { attempt, DOCK, FIRST, HEADER, Seats } from './seats.ts'
import { SettingsPage } from './settings/page.tsx'
import { addStyles } from './styles/index.ts'

export const name = NAME
/** Empty, because a service that is listed here and missing blanks the whole page. */
export const inject = []

function seatParts(seats: Seats, channel: Channel): void {
  const label = (): string => channel.texts.settingsTitle
  seats.addLive({ name: DOCK, id: 'goal', order: 10, priority: FIRST }, Bar)
  seats.addLive({ name: 'conversation.input.right', id: NAME }, Toolbar)
  seats.addLive({ name: HEADER, id: NAME, order: -100 }, HeaderStatus)
  seats.addLive({ name: 'plugins.bundle.config', key: PACKAGE }, SettingsPage)
  seats.addLive({ name: 'settings.section', id: NAME, order: 50, label }, SettingsPage)
  seatCalls(seats)
}

function keepConnected(channel: Channel): Dispose {
  channel.connect()
  document.addEventListener('visibilitychange', channel.introduce)
  return () => {
    document.removeEventListener('visibilitychange', channel.introduce)
    channel.close()
  }
}

function followLocale({ locale }: Host, channel: Channel): Dispose {
  const follow = (): void => channel.setLocale(locale.getSnapshot().active)
  follow()
  return locale.subscribe(follow)
}

export function apply(host: Host): void {
  attempt('the page', () => {
    const channel = new Channel()
    const use = (
      part: string,
      services: readonly string[],
      start: (scope: Host) => unknown,
    ): unknown => host.inject(services, (scope) => void attempt(part, () => start(scope)))
    host.effect(addStyles)
    use("the page's language", ['locale'], (scope) =>
      scope.effect(() => followLocale(scope, channel)),
    )
    use("following DSH's connection", ['connection'], (scope) =>
      scope.effect(() => followConnection(scope, (up) => channel.setHostUp(up))),
    )
    use('the bar', ['slots'], (scope) => seatParts(new Seats(scope.slots, channel), channel))
    // rc.8, which has no `uiConversation`, cannot run a command from its menu.
    use('a bare /pause', ['commandUi', 'remote.commands', 'uiConversation'], (scope) =>
      tuneCommands(scope, channel),
    )
    withRowKinds(host, (scope, kinds, folds) =>
      attempt("the chat's rows", () => seatRows(new Seats(scope.slots, channel), kinds, folds)),
    )
    const open = (sessionId: string): void => openSession(host, sessionId)
    use('the overview', ['slots'], (scope) =>
      seatOverview(new Seats(scope.slots, channel), channel, open),
    )
    host.effect(() => keepConnected(channel))
    host.effect(() => showAlerts(channel, open))
  })
}
