/** `--file`: reading an objective from a file in the workspace. */
import { readFile, realpath, stat } from 'node:fs/promises'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { messageOf } from '../../shared/model/text.ts'
import { tooLong } from '../../shared/rules/lifecycle.ts'
import type { FileProblem } from '../../shared/wording/texts/verifiers.ts'
import { isMissing } from '../errno.ts'

const BYTES_A_CHARACTER = 4
const BOM_BYTES = 3

function decode(bytes: Buffer): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return null
  }
}

/** The file's text, without a BOM and with plain line ends. `max` is the longest objective, in characters. */
export async function readObjective(
  folder: string,
  path: string,
  max: number,
): Promise<string | FileProblem> {
  try {
    const real = await realpath(resolve(folder, path))
    const inside = relative(await realpath(folder), real)
    if (inside.split(sep)[0] === '..' || isAbsolute(inside)) return { problem: 'outside', folder }
    const stats = await stat(real)
    if (!stats.isFile()) return { problem: 'not-a-file' }
    if (stats.size > max * BYTES_A_CHARACTER + BOM_BYTES) return { problem: 'too-long', max }
    const decoded = decode(await readFile(real))
    if (decoded === null) return { problem: 'not-utf-8' }
    if (decoded.includes('\0')) return { problem: 'binary' }
    const text = decoded.replace(/\r\n?/g, '\n').trim()
    if (text === '') return { problem: 'empty' }
    return tooLong(text, max) ? { problem: 'too-long', max } : text
  } catch (error) {
    return isMissing(error)
      ? { problem: 'missing', folder }
      : { problem: 'failed', message: messageOf(error) }
  }
}
