/** Where the overview's parts go in DSH's page. rc.8 has no slot for the panel or the marks. */
import { createElement, type ReactElement } from 'react'
import { NAME } from '../../shared/data/names.ts'
import type { Channel } from '../channel.ts'
import { HEADER, type Seats } from '../seats.ts'
import { InSight } from './alerts.ts'
import { Panel, type PanelProps } from './panel.tsx'
import { Entry, HoverMark, SessionMark } from './sidebar.tsx'

export function seatOverview(seats: Seats, channel: Channel, open: PanelProps['open']): void {
  const label = (): string => channel.texts.overview.title
  seats.add({ name: 'main', key: NAME }, (): ReactElement => createElement(Panel, { open }))
  seats.addLive({ name: 'sidebar.panellist', id: NAME, order: 20, label }, Entry)
  seats.addLive({ name: 'sidebar.session.row.leading', id: NAME }, SessionMark)
  seats.addLive({ name: 'sidebar.session.row.hover', id: NAME, order: 100 }, HoverMark)
  seats.add({ name: HEADER, id: `${NAME}-in-sight` }, InSight)
}
