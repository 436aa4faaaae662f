/** Whether the browser may show notifications. */

/** Browsers have no notifications on a page that is neither local nor https. */
export function permission(): NotificationPermission | 'unsupported' {
  return 'Notification' in window && window.isSecureContext
    ? Notification.permission
    : 'unsupported'
}
