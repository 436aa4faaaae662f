import { defineConfig } from 'tsup'
import { PACKAGE } from './src/shared/data/names.ts'

const outDir = process.env.OUT_DIR ?? 'lib'

const forNode = {
  format: 'esm',
  target: 'node22',
  outDir,
  splitting: false,
  dts: !process.env.NO_DTS,
} as const

export default defineConfig([
  {
    ...forNode,
    entry: ['src/index.ts'],
    noExternal: ['zod'],
    esbuildOptions: (options) => {
      options.alias = { zod: './src/dsh/zod.ts' }
      options.charset = 'utf8'
    },
  },
  { ...forNode, entry: ['src/fabric.ts'] },
  // DSH's page loads a plugin as one CommonJS factory, and lends it React and its own components.
  {
    entry: { client: 'src/client/index.ts' },
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    outDir,
    outExtension: () => ({ js: '.js' }),
    external: ['react', '@deepseek-ai/dsh-client-ui-primitives'],
    loader: { '.css': 'text' },
    minify: true,
    esbuildOptions: (options) => {
      options.charset = 'utf8'
    },
    banner: {
      js: `window.__ModuleLoader__.load({id:"${PACKAGE}",factory(require){var module={exports:{}};`,
    },
    footer: { js: 'return module.exports}});' },
  },
])
