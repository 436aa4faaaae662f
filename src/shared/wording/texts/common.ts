/** What reads the same in every language. */

export const USAGE = {
  pause: '/pause [safe [wait|stop] | force]',
  resume: '/resume [confirm] [rerun|skip]',
  cancel: '/cancel',
}

const two = (part: number): string => String(part).padStart(2, '0')

/** Local date and time, such as `01-31 09:05`. */
export function clock(at: number): string {
  const date = new Date(at)
  return `${two(date.getMonth() + 1)}-${two(date.getDate())} ${two(date.getHours())}:${two(date.getMinutes())}`
}
