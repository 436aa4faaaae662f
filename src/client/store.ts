/** State of the page's own that outlives the component which shows it. */
import { useSyncExternalStore } from 'react'
import { NAME } from '../shared/data/names.ts'
import { Observable } from './observable.ts'

export class Store<Value> extends Observable {
  readonly #name: string
  readonly #storage: 'sessionStorage' | 'localStorage' | undefined
  readonly #values = new Map<string, Value | undefined>()

  /** With a `storage`, values also outlive a reload. */
  constructor(name: string, storage?: 'sessionStorage' | 'localStorage') {
    super()
    this.#name = `${NAME}.${name}.`
    this.#storage = storage
  }

  get(key: string): Value | undefined {
    if (!this.#values.has(key)) this.#values.set(key, this.#load(key))
    return this.#values.get(key)
  }

  set(key: string, value: Value | undefined): void {
    this.#values.set(key, value)
    this.#withStorage((storage) =>
      value === undefined
        ? storage.removeItem(this.#name + key)
        : storage.setItem(this.#name + key, JSON.stringify(value)),
    )
    this.notify()
  }

  #load(key: string): Value | undefined {
    return this.#withStorage(
      (storage) =>
        (JSON.parse(storage.getItem(this.#name + key) ?? 'null') as Value | null) ?? undefined,
    )
  }

  #withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return this.#storage && use(window[this.#storage])
    } catch {
      // The browser's storage is full or forbidden. The value still lasts until a reload.
      return undefined
    }
  }
}

/** Whatever the person has typed and not saved. Each tab has its own. */
export const draftStore = <Value>(name: string): Store<Value> =>
  new Store(`draft.${name}`, 'sessionStorage')

export function useStored<Value>(
  store: Store<Value>,
  key: string,
): [Value | undefined, (value: Value | undefined) => void] {
  return [
    useSyncExternalStore(store.subscribe, () => store.get(key)),
    (value) => store.set(key, value),
  ]
}
