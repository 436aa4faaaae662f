import type { Contract, Manifest } from '../manifest.ts'

export const CONTRACTS = {
  commands: { apiVersion: 'commands.dsh/v1alpha1', kind: 'Command' },
  storage: { apiVersion: 'storage.dsh/v1alpha1', kind: 'LocalStorage' },
  messages: { apiVersion: 'messages.dsh/v1alpha1', kind: 'MessageObserver' },
} as const satisfies Record<string, Contract>

export type Capability = keyof typeof CONTRACTS
export type Permission =
  'commands.invoke' | 'storage.local.read' | 'storage.local.write' | 'messages.observe.read'
export type ErrorCode =
  | 'PERMISSION_NOT_GRANTED'
  | 'INVALID_KEY'
  | 'INVALID_VALUE'
  | 'QUOTA_EXCEEDED'
  | 'STORAGE_UNAVAILABLE'

/** A refusal by the host, which a plugin must cope with. */
export class FabricError extends Error {
  override readonly name = 'FabricError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string) {
    super(message)
    this.code = code
  }
}

/** A contract as text; two contracts are the same when their labels are. */
export function label(contract: Contract): string {
  return `${contract.apiVersion} ${contract.kind}`
}

/** The declared commands' ids, by the name that each is published under: its id's last part. */
export function commandNames(manifest: Manifest): Map<string, string> {
  return new Map(
    manifest.contributes?.commands?.map(({ id }) => [id.slice(id.lastIndexOf('.') + 1), id]),
  )
}

/** Whether a scope, which may end in `*`, includes another. */
export function covers(pattern: string, scope: string): boolean {
  return pattern.endsWith('*') ? scope.startsWith(pattern.slice(0, -1)) : scope === pattern
}

/** Why a host with these capabilities must refuse the plugin; empty if it can run. */
export function negotiate(manifest: Manifest, offered: readonly Capability[]): string[] {
  const { apiVersion } = manifest.facets.host
  const problems =
    apiVersion === 'v1alpha1'
      ? []
      : [`facets.host.apiVersion: this host runs v1alpha1, not ${apiVersion}.`]
  for (const contract of manifest.requires?.contracts ?? []) {
    if (contract.optional && !contract.fallback) {
      problems.push(
        `requires.contracts: ${label(contract)} is optional but has no fallback. Say what happens without it.`,
      )
    }
    if (
      !contract.optional &&
      !offered.some((capability) => label(CONTRACTS[capability]) === label(contract))
    ) {
      problems.push(`requires.contracts: ${label(contract)} is required, and this host lacks it.`)
    }
  }
  return problems
}
