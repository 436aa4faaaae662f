import { dirname, resolve } from 'node:path'
import { ConformanceError, readManifest } from './manifest.ts'

const USAGE =
  'Usage: npm run validate [path]\nChecks the manifest at path, or with no path this package and its manifest.'

/** The verdict on one manifest file or, with no path, on this package. */
async function validate(path: string | undefined): Promise<string> {
  // npm runs scripts in the package's root, and gives the folder where the command was typed as INIT_CWD.
  if (path !== undefined)
    return `${readManifest(resolve(process.env.INIT_CWD ?? '', path)).id}: valid v0.15 manifest`
  const { checkPackage } = await import('./package.ts')
  const { id } = await checkPackage(dirname(import.meta.dirname))
  return `${id}: valid v0.15 manifest; tarball, name, version, commands and imports agree with it`
}

const [path, ...extra] = process.argv.slice(2)
if (path === '--help' || path === '-h') {
  console.log(USAGE)
} else if (extra.length > 0 || path?.startsWith('-')) {
  console.error(`Unexpected argument ${extra[0] ?? path}.\n${USAGE}`)
  process.exitCode = 2
} else {
  try {
    console.log(await validate(path))
  } catch (error) {
    if (!(error instanceof ConformanceError)) throw error
    console.error([`${path ?? 'This package'} is not valid:`, ...error.problems].join('\n  '))
    process.exitCode = 1
  }
}
