/** The Fabric entry: a goal tracker on commands, storage and messages. It does nothing until it is activated. */
import { z } from 'zod'
import { messageOf } from './shared/model/text.ts'
import { systemLocale, textsFor } from './shared/wording/texts/index.ts'
import { Tracker, type StoragePort } from './shared/tracker.ts'

interface Contract {
  readonly apiVersion: string
  readonly kind: string
}

interface CommandHandler {
  execute(input: unknown): Promise<{ kind: 'success' | 'error'; text: string }>
}

/** The part of a Fabric host's activation context that this entry uses. */
export interface FabricContext {
  readonly extensions: {
    publish(contract: Contract, name: string, handler: CommandHandler): () => void
  }
  readonly protocols: { client(contract: Contract): unknown }
  readonly scope: { add(dispose: () => unknown): unknown }
}

interface LocalStorage {
  get(request: { key: string }): unknown
  set(request: { key: string; value: unknown }): unknown
}

/** The draft leaves the subscribe call open. This is the shape that we assume. */
interface MessageObserver {
  subscribe(listener: (event: unknown) => Promise<void>, filter: { scope: string }): () => void
}

const COMMAND: Contract = { apiVersion: 'commands.dsh/v1alpha1', kind: 'Command' }
const STORAGE: Contract = { apiVersion: 'storage.dsh/v1alpha1', kind: 'LocalStorage' }
const MESSAGES: Contract = { apiVersion: 'messages.dsh/v1alpha1', kind: 'MessageObserver' }

const commandInput = z.object({ rawInput: z.string().default('') })
const storedValue = z.object({ value: z.unknown() })
const codedError = z.object({ code: z.string() })
const messageEvent = z.object({
  eventType: z.literal('messages.observe'),
  scope: z.string().startsWith('session:').max(500),
  sequence: z.int().nonnegative(),
  payload: z.object({
    kind: z.enum(['message.received', 'message.sent']),
    content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  }),
})

function storagePort(storage: LocalStorage): StoragePort {
  const withCode = async (call: () => unknown): Promise<unknown> => {
    try {
      return await call()
    } catch (error) {
      throw new Error(
        [codedError.safeParse(error).data?.code, messageOf(error)].filter(Boolean).join(': '),
        { cause: error },
      )
    }
  }
  return {
    async get(key) {
      const stored = storedValue.safeParse(await withCode(() => storage.get({ key })))
      if (!stored.success) throw new Error("the host's storage did not answer with { value }")
      return stored.data.value ?? undefined
    },
    set: async (key, value) => void (await withCode(() => storage.set({ key, value }))),
  }
}

/** Tries one capability. A host may refuse any of them, and activation must not throw. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}

function activate({ extensions, protocols, scope }: FabricContext): void {
  const storage = attempt(() => protocols.client(STORAGE)) as LocalStorage | undefined
  // A command that forgets is worse than none. On DSH this also leaves `/goal` to the Cordis entry.
  if (!storage) return
  const texts = textsFor(systemLocale())
  const tracker = new Tracker(storagePort(storage), texts, Date.now)

  const unsubscribe = attempt(() =>
    (protocols.client(MESSAGES) as MessageObserver | undefined)?.subscribe(
      async (raw) => {
        const event = messageEvent.safeParse(raw).data
        if (!event) return
        const { kind, content } = event.payload
        const text = content.map((block) => block.text ?? '').join('')
        await tracker.observe({
          scope: event.scope,
          sequence: event.sequence,
          from: kind === 'message.sent' ? 'assistant' : 'person',
          text,
        })
      },
      { scope: 'session:*' },
    ),
  )
  tracker.observing = unsubscribe !== undefined

  const unpublish = attempt(() =>
    extensions.publish(COMMAND, 'goal', {
      async execute(input) {
        const rawInput = commandInput.safeParse(input).data?.rawInput
        if (rawInput === undefined) return { kind: 'error', text: texts.help(false) }
        const { ok, text } = await tracker.command(rawInput)
        return { kind: ok ? 'success' : 'error', text }
      },
    }),
  )

  scope.add(() => {
    attempt(() => unpublish?.())
    attempt(() => unsubscribe?.())
    return tracker.close()
  })
}

export default { activate }
