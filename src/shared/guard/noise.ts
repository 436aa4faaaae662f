/** Telling whether two outputs say the same, although their durations, times and ids differ. */
import { fingerprint } from '../model/text.ts'

/** No pattern begins in the middle of a number, and not trying there keeps a flood of digits cheap. */
const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(`(?!(?<=\\d)\\d)(?:${patterns.map(({ source }) => source).join('|')})`, 'gi')

/** Names that a program makes up anew each time. */
const ID = anyOf(
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
  /\b(?:bash|pwsh|job|run|subagent|workflow|pytest|thread|worker)-(?=[a-f]*\d)[\da-f]+\b/,
  /\b0x[\da-f]{6,}/,
  // Hexadecimal, unless it is a plain number or could be a word.
  /\b(?=[\da-f]{0,64}[a-f])(?=[\da-f]{0,64}\d)[\da-f]{7,128}\b/,
  // A long token in which letters and digits are mixed.
  /(?<![a-z\d])(?=[a-z]{0,40}\d{1,40}[a-z]{1,40}\d)[a-z\d]{16,128}\b/,
)

/** A number that only says how often something has been tried. */
const ATTEMPT = /\b(?:attempt|retry|try)[ #:=]{1,3}\d+|第 ?\d+ ?次/

const NOISE = anyOf(
  ID,
  ATTEMPT,
  // Values that their label gives away.
  /(?:\b(?:pid|ppid|seed|goroutine|elapsed|took|uptime|age|nonce|etag|cf-ray)|(?:duration|latency|time)(?:_?(?:ms|total))?|timestamp)["']?[ :=]{1,12}["']?\d[\w.-]*/,
  /(?:request|trace|span|correlation|session)[-_ ]?id["']?[ :=]{1,3}["']?[\w.:=-]+/,
  /\(node:\d+\)|==\d+==|\(\d+\) panicked|line \d+: +\d+ (?=[a-z])/,
  // Temporary files, and ports that the system chose.
  /[/\\](?:tmp|temp|T)[/\\][\w.-]+/,
  /(?:localhost|127\.0\.0\.1|\]):[3-6]\d{4}\b|\bport [3-6]\d{4}\b/,
  // DSH's notes on an output that it shortened.
  /full output: [^\]\n]*|\(Omitted \d+ bytes[^\n]*/,
  // Clock times, also as seconds or milliseconds since 1970.
  /(?<!\d)\d\d?[:_]\d\d[:_]\d\d(?:[.,_]\d+)?|(?<![\w:.])\d\d?:\d\d(?:\.\d+)?(?![\d:])/,
  /\b1[6-9]\d{8}(?:\d{3}){0,3}(?:\.\d+)?\b/,
  // Durations, speeds, and sizes that are measured and not counted.
  /(?<![\w.])(?:\d{1,9}(?:[.,]\d+)? ?(?:[nµμum]?s|m|h|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?|hours?|毫秒|秒|分钟)(?![a-z])){1,4}/,
  /(?<![\w.])\d{1,9}(?:\.\d+)? ?(?:[a-z]{1,10}\/s(?:ec)?\b|[kmg]i?b (?:heap|rss))|memory: [\d.]+/,
  /(?<![\w.])\d{1,9}\.\d{3,}(?![\d.%])/,
)

/** A line of curl's progress meter. How many there are depends on the network. */
const METER = /^[ \d.kMG]{20,80}(?:(?:--:--:--|\d+:\d\d:\d\d) +){3}[\d.kMG]+/gm
// eslint-disable-next-line no-control-regex -- Terminal colours begin with the escape character.
const COLOUR = /\u001b\[[\d;]*[a-z]/gi
/** Padding moves with the width of a number, and brackets come and go with a duration. */
const LAYOUT = /[ \t\r()[\]=]+/g

const withoutNoise = (text: string): string =>
  text.replace(COLOUR, '').replace(METER, '').replace(NOISE, '').replace(LAYOUT, '')

/** A longer text is judged by its two ends, so that a step costs the same whatever a tool prints. */
const READ_WHOLE = 6_000
const END_READ = 3_000
/** Cut after the noise is gone, so that a longer duration does not move the cut. */
const END_KEPT = 1_200

function essence(text: string): string {
  if (text.length <= READ_WHOLE) return withoutNoise(text)
  const end = text.slice(-END_READ)
  // DSH keeps only the last bytes of a very long output, which then starts at no fixed place.
  const start = end.includes('[output truncated') ? '' : text.slice(0, END_READ)
  return `${withoutNoise(start).slice(0, END_KEPT)}\n${withoutNoise(end).slice(-END_KEPT)}`
}

/** Adds a text to a hash of several, in which their order does not matter. */
export function addToHash(sum: number, text: string): number {
  // The bits are stirred first, or one more "passed" would cancel one less "failed".
  const hash = fingerprint(text)
  const stirred = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  return (sum + (stirred ^ (stirred >>> 13))) >>> 0
}

/** The same for two outputs that say the same. Tests that run in parallel print in any order, so order is ignored. */
export function gist(text: string): number {
  let sum = 0
  for (const line of essence(text).split('\n')) if (line) sum = addToHash(sum, line)
  return sum
}

const IDS_READ = 500

/** The ids near the start of a text, which is where a tool says what it has started. */
export const idsIn = (text: string): string[] => text.slice(0, IDS_READ).match(ID) ?? []

export const withoutIds = (text: string): string =>
  text.slice(0, IDS_READ).replace(ID, '') + text.slice(IDS_READ)

const COUNTER = anyOf(ATTEMPT, /\bsleep [\d.]+/)

/** A call is the same call when it only sleeps longer first, or counts its tries. */
export const withoutCounters = (text: string): string => text.replace(COUNTER, '')
