/** The goals of all sessions. */

export const en = {}

export const zh: typeof en = {}
