import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { condaInstall } from './conda.mjs'
import { sharedFolder } from './folders.mjs'
import { TaskError, which } from './programs.mjs'

const VERSION = '0.11.1'
const BUILD = 'h008f793_0'
const SHA256 = '63cba44b69dc6c5685d393b9a9354c775519f9dc5cbf3429e1c5a31350479133'

/** Returns the folders that DSH 0.2.1 needs on its PATH to sandbox commands. Linux needs bubblewrap; other systems bring their own. */
export function ensureSandbox() {
  if (process.platform !== 'linux') return []
  const found = which('bwrap')
  if (found) return [dirname(found)]
  const name = `bubblewrap-${VERSION}-${BUILD}`
  const folder = sharedFolder(name, (draft) => {
    if (process.arch !== 'x64' || !which('micromamba'))
      throw new TaskError(
        'Its sandbox needs bubblewrap. Install it (on Debian: sudo apt-get install bubblewrap). ' +
          'On x64, this command fetches it by itself if micromamba is installed.',
      )
    console.error(`Fetching bubblewrap ${VERSION}, the sandbox of DSH.`)
    const prefix = join(draft, 'env')
    condaInstall(prefix, `bubblewrap=${VERSION}=${BUILD}`)
    // micromamba checks a download against the hash that it records here.
    const { sha256 } = JSON.parse(readFileSync(join(prefix, 'conda-meta', `${name}.json`), 'utf8'))
    if (sha256 !== SHA256) throw new TaskError(`${name} has the sha256 ${sha256}, not ${SHA256}.`)
  })
  return [join(folder, 'env/bin')]
}
