import { inspect } from 'node:util'
import { z } from 'zod'
import { ConformanceError, parseManifest } from '../manifest.ts'
import { Activation, type Environment } from './activation.ts'
import {
  commandNames,
  CONTRACTS,
  covers,
  negotiate,
  type Capability,
  type Permission,
} from './contracts.ts'
import { Messages, type Block, type MessageKind } from './messages.ts'
import { Storage } from './storage.ts'
import { Timers } from './timers.ts'

export interface HostOptions {
  /** Capabilities that this host lacks. */
  readonly without?: readonly Capability[]
  readonly deny?: readonly Permission[]
  /** Whether storage answers at once, not with a promise. */
  readonly sync?: boolean
  readonly storage?: Storage
  /** How long one call into the plugin may take, in milliseconds. */
  readonly patience?: number
}

interface Plugin {
  activate(context: Activation['context']): unknown
  deactivate?(reason: string): unknown
}

interface Running {
  readonly activation: Activation
  readonly timers: Timers
  readonly calls: Set<Promise<unknown>>
}

const Result = z.strictObject({ kind: z.enum(['success', 'error']), text: z.string() })
const Scoped = z.object({ scope: z.string().startsWith('session:') })

/** A strict Fabric host for one plugin. A method rejects with a ConformanceError if the plugin has broken a rule. */
export class FabricHost {
  readonly storage: Storage
  readonly messages = new Messages()
  /** Permissions that are refused; it may change while the plugin runs. */
  readonly denied: Set<Permission>
  readonly #plugin: Plugin
  readonly #environment: Environment
  readonly #patience: number
  #running: Running | undefined

  /** Takes the parsed dsh-plugin.json and the entry's default export; throws if either is unfit. */
  constructor(manifest: unknown, plugin: unknown, options: HostOptions = {}) {
    this.storage = options.storage ?? new Storage()
    this.denied = new Set(options.deny)
    this.#patience = options.patience ?? 10_000
    this.#environment = {
      manifest: parseManifest(manifest),
      offered: (Object.keys(CONTRACTS) as Capability[]).filter(
        (capability) => !options.without?.includes(capability),
      ),
      denied: this.denied,
      storage: this.storage,
      sync: options.sync ?? false,
      violations: new Set(),
    }
    this.#plugin = parsePlugin(plugin)
  }

  /** The names of the commands that are published now. */
  get commands(): string[] {
    return [...(this.#running?.activation.commands.keys() ?? [])]
  }

  /** How many message listeners are subscribed now. */
  get subscriptions(): number {
    return this.#running?.activation.subscriptions.size ?? 0
  }

  /** Negotiates and activates. After a failure the host is inactive again. */
  async activate(): Promise<void> {
    if (this.#running) throw new Error('The plugin is already active.')
    const refusals = negotiate(this.#environment.manifest, this.#environment.offered)
    if (refusals.length > 0) throw new ConformanceError(...refusals)
    const running: Running = {
      activation: new Activation(this.#environment),
      timers: new Timers(),
      calls: new Set(),
    }
    this.#running = running
    await this.#call(running, 'activate', () => this.#plugin.activate(running.activation.context))
    if (this.#environment.violations.size > 0) await this.#close(running, 'failed')
    this.#judge()
  }

  /** Aborts the scope, calls `deactivate` and the scope's disposers, lets open calls end, and fails on anything left. */
  async deactivate(reason = 'shutdown'): Promise<void> {
    for (const leak of await this.#close(this.#active(), reason)) {
      this.#environment.violations.add(
        `The entry left ${leak} after deactivation. Give its disposer to scope.add.`,
      )
    }
    this.#judge()
  }

  /** Runs a published command. Rejects with PERMISSION_NOT_GRANTED if `commands.invoke` is denied. */
  async command(
    name: string,
    rawInput = '',
    signal?: AbortSignal,
  ): Promise<z.infer<typeof Result>> {
    const running = this.#active()
    const { activation } = running
    const handler = activation.commands.get(name)
    if (!handler) throw new Error(`No command "${name}" is published.`)
    try {
      activation.authorise(
        'commands.invoke',
        commandNames(this.#environment.manifest).get(name) ?? name,
      )
    } finally {
      this.#judge()
    }
    const options = {
      signal: AbortSignal.any([activation.abort.signal, ...(signal ? [signal] : [])]),
    }
    const value = await this.#call(running, `The command "${name}"`, () =>
      handler.execute({ rawInput }, options),
    )
    this.#judge()
    const result = Result.safeParse(value)
    if (result.success) return result.data
    throw new ConformanceError(
      `The command "${name}" returned ${inspect(value)}. Return {kind: 'success' or 'error', text}.`,
    )
  }

  /** Emits the scope's next well-formed message event. */
  message(kind: MessageKind, content: string | readonly Block[], scope?: string): Promise<void> {
    return this.emit(this.messages.next(kind, content, scope))
  }

  /** Delivers any value as an event and waits for the listeners. One with no session scope goes to them all. */
  async emit(event: unknown): Promise<void> {
    const running = this.#active()
    const scope = Scoped.safeParse(event).data?.scope
    const subscriptions = this.denied.has('messages.observe.read')
      ? []
      : [...running.activation.subscriptions]
    await Promise.all(
      subscriptions
        .filter((subscription) => scope === undefined || covers(subscription.scope, scope))
        .map(({ listener }) => this.#call(running, 'A message listener', () => listener(event))),
    )
    this.#judge()
  }

  #active(): Running {
    if (!this.#running) throw new Error('The plugin is not active.')
    return this.#running
  }

  /** Ends an activation and names what it left behind. */
  async #close(running: Running, reason: string): Promise<string[]> {
    const { activation, timers, calls } = running
    this.#running = undefined
    timers.run(() => activation.abort.abort())
    await this.#call(running, 'deactivate', () => this.#plugin.deactivate?.(reason))
    for (const dispose of activation.disposers.toReversed())
      await this.#call(running, 'A disposer', dispose)
    await Promise.all(calls)
    activation.ended = true
    const timersLeft = await timers.close()
    return [
      ...[...activation.commands.keys()].map((name) => `the command "${name}" published`),
      ...(activation.subscriptions.size > 0 ? ['a message listener subscribed'] : []),
      ...(timersLeft > 0 ? ['a timer running'] : []),
    ]
  }

  /** Runs plugin code. Throwing and hanging are violations. */
  async #call({ timers, calls }: Running, what: string, code: () => unknown): Promise<unknown> {
    const { violations } = this.#environment
    const { promise, resolve } = Promise.withResolvers<unknown>()
    const fail = (problem: string): void => resolve(void violations.add(problem))
    const deadline = setTimeout(
      fail,
      this.#patience,
      `${what} did not finish within ${this.#patience} ms.`,
    )
    calls.add(promise)
    timers
      .run(async () => code())
      .then(resolve, (error: unknown) => {
        fail(
          error instanceof Error && violations.has(error.message)
            ? error.message
            : `${what} threw ${String(error)}`,
        )
      })
    const value = await promise
    clearTimeout(deadline)
    calls.delete(promise)
    return value
  }

  #judge(): void {
    const problems = [...this.#environment.violations]
    this.#environment.violations.clear()
    if (problems.length > 0) throw new ConformanceError(...problems)
  }
}

function parsePlugin(value: unknown): Plugin {
  const mend = 'Export a plain object with activate(context) and, if needed, deactivate(reason).'
  if (typeof value === 'function')
    throw new ConformanceError(`The entry's default export is a function. ${mend}`)
  if (
    !z.object({ activate: z.function(), deactivate: z.function().optional() }).safeParse(value)
      .success
  ) {
    throw new ConformanceError(`The entry's default export is ${inspect(value)}. ${mend}`)
  }
  return value as Plugin
}
