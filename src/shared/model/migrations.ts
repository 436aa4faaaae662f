/** Reading a stored record of any released format. */
import { z } from 'zod'
import { fromFormat1 } from './record-v1.ts'
import { EMPTY_RECORD, RECORD_VERSION, sessionRecord, type SessionRecord } from './record.ts'

/** Each turns a record of its version into one of the next, or gives undefined if it is malformed. */
const MIGRATIONS: Readonly<Record<number, (stored: unknown) => unknown>> = { 1: fromFormat1 }

export interface Loaded {
  readonly record: SessionRecord
  /** The stored value is unreadable: keep it under this name before anything is written in its place. */
  readonly keepAs: string | null
}

const versioned = z.lazy(() => z.object({ version: z.int().positive() }))

/** Reads a stored value (undefined when there is none). It never throws. */
export function readRecord(stored: unknown, keepAs: string): Loaded {
  if (stored === undefined) return { record: EMPTY_RECORD, keepAs: null }
  const version = versioned.safeParse(stored).data?.version ?? RECORD_VERSION
  let migrated: unknown = stored
  for (let from = version; from < RECORD_VERSION; from++) migrated = MIGRATIONS[from]?.(migrated)
  const parsed = sessionRecord.safeParse(migrated)
  if (parsed.success) return { record: parsed.data, keepAs: null }
  const problem = version > RECORD_VERSION ? 'newer' : 'corrupt'
  return { record: { ...EMPTY_RECORD, lostRecord: { problem, name: keepAs } }, keepAs }
}
