/** Loading a library when it is first used. DSH loads every plugin at each launch, also for a task that never sets a goal. */
import { createRequire } from 'node:module'

/** Stands for the object that `make` gives, and calls `make` when a property of it is first read. */
export function onDemand<Value extends object>(make: () => Value): Value {
  let made: Value | undefined
  return new Proxy({} as Value, { get: (_, key) => Reflect.get((made ??= make()), key) })
}

/** Synchronous, since its callers are. */
export const library = <Module extends object>(name: string): Module =>
  onDemand(() => createRequire(import.meta.url)(name) as Module)
