/** Where our rows go in DSH's chat. */
import type { ComponentType } from 'react'
import { COMMAND_NAMES, GOAL_TOOL, NAME } from '../../shared/data/names.ts'
import type { RowKinds } from '../compat.ts'
import { DOCK, FIRST, HEADER, type Seats } from '../seats.ts'
import type { Definition } from './define.ts'
import {
  ApprovalDetail,
  AwaitingCall,
  ContextRow,
  HideReplacedCalls,
  TurnHeading,
} from './host-rows.tsx'
import { EXCHANGES, NOTES, REPORT_PROMPTS, REPORTS, TURN_EDGES } from './nodes.ts'
import { CommandReply, GoalCall, Report, ReportPrompt } from './rows.tsx'
import { CommandExchange, Edge, Marker } from './story.tsx'

const NODE = 'conversation.chat.node'

export function seatCalls(seats: Seats): void {
  seats.add({ name: 'tool.call.toolview', key: GOAL_TOOL, priority: FIRST }, GoalCall)
  seats.addLive({ name: DOCK, id: NAME }, HideReplacedCalls)
  seats.wrap({ name: 'conversation.approval.detail' }, ApprovalDetail)
}

export function seatRows(seats: Seats, kinds: RowKinds, folds: boolean): void {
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
    seats.addLive({ name: HEADER, id: `${NAME}-awaiting` }, AwaitingCall)
    for (const key of COMMAND_NAMES)
      seats.add({ name: 'conversation.chat.commandview', key, priority: FIRST }, CommandReply)
  }
}
