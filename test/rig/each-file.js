// Vitest runs this for each test file.
import { afterAll } from 'vitest'
import { headlessRuns } from './headless.js'

afterAll(() => Promise.all([...headlessRuns].map((run) => run.stop())))
