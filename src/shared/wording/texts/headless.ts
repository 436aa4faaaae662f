/** What a headless run and an alert say. */

export const en = {}

export const zh: typeof en = {}
