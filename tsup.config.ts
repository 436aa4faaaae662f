import { defineConfig } from 'tsup'

const outDir = process.env.OUT_DIR ?? 'lib'

export default defineConfig([
  { entry: ['src/index.ts', 'src/fabric.ts'], format: 'esm', target: 'node22', outDir, splitting: false, dts: !process.env.NO_DTS },
])
