import { join } from 'node:path'

/** The patch row that loads the named plugins of this folder. */
export const probes = (...names) => ({
  insert: names.map((name) => ({
    id: `probe-${name}`,
    name: join(import.meta.dirname, `${name}.js`),
  })),
})
