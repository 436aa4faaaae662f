// Figures, targets and the table that shows them.

const number = (value) =>
  value.toLocaleString(
    'en-US',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  )

const amount = (value, unit) =>
  value === undefined ? '–' : `${number(value)}${unit && ` ${unit}`}`

/** Nearest rank. Undefined for no samples. */
export const percentile = (share) => (samples) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]
export const median = percentile(0.5)
export const p95 = percentile(0.95)

/** Applies `pick` to each side of `{ native, ours }`. */
export const each = (results, pick) =>
  Object.fromEntries(Object.entries(results).map(([side, result]) => [side, pick(result)]))

/** How long `job` takes, in milliseconds. */
export async function timed(job) {
  const started = performance.now()
  await job()
  return performance.now() - started
}

export const atMost =
  (limit) =>
  ({ ours }, unit) => ({
    text: `${limit === 0 ? '' : '≤ '}${amount(limit, unit)}`,
    met: ours <= limit,
  })

export const exactly =
  (wanted) =>
  ({ ours }, unit) => ({ text: amount(wanted, unit), met: ours === wanted })

export const timesNative =
  (factor) =>
  ({ native, ours }) => ({
    text: factor === 1 ? '≤ native' : `≤ ${factor} × native`,
    met: ours <= native * factor,
  })

/** One line of the table. A side that cannot do the thing has no figure, and a row that only informs has no target. */
export function row(measure, figures, { unit = '', target } = {}) {
  const { text = '–', met } = target?.(figures, unit) ?? {}
  return [
    measure,
    amount(figures.native, unit),
    amount(figures.ours, unit),
    text,
    target ? (met ? 'yes' : 'NO') : '–',
  ]
}

export const failedRow = (name) => [`${name}: did not run to its end`, '–', '–', '–', 'NO']

/** Markdown that also lines up in a terminal. */
export function table(rows) {
  const head = ['Measure', 'Native', 'Ours', 'Target', 'Met']
  const widths = head.map((_, column) =>
    Math.max(...[head, ...rows].map((cells) => cells[column].length)),
  )
  const pad = (cell, column) =>
    column === 1 || column === 2 ? cell.padStart(widths[column]) : cell.padEnd(widths[column])
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((cells) => `| ${cells.map(pad).join(' | ')} |`)
    .join('\n')
}
