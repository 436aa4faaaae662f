/** Lists of differing files, short enough for a record and a message. */

export interface Differences {
  readonly added: string[]
  readonly changed: string[]
  readonly removed: string[]
  /** How many more there are than the lists name. */
  readonly more: number
}

const MOST_NAMES = 200

/** Sorts and cuts the lists. The shorter ones are served first, so that no flood hides the others. */
export function differences(all: Omit<Differences, 'more'>): Differences {
  const lists = { ...all }
  const kinds = (['added', 'changed', 'removed'] as const).toSorted(
    (a, b) => all[a].length - all[b].length,
  )
  let room = MOST_NAMES
  let more = 0
  for (const [index, kind] of kinds.entries()) {
    lists[kind] = all[kind].toSorted().slice(0, Math.floor(room / (kinds.length - index)))
    room -= lists[kind].length
    more += all[kind].length - lists[kind].length
  }
  return { ...lists, more }
}
