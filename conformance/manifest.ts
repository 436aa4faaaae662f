import { readFileSync } from 'node:fs'
import { Ajv2020, type DefinedError } from 'ajv/dist/2020.js'
import { closest, distance } from 'fastest-levenshtein'
import schema from './manifest.schema.json' with { type: 'json' }

export interface Contract {
  readonly apiVersion: string
  readonly kind: string
}

/** The parts of a valid manifest that a host acts on. */
export interface Manifest {
  readonly id: string
  readonly name: string
  readonly version: string
  readonly facets: { readonly host: { readonly entry: string; readonly apiVersion: string } }
  readonly requires?: {
    readonly contracts?: readonly (Contract & {
      readonly optional?: boolean
      readonly fallback?: string
    })[]
  }
  readonly permissions?: readonly { readonly name: string; readonly scope: string }[]
  readonly contributes?: { readonly commands?: readonly { readonly id: string }[] }
  readonly subscriptions?: readonly (string | Contract)[]
}

/** A failed check. Each problem is one line that names the cause. */
export class ConformanceError extends Error {
  override readonly name = 'ConformanceError'
  readonly problems: readonly string[]

  constructor(...problems: string[]) {
    super(problems.join('\n'))
    this.problems = problems
  }
}

interface SchemaNode {
  readonly description?: string
  readonly $ref?: string
  readonly properties?: Readonly<Record<string, SchemaNode>>
  readonly patternProperties?: object
}

const validate = new Ajv2020({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
}).compile<Manifest>(schema)

const REPLACED =
  'manifestVersion: this is a v0.1 manifest, which v0.15 replaced. Write "0.15", move the entry and apiVersion to facets.host, ' +
  'and list the capabilities in requires.contracts: commands is commands.dsh/v1alpha1 Command, storage.local is ' +
  'storage.dsh/v1alpha1 LocalStorage, and messages.observe is messages.dsh/v1alpha1 MessageObserver.'

/** The manifest in a file; throws a ConformanceError with every problem. */
export function readManifest(path: string): Manifest {
  return parseManifest(readJson(path))
}

/** The value as a manifest; throws a ConformanceError that gives each bad key and its mend. */
export function parseManifest(value: unknown): Manifest {
  if (validate(value)) return value
  const errors = validate.errors as DefinedError[]
  if (
    errors.some(
      (error) =>
        error.instancePath === '/manifestVersion' && /^0\.1(\.|$)/.test(String(error.data)),
    )
  ) {
    throw new ConformanceError(REPLACED)
  }
  throw new ConformanceError(...errors.map(explain))
}

/** The value in a UTF-8 JSON file, with or without a BOM. */
export function readJson(path: string): unknown {
  const text = readText(path)
  if (text.trim() === '')
    throw new ConformanceError(`${path} is empty. Write one JSON object in it.`)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new ConformanceError(
      `${path} is not JSON: ${(error as SyntaxError).message.replace(/\s+/g, ' ')}`,
    )
  }
}

function readText(path: string): string {
  try {
    const bytes = readFileSync(path)
    if (bytes.includes(0))
      throw new Error('holds NUL bytes, so it is UTF-16 or not text. Save it as UTF-8.')
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    const causes: Record<string, string> = {
      ENOENT: 'does not exist. Check the path.',
      EISDIR: 'is a folder. Give the path of the dsh-plugin.json in it.',
      ERR_ENCODING_INVALID_ENCODED_DATA: 'is not valid UTF-8. Save it as UTF-8.',
    }
    throw new ConformanceError(
      `${path} ${code ? (causes[code] ?? `cannot be read: ${message}`) : message}`,
    )
  }
}

function explain(error: DefinedError): string {
  const node = error.parentSchema as SchemaNode
  const at = error.instancePath
    .replace(/\/(\d+)/g, '[$1]')
    .replaceAll('/', '.')
    .slice(1)
  const child = (key: string): string => (at ? `${at}.${key}` : key)
  switch (error.keyword) {
    case 'required':
      return `${child(error.params.missingProperty)}: is missing. ${mend(node.properties?.[error.params.missingProperty])}`
    case 'additionalProperties': {
      const key = error.params.additionalProperty
      return `${child(quoteOdd(key))}: is not a v0.15 key. ${rename(key, node)}`
    }
    default:
      return `${at || 'the manifest'}: cannot be ${excerpt(error.data)}. ${mend(node)}`
  }
}

function mend(node: SchemaNode | undefined): string {
  const definitions: Record<string, SchemaNode> = schema.$defs
  return `Write ${(node?.$ref ? definitions[node.$ref.replace('#/$defs/', '')] : node)?.description}.`
}

function rename(key: string, parent: SchemaNode): string {
  const known = Object.keys(parent.properties ?? {})
  const nearest = closest(key, known)
  if (distance(key, nearest) <= 2) return `Did you mean ${nearest}?`
  if (parent.patternProperties) return `Remove it, or rename it to ${quoteOdd(`x-${key}`)}.`
  return `Remove it; the keys here are ${known.join(', ')}.`
}

function quoteOdd(key: string): string {
  return /^[\w$-]{1,60}$/.test(key) ? key : excerpt(key)
}

function excerpt(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value)
  return text.length > 60 ? `${text.slice(0, 60)}…` : text
}
