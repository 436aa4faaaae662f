/** The Host and Origin rule of the host's API, for routes that it does not cover. It stops DNS rebinding and other sites. */
import type { IncomingHttpHeaders } from 'node:http'
import { isIPv4 } from 'node:net'

function addressOf({ host }: IncomingHttpHeaders): URL | null {
  return host === undefined ? null : URL.parse(`http://${host}`)
}

/** The request was addressed to a loopback name.  */
export function isLoopback(headers: IncomingHttpHeaders): boolean {
  const name = addressOf(headers)?.hostname ?? ''
  return name === 'localhost' || name === '[::1]' || (isIPv4(name) && name.startsWith('127.'))
}

/** Each of `trustedHosts` is `name:port`, or a bare name for any port. */
export function isTrusted(headers: IncomingHttpHeaders, trustedHosts: readonly string[]): boolean {
  const address = addressOf(headers)
  if (!address) return false
  const names = [address.hostname, `${address.hostname}:${address.port || 80}`]
  const ours =
    isLoopback(headers) || trustedHosts.some((entry) => names.includes(entry.toLowerCase()))
  const sameOrigin =
    headers.origin === undefined || URL.parse(headers.origin)?.host === address.host
  return ours && sameOrigin && headers['sec-fetch-site'] !== 'cross-site'
}
