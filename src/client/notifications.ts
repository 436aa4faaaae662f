/** Desktop notifications. The host decides when, and in which tab. */
import { NAME } from '../shared/data/names.ts'
import type { Alert } from '../shared/page/shapes.ts'

/** Browsers have no notifications on a page that is neither local nor https. */
export function permission(): NotificationPermission | 'unsupported' {
  return 'Notification' in window && window.isSecureContext
    ? Notification.permission
    : 'unsupported'
}

export const mayNotify = (): boolean => permission() === 'granted'

export function notify({ key, title, body }: Alert, onClick: () => void): void {
  const notification = new Notification(title, { body, tag: `${NAME} ${key}` })
  notification.onclick = () => {
    notification.close()
    window.focus()
    onClick()
  }
}
