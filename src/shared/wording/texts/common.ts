/** What reads the same in every language. */
import { RIVAL_DRIVER } from '../../data/names.ts'

export const USAGE = {
  pause: '/pause [safe [wait|stop] | force]',
  resume: '/resume [confirm] [rerun|skip]',
  cancel: '/cancel',
}

/** Patch rows that give DSH its goal service and tools back. */
export const GOAL_ROWS = '- { id: goal, disabled: false }\n- { id: tool-goal, disabled: false }'
/** The same, after turning off the copy of dsh-better-goal that a collection brought in. */
export const BETTER_GOAL_ROWS = `- { id: ${RIVAL_DRIVER}, disabled: true }\n${GOAL_ROWS}`

const two = (part: number): string => String(part).padStart(2, '0')

/** Local date and time, such as `01-31 09:05`. */
export function clock(at: number): string {
  const date = new Date(at)
  return `${two(date.getMonth() + 1)}-${two(date.getDate())} ${two(date.getHours())}:${two(date.getMinutes())}`
}
