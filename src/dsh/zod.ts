/** What the name `zod` means in the Cordis entry, by an alias in tsup.config.ts: zod, loaded when a schema is first used. */
import type * as Zod from 'zod'
import { library, onDemand } from './on-demand.ts'

const zod = library<typeof Zod>('zod')

/** Each schema at the top of a file is a `z.lazy`, so this alone must work before zod is there. */
const lazy = (build: () => Zod.ZodType): Zod.ZodType => onDemand(() => zod.lazy(build))

export const z = new Proxy(zod, {
  get: (target, key): unknown => (key === 'lazy' ? lazy : Reflect.get(target, key)),
})
