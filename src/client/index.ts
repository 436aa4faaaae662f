/** The browser entry: it seats each part in DSH's page. A part that fails is logged and left out. */
import { createElement, type ComponentType, type ReactElement } from 'react'
import { GOAL_TOOL, NAME, PACKAGE, REPORT_SOURCE } from '../shared/data/names.ts'
import { Bar } from './bar.tsx'
import { Channel } from './channel.ts'
import { withRowKinds } from './compat.ts'
import { HeaderStatus, Toolbar } from './controls.tsx'
import { ChannelContext } from './hooks.ts'
import type { Dispose, Host, Seat, SessionProps } from './host.ts'
import { notify } from './notifications.ts'
import { contextRow, NODE_SLOT, REPORT_ROWS, ReportRow } from './reports.tsx'
import { CommandReply, GoalCall } from './rows.tsx'
import { SettingsPage } from './settings.tsx'
import css from './styles.css'

export const name = NAME
/** Empty, because a service that is listed here and missing blanks the whole page. */
export const inject = []

/** Before the host's own entries, at 0. Two entries at one priority throw, and other plugins tend to take -1. */
const FIRST = -17

function attempt<Result>(part: string, job: () => Result): Result | undefined {
  try {
    return job()
  } catch (error) {
    console.error(`${PACKAGE}: ${part} is off:`, error)
    return undefined
  }
}

/** Seats a part for as long as `wanted` holds: by default, from the moment the host half has answered. */
function seat<Props extends object>(
  scope: Host,
  channel: Channel,
  place: Seat,
  Part: ComponentType<Props>,
  wanted = (): boolean => channel.setup !== undefined,
): void {
  // Keyed, so that no draft or menu follows the person into another session.
  const Seated = (props: Props): ReactElement =>
    createElement(
      ChannelContext.Provider,
      { value: channel },
      createElement(Part, { ...props, key: (props as Partial<SessionProps>).sessionId }),
    )
  attempt(place.name, () =>
    scope.slots.inject(place.name, () => {
      let leave: Dispose | undefined
      let seated = false
      const follow = (): void => {
        if (seated === wanted()) return
        seated = !seated
        leave?.()
        leave = seated ? attempt(place.name, () => scope.slots.register(place, Seated)) : undefined
      }
      const unsubscribe = channel.subscribe(follow)
      follow()
      return () => {
        unsubscribe()
        leave?.()
      }
    }),
  )
}

function seatParts(scope: Host, channel: Channel): void {
  seat(
    scope,
    channel,
    { name: 'conversation.input.dock', id: 'goal', order: 10, priority: FIRST },
    Bar,
    () => channel.status !== 'absent',
  )
  seat(scope, channel, { name: 'conversation.input.right', id: NAME }, Toolbar)
  seat(
    scope,
    channel,
    { name: 'conversation.session.header.actions', id: NAME, order: -100 },
    HeaderStatus,
  )
  seat(scope, channel, { name: 'tool.call.toolview', key: GOAL_TOOL, priority: FIRST }, GoalCall)
  seat(
    scope,
    channel,
    { name: 'settings.section', id: NAME, order: 50, label: () => channel.texts.settingsTitle },
    SettingsPage,
  )
  for (const key of ['goal', 'pause', 'resume', 'cancel'])
    seat(
      scope,
      channel,
      { name: 'conversation.chat.commandview', key, priority: FIRST },
      CommandReply,
    )
}

function addStyles(): Dispose {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
  return () =>
    (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet))
}

function keepConnected(host: Host, channel: Channel): Dispose {
  const open = (sessionId: string): void =>
    (host.get('sessions') as { open?(id: string): void } | undefined)?.open?.(sessionId)
  channel.onAlert = (alert, sessionId) =>
    attempt('the notification', () => notify(alert, () => open(sessionId)))
  channel.connect()
  host.on('connection/reset', () => channel.connect())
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
    host.effect(addStyles)
    host.inject(['locale'], (scope) =>
      attempt("the page's language", () => scope.effect(() => followLocale(scope, channel))),
    )
    host.inject(['slots'], (scope) => seatParts(scope, channel))
    withRowKinds(host, (scope, kinds, showsContext) =>
      attempt('showPromptInChat', () => {
        seat(scope, channel, { name: NODE_SLOT, key: REPORT_SOURCE }, ReportRow, () => true)
        kinds.register(REPORT_ROWS)
        if (showsContext)
          seat(
            scope,
            channel,
            { name: NODE_SLOT, key: 'context', priority: FIRST, locale: 'conversation' },
            contextRow(scope.slots),
            () => true,
          )
      }),
    )
    host.effect(() => keepConnected(host, channel))
  })
}
