import { z } from 'zod'
import { FabricError, type ErrorCode } from './contracts.ts'

export type Operation = 'get' | 'set' | 'delete'

export interface Quota {
  readonly keys: number
  readonly keyLength: number
  /** Keys and their values as JSON, in UTF-8. */
  readonly bytes: number
}

const Json = z.json()

/** One plugin's storage. It outlives activations, and several hosts can share it. */
export class Storage {
  /** Each key's value as JSON text. Writing here skips every rule and counter, to seed a corrupt record. */
  readonly raw = new Map<string, string>()
  /** Calls of `set` and `delete` that reached the storage, failed ones included. */
  writes = 0
  quota: Quota
  readonly #faults = new Map<Operation, { code: ErrorCode; times: number }>()

  constructor(quota: Partial<Quota> = {}) {
    this.quota = { keys: 256, keyLength: 128, bytes: 256 * 1024, ...quota }
  }

  get bytes(): number {
    return size(this.raw)
  }

  /** Makes an operation fail, the given number of times or until `heal`. */
  fail(operation: Operation, code: ErrorCode = 'STORAGE_UNAVAILABLE', times = Infinity): void {
    this.#faults.set(operation, { code, times })
  }

  heal(): void {
    this.#faults.clear()
  }

  get(key: string): { value: unknown } {
    this.#admit('get', key)
    try {
      return { value: JSON.parse(this.raw.get(key) ?? 'null') }
    } catch {
      throw new FabricError('STORAGE_UNAVAILABLE', `What is stored under "${key}" is not JSON.`)
    }
  }

  /** Stores a copy of the value, or throws and changes nothing. */
  set(key: string, value: unknown): void {
    this.#admit('set', key)
    const text = serialise(value)
    const next = new Map(this.raw).set(key, text)
    if (next.size > this.quota.keys)
      throw new FabricError('QUOTA_EXCEEDED', `Storage holds at most ${this.quota.keys} keys.`)
    if (size(next) > this.quota.bytes)
      throw new FabricError('QUOTA_EXCEEDED', `Storage holds at most ${this.quota.bytes} bytes.`)
    this.raw.set(key, text)
  }

  delete(key: string): void {
    this.#admit('delete', key)
    this.raw.delete(key)
  }

  #admit(operation: Operation, key: unknown): void {
    if (operation !== 'get') this.writes++
    const fault = this.#faults.get(operation)
    if (fault && fault.times-- > 0)
      throw new FabricError(fault.code, `The storage's ${operation} failed.`)
    if (typeof key !== 'string' || key === '' || key.length > this.quota.keyLength) {
      throw new FabricError(
        'INVALID_KEY',
        `A key is a string of 1 to ${this.quota.keyLength} characters.`,
      )
    }
  }
}

function serialise(value: unknown): string {
  try {
    const text = JSON.stringify(value)
    Json.parse(value)
    return text
  } catch {
    throw new FabricError(
      'INVALID_VALUE',
      'A value is plain JSON: no undefined, NaN, function, class instance or cycle.',
    )
  }
}

function size(entries: ReadonlyMap<string, string>): number {
  return [...entries].reduce(
    (sum, [key, text]) => sum + Buffer.byteLength(key) + Buffer.byteLength(text),
    0,
  )
}
