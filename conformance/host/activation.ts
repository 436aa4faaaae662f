import { setImmediate } from 'node:timers/promises'
import type { Contract, Manifest } from '../manifest.ts'
import {
  commandNames,
  CONTRACTS,
  covers,
  FabricError,
  label,
  type Capability,
  type Permission,
} from './contracts.ts'
import type { Storage } from './storage.ts'

export type Dispose = () => unknown

export interface Handler {
  execute(input: { rawInput: string }, options: { signal: AbortSignal }): unknown
}

export interface Subscription {
  readonly listener: (event: unknown) => unknown
  readonly scope: string
}

/** What the host lends to an activation. */
export interface Environment {
  readonly manifest: Manifest
  readonly offered: readonly Capability[]
  readonly denied: ReadonlySet<Permission>
  readonly storage: Storage
  readonly sync: boolean
  /** Broken rules. They are kept as well as thrown, so a plugin cannot hide one with a catch. */
  readonly violations: Set<string>
}

/** One activation of a plugin: the context that it is given, and all that it registers there. */
export class Activation {
  readonly commands = new Map<string, Handler>()
  readonly subscriptions = new Set<Subscription>()
  readonly disposers: Dispose[] = []
  readonly abort = new AbortController()
  ended = false
  readonly #environment: Environment

  readonly context = {
    extensions: {
      publish: (contract: Contract, name: string, handler: Handler) =>
        this.#publish(contract, name, handler),
    },
    protocols: {
      client: (contract: Contract) => this.#client(contract),
      // Truthy with no provider too, as on real hosts.
      agreement: (contract: Contract) => ({ ...contract }),
    },
    scope: { signal: this.abort.signal, add: (dispose: Dispose) => this.#add(dispose) },
  }

  constructor(environment: Environment) {
    this.#environment = environment
  }

  /** Throws unless the manifest asks for the permission on this scope and the host grants it. */
  authorise(permission: Permission, scope: string): void {
    const { manifest, denied, violations } = this.#environment
    const declared = manifest.permissions?.some(
      (asked) => asked.name === permission && covers(asked.scope, scope),
    )
    if (!declared)
      violations.add(
        `The entry needs the undeclared permission ${permission} on ${scope}. Add it to permissions.`,
      )
    if (!declared || denied.has(permission))
      throw new FabricError('PERMISSION_NOT_GRANTED', `${permission} is not granted.`)
  }

  #refuse(problem: string): never {
    this.#environment.violations.add(problem)
    throw new Error(problem)
  }

  #assertLive(action: string): void {
    if (this.ended) this.#refuse(`The entry ${action} after deactivation.`)
  }

  #assertDeclared(contract: Contract): void {
    if (
      !this.#environment.manifest.requires?.contracts?.some(
        (declared) => label(declared) === label(contract),
      )
    ) {
      this.#refuse(
        `The entry uses the undeclared capability ${label(contract)}. Add it to requires.contracts.`,
      )
    }
  }

  #offers(capability: Capability, contract: Contract): boolean {
    return (
      label(contract) === label(CONTRACTS[capability]) &&
      this.#environment.offered.includes(capability)
    )
  }

  #add(dispose: Dispose): void {
    this.#assertLive('added a disposer')
    if (typeof dispose !== 'function')
      this.#refuse('The entry gave scope.add something that is not a function.')
    this.disposers.push(dispose)
  }

  #publish(contract: Contract, name: string, handler: Handler): Dispose {
    this.#assertLive('published a command')
    this.#assertDeclared(contract)
    if (!this.#offers('commands', contract))
      this.#refuse(`The entry publishes ${label(contract)}, which this host does not take.`)
    const declared = commandNames(this.#environment.manifest)
    if (!declared.has(name)) {
      const short = [...declared].find(([, id]) => id === name)?.[0]
      this.#refuse(
        short
          ? `The entry publishes the full id "${name}". Publish its last part, "${short}".`
          : `The entry publishes the undeclared command "${name}". Add it to contributes.commands.`,
      )
    }
    if (this.commands.has(name)) this.#refuse(`The entry publishes "${name}" twice.`)
    if (typeof handler?.execute !== 'function')
      this.#refuse(`The handler of "${name}" has no execute function.`)
    this.commands.set(name, handler)
    return () => void (this.commands.get(name) === handler && this.commands.delete(name))
  }

  #client(contract: Contract): object | undefined {
    this.#assertDeclared(contract)
    if (this.#offers('messages', contract)) return { subscribe: this.#subscribe.bind(this) }
    if (!this.#offers('storage', contract)) return undefined
    const { storage } = this.#environment
    return {
      get: ({ key }: { key: string }) => this.#access('storage.local.read', () => storage.get(key)),
      set: ({ key, value }: { key: string; value: unknown }) =>
        this.#access('storage.local.write', () => storage.set(key, value)),
      delete: ({ key }: { key: string }) =>
        this.#access('storage.local.write', () => storage.delete(key)),
    }
  }

  /** Async storage acts a turn of the event loop later, so calls that a plugin does not queue really do interleave. */
  #access(permission: Permission, operation: () => unknown): unknown {
    const act = (): unknown => {
      this.#assertLive('used storage')
      this.authorise(permission, this.#environment.manifest.id)
      return operation()
    }
    return this.#environment.sync ? act() : setImmediate().then(act)
  }

  #subscribe(listener: Subscription['listener'], options?: { scope?: string }): Dispose {
    this.#assertLive('subscribed to messages')
    const scope = options?.scope
    if (typeof listener !== 'function' || typeof scope !== 'string')
      this.#refuse('The entry must call subscribe(listener, {scope}).')
    const declared = this.#environment.manifest.subscriptions?.some((event) =>
      typeof event === 'string'
        ? event === 'messages.observe'
        : label(event) === label(CONTRACTS.messages),
    )
    if (!declared)
      this.#refuse(
        'The entry subscribes to the undeclared event messages.observe. Add it to subscriptions.',
      )
    this.authorise('messages.observe.read', scope)
    const subscription = { listener, scope }
    this.subscriptions.add(subscription)
    return () => void this.subscriptions.delete(subscription)
  }
}
