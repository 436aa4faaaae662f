import { exec } from 'node:child_process'
import { join, posix } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { z } from 'zod'
import { commandNames } from './host/contracts.ts'
import { FabricHost } from './host/host.ts'
import { checkImports } from './imports.ts'
import { ConformanceError, readManifest, type Manifest } from './manifest.ts'

const MANIFEST = 'dsh-plugin.json'

const PackReport = z.tuple([
  z.object({
    name: z.string(),
    version: z.string(),
    files: z.array(z.object({ path: z.string() })),
  }),
])

/** Checks the package in a folder against its manifest; throws a ConformanceError with every problem. Runs its entry. */
export async function checkPackage(folder: string): Promise<Manifest> {
  const manifest = readManifest(join(folder, MANIFEST))
  const tarball = await pack(folder)
  const packed = new Set(tarball.files.map((file) => file.path))
  const entry = posix.normalize(manifest.facets.host.entry)
  const problems = (['name', 'version'] as const)
    .filter((key) => manifest[key] !== tarball[key])
    .map(
      (key) =>
        `${key}: is "${manifest[key]}", but package.json says "${tarball[key]}". Make them the same.`,
    )
  if (!packed.has(MANIFEST))
    problems.push(
      `${MANIFEST} is not in the packed tarball. List it under "files" in package.json.`,
    )
  if (packed.has(entry)) {
    const imports = checkImports(folder, entry, packed)
    problems.push(
      ...(imports.length > 0 ? imports : await checkCommands(manifest, join(folder, entry))),
    )
  } else {
    problems.push(
      `facets.host.entry: ${entry} is not in the packed tarball. Build it, and list it under "files" in package.json.`,
    )
  }
  if (problems.length > 0) throw new ConformanceError(...problems)
  return manifest
}

async function pack(folder: string): Promise<z.infer<typeof PackReport>[0]> {
  try {
    const { stdout } = await promisify(exec)('npm pack --dry-run --json --ignore-scripts', {
      cwd: folder,
    })
    return PackReport.parse(JSON.parse(stdout))[0]
  } catch (error) {
    throw new ConformanceError(`npm cannot pack ${folder}. ${(error as Error).message}`)
  }
}

async function checkCommands(manifest: Manifest, path: string): Promise<readonly string[]> {
  try {
    const entry = (await import(pathToFileURL(path).href)) as { default?: unknown }
    const host = new FabricHost(manifest, entry.default)
    await host.activate()
    const published = host.commands
    await host.deactivate()
    return [...commandNames(manifest)]
      .filter(([name]) => !published.includes(name))
      .map(
        ([name, id]) =>
          `contributes.commands: ${id} is declared but not published. Publish "${name}", or remove it.`,
      )
  } catch (error) {
    return error instanceof ConformanceError
      ? error.problems
      : [`facets.host.entry: failed at import with ${String(error)}`]
  }
}
