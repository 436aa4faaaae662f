import { createHash } from 'node:crypto'

/** A repeatable source of choices: `below(n)` gives a whole number under n, and `pick(items)` one of the items. */
export function seeded(seed) {
  let drawn = 0
  const below = (count) =>
    createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() % count
  return { below, pick: (items) => items[below(items.length)] }
}
