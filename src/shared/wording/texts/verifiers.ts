/** Errors and results of --protect, --review and --file. */

export const en = {}

export const zh: typeof en = {}
