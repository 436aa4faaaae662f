/** Whether the rig may trade timing for less work. Only tests do, so that benchmarks measure DSH as it ships. */
export const SHORTCUTS = Boolean(process.env.VITEST)
