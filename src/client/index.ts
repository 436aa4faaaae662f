/** The browser entry: it says which part goes where in DSH's page. */
import type { ComponentType } from 'react'
import { GOAL_TOOL, NAME, PACKAGE } from '../shared/data/names.ts'
import { Bar } from './bar/bar.tsx'
import { HeaderStatus, Toolbar } from './bar/controls.tsx'
import { Channel } from './channel.ts'
import { ApprovalDetail, ContextRow, HideReplacedCalls, TurnHeading } from './chat/host-rows.tsx'
import {
  COMMANDS,
  EXCHANGES,
  NOTES,
  REPORT_PROMPTS,
  REPORTS,
  TURN_EDGES,
  type Definition,
} from './chat/nodes.ts'
import { CommandExchange, CommandReply, GoalCall, Report, ReportPrompt } from './chat/rows.tsx'
import { Edge, Marker } from './chat/story.tsx'
import { tuneCommands } from './commands.ts'
import { followConnection, openSession, withRowKinds, type RowKinds } from './compat.ts'
import type { Dispose, Host } from './host.ts'
import { showAlerts } from './overview/alerts.ts'
import { seatOverview } from './overview/index.ts'
import overview from './overview/overview.css'
import { attempt, FIRST, Seats } from './seats.ts'
import { SettingsPage } from './settings/page.tsx'
import bar from './styles/bar.css'
import base from './styles/base.css'
import chat from './styles/chat.css'
import settings from './styles/settings.css'

export const name = NAME
/** Empty, because a service that is listed here and missing blanks the whole page. */
export const inject = []

const DOCK = 'conversation.input.dock'
const NODE = 'conversation.chat.node'

function seatParts(seats: Seats, channel: Channel): void {
  const present = (): boolean => channel.status !== 'absent'
  seats.add({ name: DOCK, id: 'goal', order: 10, priority: FIRST }, Bar, present)
  seats.add({ name: DOCK, id: NAME }, HideReplacedCalls, present)
  seats.add({ name: 'conversation.input.right', id: NAME }, Toolbar, present)
  seats.add(
    { name: 'conversation.session.header.actions', id: NAME, order: -100 },
    HeaderStatus,
    present,
  )
  seats.add({ name: 'tool.call.toolview', key: GOAL_TOOL, priority: FIRST }, GoalCall)
  seats.wrap({ name: 'conversation.approval.detail' }, ApprovalDetail)
  seats.add({ name: 'plugins.bundle.config', key: PACKAGE }, SettingsPage, present)
  // DSH reads the tab's label once, so the tab is seated anew in each language.
  const label = (): string => channel.texts.settingsTitle
  seats.add(
    { name: 'settings.section', id: NAME, order: 50, label },
    SettingsPage,
    () => present() && label(),
  )
}

function seatRows(seats: Seats, kinds: RowKinds, folds: boolean): void {
  const add = <Props extends object>(definition: Definition, Row: ComponentType<Props>): void => {
    seats.add({ name: NODE, key: definition.kind }, Row)
    kinds.register(definition)
  }
  add(TURN_EDGES, Edge)
  add(REPORT_PROMPTS, ReportPrompt)
  if (folds) {
    add(NOTES, Marker)
    add(REPORTS, Report)
    add(EXCHANGES, CommandExchange)
    seats.wrap({ name: NODE, key: 'turn-process', locale: 'chat' }, TurnHeading)
  } else {
    seats.wrap({ name: NODE, key: 'context', locale: 'conversation' }, ContextRow)
    for (const key of COMMANDS)
      seats.add({ name: 'conversation.chat.commandview', key, priority: FIRST }, CommandReply)
  }
}

function addStyles(): Dispose {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync([base, bar, chat, settings, overview].join(''))
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
  return () =>
    (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet))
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
