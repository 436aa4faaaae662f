/** Which row of the chat shows which of a turn's entries. Each row says that it is there, and takes its share. */
import { useLayoutEffect } from 'react'
import type { Entry } from '../../shared/page/shapes.ts'
import { useStory } from '../hooks.ts'
import { Store, useStored } from '../store.ts'
import type { TimedExchange } from './nodes.ts'

/** A round's marker, or a command that was typed after the turn, by its time. */
type Row = 'marker' | number

/** By session and turn. */
const rowsByTurn = new Store<readonly Row[]>('rows')

/** The last command that was typed before an entry, or else the marker for what came during the turn. Undefined: the turn's end. */
function rowOf({ at, place }: Entry, rows: readonly Row[]): Row | undefined {
  const commands = rows.filter((row) => row !== 'marker').filter((typedAt) => typedAt <= at)
  if (commands.length > 0) return Math.max(...commands)
  return place?.part === 'during' && rows.includes('marker') ? 'marker' : undefined
}

/** The entries of a row, or with no `row` those that stand at the turn's end. */
export function useEntries(sessionId: string, turn: number | undefined, row?: Row): Entry[] {
  const key = `${sessionId} ${turn}`
  const [rows = []] = useStored(rowsByTurn, key)
  useLayoutEffect(() => {
    if (row === undefined || turn === undefined) return undefined
    rowsByTurn.set(key, [...(rowsByTurn.get(key) ?? []), row])
    return () =>
      rowsByTurn.set(
        key,
        rowsByTurn.get(key)?.filter((other) => other !== row),
      )
  }, [key, turn, row])
  // A round's own entry is left out: its marker comes from the log, which keeps every round.
  return useStory(sessionId)
    .entries.filter(({ kind, place }) => kind !== 'round' && place !== null && place.turn === turn)
    .filter((entry) => rowOf(entry, rows) === row)
}

/** What followed a command. Its reply already says what the command itself did, so of that only a card or a wait is shown. */
export function useEntriesAfter(
  sessionId: string,
  { afterTurn, typedAt, answeredAt }: TimedExchange,
): Entry[] {
  return useEntries(sessionId, afterTurn, typedAt).filter(
    ({ kind, card, at }) => at > answeredAt || card !== undefined || kind === 'waiting',
  )
}
