/** Finds `/goal` in the task of a headless run, where the host would send it to the model as chat. */
import type { Command } from '../model/command.ts'

export type HeadlessTask =
  | { readonly kind: 'plain' }
  | { readonly kind: 'command'; readonly input: string }
  /** `/goal` begins a later line. `line` counts from 1. */
  | { readonly kind: 'misplaced'; readonly line: number }

const COMMAND = /^[^\S\r\n]*[/／](?:goal|目标)(?=\s|\\\s|$)/imu
/** Commands are often quoted in a fenced block, and that is no slip. */
const FENCED = /^ *(```|~~~)[^]*?^ *\1/gm

export function readTask(text: string): HeadlessTask {
  const trimmed = text.trimStart()
  const first = COMMAND.exec(trimmed)
  if (!first) return { kind: 'plain' }
  if (first.index === 0) return { kind: 'command', input: trimmed.slice(first[0].length) }
  const unfenced = text.replace(FENCED, (block) => block.replace(/[^\n]/g, ''))
  const later = COMMAND.exec(unfenced)
  return later
    ? { kind: 'misplaced', line: unfenced.slice(0, later.index).split('\n').length }
    : { kind: 'plain' }
}

/** `--result` belongs to the run and not to its goal, so the rules get the command without it. */
export function takeResultPath(command: Command): { command: Command; path: string | undefined } {
  if (!('options' in command) || !command.options) return { command, path: undefined }
  const { result: path, ...options } = command.options
  return { command: { ...command, options }, path }
}
