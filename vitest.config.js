import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'

const onHost = {
  globalSetup: 'test/rig/setup.js',
  setupFiles: 'test/rig/each-file.js',
  // Each file starts a DSH of its own, and needs no worker of its own as well.
  isolate: false,
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
}

/** Vitest takes a file's size for its duration. These are short to read and long to run, and must not be left until last. */
const LONG = /test\/host\/(guard|presence|headless|unattended)/

class LongFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONG.test(moduleId))
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a))
  }
}

export default defineConfig({
  test: {
    // A worker and its DSH take turns on one core, and sometimes both wait. A third keeps two cores busy.
    maxWorkers: 3,
    sequence: { sequencer: LongFirst },
    tags: [
      { name: 'rc8', description: 'Also runs on DSH 0.1.0-rc.8 in `npm test`.' },
      { name: 'rc8-long', description: 'Also runs on DSH 0.1.0-rc.8 in `npm run soak`.' },
      { name: 'long', description: 'Left out of `npm test` for its cost. `npm run soak` runs it.' },
    ],
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/unit/**/*.test.js'], testTimeout: 30_000 },
      },
      { extends: true, test: { name: 'host', include: ['test/host/**/*.test.js'], ...onHost } },
      { extends: true, test: { name: 'soak', include: ['test/soak/**/*.test.js'], ...onHost } },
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
