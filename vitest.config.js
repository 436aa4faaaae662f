import { defineConfig } from 'vitest/config'

const onHost = { globalSetup: 'test/rig/setup.js', testTimeout: 60_000, hookTimeout: 120_000 }

export default defineConfig({
  test: {
    // A worker mostly waits for its DSH, so two fit even on two cores.
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.js'], testTimeout: 30_000 } },
      { test: { name: 'host', include: ['test/host/**/*.test.js'], ...onHost } },
      { test: { name: 'conformance', include: ['conformance/**/*.test.js'], ...onHost } },
      { test: { name: 'browser', include: ['test/browser/**/*.test.js'], ...onHost } },
    ],
  },
})
