// Reads what the probe `alerts`, or a `notifyCommand`, has logged in DSH's home.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export function logged(home, file) {
  const path = join(home, file)
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []
  return lines.map((line) => JSON.parse(line))
}

export const alertsOf = (dsh, chat, file = 'events.log') =>
  logged(dsh.home, file).filter(({ sessionId }) => sessionId === chat.id)

/** Resolves with the chat's alerts once it has had `count`. It does not open the session. */
export const alerted = (dsh, chat, count = 1, file = undefined) =>
  chat.waitFor(
    () => alertsOf(dsh, chat, file).length >= count && alertsOf(dsh, chat, file),
    () => `alert ${count}. So far: ${JSON.stringify(alertsOf(dsh, chat, file))}`,
    { tick: 25 },
  )
