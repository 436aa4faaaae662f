import { defineConfig } from 'vitest/config'

const onHost = { globalSetup: 'test/rig/setup.js', testTimeout: 60_000, hookTimeout: 120_000 }

export default defineConfig({
  test: {
    // A worker mostly waits for its DSH, so two fit even on two cores.
    maxWorkers: 2,
    tags: [{ name: 'rc8', description: 'Also runs on DSH 0.1.0-rc.8 in `npm test`.' }],
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/unit/**/*.test.js'], testTimeout: 30_000 },
      },
      { extends: true, test: { name: 'host', include: ['test/host/**/*.test.js'], ...onHost } },
      {
        extends: true,
        test: { name: 'conformance', include: ['conformance/**/*.test.js'], ...onHost },
      },
      {
        extends: true,
        test: { name: 'browser', include: ['test/browser/**/*.test.js'], ...onHost },
      },
    ],
  },
})
