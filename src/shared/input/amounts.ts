/** Reading and writing the amounts that people type: rounds, tokens, time and money. */
import { MAX_COST, MAX_MINUTES, MAX_ROUNDS, MAX_TOKENS } from '../data/settings.ts'
import type { Money } from '../model/command.ts'
import { clip } from '../model/text.ts'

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

/** How an amount is written in each currency that has a sign. */
const SIGNS = new Map([
  ['USD', '$'],
  ['CNY', '¥'],
  ['JPY', '¥'],
  ['EUR', '€'],
  ['GBP', '£'],
  ['INR', '₹'],
  ['KRW', '₩'],
])

const DOLLARS = ['USD', 'AUD', 'CAD', 'HKD', 'NZD', 'SGD', 'TWD']

/** The currencies that a sign or a word can stand for. */
const CURRENCIES = new Map<string, readonly string[]>([
  ...[...SIGNS].map(([code, sign]) => [sign, [code]] as const),
  ...[...SIGNS.keys(), ...DOLLARS, 'CHF'].map((code) => [code.toLowerCase(), [code]] as const),
  ['$', DOLLARS],
  ['¥', ['CNY', 'JPY']],
  ...['元', '块', '块钱', '人民币', 'rmb', 'yuan'].map((word) => [word, ['CNY']] as const),
  ...['美元', '美金', 'us$'].map((word) => [word, ['USD']] as const),
  ['欧元', ['EUR']],
  ['日元', ['JPY']],
  ['円', ['JPY']],
])

function within(value: number, min: number, max: number): number | undefined {
  return Number.isInteger(value) && value >= min && value <= max ? value : undefined
}

/** Commas count only as thousands separators, so `1,5m` is refused and not misread. */
function readCount(text: string, max: number): number | undefined {
  const [, digits = '', suffix = ''] =
    /^([1-9]\d{0,2}(?:,\d{3})+|\d+(?:\.\d+(?=\D))?)(\D*)$/.exec(text) ?? []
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

/** The milliseconds after which a provider's message says to retry, as in "Try again in 20 seconds". */
export function retryDelayIn(message: string): number | undefined {
  const [, english, chinese] =
    /(?:try again|retry) (?:in|after) ((?:\d[\d.]* ?[a-z]+ ?){1,3})|(\d+ ?(?:秒|分|小时)钟?)之?后(?:再|重)试/.exec(
      clip(message, 2_000).toLowerCase(),
    ) ?? []
  const time = (english ?? chinese ?? '').replaceAll(' ', '')
  // A delay under a second is written in ms, which nobody types.
  return /^[\d.]+ms/.test(time) ? 1_000 : readTime(time)
}

/** A number, with at most one sign or word for its currency before or after it. */
export function readMoney(text: string): Money | undefined {
  const [, before = '', digits = '', after = ''] =
    /^([^\d.]*)((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?)([^\d.]*)$/.exec(text) ?? []
  const amount = Number(digits.replaceAll(',', ''))
  if (!(amount > 0 && amount <= MAX_COST) || (before && after)) return undefined
  if (!before && !after) return { amount }
  const currencies = CURRENCIES.get(before + after)
  return currencies && { amount, currencies }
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

/** Such as `$1,250.00` or `3.50 CHF`. Amounts under 1 keep three significant digits, as in `$0.00421`. */
export function formatMoney(amount: number, currency: string): string {
  const places = amount > 0 && amount < 1 ? Math.min(8, 2 - Math.floor(Math.log10(amount))) : 2
  const [whole = '', fraction = ''] = amount.toFixed(places).split('.')
  const number = `${formatCount(Number(whole))}.${fraction.replace(/0+$/, '').padEnd(2, '0')}`
  const sign = SIGNS.get(currency.toUpperCase())
  return sign ? `${sign}${number}` : `${number} ${currency}`
}
