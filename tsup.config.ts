import { defineConfig } from 'tsup'

export default defineConfig([
  { entry: ['src/index.ts', 'src/fabric.ts'], format: 'esm', target: 'node22', outDir: 'lib', splitting: false, dts: true },
])
