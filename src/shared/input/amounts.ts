/** Reading and writing the amounts that people type: rounds, tokens and time. */
import { MAX_MINUTES, MAX_ROUNDS, MAX_TOKENS } from '../data/settings.ts'

const SCALES = new Map([
  ['', 1],
  ['k', 1e3],
  ['千', 1e3],
  ['w', 1e4],
  ['万', 1e4],
  ['m', 1e6],
  ['百万', 1e6],
  ['千万', 1e7],
  ['亿', 1e8],
])

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(s|secs?|seconds?|秒钟?)$/, 1_000],
  [/^(m|mins?|minutes?|分钟?)$/, 60_000],
  [/^(h|hrs?|hours?|个?小时|时)$/, 3_600_000],
  [/^(d|days?|天)$/, 86_400_000],
]

function within(value: number, min: number, max: number): number | undefined {
  return Number.isInteger(value) && value >= min && value <= max ? value : undefined
}

/** Commas count only as thousands separators, so `1,5m` is refused and not misread. */
function readCount(text: string, max: number): number | undefined {
  const [, digits = '', suffix = ''] =
    /^(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+(?=\D))?)(\D*)$/.exec(text) ?? []
  const value = Number(digits.replaceAll(',', '')) * (SCALES.get(suffix) ?? NaN)
  return within(Number(value.toFixed(3)), 1, max)
}

export const readRounds = (text: string): number | undefined =>
  readCount(text.replace(/轮$/, ''), MAX_ROUNDS)
export const readTokens = (text: string): number | undefined => readCount(text, MAX_TOKENS)

/** Milliseconds. A number with no unit is refused, since it could mean any of them. */
export function readTime(text: string): number | undefined {
  let ms = 0
  const rest = text.replace(/(\d+(?:\.\d+)?)([^\d.]+)/gy, (_, amount: string, unit: string) => {
    ms += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN)
    return ''
  })
  return rest === '' ? within(Math.round(ms), 1_000, MAX_MINUTES * 60_000) : undefined
}

/** Not by `Intl`, whose number data takes some 20 ms to load and would be loaded at boot. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

/** The two largest units, such as `1h30m`, in a form that `readTime` takes back. */
export function formatTime(
  ms: number,
  [day, hour, minute, second]: readonly string[] = ['d', 'h', 'm', 's'],
): string {
  const seconds = Math.floor(ms / 1_000)
  const parts = [
    [Math.floor(seconds / 86_400), day],
    [Math.floor(seconds / 3_600) % 24, hour],
    [Math.floor(seconds / 60) % 60, minute],
    [seconds % 60, second],
  ] as const
  const first = parts.findIndex(([amount]) => amount > 0)
  return first < 0
    ? `0${second}`
    : parts
        .slice(first, first + 2)
        .filter(([amount]) => amount > 0)
        .map((part) => part.join(''))
        .join('')
}
